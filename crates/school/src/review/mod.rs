//! Going over a game: how the chances went, and which moves changed them.

mod reason;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub use reason::Reason;
use serde::Serialize;
use strum::Display;
use tabuleiro_engine::{Analysed, Analyst, Line, Settings};
use tabuleiro_records::{AnyTree, with_tree};
use tabuleiro_rules::{Color, GameKind, Letters, Refusal};

use crate::chances::reviewed_chances;

/// The most moments that are told.
const MOMENTS: usize = 6;
/// A longer game gets no more nodes in all than one of so many actions.
const LONG_GAME: u64 = 160;
/// A move that seems to lose so many points is looked at again, with so many times the nodes.
const SUSPECT: f32 = 4.0;
const CLOSER: u64 = 2;

/// How bad a move is.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Judgement {
    /// It loses 5 points of win percentage.
    Inaccuracy,
    /// It loses 10.
    Mistake,
    /// It loses 15.
    Blunder,
}

impl Judgement {
    fn of_loss(points: f32) -> Option<Self> {
        let scale = [(15.0, Self::Blunder), (10.0, Self::Mistake), (5.0, Self::Inaccuracy)];
        scale.into_iter().find(|&(least, _)| points >= least).map(|(_, judgement)| judgement)
    }
}

/// What is thought of one action.
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// Whose it was.
    pub side: Color,
    /// The action, as programs exchange it.
    pub played: String,
    /// The best action and the play expected after it, likewise.
    pub best: Vec<String>,
    /// The points of win percentage that it gave away. A forced action has no such measure.
    pub loss: Option<f32>,
    /// What was wrong with it, where that is simple.
    pub reason: Option<Reason>,
}

impl Appraisal {
    /// How bad it was, if it was.
    pub fn judgement(&self) -> Option<Judgement> {
        Judgement::of_loss(self.loss?)
    }
}

/// The review of a game's main line. The same game always gets the same one.
#[derive(Clone, Debug)]
pub struct Review {
    /// White's win percentage at the start, and after each action.
    pub chances: Vec<f32>,
    /// One for each action.
    pub moves: Vec<Appraisal>,
}

impl Review {
    /// Reviews a game, and reports the part that is done, from 0 to 1. It gives up on `stop`.
    pub fn of(tree: &AnyTree, stop: &AtomicBool, report: &mut dyn FnMut(f32)) -> Option<Self> {
        with_tree!(tree, tree => {
            let (mut positions, actions): (Vec<_>, Vec<_>) = tree.main_line().unzip();
            positions.push(tree.end());
            Reviewer::new(&positions, stop).review(&actions, report)
        })
    }

    /// How well a side played, from 0 to 100, if it had any choice to make. Each move's accuracy is
    /// by Lichess's formula. The harmonic mean keeps many easy moves from hiding a blunder.
    pub fn accuracy(&self, side: Color) -> Option<f32> {
        let of_loss = |loss: f32| (103.1668 * (-0.04354 * loss).exp() - 3.1669).clamp(10.0, 100.0);
        let own = self.moves.iter().filter(|it| it.side == side);
        let each: Vec<_> = own.filter_map(|it| it.loss.map(of_loss)).collect();
        let count = Some(each.len() as f32).filter(|&count| count > 0.0)?;
        let harmonic = count / each.iter().map(|it| it.recip()).sum::<f32>();
        Some(harmonic.midpoint(each.iter().sum::<f32>() / count))
    }

    /// The indices of the few actions that mattered most, in the game's order.
    pub fn moments(&self) -> Vec<usize> {
        // Of those with no judgement, only a missed win has a reason.
        let loss = |index: usize| {
            self.moves[index].judgement().and(self.moves[index].loss).unwrap_or(10.0)
        };
        let matters = |it: &Appraisal| it.judgement().is_some() || it.reason.is_some();
        let mut worst: Vec<_> =
            (0..self.moves.len()).filter(|&index| matters(&self.moves[index])).collect();
        worst.sort_by(|&a, &b| loss(b).total_cmp(&loss(a)));
        worst.truncate(MOMENTS);
        worst.sort();
        worst
    }
}

/// Judges another action in place of the one at `index`, if the game is that long.
pub fn try_again(
    tree: &AnyTree,
    index: usize,
    text: &str,
    letters: Letters,
    stop: &AtomicBool,
) -> Option<Result<Appraisal, Refusal>> {
    with_tree!(tree, tree => {
        let positions: Vec<_> = tree.main_line().map(|(it, _)| it).take(index.saturating_add(1)).collect();
        let action = tabuleiro_rules::Refereed::read(positions.get(index)?, text, letters);
        let mut reviewer = Reviewer::new(&positions, stop);
        action.map(|action| Some(reviewer.look_closely(index, action)?.0)).transpose()
    })
}

struct Reviewer<'a, P: Analysed> {
    positions: &'a [P],
    analyst: Box<dyn Analyst<P>>,
    /// For a first look at a position.
    nodes: u64,
    stop: &'a AtomicBool,
}

impl<'a, P: Analysed> Reviewer<'a, P> {
    fn new(positions: &'a [P], stop: &'a AtomicBool) -> Self {
        let settings = Settings { table_kilobytes: 4 << 10, ..Settings::default() };
        let usual = if P::GAME == GameKind::Xadrez { 24_000 } else { 80_000 };
        let nodes = usual * LONG_GAME / LONG_GAME.max(positions.len() as u64);
        Self { positions, analyst: P::analyst(positions[0].rules(), settings), nodes, stop }
    }

    /// It goes backward, so that what came later is known when a move is judged.
    fn review(mut self, actions: &[P::Action], report: &mut dyn FnMut(f32)) -> Option<Review> {
        let last = actions.len();
        let ending =
            P::outcome(self.positions).map(|it| it.winner.map_or(50.0, |it| it.pick(100.0, 0.0)));
        let mut later = ending.or_else(|| self.first_look(last).map(|(_, for_white)| for_white))?;
        let mut review = Review { chances: vec![later], moves: Vec::new() };
        for (index, &action) in actions.iter().enumerate().rev() {
            let position = &self.positions[index];
            let (best, mut now) = self.first_look(index)?;
            let loss = if best.actions[0] == action {
                0.0
            } else {
                position.turn().pick(now - later, later - now)
            };
            let mut appraisal = appraise(position, action, &best, loss);
            if loss >= SUSPECT {
                (appraisal, now) = self.look_closely(index, action)?;
            }
            review.moves.push(appraisal);
            review.chances.push(now);
            later = now;
            report((last - index) as f32 / last as f32);
        }
        review.moves.reverse();
        review.chances.reverse();
        Some(review)
    }

    /// The best line of a position, and White's chances.
    fn first_look(&mut self, index: usize) -> Option<(Line<P::Action>, f32)> {
        let position = &self.positions[index];
        let best = self.search(index, &position.actions(), self.nodes)?;
        let own = reviewed_chances(position, best.score);
        Some((best, position.turn().pick(own, 100.0 - own)))
    }

    /// Compares an action with the best one from the same position, which also gives White's chances.
    fn look_closely(&mut self, index: usize, action: P::Action) -> Option<(Appraisal, f32)> {
        let (position, nodes) = (&self.positions[index], CLOSER * self.nodes);
        let best = self.search(index, &position.actions(), nodes)?;
        let played = if best.actions[0] == action {
            best.clone()
        } else {
            self.search(index, &[action], nodes)?
        };
        let own = reviewed_chances(position, best.score);
        let mut appraisal =
            appraise(position, action, &best, own - reviewed_chances(position, played.score));
        if appraisal.judgement().is_some() {
            appraisal.reason = Reason::find(&self.positions[..=index], &played, &best);
        }
        Some((appraisal, position.turn().pick(own, 100.0 - own)))
    }

    fn search(
        &mut self,
        index: usize,
        actions: &[P::Action],
        nodes: u64,
    ) -> Option<Line<P::Action>> {
        // No draw count looks further back.
        let history = &self.positions[index.saturating_sub(200)..=index];
        let line = self.analyst.best_among(history, actions, nodes, self.stop);
        line.filter(|_| !self.stop.load(Relaxed))
    }
}

fn appraise<P: Analysed>(
    position: &P,
    action: P::Action,
    best: &Line<P::Action>,
    loss: f32,
) -> Appraisal {
    let mut after = *position;
    let write = |&action: &P::Action| {
        let text = after.write(action);
        after.play(action);
        text
    };
    Appraisal {
        side: position.turn(),
        played: position.write(action),
        best: best.actions.iter().map(write).collect(),
        loss: (position.count_actions() > 1).then_some(loss.max(0.0)),
        reason: Reason::missed_win(position, action, best.actions[0]),
    }
}
