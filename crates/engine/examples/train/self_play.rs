//! One self-play game, and the training targets of its quiet positions.

use clap::Args;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Engine, EngineOptions, Evaluation, Limits, Linear, ProbeResult, Score};
use tabuleiro_rules::{Color, GameKind, RuleSet};

const MAX_PLIES: usize = 300;
/// The score of a ply that was chosen at random.
const UNSCORED: i16 = i16::MIN;
/// A score of this many spreads is lopsided.
const LOPSIDED: f32 = 3.0;
/// A game is adjudicated after this many lopsided scores in a row.
const LOPSIDED_PLIES: u32 = 3;
/// An opening chooses among at most so many actions, which lose at most so many spreads.
const PLAUSIBLE_ACTIONS: usize = 7;
const PLAUSIBLE_LOSS: f32 = 0.3;

/// What a position's training target is made of.
#[derive(Args, Clone, Copy)]
pub struct Target {
    /// The weight of the game's result. The rest is from the search's scores
    #[arg(long, default_value_t = 0.0)]
    pub result_share: f32,
    /// TD(λ): each later ply's score counts this much of the one before it
    #[arg(long, default_value_t = 0.7)]
    pub lambda: f32,
}

/// A game from the start position.
pub struct Game {
    /// Each action's [code](tabuleiro_engine::Playable::code), with the mover's score.
    plies: Vec<(u16, i16)>,
    winner: Option<Color>,
}

impl Game {
    pub fn play<P: Linear>(
        rules: RuleSet,
        evaluation: &Evaluation,
        limits: &Limits,
        seed: u64,
    ) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let options = EngineOptions { table_kilobytes: 256, ..EngineOptions::default() };
        let mut engine = Engine::<P>::new(evaluation.clone(), options);
        // Long random play reaches the endings and material imbalances that good play seldom has.
        let is_scrambled = random.random_ratio(1, if P::GAME == GameKind::Xadrez { 3 } else { 8 });
        let scramble = if is_scrambled { random.random_range(20..120) } else { 0 };
        let scramble = if P::GAME == GameKind::Xadrez { scramble } else { scramble / 3 };
        let random_plies = scramble + random.random_range(0..=2);
        let opening = random_plies + if is_scrambled { 0 } else { random.random_range(5..=12) };
        // Lopsided positions teach little, so most games are adjudicated. A few go on, to teach how to win.
        let is_played_out = random.random_ratio(1, 16);
        let (mut history, mut plies, mut lopsided) = (vec![P::start_with(rules)], Vec::new(), 0);

        let winner = loop {
            let position = history[plies.len()];
            if let Some(outcome) = P::outcome(&history) {
                break outcome.winner;
            }
            let is_known_draw = P::probe(&[position], 0) == Some(ProbeResult::Exact(0));
            if is_known_draw && !is_played_out
                || plies.len() > scramble + MAX_PLIES
                || !P::claims(&history).is_empty()
            {
                break None;
            }
            let (action, score) = if plies.len() < random_plies {
                (random_action(&position, &mut random).expect("the game goes on"), UNSCORED)
            } else if plies.len() < opening {
                (
                    plausible_action(&mut engine, &history, &mut random).expect("the game goes on"),
                    UNSCORED,
                )
            } else {
                let analysis = engine.search(&history, limits).expect("the game goes on");
                let score = analysis.lines[0].score;
                lopsided =
                    if (score as f32).abs() > LOPSIDED * P::SPREAD { lopsided + 1 } else { 0 };
                if lopsided >= LOPSIDED_PLIES && !is_played_out {
                    break Some(if score > 0 { position.turn() } else { !position.turn() });
                }
                (analysis.best(), score as i16)
            };
            plies.push((P::code(action), score));
            history.push(position.after(action));
        };
        Self { plies, winner }
    }

    /// Each searched position, with the action that was chosen and its score.
    pub fn searched<P: Linear>(&self, rules: RuleSet) -> Vec<(P, P::Action, i16)> {
        let (mut position, mut searched) = (P::start_with(rules), Vec::new());
        for &(code, score) in &self.plies {
            let mut actions = position.actions().into_iter();
            let Some(action) = actions.find(|&action| P::code(action) == code) else { break };
            searched.extend((score != UNSCORED).then_some((position, action, score)));
            position.play(action);
        }
        searched
    }

    /// The searched positions where nothing is about to be captured, each with the share of the
    /// points that its mover should expect.
    pub fn quiet_positions<P: Linear>(&self, rules: RuleSet, target: Target) -> Vec<(P, f32)> {
        let searched = self.searched::<P>(rules);
        // White's share. A won game ends on its last score, because an adjudicated win is not certain.
        let mut later = match (self.winner, searched.last()) {
            (Some(_), Some(&(last, _, score))) => {
                expected_points::<P>(last.turn().pick(1, -1) * Score::from(score))
            }
            _ => 0.5,
        };
        let mut labelled = Vec::new();
        for (position, action, score) in searched.into_iter().rev() {
            // Turns White's share into the mover's, and back.
            let for_mover = |share: f32| position.turn().pick(share, 1.0 - share);
            let expected = (1.0 - target.lambda) * expected_points::<P>(score.into())
                + target.lambda * for_mover(later);
            later = for_mover(expected);
            let is_quiet = !position.is_forced()
                && position.gain(action) == 0
                && (P::GAME == GameKind::Xadrez || position.allows_pruning());
            // Positions that the search knows to be won count too, or all endings would look drawn.
            if is_quiet && position.known_win_score().is_none() {
                let result = self.winner.map_or(0.5, |winner| f32::from(winner == position.turn()));
                labelled.push((
                    position,
                    target.result_share * result + (1.0 - target.result_share) * expected,
                ));
            }
        }
        labelled.reverse();
        labelled
    }

    /// Little-endian pairs of 16-bit numbers: the count of plies with White's points in halves, and
    /// then the plies.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = (self.plies.len() as u16, self.winner.map_or(1, |winner| winner.pick(2, 0)));
        let pairs = [header].into_iter().chain(self.plies.iter().copied());
        pairs
            .flat_map(|(first, second)| [first.to_le_bytes(), second.to_le_bytes()])
            .flatten()
            .collect()
    }

    /// Reads games that [`to_bytes`](Self::to_bytes) wrote one after another. Returns `None` if the last is cut.
    pub fn all_from_bytes(bytes: &[u8]) -> Option<Vec<Self>> {
        let pair =
            |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        let (mut pairs, mut games) = (bytes.as_chunks().0.iter().map(pair), Vec::new());
        while let Some((count, halves)) = pairs.next() {
            let plies = (0..count).map(|_| pairs.next()).collect::<Option<_>>()?;
            let winner =
                (halves != 1).then_some(if halves == 2 { Color::White } else { Color::Black });
            games.push(Self { plies, winner });
        }
        Some(games)
    }
}

pub fn expected_points<P: Linear>(score: Score) -> f32 {
    1.0 / (1.0 + (-score as f32 / P::SPREAD).exp())
}

/// A random action among those that look nearly best. Such openings resemble real ones, and wholly random ones do not.
fn plausible_action<P: Linear>(
    engine: &mut Engine<P>,
    history: &[P],
    random: &mut Pcg64Mcg,
) -> Option<P::Action> {
    let limits = Limits { depth: Some(1), lines: PLAUSIBLE_ACTIONS, ..Limits::default() };
    let mut lines = engine.search(history, &limits)?.lines;
    let least = lines[0].score - (PLAUSIBLE_LOSS * P::SPREAD) as Score;
    lines.retain(|line| line.score >= least);
    Some(lines.choose(random)?.actions[0])
}

/// A random action, which is most often a capture where there is one.
fn random_action<P: Linear>(position: &P, random: &mut Pcg64Mcg) -> Option<P::Action> {
    let mut actions = position.actions();
    if actions.iter().any(|&action| position.gain(action) > 0) && random.random_ratio(4, 5) {
        actions.retain(|&action| position.gain(action) > 0);
    }
    actions.choose(random).copied()
}
