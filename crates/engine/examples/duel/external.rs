//! An external engine as a child process, driven over UCI for xadrez and over Hub for dama.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use tabuleiro_engine::{
    Level,
    protocol::hub_notation::{FirstSquare, write_position},
};
use tabuleiro_rules::{Game, Letters, RuleSet, dama, xadrez};

use crate::{DuelError, game::MoveLimit, player::Protocol};

pub struct ExternalEngine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl ExternalEngine {
    pub fn start(command: &str) -> Result<Self, DuelError> {
        let mut words = command.split(' ');
        let mut command = Command::new(words.next().ok_or("no command")?);
        let mut child = command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        Ok(Self { child, lines })
    }

    /// Sends `lines`, and returns the rest of the first reply that starts with `awaited`.
    fn exchange(&mut self, lines: &str, awaited: &str) -> Result<String, DuelError> {
        self.child.stdin.as_ref().ok_or("no input")?.write_all(format!("{lines}\n").as_bytes())?;
        loop {
            if let Some(rest) =
                self.lines.next().ok_or("the engine has ended")??.strip_prefix(awaited)
            {
                return Ok(rest.to_owned());
            }
        }
    }
}

impl Drop for ExternalEngine {
    fn drop(&mut self) {
        // The process may have exited already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Protocol for xadrez::Position {
    fn handshake(
        engine: &mut ExternalEngine,
        rules: RuleSet,
        level: Level,
    ) -> Result<(), DuelError> {
        engine.exchange("uci", "uciok")?;
        let (rules, level) = (rules.to_string(), level.to_string());
        let options = [
            ("Threads", "1"),
            ("Hash", "16"),
            ("OwnBook", "false"),
            ("Ponder", "false"),
            ("Rules", &rules),
            ("Level", &level),
        ];
        let lines = options.map(|(name, value)| format!("setoption name {name} value {value}\n"));
        engine.exchange(&format!("{}ucinewgame\nisready", lines.concat()), "readyok").map(drop)
    }

    fn request_move(
        engine: &mut ExternalEngine,
        game: &Game<Self>,
        limit: MoveLimit,
    ) -> Result<xadrez::Action, DuelError> {
        let moves: Vec<_> = game.actions().iter().map(ToString::to_string).collect();
        let arguments = match limit {
            MoveLimit::Nodes(nodes) => format!("nodes {nodes}"),
            MoveLimit::Time(clock) => {
                let (left, increment) = (clock.left.as_millis(), clock.increment.as_millis());
                format!("wtime {left} btime {left} winc {increment} binc {increment}")
            }
        };
        let reply = engine.exchange(
            &format!("position startpos moves {}\ngo {arguments}", moves.join(" ")),
            "bestmove",
        )?;
        Ok(game.read(reply.split_whitespace().next().unwrap_or_default(), Letters::English)?)
    }
}

impl Protocol for dama::Position {
    fn handshake(
        engine: &mut ExternalEngine,
        rules: RuleSet,
        level: Level,
    ) -> Result<(), DuelError> {
        engine.exchange("hub", "wait")?;
        let lines =
            format!("set-param name=rules value={rules}\nset-param name=level value={level}\ninit");
        engine.exchange(&lines, "ready").map(drop)
    }

    fn request_move(
        engine: &mut ExternalEngine,
        game: &Game<Self>,
        limit: MoveLimit,
    ) -> Result<dama::Action, DuelError> {
        let moves: Vec<_> =
            game.actions().iter().map(|&action| FirstSquare::B8.write(action)).collect();
        let arguments = match limit {
            MoveLimit::Nodes(nodes) => format!("nodes={nodes}"),
            MoveLimit::Time(clock) => {
                let (left, increment) = (clock.left.as_secs_f64(), clock.increment.as_secs_f64());
                format!("time={} inc={increment}", left - increment)
            }
        };
        let start = write_position(&game.positions()[0]);
        let lines =
            format!("pos pos={start} moves=\"{}\"\nlevel {arguments}\ngo think", moves.join(" "));
        let reply = engine.exchange(&lines, "done move=")?;
        let text = reply.split(' ').next().unwrap_or_default();
        Ok(FirstSquare::B8.read(game.position(), text).ok_or(format!("illegal move {text}"))?)
    }
}
