//! How a review judges a game's moves, and the reasons that it gives.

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
    review::{Judgement, MistakeReason, Retry, Review, try_again},
};

pub fn tree(game: GameKind, rules: Rules, fen: &str, moves: &str) -> AnyTree {
    let mut game =
        AnyGame::from_fen(game, rules, fen).unwrap_or_else(|_| AnyGame::new(game, rules));
    moves.split_whitespace().for_each(|text| game.play(text, Letters::English).unwrap());
    (&game).into()
}

pub fn review(tree: &AnyTree) -> Review {
    Review::of(tree, &AtomicBool::new(false), &mut |_| {}).unwrap()
}

/// The reason for the last move, which must be judged a mistake of some kind.
fn reason(game: GameKind, rules: Rules, fen: &str, moves: &str) -> Option<MistakeReason> {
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
        // The queen is lost, though some of her worth is won back.
        (
            Xadrez,
            "rnb1k1nr/2pp1p2/1p2p2p/2b3q1/p1P5/1P3PP1/P2PP2P/RNBQKB1R b KQkq -",
            "Qg4",
            Capture { by: Role::Pawn, victim: Role::Queen },
        ),
        (Xadrez, "r3k3/ppp2ppp/8/3N4/8/8/PPP2PPP/6K1 b - -", "a6", Fork { by: Role::Knight }),
        (Dama, "W:Wa1,c1,e1,g1,a3:Bc5,b6,a7,f8,h8", "a3-b4", Shot { gives: 0, takes: 1 }),
        (
            Dama,
            "W:Wa1,e1,b2,d2,h2,a3,c3,b4:Ba5,c5,d6,c7,g7,d8,f8",
            "h2-g3",
            Shot { gives: 1, takes: 2 },
        ),
    ] {
        let found = reason(game, Oficial, fen, moves);
        assert!(
            matches!(&found, Some(MistakeReason::Allows(finding)) if finding.tactic == tactic),
            "{moves}: {found:?}"
        );
    }
}

#[test]
fn a_reason_names_what_the_move_misses_or_how_it_draws() {
    let mate = reason(Xadrez, Oficial, "", "f3 e5 g4 a6");
    assert!(
        matches!(mate, Some(MistakeReason::Misses(finding)) if finding.tactic == Tactic::Win { moves: 1 })
    );
    let queen = reason(Xadrez, Oficial, "", "e4 Nf6 Qh5 a6");
    assert!(
        matches!(queen, Some(MistakeReason::Misses(finding)) if matches!(finding.tactic, Tactic::Capture { victim: Role::Queen, .. }))
    );
    assert!(matches!(
        reason(Dama, Escolar, "", "c3-d4 f6-e5 a3-b4"),
        Some(MistakeReason::Huffed(_))
    ));
    assert!(matches!(
        reason(Xadrez, Oficial, "k7/8/1K6/8/8/6Q1/8/8 w - -", "Qc7"),
        Some(MistakeReason::Draws(_))
    ));
}

#[test]
fn no_reason_is_invented_for_a_slow_loss() {
    // The king gives up the opposition, and nothing is taken for many moves.
    assert_eq!(reason(Xadrez, Oficial, "8/4k3/8/8/4K3/4P3/8/8 w - -", "Kf3"), None);
}

#[test]
fn an_existing_pin_a_castling_and_an_inevitable_crowning_are_not_mislabelled() {
    let missed = |game, rules, fen, moves| match reason(game, rules, fen, moves) {
        Some(MistakeReason::Misses(finding)) => Some(finding.tactic),
        _ => None,
    };
    let pinned = missed(Xadrez, Oficial, "4k3/pp3ppp/3p4/4n3/8/8/PP3PPP/4R1K1 w - -", "h3");
    assert_eq!(pinned, Some(Tactic::OnPinned { by: Role::Pawn }));
    let castling = missed(Xadrez, Oficial, "3k4/p7/8/8/8/8/1r4PP/R3K3 w Q -", "h3");
    assert_ne!(castling, Some(Tactic::Discovery));
    assert_ne!(missed(Dama, Escolar, "W:Wd6,a1:Bh6,h8", "a1-b2"), Some(Tactic::Promotion));
}

#[test]
fn a_piece_is_called_free_only_if_it_can_be_captured_at_once() {
    for (rules, fen, moves) in [
        (Escolar, "B:Wc1,b2,d2,f2,a3,Kf4,a7:Bh2,h4,g7,h8", "g7-f6"),
        (Oficial, "B:Wb2,a3,d4,a5:Bg3,f6,a7,c7,d8", "a7-b6"),
        (Oficial, "B:Wa1,g1,f2,h2,e3:BKc1,h4,b8", "c1xf4"),
    ] {
        let found = review(&tree(Dama, rules, fen, moves)).moves.remove(0).reason;
        if let Some(MistakeReason::Allows(finding) | MistakeReason::Misses(finding)) = found {
            assert!(
                !matches!(finding.tactic, Tactic::Shot { gives: 0, .. }),
                "{moves}: {finding:?}"
            );
        }
    }
}

#[test]
fn the_huff_of_a_last_piece_is_reported_as_a_huff() {
    let found = reason(Dama, Escolar, "W:We1:Bf2,f4,f6,b8", "e1xg3");
    assert!(matches!(found, Some(MistakeReason::Huffed(_))), "{found:?}");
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

fn retry(game: &AnyTree, index: usize, text: &str) -> Option<Retry> {
    try_again(game, index, text, Letters::English, &AtomicBool::new(false))
}

#[test]
fn another_try_is_judged_like_the_move() {
    let game = tree(Xadrez, Oficial, "", "e4 e5 Bc4 Nc6 Qh5 Nf6");
    assert!(matches!(retry(&game, 5, "g6"), Some(Retry::Best(_))));
    assert!(
        matches!(retry(&game, 5, "a6"), Some(Retry::Weak(tried)) if tried.refutation == ["a7a6", "h5f7"])
    );
    assert!(matches!(retry(&game, 5, "Nf6"), Some(Retry::Same)));
    assert!(matches!(retry(&game, 5, "f6"), Some(Retry::Refused(_))));
    assert!(retry(&game, 6, "a3").is_none() && retry(&game, usize::MAX, "a3").is_none());
}

#[test]
fn the_best_move_that_is_shown_is_accepted() {
    let rook = "g3 c5 g4 Nf6 Nc3 a6 a3 Nxg4 Ne4 b6 a4 Rg8 h3 d5 hxg4 dxe4 Rxh7 Qd7 Rh2 Qd6 c3 Qxh2";
    let games = [
        tree(Xadrez, Oficial, "", rook),
        tree(Dama, Escolar, "", "e3-f4 f6-e5 f4-g5 b6-a5"),
        tree(Dama, Oficial, "", "e3-f4 f6-e5 f4-g5 h6xf4 a3-b4"),
    ];
    assert!(matches!(retry(&games[0], 20, "Rh1"), Some(Retry::Best(_) | Retry::Better(_))));
    for game in games {
        let review = review(&game);
        assert!(!review.moments().is_empty());
        for index in review.moments() {
            let best = &review.moves[index].best[0];
            assert!(matches!(retry(&game, index, best), Some(Retry::Best(_))), "{best}");
        }
    }
}

#[test]
fn only_a_win_in_one_improves_on_a_move_that_missed_one_and_still_won() {
    let game = tree(Xadrez, Oficial, "7k/8/5K2/8/8/8/8/6Q1 w - -", "Qg2");
    assert!(matches!(retry(&game, 0, "Qg3"), Some(Retry::Weak(_))));
    assert!(matches!(retry(&game, 0, "Qg7"), Some(Retry::Best(_))));
}

#[test]
fn material_that_is_not_won_by_force_is_no_reason() {
    for moves in ["g3 a5 d4 h5 f4", "h4", "g4", "f3", "e4 e5 Ke2"] {
        for appraisal in review(&tree(Xadrez, Oficial, "", moves)).moves {
            assert_eq!(appraisal.reason, None, "{moves}: {appraisal:?}");
        }
    }
    // The man that is taken at once is won back by c3-b4.
    let regained = tree(Dama, Oficial, "W:Wa1,c1,e1,c3,e3:Bc5,b6,a7,f8,h8", "e3-d4");
    assert_eq!(review(&regained).moves[0].reason, None);
}

#[test]
fn a_move_gets_one_verdict_whatever_came_before_it_and_after_it() {
    let verdict = |game, moves: &str, index: usize| {
        let appraisal = review(&tree(game, Oficial, "", moves)).moves.swap_remove(index);
        (appraisal.judgement(), appraisal.loss, appraisal.best, appraisal.reason)
    };
    for first in ["c4", "g3", "b3"] {
        let alone = verdict(Xadrez, first, 0);
        assert_eq!(alone.0, None, "{first}");
        assert_eq!(alone, verdict(Xadrez, &format!("{first} e5 f3 Qg5"), 0));
    }
    assert_eq!(verdict(Xadrez, "Nf3 Nf6 g3 Ne4", 3), verdict(Xadrez, "g3 Nf6 Nf3 Ne4 d3", 3));
    assert_eq!(
        verdict(Dama, "a3-b4 h6-g5 g3-h4 b6-c5", 3),
        verdict(Dama, "g3-h4 h6-g5 a3-b4 b6-c5", 3)
    );
}

#[test]
fn the_line_behind_a_shot_holds_each_capture_that_is_counted() {
    let fen = "W:Wa1,e1,b2,d2,h2,a3,c3,b4:Ba5,c5,d6,c7,g7,d8,f8";
    let appraisal = review(&tree(Dama, Oficial, fen, "h2-g3")).moves.remove(0);
    let taken = |first| -> usize {
        let actions = appraisal.refutation.iter().skip(first).step_by(2);
        actions.map(|action| action.matches('x').count()).sum()
    };
    let shot = Tactic::Shot { gives: taken(0), takes: taken(1) };
    assert!(
        matches!(&appraisal.reason, Some(MistakeReason::Allows(finding)) if finding.tactic == shot),
        "{appraisal:?}"
    );
}

#[test]
fn a_repetition_that_throws_a_win_away_is_still_seen() {
    let moves = "Qb1 Kh8 Qa1 Kg8 Qb1 Kh8 Qa1 Kg8";
    let game = tree(Xadrez, Escolar, "6k1/5pp1/7p/8/8/8/5PPP/Q5K1 w - -", moves);
    let review = review(&game);
    assert!(
        review.chances[0] > 90.0 && review.moves[6].judgement() == Some(Judgement::Blunder),
        "{review:?}"
    );
}
