//! Builds a solution by following a position for as long as the solver has only one good move.

use std::sync::atomic::AtomicBool;

use tabuleiro_engine::{Engine, EngineOptions, Linear, PvLine};
use tabuleiro_rules::RuleSet;
use tabuleiro_school::{win_percent, wins_at_once};

/// A lead of 0.7 in winning chances on a scale of −1 to 1, in points of win percentage.
pub const MIN_LEAD: f32 = 35.0;
/// The least win percentage that a solution reaches.
pub const MIN_WIN_PERCENT: f32 = 70.0;
pub const MAX_SOLUTION_ACTIONS: usize = 11;

/// A fixed-size search, which requires `margin` points of win percentage beyond `MIN_LEAD`.
pub struct PuzzleSearch<P: Linear> {
    engine: Engine<P>,
    nodes: u64,
    margin: f32,
}

impl<P: Linear> PuzzleSearch<P> {
    pub fn new(rules: RuleSet, nodes: u64, margin: f32) -> Self {
        let settings = EngineOptions {
            table_kilobytes: (nodes as usize / 64).clamp(256, 16 << 10),
            ..EngineOptions::default()
        };
        Self { engine: Engine::for_rules(rules, settings), nodes, margin }
    }

    pub fn best(&mut self, game: &[P], actions: &[P::Action]) -> Option<PvLine<P::Action>> {
        self.engine.best_among(game, actions, self.nodes, &AtomicBool::new(false))
    }

    /// Whether `action`, which scores `percentage`, is the only good one. If it wins at once, other
    /// immediate wins are not rivals.
    fn is_only_good_action(&mut self, game: &[P], action: P::Action, percentage: f32) -> bool {
        let position = &game[game.len() - 1];
        let mut rivals = position.actions();
        rivals.retain(|&rival| {
            rival != action && !(wins_at_once(position, action) && wins_at_once(position, rival))
        });
        let second = |line: PvLine<_>| win_percent(position, line.score);
        percentage >= MIN_WIN_PERCENT
            && self
                .best(game, &rivals)
                .is_none_or(|line| percentage - second(line) >= MIN_LEAD + self.margin)
    }

    /// The solution from `start`, up to the solver's last capture, promotion or win within
    /// `max_actions`.
    pub fn solve(&mut self, start: P, max_actions: usize) -> Option<Vec<P::Action>> {
        let (mut game, mut line, mut length) = (vec![start], Vec::new(), 0);
        while line.len() < max_actions && P::outcome(&game).is_none() {
            let position = game[line.len()];
            let best = self.best(&game, &position.actions())?;
            let (action, played) = (best.actions[0], position.describe(best.actions[0]));
            if position.turn() == start.turn() {
                if !self.is_only_good_action(&game, action, win_percent(&position, best.score)) {
                    break;
                }
                if !played.taken.is_empty()
                    || played.becomes.is_some()
                    || wins_at_once(&position, action)
                {
                    length = line.len() + 1;
                }
            }
            line.push(action);
            game.push(position.after(action));
        }
        line.truncate(length);
        (length > 0).then_some(line)
    }

    /// Whether each of the solver's actions is still the only good one.
    pub fn confirms(&mut self, start: P, line: &[P::Action]) -> bool {
        let mut game = vec![start];
        line.iter().all(|&action| {
            let position = game[game.len() - 1];
            let holds = position.turn() != start.turn()
                || position.count_actions() == 1
                || self.best(&game, &[action]).is_some_and(|line| {
                    self.is_only_good_action(&game, action, win_percent(&position, line.score))
                });
            game.push(position.after(action));
            holds
        })
    }
}
