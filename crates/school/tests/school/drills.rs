//! Endgame drills: their positions, their defence, and how a move is judged.

use std::collections::HashSet;

use tabuleiro_rules::{
    AnyGame,
    GameKind::{self, Dama, Xadrez},
    Letters, Rules,
};
use tabuleiro_school::{
    Miss,
    drills::{DRILLS, Drill, DrillAttempt},
};

use crate::texts;

#[test]
fn every_drill_has_fresh_positions_whose_hints_are_the_shortest_way() {
    assert!(GameKind::ALL.into_iter().all(|game| Drill::of(game).count() >= 15));
    let mut faults = Vec::new();
    for (drill, rules) in DRILLS.iter().flat_map(|drill| Rules::ALL.map(|rules| (drill, rules))) {
        let starts: Vec<_> =
            (0..6).filter_map(|seed| drill.start(rules, seed + 10 * rules as u64)).collect();
        let distinct = starts.iter().map(AnyGame::fen).collect::<HashSet<_>>().len();
        faults.extend(
            (starts.len() < 6 || distinct < 4)
                .then(|| format!("{} {rules}: {distinct} positions", drill.id)),
        );
        for start in starts.iter().take(3) {
            let mut inputs = Vec::new();
            let DrillAttempt { attempt, moves, shortest, .. } = loop {
                let judged = drill.attempt(start, &inputs, Letters::English);
                let Some(hint) = &judged.attempt.hint else { break judged };
                inputs.push(hint.text.clone());
            };
            let is_sound =
                attempt.is_solved && shortest.is_none_or(|shortest| shortest as usize == moves);
            faults
                .extend((!is_sound).then(|| {
                    format!("{} {rules} {}: {moves} {shortest:?}", drill.id, start.fen())
                }));
        }
    }
    assert_eq!(faults, [""; 0]);
}

fn attempt(game: GameKind, id: &str, fen: &str, moves: &str) -> DrillAttempt {
    let start = AnyGame::from_fen(game, Rules::Oficial, fen).unwrap();
    Drill::of(game).find(|drill| drill.id == id).unwrap().attempt(
        &start,
        &texts(moves),
        Letters::English,
    )
}

#[test]
fn a_slow_move_is_accepted_and_one_that_gives_up_the_goal_is_explained() {
    let queen = |moves| attempt(Xadrez, "queen", "7k/8/5K2/8/8/8/8/6Q1 w - -", moves).attempt;
    assert!(queen("Qg7").is_solved && queen("Qa1").miss.is_none());
    assert!(matches!(queen("Qg6").miss, Some(Miss::Ends(outcome)) if outcome.winner.is_none()));
    assert!(matches!(queen("Qg8").miss, Some(Miss::Answered(reply)) if reply.text == "h8g8"));

    let hold = |moves| {
        attempt(Xadrez, "hold-opposition", "4k3/8/8/4K3/4P3/8/8/8 b - -", moves).attempt.miss
    };
    assert_eq!((hold("Ke7"), hold("Kd7")), (None, Some(Miss::GoalNotReached)));
    let man = |moves| attempt(Dama, "opposition", "W:Wc3:Bd6", moves).attempt.miss;
    assert_eq!((man("c3-d4"), man("c3-b4")), (None, Some(Miss::GoalNotReached)));
}

#[test]
fn a_solver_who_makes_no_progress_runs_out_of_moves() {
    for (game, id) in [(Xadrez, "rook"), (Dama, "three-kings")] {
        let drill = Drill::of(game).find(|drill| drill.id == id).unwrap();
        let (start, mut inputs) = (drill.start(Rules::Oficial, 1).unwrap(), Vec::new());
        let end = loop {
            let judged = drill.attempt(&start, &inputs, Letters::English).attempt;
            let Some(hint) = judged.hint.clone() else { break judged };
            let mut now = start.clone();
            for step in &judged.steps {
                let tabuleiro_school::AttemptStep::Action(text) = step else { unreachable!() };
                now.play(text, Letters::English).unwrap();
            }
            let is_idle = |text: &String| {
                let tried = drill
                    .attempt(
                        &start,
                        &[&inputs[..], std::slice::from_ref(text)].concat(),
                        Letters::English,
                    )
                    .attempt;
                *text != hint.text && tried.miss.is_none() && !tried.is_solved
            };
            inputs.push(now.legal().into_iter().find(is_idle).unwrap_or(hint.text));
        };
        assert!(!end.is_solved && inputs.len() <= 50, "{id}");
    }
}
