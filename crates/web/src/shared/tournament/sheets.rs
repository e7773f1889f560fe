//! A tournament's tables: pairings, standings and the cross-table.

use tabuleiro_classroom::ClassTournament;
use tabuleiro_rules::Color;
use tabuleiro_text::{Lang, MessageId, id, ids, say};
use tabuleiro_tournament::{
    Board, Card, CardEntry, Standing, System, Tournament, TournamentFormat,
};

use super::words;
use crate::ui::sheet::{Cell, Sheet};

const BOARD: MessageId = id!("tournament-column.board");
const WHITE: MessageId = id!("tournament-column.white");
const BLACK: MessageId = id!("tournament-column.black");
const RESULT: MessageId = id!("tournament-column.result");
const POINTS: MessageId = id!("tournament-column.points");
const PLACE: MessageId = id!("tournament-column.place");
const NAME: MessageId = id!("tournament-column.name");
const NUMBER: MessageId = id!("tournament-column.number");

fn headings(columns: &[MessageId], lang: Lang) -> Vec<String> {
    columns.iter().map(|&column| say!(lang, column)).collect()
}

/// A round's pairings, with each player's points before the round and room to write a result.
pub fn pairings(saved: &ClassTournament, index: usize, lang: Lang) -> Sheet {
    let (tournament, names) = (&saved.tournament, words::names(saved, lang));
    let (cards, format) = (tournament.counted_cards(index), &tournament.format);
    let row = |(number, board): (usize, &Board)| {
        let [white, black] = board.players.map(|player| Cell::Text(names[player].clone()));
        let [white_points, black_points] = board
            .players
            .map(|player| Cell::number(format.scoring.points(cards[player].halves()), lang));
        let verdict =
            board.verdict.map(|verdict| words::verdict(verdict, format, lang)).unwrap_or_default();
        vec![
            Cell::number(number, lang),
            white,
            white_points,
            Cell::Figure(verdict),
            black,
            black_points,
        ]
    };
    Sheet {
        title: say!(lang, "tournament-round", round = index + 1),
        headings: headings(&[BOARD, WHITE, POINTS, RESULT, BLACK, POINTS], lang),
        rows: (1..).zip(&tournament.rounds[index].boards).map(row).collect(),
        own: None,
    }
}

/// Who has the bye in a round, and who is not in it.
pub fn unpaired(saved: &ClassTournament, index: usize, lang: Lang) -> String {
    let (round, names) = (&saved.tournament.rounds[index], words::names(saved, lang));
    let is_out = |&player: &usize| round.board_of(player).is_none() && round.bye != Some(player);
    let out: Vec<_> = (0..names.len()).filter(is_out).map(|player| &*names[player]).collect();
    let sentences = [
        round.bye.map(|player| say!(lang, "tournament-unpaired.bye", name = &names[player])),
        (!out.is_empty()).then(|| say!(lang, "tournament-unpaired.out", names = out.join(", "))),
        saved.tournament.format.is_match.then(|| say!(lang, "tournament-match.how")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A numeric cell of the standings, or a dash if the player's results are annulled.
fn figure(line: &Standing, value: impl ToString, lang: Lang) -> Cell {
    if line.is_annulled { Cell::Figure("–".into()) } else { Cell::number(value, lang) }
}

/// The table of some or all lines of the standings.
pub fn standings<'a>(
    saved: &ClassTournament,
    lines: impl IntoIterator<Item = &'a Standing>,
    lang: Lang,
) -> Sheet {
    let (tournament, format) = (&saved.tournament, &saved.tournament.format);
    let row = |line: &Standing| {
        let start = [
            figure(line, line.place, lang),
            Cell::Text(words::name(saved, line.player, lang)),
            figure(line, format.scoring.points(line.halves), lang),
        ];
        let values =
            format.tie_breaks.iter().zip(&line.values).map(|(tie_break, &value)| {
                figure(line, tie_break.figure(value, format.scoring), lang)
            });
        start.into_iter().chain(values).collect()
    };
    let mut headings = headings(&[PLACE, NAME, POINTS], lang);
    headings.extend(
        format.tie_breaks.iter().map(|&tie_break| say!(lang, ids::tie_break_short(tie_break))),
    );
    let title = match tournament.is_over() {
        true => say!(lang, "tournament-standings.final"),
        false => say!(lang, "tournament-standings", round = tournament.rounds_played()),
    };
    Sheet { title, headings, rows: lines.into_iter().map(row).collect(), own: None }
}

/// The legend of the standings: the tie-breaks' names, and who has withdrawn.
pub fn key_to_standings(saved: &ClassTournament, lang: Lang) -> String {
    let Tournament { format, players, .. } = &saved.tournament;
    let gone = (0..players.len()).filter(|&player| players[player].has_withdrawn);
    let gone: Vec<_> = gone.filter_map(|player| Some(saved.pupil(player)?.name.as_str())).collect();
    let gone = (!gone.is_empty())
        .then(|| say!(lang, "tournament-standings.gone", names = gone.join(", ")));
    let key = |&tie_break| {
        format!(
            "{}: {}",
            say!(lang, ids::tie_break_short(tie_break)),
            words::tie_break(tie_break, lang)
        )
    };
    format
        .tie_breaks
        .iter()
        .map(key)
        .chain(gone)
        .chain(annulment(saved, lang))
        .collect::<Vec<_>>()
        .join(" · ")
}

/// Why some results do not count, if any do not.
pub fn annulment(saved: &ClassTournament, lang: Lang) -> Option<String> {
    let names: Vec<_> = saved
        .tournament
        .annulled()
        .into_iter()
        .map(|player| words::name(saved, player, lang))
        .collect();
    (!names.is_empty())
        .then(|| say!(lang, "tournament-standings.annulled", names = names.join(", ")))
}

/// A Swiss has a column for each round, and a round robin one for each opponent.
pub fn cross_table(saved: &ClassTournament, lang: Lang) -> Sheet {
    let (tournament, names) = (&saved.tournament, words::names(saved, lang));
    let (cards, format) = (tournament.cards(tournament.rounds_played()), &tournament.format);
    let is_swiss = format.system == System::Swiss;
    let mut lines = tournament.standings();
    if !is_swiss {
        lines.sort_by_key(|line| line.player);
    }
    let row = |line: Standing| {
        let card = &cards[line.player];
        let middle: Vec<_> = match is_swiss {
            true => card.0.iter().map(|&entry| in_round(entry, format, lang)).collect(),
            false => (0..names.len())
                .map(|opponent| {
                    if opponent == line.player {
                        "×".into()
                    } else {
                        against(card, opponent, format)
                    }
                })
                .collect(),
        };
        let start = [Cell::number(line.player + 1, lang), Cell::Text(names[line.player].clone())];
        let end = [
            figure(&line, format.scoring.points(line.halves), lang),
            figure(&line, line.place, lang),
        ];
        start.into_iter().chain(middle.into_iter().map(Cell::Figure)).chain(end).collect()
    };
    let middle: Vec<_> = match is_swiss {
        true => (1..=tournament.rounds_played()).map(|round| format!("R{round}")).collect(),
        false => (1..=names.len()).map(|number| number.to_string()).collect(),
    };
    Sheet {
        title: say!(lang, "tournament-paper.cross-table"),
        headings: [headings(&[NUMBER, NAME], lang), middle, headings(&[POINTS, PLACE], lang)]
            .concat(),
        rows: lines.into_iter().map(row).collect(),
        own: None,
    }
}

/// "7b½": the opponent, the colour and the points.
fn in_round(entry: CardEntry, format: &TournamentFormat, lang: Lang) -> String {
    let earned = words::points(entry.halves(), format.scoring);
    let letter = |side: Color| say!(lang, ids::side_letter(side));
    match entry {
        CardEntry::Played { opponent, side, .. } => {
            format!("{}{}{earned}", opponent + 1, letter(side))
        }
        CardEntry::Forfeit { opponent, side, halves } => {
            format!("{}{}{}", opponent + 1, letter(side), if halves > 0 { '+' } else { '−' })
        }
        CardEntry::Bye { .. } => say!(lang, "tournament-cross.bye", points = earned),
        CardEntry::Absent { .. } => say!(lang, "tournament-cross.absent", points = earned),
    }
}

fn against(card: &Card, other: usize, format: &TournamentFormat) -> String {
    let meetings = card
        .0
        .iter()
        .filter(|entry| entry.pairing().is_some_and(|(opponent, _)| opponent == other));
    let earned = |entry: &CardEntry| {
        words::points(entry.halves(), format.scoring)
            + if entry.game().is_some() { "" } else { "*" }
    };
    meetings.map(earned).collect::<Vec<_>>().join(" ")
}
