//! The Universal Chess Interface.

use std::time::Duration;

use tabuleiro_rules::{
    Letters, Position as _, Refereed,
    xadrez::{Action, Position},
};

use super::{
    OutputSink,
    search_thread::{GoCommand, MAX_HASH_MEGABYTES, MAX_THREADS, SearchThread, replay},
};
use crate::{Analysis, ClockState, Limits, ScoreKind};

const MAX_LINES: usize = 64;
const COMMANDS: [&str; 10] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

/// A UCI session with a chess GUI.
pub struct UciSession {
    search_thread: SearchThread<Position>,
    /// The last `position` command. It is parsed at `go`, under the rules set by then.
    position: String,
    lines: usize,
    output: OutputSink,
}

impl UciSession {
    /// A session at the starting position.
    pub fn new(output: OutputSink) -> Self {
        Self { search_thread: SearchThread::new(), position: "startpos".into(), lines: 1, output }
    }

    /// Handles one line of input. Returns `false` after `quit`.
    pub fn handle_line(&mut self, line: &str) -> bool {
        // UCI says to skip unknown words and parse the rest of the line.
        let mut words = line.split_whitespace().skip_while(|word| !COMMANDS.contains(word));
        let (command, rest) = (words.next(), words.collect::<Vec<_>>());
        match command {
            Some("uci") => self.send_options(),
            Some("isready") => {
                self.search_thread.prepare();
                (self.output)("readyok");
            }
            Some("setoption") => self
                .set_option(&rest)
                .unwrap_or_else(|| (self.output)("info string no such option or value")),
            Some("ucinewgame") => self.search_thread.new_game(),
            Some("position") => self.position = rest.join(" "),
            Some("go") => self.go(&rest),
            Some("stop" | "ponderhit" | "quit") => self.search_thread.stop(),
            Some("debug") => {}
            _ if line.trim().is_empty() => {}
            _ => (self.output)("info string unknown command"),
        }
        command != Some("quit")
    }

    /// At the end of the input, waits for a bounded search to answer, and stops an infinite one.
    pub fn finish(&mut self) {
        self.search_thread.finish();
    }

    fn send_options(&self) {
        let megabytes = crate::EngineOptions::default().table_kilobytes >> 10;
        (self.output)(&format!(
            "id name Tabuleiro {}\nid author the Tabuleiro project\n\
             option name Level type spin default 10 min 1 max 10\n\
             option name Hash type spin default {megabytes} min 1 max {MAX_HASH_MEGABYTES}\n\
             option name Threads type spin default 1 min 1 max {MAX_THREADS}\n\
             option name MultiPV type spin default 1 min 1 max {MAX_LINES}\n\
             option name Rules type combo default oficial var oficial var escolar \
             var oficial,safe-rook=yes var escolar,safe-rook=no\nuciok",
            env!("CARGO_PKG_VERSION"),
        ));
    }

    fn set_option(&mut self, words: &[&str]) -> Option<()> {
        let ["name", name, "value", value] = words else { return None };
        match name.to_ascii_lowercase().as_str() {
            "multipv" => self.lines = value.parse::<usize>().ok()?.clamp(1, MAX_LINES),
            name => self.search_thread.set(name, value)?,
        }
        Some(())
    }

    fn game(&self) -> Result<Vec<Position>, String> {
        // An EPD operation ends in a semicolon, and may contain the word "moves".
        let after_operations = self.position.rfind(';').unwrap_or(0);
        let (start, moves) = match self.position[after_operations..].split_once("moves") {
            Some((rest, moves)) => (&self.position[..after_operations + rest.len()], moves),
            None => (self.position.as_str(), ""),
        };
        let start = match start.trim() {
            "startpos" => Position::start_with(self.search_thread.rules),
            other => {
                Position::from_fen_with(other.trim_start_matches("fen"), self.search_thread.rules)
                    .map_err(|error| error.to_string())?
            }
        };
        replay(start, moves.split_whitespace(), |position, text| {
            position.read(text, Letters::English).ok()
        })
    }

    fn go(&mut self, words: &[&str]) {
        // Searching some earlier position in place of a refused one would give an illegal move.
        let game = self
            .game()
            .inspect_err(|cause| (self.output)(&format!("info string {cause}")))
            .unwrap_or_default();
        let after =
            |name: &str| words.iter().position(|&word| word == name).map(|at| &words[at + 1..]);
        // An expired clock may be sent as a negative time. An unreadable limit counts as 0, because
        // ignoring it could start an infinite search.
        let number = |name: &str| {
            let number = after(name)?.first().and_then(|word| word.parse::<f64>().ok());
            if number.is_none() {
                (self.output)(&format!("info string {name} needs a number"));
            }
            Some(number.unwrap_or_default() as u64)
        };
        let small = |name| number(name).map(|number| number.try_into().unwrap_or(u32::MAX));
        let time = |name| number(name).map(Duration::from_millis);

        let (left, increment) = game
            .last()
            .map_or(("", ""), |root| root.turn().pick(("wtime", "winc"), ("btime", "binc")));
        let clock = time(left).map(|left| ClockState {
            left,
            increment: time(increment).unwrap_or_default(),
            moves_to_go: small("movestogo"),
        });
        let depth = small("depth")
            .or(small("mate").map(|moves: u32| moves.saturating_mul(2).saturating_add(8)));
        let limits = Limits {
            soft_nodes: None,
            depth,
            nodes: number("nodes"),
            time: time("movetime"),
            clock,
            lines: self.lines,
        };

        let mut actions = game.last().map(Position::actions).unwrap_or_default();
        let is_named = |action: &Action| {
            after("searchmoves").is_some_and(|named| named.contains(&action.to_string().as_str()))
        };
        if actions.iter().any(is_named) {
            actions.retain(is_named);
        }
        let is_mated =
            game.last().filter(|_| actions.is_empty()).map(|root| !root.checks().is_empty());
        let waits_for_stop = after("infinite").or(after("ponder")).is_some();
        let (output, info_output) = (self.output.clone(), self.output.clone());
        self.search_thread.start(
            GoCommand { game, actions, limits, waits_for_stop },
            move |analysis| info_output(&info(analysis)),
            move |found| {
                if let Some(is_mated) = is_mated {
                    output(if is_mated {
                        "info depth 0 score mate 0"
                    } else {
                        "info depth 0 score cp 0"
                    });
                }
                output(&found.map_or("bestmove 0000".into(), |best| format!("bestmove {best}")));
            },
        );
    }
}

fn info(analysis: &Analysis<Action>) -> String {
    let Analysis { depth, nodes, time, .. } = analysis;
    let (millis, speed) = (time.as_millis(), analysis.nodes_per_second());
    let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
        let score = match line.score.into() {
            ScoreKind::Estimate(points) => format!("cp {points}"),
            ScoreKind::Win(moves) => format!("mate {moves}"),
            ScoreKind::Loss(moves) => format!("mate -{moves}"),
        };
        let moves = line.actions.iter().map(Action::to_string).collect::<Vec<_>>().join(" ");
        format!("info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {millis} pv {moves}")
    });
    lines.collect::<Vec<_>>().join("\n")
}
