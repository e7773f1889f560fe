//! The kinds of player in a match: our engine, an external one, and two trivial ones.

use std::fs;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;
use tabuleiro_engine::{
    Engine, EngineOptions, Evaluation, Level, Limits, Linear, Weights, net::Net, policy::Policy,
};
use tabuleiro_rules::{Game, RuleSet};

use crate::{DuelError, external::ExternalEngine, game::MoveLimit};

/// A game's protocol for talking to an external engine.
pub trait Protocol: Linear {
    fn handshake(
        engine: &mut ExternalEngine,
        rules: RuleSet,
        level: Level,
    ) -> Result<(), DuelError>;
    fn request_move(
        engine: &mut ExternalEngine,
        game: &Game<Self>,
        limit: MoveLimit,
    ) -> Result<Self::Action, DuelError>;
}

pub enum Contestant<P: Linear> {
    Own(Engine<P>),
    External(ExternalEngine),
    /// Moves at random. If greedy, it chooses among the actions that capture most.
    Random {
        is_greedy: bool,
        random: Pcg64Mcg,
    },
}

fn level(number: &str) -> Result<Level, DuelError> {
    Ok(Level::from_name(number).ok_or("no such level")?)
}

impl<P: Protocol> Contestant<P> {
    pub fn new(name: &str, rules: RuleSet, seed: u64) -> Result<Self, DuelError> {
        if let Some(command) = name.strip_prefix("run:") {
            let (command, level) = match command.split_once(",level=") {
                Some((command, number)) => (command, level(number)?),
                None => (command, Level::FULL),
            };
            let mut engine = ExternalEngine::start(command)?;
            P::handshake(&mut engine, rules, level)?;
            return Ok(Self::External(engine));
        }
        if matches!(name, "random" | "greedy") {
            return Ok(Self::Random {
                is_greedy: name == "greedy",
                random: Pcg64Mcg::seed_from_u64(seed),
            });
        }
        let mut evaluation = Evaluation::best::<P>(rules);
        let mut settings = EngineOptions { seed, ..EngineOptions::default() };
        for option in name.split(',') {
            match option.split_once('=').unwrap_or((option, "")) {
                ("own", _) => {}
                ("plain", _) => evaluation = P::material_only().into(),
                ("linear", _) => evaluation = P::fitted(rules).into(),
                ("full-width", _) => settings.is_selective = false,
                ("level", number) => settings.level = level(number)?,
                ("weights", path) => {
                    evaluation =
                        Weights::from_bytes::<P>(&fs::read(path)?).ok_or("wrong weights")?.into();
                }
                ("net", path) => {
                    evaluation.net =
                        Some(Net::from_bytes::<P>(&fs::read(path)?).ok_or("wrong net")?);
                }
                ("policy", "none") => evaluation.policy = None,
                ("policy", path) => {
                    evaluation.policy =
                        Some(Policy::from_bytes::<P>(&fs::read(path)?).ok_or("wrong policy")?);
                }
                _ => return Err(format!("no such player or option: {option}").into()),
            }
        }
        if !settings.level.uses_net() {
            evaluation = evaluation.weights.into();
        }
        Ok(Self::Own(Engine::new(evaluation, settings)))
    }

    pub fn choose(&mut self, game: &Game<P>, limit: MoveLimit) -> Result<P::Action, DuelError> {
        let action = match self {
            Self::External(engine) => return P::request_move(engine, game, limit),
            Self::Own(engine) => {
                let limits = match limit {
                    MoveLimit::Nodes(nodes) => Limits { nodes: Some(nodes), ..Limits::default() },
                    MoveLimit::Time(clock) => Limits { clock: Some(clock), ..Limits::default() },
                };
                engine.search(game.positions(), &limits).map(|analysis| analysis.best())
            }
            Self::Random { is_greedy, random } => {
                let (position, mut actions) = (game.position(), game.legal());
                let max_gain = actions.iter().map(|&action| position.gain(action)).max();
                actions.retain(|&action| !*is_greedy || Some(position.gain(action)) == max_gain);
                actions.choose(random).copied()
            }
        };
        Ok(action.ok_or("the game is over")?)
    }
}
