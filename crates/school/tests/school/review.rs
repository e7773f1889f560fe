//! Judging a game's moves, and the reasons that are given.

use std::sync::atomic::AtomicBool;

use tabuleiro_records::AnyTree;
use tabuleiro_rules::{
    AnyGame, Color,
    GameKind::{self, Dama, Xadrez},
    Letters, Role,
    Rules::{self, Escolar, Oficial},
};
use tabuleiro_school::{
    Tactic,
    review::{Judgement, Reason, Review, try_again},
};

fn tree(game: GameKind, rules: Rules, fen: &str, moves: &str) -> AnyTree {
    let mut game =
        AnyGame::from_fen(game, rules, fen).unwrap_or_else(|_| AnyGame::new(game, rules));
    moves.split_whitespace().for_each(|text| game.play(text, Letters::English).unwrap());
    (&game).into()
}

fn review(tree: &AnyTree) -> Review {
    Review::of(tree, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

/// Why the last move is a fault.
fn reason(game: GameKind, rules: Rules, fen: &str, moves: &str) -> Option<Reason> {
    let last = review(&tree(game, rules, fen, moves)).moves.pop().unwrap();
    assert!(last.judgement().is_some(), "{moves}: {last:?}");
    last.reason
}

#[test]
fn a_short_game_has_its_blunder_its_graph_and_its_accuracies() {
    let (game, mut parts) = (tree(Xadrez, Oficial, "", "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"), Vec::new());
    let review = Review::of(&game, &AtomicBool::new(false), &mut |part| parts.push(part)).unwrap();
    assert!(parts.is_sorted() && parts.last() == Some(&1.0));
    assert_eq!(review.moves[5].judgement(), Some(Judgement::Blunder));
    assert!(review.moments().contains(&5) && review.moves[6].judgement().is_none());
    assert!((40.0..65.0).contains(&review.chances[0]) && review.chances[6..] == [100.0; 2]);
    assert!(
        review.accuracy(Color::White) > Some(80.0) && review.accuracy(Color::Black) < Some(60.0)
    );
    assert!(Review::of(&game, &AtomicBool::new(true), &mut |_| {}).is_none());
}

#[test]
fn a_reason_names_what_the_move_allows() {
    use Tactic::*;
    for (game, fen, moves, tactic) in [
        (Xadrez, "", "f3 e5 g4", Win { moves: 1 }),
        (Xadrez, "", "e4 Nf6 Qh5", Capture { by: Role::Knight, victim: Role::Queen }),
        (Xadrez, "r3k3/ppp2ppp/8/3N4/8/8/PPP2PPP/6K1 b - -", "a6", Fork { by: Role::Knight }),
        (Dama, "W:Wa1,c1,e1,c3,e3:Bc5,b6,a7,f8,h8", "e3-d4", Shot { gives: 0, takes: 1 }),
        (
            Dama,
            "W:Wa1,e1,b2,d2,h2,a3,c3,b4:Ba5,c5,d6,c7,g7,d8,f8",
            "h2-g3",
            Shot { gives: 2, takes: 3 },
        ),
    ] {
        let found = reason(game, Oficial, fen, moves);
        assert!(
            matches!(&found, Some(Reason::Allows(it)) if it.tactic == tactic),
            "{moves}: {found:?}"
        );
    }
}

#[test]
fn a_reason_names_what_the_move_misses_or_how_it_draws() {
    let mate = reason(Xadrez, Oficial, "", "f3 e5 g4 a6");
    assert!(matches!(mate, Some(Reason::Misses(it)) if it.tactic == Tactic::Win { moves: 1 }));
    let queen = reason(Xadrez, Oficial, "", "e4 Nf6 Qh5 a6");
    assert!(
        matches!(queen, Some(Reason::Misses(it)) if matches!(it.tactic, Tactic::Capture { victim: Role::Queen, .. }))
    );
    assert!(matches!(reason(Dama, Escolar, "", "c3-d4 f6-e5 a3-b4"), Some(Reason::Huffed(_))));
    assert!(matches!(
        reason(Xadrez, Oficial, "k7/8/1K6/8/8/6Q1/8/8 w - -", "Qc7"),
        Some(Reason::Draws(_))
    ));
}

#[test]
fn no_reason_is_invented_for_a_slow_loss() {
    // The king gives up the opposition, and nothing is taken for many moves.
    assert_eq!(reason(Xadrez, Oficial, "8/4k3/8/8/4K3/4P3/8/8 w - -", "Kf3"), None);
}

#[test]
fn an_old_pin_a_castling_and_a_crowning_that_comes_anyway_are_called_nothing_else() {
    let missed = |game, rules, fen, moves| match reason(game, rules, fen, moves) {
        Some(Reason::Misses(finding)) => Some(finding.tactic),
        _ => None,
    };
    let pinned = missed(Xadrez, Oficial, "4k3/pp3ppp/3p4/4n3/8/8/PP3PPP/4R1K1 w - -", "h3");
    assert_eq!(pinned, Some(Tactic::OnPinned { by: Role::Pawn }));
    let castling = missed(Xadrez, Oficial, "3k4/p7/8/8/8/8/1r4PP/R3K3 w Q -", "h3");
    assert_ne!(castling, Some(Tactic::Discovery));
    assert_ne!(missed(Dama, Escolar, "W:Wd6,a1:Bh6,h8", "a1-b2"), Some(Tactic::Promotion));
}

#[test]
fn a_piece_is_for_nothing_only_if_it_can_be_taken_at_once_and_was_not() {
    for (rules, fen, moves) in [
        (Escolar, "B:Wc1,b2,d2,f2,a3,Kf4,a7:Bh2,h4,g7,h8", "g7-f6"),
        (Oficial, "B:Wb2,a3,d4,a5:Bg3,f6,a7,c7,d8", "a7-b6"),
        (Oficial, "B:Wa1,g1,f2,h2,e3:BKc1,h4,b8", "c1xf4"),
    ] {
        if let Some(Reason::Allows(it) | Reason::Misses(it)) = reason(Dama, rules, fen, moves) {
            assert!(!matches!(it.tactic, Tactic::Shot { gives: 0, .. }), "{moves}: {it:?}");
        }
    }
}

#[test]
fn the_huff_of_a_last_piece_is_told_as_a_huff() {
    let found = reason(Dama, Escolar, "W:We1:Bf2,f4,f6,b8", "e1xg3");
    assert!(matches!(found, Some(Reason::Huffed(_))), "{found:?}");
}

#[test]
fn a_missed_mate_is_a_moment_even_where_the_game_is_still_won() {
    let review = review(&tree(Xadrez, Oficial, "7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg2"));
    assert_eq!((review.moments(), review.moves[0].judgement()), (vec![0], None));
}

#[test]
fn a_forced_move_is_never_a_fault() {
    let review = review(&tree(Dama, Oficial, "W:Wd4,e3,h2,f2:Ba7,f6,g5,b4", "d4-e5 f6xd4"));
    assert_eq!((review.moves[1].loss, review.accuracy(Color::Black)), (None, None));
}

#[test]
fn another_try_is_judged_like_the_move() {
    let game = tree(Xadrez, Oficial, "", "e4 e5 Bc4 Nc6 Qh5 Nf6");
    let again =
        |index, text| try_again(&game, index, text, Letters::English, &AtomicBool::new(false));
    let judgement = |text| again(5, text).unwrap().unwrap().judgement();
    assert_eq!([judgement("g6"), judgement("a6")], [None, Some(Judgement::Blunder)]);
    assert!(
        again(5, "f6").unwrap().is_err()
            && again(6, "a3").is_none()
            && again(usize::MAX, "a3").is_none()
    );
}
