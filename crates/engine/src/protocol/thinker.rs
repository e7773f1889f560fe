//! A search in the background, so that `stop` is heard while it runs.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

use tabuleiro_rules::Rules;

use crate::{Analysis, Engine, Level, Limits, Linear, Settings};

/// The bounds of the options that both protocols offer.
pub const MOST_MEGABYTES: usize = 4096;
pub const MOST_THREADS: usize = 64;

pub struct Thinker<P: Linear> {
    settings: Settings,
    pub rules: Rules,
    /// The engine while it rests, with the rules that it was built for.
    resting: Option<(Engine<P>, Rules)>,
    running: Option<Running<P>>,
}

struct Running<P> {
    thread: JoinHandle<(Engine<P>, Rules)>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

/// What to search.
pub struct Task<P: Linear> {
    /// It is empty where the position was refused.
    pub game: Vec<P>,
    pub actions: Vec<P::Action>,
    pub limits: Limits,
    /// Whether the answer must wait for `stop`, even if the search ends first.
    pub waits: bool,
}

impl<P: Linear> Thinker<P> {
    pub fn new() -> Self {
        Self { settings: Settings::default(), rules: Rules::Oficial, resting: None, running: None }
    }

    /// Sets one of the options that both protocols offer, if this is one and the value fits it.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let number = |most: usize| value.parse::<usize>().ok().map(|number| number.clamp(1, most));
        match name {
            "level" => self.settings.level = Level::from_name(value)?,
            "hash" => self.settings.table_kilobytes = number(MOST_MEGABYTES)? << 10,
            "threads" => self.settings.threads = number(MOST_THREADS)?,
            "rules" => self.rules = Rules::from_name(value)?,
            _ => return None,
        }
        Some(())
    }

    /// Builds the engine if its options have changed, unless it is thinking.
    pub fn prepare(&mut self) {
        let is_fit = self.resting.as_ref().is_some_and(|(engine, rules)| {
            Settings { seed: 0, ..engine.settings() } == self.settings && *rules == self.rules
        });
        if !is_fit && self.running.is_none() {
            // Full strength is repeatable, and the other levels make new mistakes in each game.
            let seed = if self.settings.level == Level::FULL { 0 } else { rand::random() };
            let engine = Engine::new(P::fitted(self.rules), Settings { seed, ..self.settings });
            self.resting = Some((engine, self.rules));
        }
    }

    /// Starts afresh, for a new game. A search in the old one answers now.
    pub fn forget(&mut self) {
        self.stop();
        self.resting = None;
    }

    pub fn start(
        &mut self,
        Task { game, actions, limits, waits }: Task<P>,
        report: impl Fn(&Analysis<P::Action>) + Send + 'static,
        answer: impl FnOnce(Option<P::Action>) + Send + 'static,
    ) {
        self.finish();
        self.prepare();
        let Some(mut built) = self.resting.take() else { return };
        let stop = Arc::new(AtomicBool::new(false));
        let heard = Arc::clone(&stop);
        let thread = thread::spawn(move || {
            let mut reported = None;
            let analysis = built.0.search_among(&game, &actions, &limits, &heard, |analysis| {
                reported = Some(analysis.nodes);
                report(analysis);
            });
            analysis.iter().filter(|it| reported != Some(it.nodes)).for_each(report);
            while waits && !heard.load(Relaxed) {
                thread::park();
            }
            answer(analysis.map(|analysis| analysis.best()));
            built
        });
        self.running = Some(Running { thread, stop, is_endless: waits || !limits.is_bounded() });
    }

    /// Has the search answer now.
    pub fn stop(&mut self) {
        if let Some(running) = &self.running {
            running.stop.store(true, Relaxed);
            running.thread.thread().unpark();
        }
        self.join();
    }

    /// Waits for the answer, so that commands from a pipe are each carried out in full. A search
    /// that would never end by itself is stopped.
    pub fn finish(&mut self) {
        if self.running.as_ref().is_some_and(|running| running.is_endless) {
            self.stop();
        }
        self.join();
    }

    fn join(&mut self) {
        if let Some(running) = self.running.take() {
            self.resting = running.thread.join().ok();
        }
    }
}

/// The positions of a game from its first and its actions, or the text of the action that is refused.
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
