//! The search finds forced wins, follows each rule set, and keeps to its limits.

use std::{fs, path::Path, sync::atomic::AtomicBool};

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{
    Analysis, Engine, EngineOptions, Evaluation, Evaluator, Limits, Linear, Playable, Score,
    ScoreKind,
};
use tabuleiro_rules::{
    Game, Letters, Position as _, Refereed,
    Rules::{self, Escolar, Oficial},
    dama::Position as Dama,
    xadrez::Position as Xadrez,
};

fn engine<P: Linear>(rules: Rules, is_selective: bool) -> Engine<P> {
    Engine::new(
        P::fitted(rules),
        EngineOptions { table_kilobytes: 512, is_selective, ..EngineOptions::default() },
    )
}

fn depth(depth: u32) -> Limits {
    Limits { depth: Some(depth), ..Limits::default() }
}

/// The best action after some moves from a position, and its verdict.
fn best<P: Linear>(rules: Rules, fen: &str, moves: &str, plies: u32) -> (String, ScoreKind) {
    let mut game = Game::new(P::from_fen(fen, rules).unwrap());
    moves.split_whitespace().for_each(|text| game.play(text, Letters::English).unwrap());
    let analysis = engine::<P>(rules, true).search(game.positions(), &depth(plies)).unwrap();
    (game.position().write(analysis.best()), analysis.lines[0].score.into())
}

/// The positions of a seeded random game.
fn random_game<P: Refereed>(rules: Rules, seed: u64) -> Vec<P> {
    let (mut game, mut random) = (vec![P::start(rules)], Pcg64Mcg::seed_from_u64(seed));
    while game.len() < 120 && P::outcome(&game).is_none() {
        let position = game[game.len() - 1];
        game.push(position.after(*position.actions().choose(&mut random).unwrap()));
    }
    game
}

#[test]
fn mates_are_found_with_their_distance() {
    let ladder = "7k/8/8/8/8/8/R7/1R4K1 w - -";
    assert_eq!(best::<Xadrez>(Oficial, ladder, "", 8).1, ScoreKind::Win(2));
    assert_eq!(best::<Xadrez>(Oficial, ladder, "Ra7", 8), ("h8g8".into(), ScoreKind::Loss(1)));
}

#[test]
fn a_dama_shot_gives_one_man_for_all() {
    assert_eq!(
        best::<Dama>(Oficial, "W:Wc1,e1,d2,e3:Bc5,e5", "", 8),
        ("e3-d4".into(), ScoreKind::Win(2))
    );
}

#[test]
fn the_huffer_chooses_the_best_offender_and_moves_again() {
    assert_eq!(best::<Dama>(Escolar, "B:WKc3,e3,a1:Bd4,h8,b8:Sc3,e3", "", 4).0, "^c3");
    assert_eq!(best::<Dama>(Escolar, "B:Wc3:Bd4:Sc3", "", 4), ("^c3".into(), ScoreKind::Win(1)));
}

#[test]
fn each_rule_set_has_its_own_draws() {
    let rook = "8/8/8/4k3/7p/8/8/RR2K3 w - - 99 80";
    assert_eq!(best::<Xadrez>(Oficial, rook, "", 5).1, ScoreKind::Estimate(0));
    assert!(matches!(
        best::<Xadrez>(Escolar, rook, "", 5).1,
        ScoreKind::Estimate(300..) | ScoreKind::Win(_)
    ));
    assert_eq!(best::<Dama>(Oficial, "W:WKc1,Ke1:BKh8", "", 14).1, ScoreKind::Estimate(0));
}

#[test]
fn the_losing_side_takes_a_third_repetition() {
    let (fen, shuffle) = ("k7/q7/8/8/8/8/5P2/6K1 b - -", "Qb8 Kh1 Qa7 Kg1 Qb8 Kh1 Qa7");
    assert_eq!(best::<Xadrez>(Oficial, fen, shuffle, 3), ("h1g1".into(), ScoreKind::Estimate(0)));
}

#[test]
fn in_escolar_a_third_occurrence_by_another_path_is_no_draw() {
    let (fen, moves) = ("7k/7p/8/8/8/8/8/KQ6 b - -", "Kg8 Qc1 Kh8 Qb1 Kg8 Qd1 Kh8 Qb1");
    assert_eq!(best::<Xadrez>(Oficial, fen, moves, 2), ("h8g8".into(), ScoreKind::Estimate(0)));
    assert!(matches!(best::<Xadrez>(Escolar, fen, moves, 2).1, ScoreKind::Estimate(..-400)));
}

#[test]
fn a_block_on_the_last_move_of_a_count_wins() {
    let before = Dama::from_fen("W:Wf2,e3,Kb8:BKg1", Oficial).unwrap();
    let blocked = before.after(before.read("b8-h2", Letters::English).unwrap());
    let counted_out = |last| Dama::is_drawn_by_rule(&[vec![before; 40], vec![last]].concat(), 40);
    assert!(counted_out(before) && !counted_out(blocked));
}

fn evaluate(position: &Xadrez) -> Score {
    Evaluation::best::<Xadrez>(Oficial.into()).evaluate(position)
}

#[test]
fn a_material_advantage_keeps_its_value_in_an_ending() {
    for (board, min_score) in [
        ("8/7p/8/4k3/8/8/8/KQ6", 600),
        ("8/7p/8/4k3/8/8/8/KR6", 300),
        ("8/8/8/4k3/8/8/8/KBN5", 600),
        ("6k1/5ppp/8/8/8/8/5PPP/3Q2K1", 600),
    ] {
        let position = Xadrez::from_fen(&format!("{board} w - -"), Oficial).unwrap();
        let score = evaluate(&position);
        assert!(score >= min_score, "{board}: {score}");
    }
}

#[test]
fn an_exchange_counts_every_defender() {
    let see_ge = |fen, text, threshold| {
        let position = Xadrez::from_fen(fen, Oficial).unwrap();
        position.see_ge(position.read(text, Letters::English).unwrap(), threshold)
    };
    assert!(see_ge("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - -", "Rxd5", 100));
    assert!(!see_ge("3r2k1/8/8/3p4/8/8/3R4/3R2K1 w - -", "Rxd5", 101));
    assert!(!see_ge("3r2k1/3r4/8/3p4/8/8/3R4/3R2K1 w - -", "Rxd5", 0));
    assert!(
        see_ge("6k1/5p2/8/6N1/2B5/8/8/6K1 w - -", "Nxf7", 100),
        "a king takes nothing defended"
    );
}

fn check_lines<P: Linear>(rules: Rules) {
    for game in (0..6).map(|seed| random_game::<P>(rules, seed)) {
        for end in (1..game.len()).step_by(7) {
            let limits = Limits {
                nodes: Some(1 + 40 * end as u64),
                lines: 1 + end % 3,
                ..Limits::default()
            };
            let [first, again]: [Analysis<_>; 2] =
                [(); 2].map(|()| engine::<P>(rules, true).search(&game[..end], &limits).unwrap());
            assert_eq!((&first.lines, first.nodes), (&again.lines, again.nodes));
            assert!(first.nodes <= limits.nodes.unwrap() + 16, "{}", first.nodes);
            assert!(first.lines.is_sorted_by_key(|line| -line.score));
            for line in &first.lines {
                line.actions.iter().fold(game[end - 1], |position, action| {
                    assert!(position.actions().contains(action), "{action:?} in {position}");
                    position.after(*action)
                });
            }
        }
    }
}

#[test]
fn lines_are_legal_sorted_and_the_same_every_time() {
    for rules in Rules::ALL {
        check_lines::<Dama>(rules);
        check_lines::<Xadrez>(rules);
    }
}

#[test]
fn a_stopped_search_still_answers_and_a_finished_game_has_no_answer() {
    let game = [Xadrez::start(Oficial)];
    let mut engine = Engine::new(
        Xadrez::fitted(Oficial),
        EngineOptions { threads: 3, ..EngineOptions::default() },
    );
    let analysis = engine.search_among(
        &game,
        &game[0].actions(),
        &Limits::default(),
        &AtomicBool::new(true),
        |_| {},
    );
    assert!(game[0].actions().contains(&analysis.unwrap().best()));
    let mate = Xadrez::from_fen("R6k/1R6/8/8/8/8/8/6K1 b - -", Oficial).unwrap();
    assert_eq!(engine.search(&[mate], &depth(3)), None);
}

#[test]
fn an_evaluation_is_the_same_for_either_colour() {
    let swap_case =
        |c: char| if c.is_uppercase() { c.to_ascii_lowercase() } else { c.to_ascii_uppercase() };
    for position in (0..10).flat_map(|seed| random_game::<Xadrez>(Oficial, seed)) {
        let fen = position.to_string();
        let board = fen.split(' ').next().unwrap().rsplit('/').collect::<Vec<_>>().join("/");
        let mirrored = format!(
            "{} {} - -",
            board.chars().map(swap_case).collect::<String>(),
            position.turn().pick('b', 'w')
        );
        let [own, other] = [position, Xadrez::from_fen(&mirrored, Oficial).unwrap()]
            .map(|position| evaluate(&position));
        assert_eq!(own, other, "{fen}");
    }
}

#[test]
fn a_mate_threat_is_seen_only_where_the_king_has_no_escape() {
    for (pawns, is_threat) in [("8/5PPP", true), ("7P/5PP1", false)] {
        let fen = format!("r5k1/8/8/8/8/{pawns}/6K1 w - -");
        let position = Xadrez::from_fen(&fen, Oficial).unwrap();
        assert_eq!(position.faces_mate_threat(), is_threat, "{fen}");
    }
}

/// Whatever differs between games belongs in `SearchParams` or in `Playable`.
#[test]
fn the_search_never_asks_which_game_it_plays() {
    let forbidden = ["xadrez", "dama", "escolar", "oficial", "GameKind", "::GAME", ".rules()"];
    let (mut pending, mut files) =
        (vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src/search")], 0);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            continue;
        }
        let source = fs::read_to_string(&path).unwrap().to_lowercase();
        for word in forbidden {
            assert!(!source.contains(&word.to_lowercase()), "{} has `{word}`", path.display());
        }
        files += 1;
    }
    assert!(files > 0);
}
