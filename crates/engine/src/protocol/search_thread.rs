//! Runs searches on a background thread, so that the protocol can still read `stop`.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use tabuleiro_rules::{RuleSet, Rules};

use crate::{Analysis, Engine, EngineOptions, Level, Limits, Linear};

/// The upper limits of the options that both protocols offer.
pub const MAX_HASH_MEGABYTES: usize = 4096;
pub const MAX_THREADS: usize = 64;

pub struct SearchThread<P: Linear> {
    settings: EngineOptions,
    pub rules: RuleSet,
    /// The engine between searches, with the rules that it was built for.
    idle: Option<(Engine<P>, RuleSet)>,
    running: Option<Running<P>>,
}

struct Running<P: Linear> {
    thread: JoinHandle<(Engine<P>, RuleSet)>,
    stop: Arc<AtomicBool>,
    is_infinite: bool,
}

/// The arguments of one search.
pub struct GoCommand<P: Linear> {
    /// The game's positions. Empty if the position was refused.
    pub game: Vec<P>,
    pub actions: Vec<P::Action>,
    pub limits: Limits,
    /// Whether the answer must wait for `stop`, even if the search ends first.
    pub waits_for_stop: bool,
}

impl<P: Linear> SearchThread<P> {
    pub fn new() -> Self {
        Self {
            settings: EngineOptions::default(),
            rules: Rules::Oficial.into(),
            idle: None,
            running: None,
        }
    }

    /// Sets an option that both protocols offer. Returns `None` for an unknown name or a bad value.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let number = |max: usize| value.parse::<usize>().ok().map(|number| number.clamp(1, max));
        match name {
            "level" => self.settings.level = Level::from_name(value)?,
            "hash" => self.settings.table_kilobytes = number(MAX_HASH_MEGABYTES)? << 10,
            "threads" => self.settings.threads = number(MAX_THREADS)?,
            "rules" => self.rules = value.parse::<RuleSet>().ok()?.check_game(P::GAME).ok()?,
            _ => return None,
        }
        Some(())
    }

    /// Rebuilds the engine if its options have changed, unless a search is running.
    pub fn prepare(&mut self) {
        let is_current = self.idle.as_ref().is_some_and(|(engine, rules)| {
            EngineOptions { seed: 0, ..engine.settings() } == self.settings && *rules == self.rules
        });
        if !is_current && self.running.is_none() {
            // Full strength is repeatable, and the other levels make new mistakes in each game.
            let seed = if self.settings.level == Level::FULL { 0 } else { rand::random() };
            let engine = Engine::for_rules(self.rules, EngineOptions { seed, ..self.settings });
            self.idle = Some((engine, self.rules));
        }
    }

    /// Stops any running search, and discards the engine with its transposition table.
    pub fn new_game(&mut self) {
        self.stop();
        self.idle = None;
    }

    pub fn start(
        &mut self,
        GoCommand { game, actions, limits, waits_for_stop }: GoCommand<P>,
        report: impl Fn(&Analysis<P::Action>) + Send + 'static,
        answer: impl FnOnce(Option<P::Action>) + Send + 'static,
    ) {
        self.finish();
        self.prepare();
        let Some(mut built) = self.idle.take() else { return };
        let stop = Arc::new(AtomicBool::new(false));
        let stop_flag = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let mut reported = None;
            let analysis = built.0.search_among(&game, &actions, &limits, &stop_flag, |analysis| {
                reported = Some(analysis.nodes);
                report(analysis);
            });
            analysis.iter().filter(|analysis| reported != Some(analysis.nodes)).for_each(report);
            while waits_for_stop && !stop_flag.load(Relaxed) {
                thread::park();
            }
            answer(analysis.map(|analysis| analysis.best()));
            built
        });
        self.running =
            Some(Running { thread, stop, is_infinite: waits_for_stop || !limits.is_bounded() });
    }

    /// Stops the search, and waits for its answer.
    pub fn stop(&mut self) {
        if let Some(running) = &self.running {
            running.stop.store(true, Relaxed);
            running.thread.thread().unpark();
        }
        self.join();
    }

    /// Waits for the search to end, so that piped commands each run in full. An infinite search is
    /// stopped.
    pub fn finish(&mut self) {
        if self.running.as_ref().is_some_and(|running| running.is_infinite) {
            self.stop();
        }
        self.join();
    }

    fn join(&mut self) {
        if let Some(running) = self.running.take() {
            self.idle = running.thread.join().ok();
        }
    }
}

/// Plays `texts` from `start`, and returns every position, or an error naming the illegal move.
pub fn replay<'a, P: Linear>(
    start: P,
    texts: impl Iterator<Item = &'a str>,
    read: impl Fn(&P, &str) -> Option<P::Action>,
) -> Result<Vec<P>, String> {
    let mut game = vec![start];
    for text in texts {
        let position = game[game.len() - 1];
        game.push(
            position
                .after(read(&position, text).ok_or_else(|| format!("illegal move {text:.20}"))?),
        );
    }
    Ok(game)
}
