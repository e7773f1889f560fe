//! Tests of whether a position may hold a puzzle. They use no engine, so every move of a game can be tried.

use tabuleiro_engine::Linear;
use tabuleiro_rules::{Role, Square, SquareSet, xadrez::attacks};
use tabuleiro_school::{material_lead, puzzles::Theme};

/// A combination must leave the solver this many pawns ahead.
const WINNING_LEAD: i32 = 3;

/// Whether a position may hold a puzzle of that theme.
pub fn may_have_theme<P: Linear>(position: &P, theme: Theme) -> bool {
    match theme {
        Theme::MateInOne => mates_by_checks(position, 1),
        Theme::LongMate => mates_by_checks(position, 4) && !mates_by_checks(position, 2),
        Theme::Promotion => {
            position.actions().into_iter().any(|action| position.describe(action).becomes.is_some())
        }
        Theme::Huff => position.offenders().count() > 1,
        Theme::Pin | Theme::Skewer => can_pin_or_skewer(position) && has_combination(position),
        Theme::Fork | Theme::Discovery => has_combination(position),
        Theme::TwoForOne => may_trade(position, [0, 0], 1, |traded| traded == [1, 2]),
        Theme::ThreeForOne => may_trade(position, [0, 0], 1, |traded| traded == [1, 3]),
        Theme::Shot => {
            may_trade(position, [0, 0], 2, |[gives, takes]| takes > gives && gives + takes > 4)
        }
        _ => true,
    }
}

/// Whether the side to move in xadrez wins material by force, and not just by taking what is there.
pub fn has_combination<P: Linear>(position: &P) -> bool {
    !takes_lead(position) && wins_material(position, 3, true)
}

/// Whether one exchange gives the side to move a winning lead.
fn takes_lead<P: Linear>(position: &P) -> bool {
    // Half a pawn less, because the engine's piece values are not whole pawns.
    let lacking = 100 * (WINNING_LEAD - material_lead(position, position.turn())) - 50;
    let mut takes = false;
    position.for_each_noisy(|action| takes = takes || position.see_ge(action, lacking));
    takes
}

/// Whether checks and captures give the side to move a winning lead within so many moves. If `may_threaten`, so may
/// a quiet threat and one capture.
fn wins_material<P: Linear>(position: &P, moves: u32, may_threaten: bool) -> bool {
    let gives_check = position.check_detector();
    let wins = |action: P::Action| {
        let is_forcing = gives_check(action) || position.gain(action) > 0;
        if !is_forcing && !may_threaten {
            return false;
        }
        let after = position.after(action);
        let later = if is_forcing { moves - 1 } else { 1 };
        let still_wins = |next: P| takes_lead(&next) || wins_material(&next, later, false);
        after.pass().is_none_or(|passed| takes_lead(&passed))
            && after.actions().into_iter().all(|reply| still_wins(after.after(reply)))
    };
    moves > 1 && position.actions().into_iter().any(wins)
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
    // The net's view of the board is flipped and mirrored, which changes no line.
    let planes = position.planes(position.turn()).map(SquareSet);
    let all = planes.iter().fold(SquareSet::EMPTY, |all, &plane| all | plane);
    let (own, theirs) =
        (|role: Role| planes[role as usize], |role: Role| planes[6 + role as usize]);
    let king = theirs(Role::King);
    let can_use = |role, reach: fn(Square, SquareSet) -> SquareSet, targets: SquareSet| {
        let sees_both = |to| {
            let (pair, seen) = (king | targets, reach(to, all));
            let behind = reach(to, all & !(seen & pair)) & !seen & pair;
            !behind.is_empty() && !((seen | behind) & king).is_empty()
        };
        own(role).any(|from| reach(from, all).any(sees_both))
    };
    can_use(Role::Rook, attacks::rook, theirs(Role::Queen))
        || can_use(Role::Bishop, attacks::bishop, theirs(Role::Queen) | theirs(Role::Rook))
}

/// For each threat of a mate in two to four, a position in which it was not seen.
pub fn overlooked_mates<P: Linear>(position: P) -> impl Iterator<Item = P> {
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
