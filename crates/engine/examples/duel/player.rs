//! Those who can take part in a match.

use std::fs;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{Engine, Level, Limits, Linear, Settings, Weights};
use tabuleiro_rules::{Game, Rules};

use crate::{Failure, game::Control, outside::Program};

/// A game with a protocol for other engines.
pub trait Speaks: Linear {
    fn greet(program: &mut Program, rules: Rules) -> Result<(), Failure>;
    fn ask(
        program: &mut Program,
        game: &Game<Self>,
        control: Control,
    ) -> Result<Self::Action, Failure>;
}

pub enum Player<P> {
    Own(Engine<P>),
    Outside(Program),
    /// It takes the most that it can if it is greedy, and otherwise moves at random.
    Careless {
        is_greedy: bool,
        random: Pcg64Mcg,
    },
}

impl<P: Speaks> Player<P> {
    pub fn new(name: &str, rules: Rules, seed: u64) -> Result<Self, Failure> {
        if let Some(command) = name.strip_prefix("run:") {
            let mut program = Program::start(command)?;
            P::greet(&mut program, rules)?;
            return Ok(Self::Outside(program));
        }
        if matches!(name, "random" | "greedy") {
            return Ok(Self::Careless {
                is_greedy: name == "greedy",
                random: Pcg64Mcg::seed_from_u64(seed),
            });
        }
        let (mut weights, mut settings) =
            (P::fitted(rules), Settings { seed, ..Settings::default() });
        for option in name.split(',') {
            match option.split_once('=').unwrap_or((option, "")) {
                ("own", _) => {}
                ("plain", _) => weights = P::plain(),
                ("full-width", _) => settings.is_selective = false,
                ("level", number) => {
                    settings.level = Level::from_name(number).ok_or("no such level")?;
                }
                ("weights", path) => {
                    weights = Weights::from_bytes::<P>(&fs::read(path)?).ok_or("wrong weights")?;
                }
                _ => return Err(format!("no such player or option: {option}").into()),
            }
        }
        Ok(Self::Own(Engine::new(weights, settings)))
    }

    pub fn choose(&mut self, game: &Game<P>, control: Control) -> Result<P::Action, Failure> {
        let action = match self {
            Self::Outside(program) => return P::ask(program, game, control),
            Self::Own(engine) => {
                let limits = match control {
                    Control::Nodes(nodes) => Limits { nodes: Some(nodes), ..Limits::default() },
                    Control::Time(clock) => Limits { clock: Some(clock), ..Limits::default() },
                };
                engine.search(game.positions(), &limits).map(|analysis| analysis.best())
            }
            Self::Careless { is_greedy, random } => {
                let (position, mut actions) = (game.position(), game.legal());
                let most = actions.iter().map(|&action| position.gain(action)).max();
                actions.retain(|&action| !*is_greedy || Some(position.gain(action)) == most);
                actions.choose(random).copied()
            }
        };
        Ok(action.ok_or("the game is over")?)
    }
}
