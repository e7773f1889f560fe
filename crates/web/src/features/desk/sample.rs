//! A class of made-up pupils with a few weeks behind it, for a new teacher to look around in.

use axum::response::Redirect;
use jiff::ToSpan;
use maud::{Markup, html};
use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use tabuleiro_classroom::{
    Class, ClassDay, Date, Pupil, PupilId, TableResult, Timer, WoodenActivity, WoodenRound,
    WoodenTable,
};
use tabuleiro_records::{GameResult, Record, Tags};
use tabuleiro_rules::{AnyGame, Color, GameKind, Letters, Rules};
use tabuleiro_store::{Learner, ScoreSheet};
use tabuleiro_table::Sides;
use tabuleiro_text::{Lang, say};

use super::{
    access::{Desk, address_of},
    forms::parse_name,
    lesson::today,
};
use crate::{
    server::WebError,
    shared::lessons::course,
    ui::{
        dates::start_of,
        layout::{game_name, icon},
    },
};

const NAMES: [&str; 12] = [
    "Alice", "Bento", "Cecília", "Davi", "Eloá", "Gael", "Helena", "Ísis", "João", "Lara",
    "Miguel", "Nina",
];
const WEEKS: i32 = 5;
const ATTENDANCE: f64 = 0.9;
const MAX_LESSONS_DONE: usize = 9;
const SHEET_ACTIONS: usize = 14;
const ROUND_MINUTES: u32 = 15;

pub fn offer(lang: Lang) -> Markup {
    html! {
        form method="post" action="/desk/sample" data-quiet {
            button.button { (icon("people")) (say!(lang, "sample.create")) }
        }
    }
}

fn made_up_day(date: Date, pupils: &[Pupil], rng: &mut StdRng, lang: Lang) -> ClassDay {
    let mut present: Vec<_> = pupils
        .iter()
        .map(|pupil| pupil.id.clone())
        .filter(|_| rng.random_bool(ATTENDANCE))
        .collect();
    present.shuffle(rng);
    let mut day = ClassDay::new(date);
    day.call_roll(pupils, &present);
    let results = [TableResult::White, TableResult::Black, TableResult::Draw];
    let tables = present.chunks_exact(2).map(|pair| WoodenTable {
        players: Sides { white: Some(pair[0].clone()), black: Some(pair[1].clone()) },
        judges: Vec::new(),
        result: Some(results[rng.random_range(0..5) % results.len()]),
    });
    let activity = WoodenActivity {
        title: game_name(lang, GameKind::Dama),
        goal: String::new(),
        waiting: String::new(),
        game: GameKind::Dama.into(),
        fens: vec![AnyGame::new(GameKind::Dama, Rules::default()).fen()],
        stage: 0,
        is_full_game: true,
    };
    day.rounds.push(WoodenRound {
        formed_at: start_of(date),
        activity,
        tables: tables.collect(),
        timer: Timer::new(ROUND_MINUTES),
    });
    day
}

/// One game of random moves, as the score sheet of each of a day's tables.
fn made_up_sheets(day: &ClassDay, rng: &mut StdRng) -> Vec<(PupilId, ScoreSheet)> {
    let mut game = AnyGame::new(GameKind::Dama, Rules::default());
    for _ in 0..SHEET_ACTIONS {
        let Some(text) = game.legal().choose(rng).cloned() else { break };
        game.play(&text, Letters::English).expect("the move is legal");
    }
    let record = Record::new(Tags::default(), &game, GameResult::Unknown).write(Letters::English);
    let sheet = |side| ScoreSheet {
        game: game.kind(),
        rules: game.rule_set(),
        side,
        record: record.clone(),
        played_at: start_of(day.date),
    };
    let tables = day.rounds.iter().flat_map(|round| &round.tables);
    tables
        .flat_map(|table| Color::ALL.map(|side| Some((table.players[side].clone()?, sheet(side)))))
        .flatten()
        .collect()
}

async fn fill(desk: &Desk, class: &Class) -> Result<(), WebError> {
    let (store, mut rng) = (&desk.app.store, StdRng::seed_from_u64(1));
    store
        .add_pupils(
            class,
            &NAMES.iter().map(|name| parse_name(name, desk.lang)).collect::<Result<Vec<_>, _>>()?,
        )
        .await?;
    let (pupils, lessons) =
        (store.pupils(class).await?, course(&desk.app, GameKind::Dama, None).await);
    for week in 1..=WEEKS {
        let day = made_up_day(today().saturating_sub(week.weeks()), &pupils, &mut rng, desk.lang);
        store.save_lesson(class, store.class_revision(class).await?, None, Some(&day)).await?;
        store.attach_sheets(&made_up_sheets(&day, &mut rng)).await?;
    }
    let learners: Vec<_> = pupils.iter().map(Learner::of_pupil).collect();
    let mut writes = Vec::new();
    for learner in &learners {
        for lesson in lessons.iter().take(rng.random_range(2..=MAX_LESSONS_DONE)) {
            let stars = rng.random_range(1..=3);
            writes.extend(
                (0..lesson.exercises.len())
                    .map(|index| store.note_exercise(learner, lesson, index, stars)),
            );
        }
    }
    // Sent together, they share their commits.
    futures_util::future::try_join_all(writes).await?;
    Ok(())
}

pub async fn create(desk: Desk) -> Result<Redirect, WebError> {
    let name = parse_name(&say!(desk.lang, "sample"), desk.lang)?;
    // A second tap finds the name taken.
    let Some(class) = desk.app.store.add_class(&desk.teacher, name).await? else {
        return Ok(Redirect::to("/desk"));
    };
    desk.app.store.mark_as_sample(&class).await?;
    fill(&desk, &class).await?;
    Ok(Redirect::to(&address_of(&class, "/lesson")))
}
