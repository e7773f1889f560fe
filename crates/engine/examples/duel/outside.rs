//! Another engine, as a process: over UCI for xadrez, and over Hub for dama.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use tabuleiro_engine::protocol::hub_notation::{FirstSquare, write_position};
use tabuleiro_rules::{Game, Letters, Rules, dama, xadrez};

use crate::{Failure, game::Control, player::Speaks};

pub struct Program {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Program {
    pub fn start(command: &str) -> Result<Self, Failure> {
        let mut words = command.split(' ');
        let mut command = Command::new(words.next().ok_or("no command")?);
        let mut child = command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stdout.take().ok_or("no output")?).lines();
        Ok(Self { child, lines })
    }

    /// Sends some lines, and gives the rest of the first reply that starts with `awaited`.
    fn exchange(&mut self, lines: &str, awaited: &str) -> Result<String, Failure> {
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

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Speaks for xadrez::Position {
    fn greet(program: &mut Program, rules: Rules) -> Result<(), Failure> {
        program.exchange("uci", "uciok")?;
        let rules = rules.to_string();
        let options = [
            ("Threads", "1"),
            ("Hash", "16"),
            ("OwnBook", "false"),
            ("Ponder", "false"),
            ("Rules", &rules),
        ];
        let lines = options.map(|(name, value)| format!("setoption name {name} value {value}\n"));
        program.exchange(&format!("{}ucinewgame\nisready", lines.concat()), "readyok").map(drop)
    }

    fn ask(
        program: &mut Program,
        game: &Game<Self>,
        control: Control,
    ) -> Result<xadrez::Action, Failure> {
        let moves: Vec<_> = game.actions().iter().map(ToString::to_string).collect();
        let limit = match control {
            Control::Nodes(nodes) => format!("nodes {nodes}"),
            Control::Time(clock) => {
                let (left, increment) = (clock.left.as_millis(), clock.increment.as_millis());
                format!("wtime {left} btime {left} winc {increment} binc {increment}")
            }
        };
        let reply = program.exchange(
            &format!("position startpos moves {}\ngo {limit}", moves.join(" ")),
            "bestmove",
        )?;
        Ok(game.read(reply.split_whitespace().next().unwrap_or_default(), Letters::English)?)
    }
}

impl Speaks for dama::Position {
    fn greet(program: &mut Program, rules: Rules) -> Result<(), Failure> {
        program.exchange("hub", "wait")?;
        program.exchange(&format!("set-param name=rules value={rules}\ninit"), "ready").map(drop)
    }

    fn ask(
        program: &mut Program,
        game: &Game<Self>,
        control: Control,
    ) -> Result<dama::Action, Failure> {
        let moves: Vec<_> =
            game.actions().iter().map(|&action| FirstSquare::B8.write(action)).collect();
        let limit = match control {
            Control::Nodes(nodes) => format!("nodes={nodes}"),
            Control::Time(clock) => {
                let (left, increment) = (clock.left.as_secs_f64(), clock.increment.as_secs_f64());
                format!("time={} inc={increment}", left - increment)
            }
        };
        let start = write_position(&game.positions()[0]);
        let lines =
            format!("pos pos={start} moves=\"{}\"\nlevel {limit}\ngo think", moves.join(" "));
        let reply = program.exchange(&lines, "done move=")?;
        let text = reply.split(' ').next().unwrap_or_default();
        Ok(FirstSquare::B8.read(game.position(), text).ok_or(format!("illegal move {text}"))?)
    }
}
