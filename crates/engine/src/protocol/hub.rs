//! The Hub protocol of draughts engines: a command, and then `name=value` pairs, on each line.

use std::{collections::HashMap, time::Duration};

use tabuleiro_rules::{
    Position as _, Refereed,
    dama::{Action, Position},
};

use super::{
    OutputSink,
    hub_notation::{FirstSquare, read_position},
    search_thread::{GoCommand, MAX_HASH_MEGABYTES, MAX_THREADS, SearchThread, replay},
};
use crate::{Analysis, ClockState, Limits, ScoreKind};

/// The numeric arguments of Hub's `level` command, which sets the search's limits. Our `level`
/// parameter, which sets the strength, is another thing. The protocol says to ignore unknown arguments.
const LIMITS: [&str; 6] = ["depth", "nodes", "move-time", "time", "inc", "moves"];

type Pairs<'a> = HashMap<&'a str, &'a str>;

/// A Hub session with a draughts GUI.
pub struct HubSession {
    search_thread: SearchThread<Position>,
    /// The arguments of the last `pos`. They are parsed at `go`, under the options set by then.
    pos_arguments: String,
    limits: Limits,
    first_square: FirstSquare,
    output: OutputSink,
}

impl HubSession {
    /// A session at the starting position, with a second for each move.
    pub fn new(output: OutputSink) -> Self {
        let limits = Limits { time: Some(Duration::from_secs(1)), ..Limits::default() };
        Self {
            search_thread: SearchThread::new(),
            pos_arguments: String::new(),
            limits,
            first_square: FirstSquare::default(),
            output,
        }
    }

    /// Handles one line of input. Returns `false` after `quit`.
    pub fn handle_line(&mut self, line: &str) -> bool {
        let (command, rest) =
            line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let pairs = pairs(rest);
        match command {
            "hub" => self.send_options(),
            "init" => {
                self.search_thread.prepare();
                (self.output)("ready");
            }
            "ping" => (self.output)("pong"),
            "set-param" => self
                .set_param(&pairs)
                .unwrap_or_else(|| self.send_error("no such parameter or value")),
            "new-game" => self.search_thread.new_game(),
            "pos" => self.pos_arguments = rest.to_owned(),
            "level" => match limits(&pairs) {
                Some(limits) => self.limits = limits,
                None => self.send_error("no such level, so the last one stands"),
            },
            "go" => self.go(&pairs),
            // Pondering is not offered, so `ponder-hit` answers at once.
            "stop" | "ponder-hit" | "quit" => self.search_thread.stop(),
            "" => {}
            _ => self.send_error("unknown command"),
        }
        command != "quit"
    }

    /// At the end of the input, waits for a bounded search to answer, and stops an infinite one.
    pub fn finish(&mut self) {
        self.search_thread.finish();
    }

    fn send_error(&self, message: &str) {
        (self.output)(&format!("error message=\"{}\"", message.replace(['"', '='], "'")));
    }

    fn send_options(&self) {
        let megabytes = crate::EngineOptions::default().table_kilobytes >> 10;
        (self.output)(&format!(
            "id name=Tabuleiro version={}\n\
             param name=variant value=brazilian type=enum values=brazilian\n\
             param name=rules value=oficial type=string\n\
             param name=first-square value=b8 type=enum values=\"b8 a1\"\n\
             param name=level value=10 type=int min=1 max=10\n\
             param name=hash value={megabytes} type=int min=1 max={MAX_HASH_MEGABYTES}\n\
             param name=threads value=1 type=int min=1 max={MAX_THREADS}\nwait",
            env!("CARGO_PKG_VERSION"),
        ));
    }

    fn set_param(&mut self, pairs: &Pairs) -> Option<()> {
        match (*pairs.get("name")?, *pairs.get("value")?) {
            // `normal` is the protocol's default variant, which a client may send unasked.
            ("variant", "brazilian" | "normal") => {}
            ("first-square", "a1") => self.first_square = FirstSquare::A1,
            ("first-square", "b8") => self.first_square = FirstSquare::B8,
            (name, value) => self.search_thread.set(name, value)?,
        }
        Some(())
    }

    fn game(&self) -> Result<Vec<Position>, String> {
        let (pairs, rules) = (pairs(&self.pos_arguments), self.search_thread.rules);
        let start = pairs
            .get("pos")
            .map_or(Ok(Position::start_with(rules)), |text| read_position(text, rules))?;
        let moves = pairs.get("moves").copied().unwrap_or_default().split_whitespace();
        replay(start, moves, |position, text| self.first_square.read(position, text))
    }

    fn go(&mut self, pairs: &Pairs) {
        let game = self.game().inspect_err(|cause| self.send_error(cause)).unwrap_or_default();
        let actions = game.last().map(Position::actions).unwrap_or_default();
        let is_lost = !game.is_empty() && actions.is_empty();
        let waits_for_stop = pairs.contains_key("ponder");
        let limits = if waits_for_stop { Limits::default() } else { self.limits };
        let (output, info_output, first_square) =
            (self.output.clone(), self.output.clone(), self.first_square);
        self.search_thread.start(
            GoCommand { game, actions, limits, waits_for_stop },
            move |analysis| info_output(&info(analysis, first_square)),
            // Clients read `0-0` as no move.
            move |found| {
                if is_lost {
                    output("info depth=0 score=-100.00");
                }
                output(&format!(
                    "done move={}",
                    found.map_or("0-0".into(), |best| first_square.write(best))
                ));
            },
        );
    }
}

/// Parses `name=value` pairs. A value may be quoted, and a bare name has an empty value.
fn pairs(mut text: &str) -> Pairs<'_> {
    let mut pairs = Pairs::new();
    while !text.trim().is_empty() {
        text = text.trim_start();
        let (name, rest) =
            text.split_at(text.find(|c: char| c == '=' || c.is_whitespace()).unwrap_or(text.len()));
        let (value, rest) = match (rest.strip_prefix("=\""), rest.strip_prefix('=')) {
            (Some(quoted), _) => quoted.split_once('"').unwrap_or((quoted, "")),
            (_, Some(bare)) => bare.split_once(char::is_whitespace).unwrap_or((bare, "")),
            _ => ("", rest),
        };
        pairs.insert(name, value);
        text = rest;
    }
    pairs
}

/// Parses the arguments of `level`. Every number must be valid, and there must be a limit or
/// `infinite`.
fn limits(pairs: &Pairs) -> Option<Limits> {
    let number = |name| pairs.get(name)?.parse::<f64>().ok().filter(|number| number.is_finite());
    let are_numbers_valid = LIMITS
        .into_iter()
        .all(|name| pairs.get(name).is_none_or(|value| value.is_empty()) || number(name).is_some());
    let seconds = |seconds: f64| Duration::try_from_secs_f64(seconds.min(1e9)).unwrap_or_default();
    let increment = number("inc").unwrap_or_default();
    // In Hub, the increment is added before the move.
    let clock = number("time").map(|time| ClockState {
        left: seconds(time + increment),
        increment: seconds(increment),
        moves_to_go: number("moves").map(|moves| moves as u32).filter(|&moves| moves > 0),
    });
    let limits = Limits {
        soft_nodes: None,
        depth: number("depth").map(|depth| depth as u32),
        nodes: number("nodes").map(|nodes| nodes as u64),
        time: number("move-time").map(seconds),
        clock,
        lines: 1,
    };
    (are_numbers_valid && (limits.is_bounded() || pairs.contains_key("infinite"))).then_some(limits)
}

fn info(analysis: &Analysis<Action>, first_square: FirstSquare) -> String {
    let (line, Analysis { depth, nodes, time, .. }) = (&analysis.lines[0], analysis);
    // Hub scores are in men. A win is 100, less a hundredth for each ply, and an estimate
    // stays below 90.
    let hundredths = match line.score.into() {
        ScoreKind::Estimate(points) => i64::from(points.clamp(-8999, 8999)),
        ScoreKind::Win(moves) => 10_001 - 2 * i64::from(moves),
        ScoreKind::Loss(moves) => 2 * i64::from(moves) - 10_000,
    };
    let moves =
        line.actions.iter().map(|&action| first_square.write(action)).collect::<Vec<_>>().join(" ");
    let (score, seconds, speed) =
        (hundredths as f64 / 100.0, time.as_secs_f64(), analysis.nodes_per_second() as f64 / 1e6);
    format!(
        "info depth={depth} score={score:.2} nodes={nodes} time={seconds:.3} nps={speed:.1} pv=\"{moves}\""
    )
}
