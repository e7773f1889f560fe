//! The engine's public face: it applies the level's handicap and the tablebase at the root, and
//! then runs the search.

use std::{sync::atomic::AtomicBool, time::Duration};

use tabuleiro_rules::RuleSet;

use crate::{
    Analysis, Evaluation, Evaluator, Level, Limits, Linear, Playable, ProbeResult, PvLine,
    level::{Handicap, static_lines},
    search::{IterationReport, SearchOptions, SearchState, SearchTask},
};

/// The options that an [`Engine`] is built with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EngineOptions {
    /// The size of the transposition table.
    pub table_kilobytes: usize,
    /// With one thread and no time limit, the search is deterministic.
    pub threads: usize,
    /// Whether the search prunes, reduces and probes the tablebase. If not, it is full-width: it
    /// finds everything within its depth.
    pub is_selective: bool,
    /// The playing strength.
    pub level: Level,
    /// Seeds the mistakes of the lower levels. Any seed but 0 also varies the top level's opening.
    pub seed: u64,
}

impl Default for EngineOptions {
    fn default() -> Self {
        Self {
            table_kilobytes: 16 << 10,
            threads: 1,
            is_selective: true,
            level: Level::FULL,
            seed: 0,
        }
    }
}

/// A computer player of one game. Its transposition table and history last between searches.
///
/// ```
/// use tabuleiro_engine::{Engine, EngineOptions, Limits};
/// use tabuleiro_rules::{Refereed, Rules, xadrez::Position};
///
/// let position = Position::from_fen("6k1/5ppp/8/8/8/8/8/R5K1 w - -", Rules::Oficial).unwrap();
/// let mut engine = Engine::for_rules(Rules::Oficial, EngineOptions::default());
/// let limits = Limits { depth: Some(3), ..Limits::default() };
/// let analysis = engine.search(&[position], &limits).unwrap();
/// assert_eq!(position.write(analysis.best()), "a1a8");
/// ```
pub struct Engine<P: Playable, E = Evaluation> {
    evaluator: E,
    state: SearchState<P>,
    settings: EngineOptions,
    /// Calling the search through a pointer keeps it from being compiled into each calling crate.
    entry_point: EntryPoint<P, E>,
}

type EntryPoint<P, E> = fn(SearchCall<P, E>) -> Option<Analysis<Action<P>>>;
type Action<P> = <P as tabuleiro_rules::Position>::Action;

/// The arguments of one call to [`Engine::search_among`].
pub struct SearchCall<'a, P: Playable, E = Evaluation> {
    engine: &'a mut Engine<P, E>,
    task: SearchTask<'a, P>,
    report: IterationReport<'a, P::Action>,
}

/// A game whose search is compiled in this crate.
///
/// The search is generic and heavily inlined. A crate that instantiated it would spend many seconds
/// compiling it, at that crate's own optimization level. So each game instantiates it once, here.
pub trait CompiledSearch: Playable {
    /// Calls `call.run()`. The implementation must be `#[inline(never)]`.
    fn run_search(call: SearchCall<Self>) -> Option<Analysis<Self::Action>>;
}

impl<P: Linear> Engine<P> {
    /// The engine that plays under a rule set.
    pub fn for_rules(rules: impl Into<RuleSet>, settings: EngineOptions) -> Self {
        let rules = rules.into();
        if settings.level.uses_net() {
            Self::new(Evaluation::best::<P>(rules), settings)
        } else {
            Self::new(P::fitted(rules), settings)
        }
    }

    /// An engine with any evaluation.
    pub fn new(evaluation: impl Into<Evaluation>, settings: EngineOptions) -> Self {
        Self::with_entry_point(evaluation.into(), settings, P::run_search)
    }
}

impl<P: Playable, E: Evaluator<P>> Engine<P, E> {
    /// An engine with any evaluator. The calling crate compiles its own copy of the search.
    pub fn with_evaluator(evaluator: E, settings: EngineOptions) -> Self {
        Self::with_entry_point(evaluator, settings, |call| call.run())
    }

    fn with_entry_point(
        evaluator: E,
        settings: EngineOptions,
        entry_point: EntryPoint<P, E>,
    ) -> Self {
        let state = SearchState::new(settings.table_kilobytes, settings.threads);
        Self { evaluator, state, settings, entry_point }
    }

    pub(crate) fn settings(&self) -> EngineOptions {
        self.settings
    }

    /// Searches the last position of `game`. Returns `None` if that position has no action.
    pub fn search(&mut self, game: &[P], limits: &Limits) -> Option<Analysis<P::Action>> {
        self.search_among(game, &game.last()?.actions(), limits, &AtomicBool::new(false), |_| {})
    }

    /// Searches only the given root actions. Calls `report` after each completed depth, and returns
    /// early once `stop` is set.
    pub fn search_among(
        &mut self,
        game: &[P],
        actions: &[P::Action],
        limits: &Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis<P::Action>),
    ) -> Option<Analysis<P::Action>> {
        let EngineOptions { is_selective, level, .. } = self.settings;
        let probes_tablebase = is_selective && level.uses_tablebase();
        let options = SearchOptions {
            is_selective,
            probes_tablebase,
            has_fixed_depth: !is_selective || level != Level::FULL,
        };
        let task = SearchTask { game, actions, limits, options, stop };
        (self.entry_point)(SearchCall { engine: self, task, report: &mut report })
    }

    /// The best line among the given root actions, from the last depth completed within `nodes`.
    pub fn best_among(
        &mut self,
        game: &[P],
        actions: &[P::Action],
        nodes: u64,
        stop: &AtomicBool,
    ) -> Option<PvLine<P::Action>> {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        // An unfinished depth may leave a line of one action, and a score that is only a bound.
        let mut completed = None;
        let report = |analysis: &Analysis<_>| completed = analysis.lines.first().cloned();
        let last = self.search_among(game, actions, &limits, stop, report)?;
        completed.or(last.lines.into_iter().next())
    }

    fn search_at_level(
        &mut self,
        task: SearchTask<P>,
        report: IterationReport<P::Action>,
    ) -> Option<Analysis<P::Action>> {
        let position = task.game.last()?;
        let Some(mut handicap) = Handicap::new(self.settings.level, self.settings.seed, task.game)
        else {
            return self.state.search(&self.evaluator, task, report);
        };
        let actions = &handicap.noticed_actions(position, task.actions);
        let mut analysis = match &handicap.limits(task.limits) {
            Some(limits) => {
                let task = SearchTask { actions, limits, ..task };
                self.state.search(&self.evaluator, task, &mut |_| {})?
            }
            None => Analysis {
                lines: static_lines(position, actions, self.evaluator.clone()),
                depth: 1,
                nodes: actions.len() as u64,
                time: Duration::ZERO,
            },
        };
        handicap.sort_with_noise(&mut analysis.lines);
        analysis.lines.truncate(task.limits.lines.max(1));
        Some(analysis)
    }
}

impl<P: Playable, E: Evaluator<P>> SearchCall<'_, P, E> {
    pub(crate) fn run(self) -> Option<Analysis<P::Action>> {
        let Self { engine, task, report } = self;
        let (position, _) = task.game.last().zip(task.actions.first())?;
        let filters_root = task.options.probes_tablebase && task.limits.lines <= 1;
        let Some(drawing) = filters_root.then(|| drawing_actions(position, task.actions)).flatten()
        else {
            return engine.search_at_level(task, report);
        };

        // The tablebase scores all drawing actions alike. A search without it picks the one that
        // leaves the opponent most room to go wrong.
        let options = SearchOptions { probes_tablebase: false, ..task.options };
        let report = &mut |found: &Analysis<P::Action>| report(&found.clone().scored_as_draw());
        engine
            .search_at_level(SearchTask { actions: &drawing, options, ..task }, report)
            .map(Analysis::scored_as_draw)
    }
}

/// The actions that keep the draw, if the tablebase says that `position` is drawn.
fn drawing_actions<P: Playable>(position: &P, actions: &[P::Action]) -> Option<Vec<P::Action>> {
    let is_drawn = |position: P| P::probe(&[position], 0) == Some(ProbeResult::Exact(0));
    let keeps_draw = |&action: &P::Action| is_drawn(position.after(action));
    let drawing = || actions.iter().copied().filter(keeps_draw).collect();
    is_drawn(*position).then(drawing).filter(|drawing: &Vec<_>| !drawing.is_empty())
}
