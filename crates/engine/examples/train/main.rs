//! Makes the evaluations from the engine's own games. See "Evaluation" in `docs/engine.md`.

mod descent;
mod linear;
mod net;
mod policy;
mod regression;
mod self_play;
mod shards;

use std::{
    fs,
    marker::PhantomData,
    path::{Path, PathBuf},
};

use clap::{Parser, Subcommand, ValueEnum};
use tabuleiro_engine::Linear;
use tabuleiro_rules::{RuleSet, Rules, dama, xadrez};

use crate::{descent::DescentArgs, net::NetModel, policy::PolicyModel, self_play::Target};

type Error = Box<dyn std::error::Error + Send + Sync>;
type Result<T> = std::result::Result<T, Error>;

#[derive(Parser)]
struct TrainArgs {
    subject: Subject,
    #[command(subcommand)]
    step: Step,
}

/// A game with the rules that one evaluation is trained under.
#[derive(Clone, Copy, ValueEnum)]
enum Subject {
    Xadrez,
    DamaEscolar,
    DamaEscolarBackward,
    DamaOficial,
}

#[derive(Subcommand)]
enum Step {
    /// Fits the linear weights, starting from material alone
    Linear {
        /// Where to write the weights after each round
        output: PathBuf,
    },
    /// Plays games into a folder. Run it again to resume
    Play(shards::PlayArgs),
    /// Trains the evaluation's net on folders of games
    Net {
        #[command(flatten)]
        descent: DescentArgs,
        #[command(flatten)]
        target: Target,
    },
    /// Trains a policy net on folders of games
    Policy(DescentArgs),
}

fn main() -> Result<()> {
    let TrainArgs { subject, step } = TrainArgs::parse();
    match subject {
        Subject::Xadrez => run::<xadrez::Position>(Rules::Oficial.into(), step),
        Subject::DamaEscolar => run::<dama::Position>(Rules::Escolar.into(), step),
        Subject::DamaEscolarBackward => {
            run::<dama::Position>("escolar,backward=yes".parse()?, step)
        }
        Subject::DamaOficial => run::<dama::Position>(Rules::Oficial.into(), step),
    }
}

fn run<P: Linear>(rules: RuleSet, step: Step) -> Result<()> {
    match step {
        Step::Linear { output } => linear::fit::<P>(rules, &output),
        Step::Play(args) => shards::play::<P>(rules, &args),
        Step::Net { descent, target } => {
            descent::train(&NetModel::<P>::new(rules, target), &descent)
        }
        Step::Policy(_) if P::POLICY_INPUTS == 0 => Err("this game has no policy inputs".into()),
        Step::Policy(args) => descent::train(&PolicyModel::<P>(rules, PhantomData), &args),
    }
}

/// A kill leaves no partial file under the final name, which a resumed run would take as finished.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    fs::write(&partial, bytes)?;
    Ok(fs::rename(partial, path)?)
}
