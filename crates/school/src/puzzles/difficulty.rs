//! Estimates a puzzle's difficulty from its position and its solution, as a weighted sum of features
//! that both games have. The `fit_difficulty` example fits the weights to Lichess's ratings.

use strum::{EnumCount, VariantArray};
use tabuleiro_rules::{Color, Refereed};

use crate::tactics::{best_capture, material_gain, material_lead, wins_at_once};

/// What makes a puzzle harder or easier. A *choice* is a position of the solution in which the
/// solver has more than one action. Counts are taken as logarithms.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub enum Feature {
    /// Always 1.
    Base,
    /// At each choice, the replies to the right action.
    Replies,
    /// At each choice, the wrong actions that give check or leave hardly a reply.
    ForcingRivals,
    /// At each choice, the wrong actions that capture.
    CapturingRivals,
    /// At each choice, whether a wrong action seems to win more material than the right one.
    Decoy,
    /// At each choice, the material that the right action wins at once.
    PlainGain,
    /// At each choice, the material that the right action seems to lose.
    Sacrifice,
    /// Whether the first action goes backward.
    Retreat,
    /// How often the solver turns to another piece.
    Movers,
    /// The material that the opponent takes.
    Losses,
    /// Whether the solution ends the game.
    Win,
    /// Otherwise, the solver's lead in material at the end.
    FinalLead,
}

/// A puzzle's value of each [`Feature`].
pub type Features = [f32; Feature::COUNT];

const WEIGHTS: Features = [
    757.4,  // Base
    108.8,  // Replies
    151.4,  // ForcingRivals
    80.7,   // CapturingRivals
    83.6,   // Decoy
    -77.3,  // PlainGain
    225.7,  // Sacrifice
    156.8,  // Retreat
    281.2,  // Movers
    -82.8,  // Losses
    -138.8, // Win
    -33.3,  // FinalLead
];
const EASIEST: f32 = 400.0;
const HARDEST: f32 = 2800.0;
/// An action that leaves at most so many replies is forcing.
const FEW_REPLIES: usize = 2;
const MAX_LEAD: i32 = 8;

fn ln(count: impl TryInto<u16>) -> f32 {
    f32::from(count.try_into().unwrap_or(0)).ln_1p()
}

/// The features of one choice, whose right action is `action`.
fn of_choice<P: Refereed>(position: &P, action: P::Action) -> [(Feature, f32); 6] {
    let gain = |action| material_gain(&position.describe(action));
    let passes_turn = |next: &P| next.turn() != position.turn();
    let net_gain = |action| {
        let next = position.after(action);
        gain(action)
            - best_capture(&next).filter(|_| passes_turn(&next)).map_or(0, |(_, loss)| loss)
    };
    let is_forcing = |next: &P| {
        !next.checks().is_empty() || passes_turn(next) && next.count_actions() <= FEW_REPLIES
    };
    let mut rivals = position.actions();
    rivals.retain(|&rival| rival != action);
    let forcing = rivals.iter().map(|&rival| position.after(rival)).filter(is_forcing).count();
    rivals.retain(|&rival| gain(rival) > 0);
    let own = net_gain(action);
    // The first test only saves time: a net gain is at most the gain.
    let is_decoy = |&rival: &P::Action| gain(rival) > own && net_gain(rival) > own.max(0);
    [
        (Feature::Replies, ln(position.after(action).count_actions())),
        (Feature::ForcingRivals, ln(forcing)),
        (Feature::CapturingRivals, ln(rivals.len())),
        (Feature::Decoy, f32::from(rivals.iter().any(is_decoy))),
        (Feature::PlainGain, ln(own.max(0))),
        (Feature::Sacrifice, ln(-own.min(0))),
    ]
}

/// The features of the puzzle whose solution is `line`.
pub fn features<P: Refereed>(start: &P, line: &[P::Action]) -> Features {
    let (solver, mut position, mut features) = (start.turn(), *start, [0.0; Feature::COUNT]);
    let (mut choices, mut movers, mut losses, mut last_square, mut wins) =
        (0_u8, 0_u8, 0, None, false);
    for (index, &action) in line.iter().enumerate() {
        let played = position.describe(action);
        if position.turn() == solver {
            if position.count_actions() > 1 || index == 0 {
                choices = choices.saturating_add(1);
                for (feature, value) in of_choice(&position, action) {
                    features[feature as usize] += value;
                }
            }
            movers = movers.saturating_add((last_square != Some(played.from())).into());
            (last_square, wins) = (Some(played.to()), wins_at_once(&position, action));
        } else {
            losses += material_gain(&played);
        }
        position.play(action);
    }
    // Each further choice adds less than the one before it.
    features = features.map(|sum| sum / f32::from(choices.max(1)).sqrt());
    let retreats = line.first().map(|&first| start.describe(first)).is_some_and(|first| {
        let (from, to) = (first.from().rank(), first.to().rank());
        if solver == Color::White { to < from } else { to > from }
    });
    let lead = material_lead(&position, solver).clamp(-MAX_LEAD, MAX_LEAD) as f32;
    for (feature, value) in [
        (Feature::Base, 1.0),
        (Feature::Retreat, retreats.into()),
        (Feature::Movers, ln(movers.saturating_sub(1))),
        (Feature::Losses, ln(losses)),
        (Feature::Win, wins.into()),
        (Feature::FinalLead, if wins { 0.0 } else { lead }),
    ] {
        features[feature as usize] = value;
    }
    features
}

pub(super) fn estimate<P: Refereed>(start: &P, line: &[P::Action]) -> u32 {
    let sum: f32 =
        features(start, line).iter().zip(WEIGHTS).map(|(value, weight)| value * weight).sum();
    sum.clamp(EASIEST, HARDEST).round() as u32
}
