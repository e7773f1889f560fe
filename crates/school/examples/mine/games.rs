//! Finds candidate puzzles: the positions of self-play games that follow a mistake.

use std::{ops::Range, sync::atomic::AtomicBool};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Engine, EngineOptions, Level, Linear};
use tabuleiro_rules::{GameKind, Piece, Role, RuleSet, Square, SquareSet, xadrez::attacks};
use tabuleiro_school::{material_lead, puzzles::Theme, win_percent};

use crate::solution::{MIN_LEAD, MIN_WIN_PERCENT, PuzzleSearch};

const MAX_GAME_PLIES: usize = 100;
/// The number of random moves tried in a position.
const RANDOM_MOVES: usize = 20;
const QUICK_NODES: u64 = 250;

/// In xadrez a mate for the side that is behind is rare. So for each ordinary game, this many quick
/// ones look only for such mates.
const MATE_ONLY_GAMES: u64 = 5;

/// The positions of a self-play game at a level drawn from `levels`, after two random moves.
fn game<P: Linear>(rules: RuleSet, levels: Range<usize>, random: &mut Pcg64Mcg) -> Vec<P> {
    let settings = EngineOptions {
        level: Level::all().nth(random.random_range(levels)).expect("there are ten levels"),
        seed: random.random(),
        table_kilobytes: 64,
        ..EngineOptions::default()
    };
    let (mut player, mut game) = (Engine::for_rules(rules, settings), vec![P::start_with(rules)]);
    while game.len() < MAX_GAME_PLIES && P::outcome(&game).is_none() {
        let position = game[game.len() - 1];
        let mut actions = position.actions();
        if game.len() <= 2 {
            actions = actions.sample(random, 1).copied().collect();
        }
        let line = player.best_among(&game, &actions, 2000, &AtomicBool::new(false));
        game.push(position.after(line.expect("the game goes on").actions[0]));
    }
    game.pop();
    game
}

/// Positions that may hold a puzzle, each with its index in the game of `seed`. In xadrez few real
/// mistakes are costly enough, so random moves are tried too.
pub fn candidates<P: Linear>(
    rules: RuleSet,
    seed: u64,
    scout: &mut PuzzleSearch<P>,
) -> Vec<(usize, P)> {
    let (mut random, is_xadrez) = (Pcg64Mcg::seed_from_u64(seed), P::GAME == GameKind::Xadrez);
    if is_xadrez && !seed.is_multiple_of(MATE_ONLY_GAMES + 1) {
        let positions = game::<P>(rules, 1..4, &mut random).into_iter().enumerate();
        let mates = |(index, position)| overlooked_mates(position).map(move |mate| (index, mate));
        return positions.filter(|(_, position)| is_behind(position)).flat_map(mates).collect();
    }
    let (mut found, mut earlier) = (Vec::new(), 50.0);
    let mut quick_search = PuzzleSearch::new(rules, QUICK_NODES, 0.0);
    for (index, position) in game::<P>(rules, 2..7, &mut random).into_iter().enumerate() {
        let actions = position.actions();
        let best = scout.best(&[position], &actions).expect("the game goes on");
        let own = win_percent(&position, best.score);
        if own >= MIN_WIN_PERCENT
            && own - position.turn().pick(earlier, 100.0 - earlier) >= 0.7 * MIN_LEAD
        {
            found.push((index, position));
        } else if is_xadrez && index >= 14 && (45.0..95.0).contains(&own) {
            let blunders =
                actions.sample(&mut random, RANDOM_MOVES).map(|&blunder| position.after(blunder));
            found.extend(
                blunders
                    .filter(|next| has_combination(next, &mut quick_search))
                    .map(|next| (index, next)),
            );
        }
        earlier = position.turn().pick(own, 100.0 - own);
    }
    found
}

/// Candidates for one theme: the positions after each move of a close game that may allow it.
pub fn candidates_for_theme<P: Linear>(theme: Theme, rules: RuleSet, seed: u64) -> Vec<(usize, P)> {
    let fits = |position: &P| match theme {
        Theme::MateInOne => mates_by_checks(position, 1),
        Theme::Huff => position.offenders().count() > 1,
        Theme::Pin | Theme::Skewer => can_pin_or_skewer(position),
        Theme::TwoForOne => may_trade(position, [0, 0], 1, |traded| traded == [1, 2]),
        Theme::ThreeForOne => may_trade(position, [0, 0], 1, |traded| traded == [1, 3]),
        Theme::Shot => {
            may_trade(position, [0, 0], 2, |[gives, takes]| takes > gives && gives + takes > 4)
        }
        _ => true,
    };
    let game = game::<P>(rules, 1..5, &mut Pcg64Mcg::seed_from_u64(seed));
    let close = game
        .into_iter()
        .enumerate()
        .filter(|(_, position)| (0..=3).contains(&material_lead(position, position.turn())));
    let blunders = |(index, position): (usize, P)| {
        position.actions().into_iter().map(move |blunder| (index, position.after(blunder)))
    };
    close.flat_map(blunders).filter(|(_, next)| fits(next)).collect()
}

/// Whether the side to move can give pieces in up to `offers` moves and then capture, so that `fits` the numbers of
/// pieces given and taken. `traded` has those numbers so far.
fn may_trade<P: Linear>(
    position: &P,
    traded: [usize; 2],
    offers: u32,
    fits: fn([usize; 2]) -> bool,
) -> bool {
    let count = |position: &P, action| {
        if position.gain(action) > 0 { position.describe(action).taken.len() } else { 0 }
    };
    position.actions().into_iter().any(|action| {
        let ([gives, takes], after) =
            ([traded[0], traded[1] + count(position, action)], position.after(action));
        let accepts = |reply| {
            after.gain(reply) > 0
                && may_trade(
                    &after.after(reply),
                    [gives + count(&after, reply), takes],
                    offers - 1,
                    fits,
                )
        };
        fits([gives, takes])
            || offers > 0
                && after.turn() != position.turn()
                && after.offenders().is_empty()
                && after.actions().into_iter().any(accepts)
    })
}

/// Whether a rook or a bishop can come to the line of the opponent's king and a better piece.
fn can_pin_or_skewer<P: Linear>(position: &P) -> bool {
    let theirs = |role| -> SquareSet {
        let piece = Some(Piece { color: !position.turn(), role });
        Square::all().filter(|&square| position.piece_at(square) == piece).collect()
    };
    let all: SquareSet =
        Square::all().filter(|&square| position.piece_at(square).is_some()).collect();
    let (king, queens) = (theirs(Role::King), theirs(Role::Queen));
    let heavy = queens | theirs(Role::Rook);
    position.actions().into_iter().map(|action| position.describe(action)).any(|action| {
        let (reach, targets): (fn(_, _) -> SquareSet, _) = match action.piece.role {
            Role::Rook => (attacks::rook, queens),
            Role::Bishop => (attacks::bishop, heavy),
            _ => return false,
        };
        let (pair, seen) = (king | targets, reach(action.to(), all));
        !(reach(action.to(), all & !(seen & pair)) & !seen & pair).is_empty()
    })
}

/// Whether the side to move has less material, so that a mate would be its only good line.
fn is_behind<P: Linear>(position: &P) -> bool {
    material_lead(position, position.turn()) < 0
}

/// Whether the side to move seems to win, and not just by taking what is there.
fn has_combination<P: Linear>(position: &P, quick_search: &mut PuzzleSearch<P>) -> bool {
    let Some(line) = quick_search.best(&[*position], &position.actions()) else { return false };
    let [first, reply, ..] = line.actions[..] else { return false };
    let after = position.after(first);
    let [takes, takes_back] =
        [position.describe(first), after.describe(reply)].map(|played| !played.taken.is_empty());
    win_percent(position, line.score) >= MIN_WIN_PERCENT
        && (!takes || takes_back || !after.checks().is_empty())
}

/// For each threat of a mate in two to four, a position in which it was not seen.
fn overlooked_mates<P: Linear>(position: P) -> impl Iterator<Item = P> {
    let has_mate = |next: &P| !mates_by_checks(next, 1) && mates_by_checks(next, 4);
    position.actions().into_iter().filter_map(move |threat| {
        let after = position.after(threat);
        after.pass().filter(has_mate)?;
        after.actions().into_iter().map(|reply| after.after(reply)).find(has_mate)
    })
}

/// Whether the side to move mates within so many checks. A short search misses the longer ones.
fn mates_by_checks<P: Linear>(position: &P, checks: u32) -> bool {
    let is_forced = |after: P| {
        let replies = || after.actions().into_iter().map(|reply| after.after(reply));
        !after.checks().is_empty() && replies().all(|next| mates_by_checks(&next, checks - 1))
    };
    checks > 0 && position.actions().into_iter().any(|action| is_forced(position.after(action)))
}
