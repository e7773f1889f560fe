//! Makes the evaluations from the engine's own games. See "Evaluation" in `docs/engine.md`.

mod linear;
mod regression;
mod self_play;
mod shards;

use std::{error::Error, path::PathBuf};

use clap::{Parser, Subcommand, ValueEnum};
use tabuleiro_engine::Linear;
use tabuleiro_rules::{RuleSet, Rules, dama, xadrez};

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
struct TrainArgs {
    evaluation: Evaluation,
    #[command(subcommand)]
    step: Step,
}

/// A game with the rules that one evaluation is trained under.
#[derive(Clone, Copy, ValueEnum)]
enum Evaluation {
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
    Play {
        folder: PathBuf,
        /// How many shards of 1,000 games the folder should have
        #[arg(long)]
        shards: u64,
        /// No new depth starts after this many nodes
        #[arg(long)]
        nodes: u64,
    },
}

fn main() -> Result<()> {
    let TrainArgs { evaluation, step } = TrainArgs::parse();
    match evaluation {
        Evaluation::Xadrez => run::<xadrez::Position>(Rules::Oficial.into(), step),
        Evaluation::DamaEscolar => run::<dama::Position>(Rules::Escolar.into(), step),
        Evaluation::DamaEscolarBackward => {
            run::<dama::Position>("escolar,backward=yes".parse()?, step)
        }
        Evaluation::DamaOficial => run::<dama::Position>(Rules::Oficial.into(), step),
    }
}

fn run<P: Linear>(rules: RuleSet, step: Step) -> Result<()> {
    match step {
        Step::Linear { output } => linear::fit::<P>(rules, &output),
        Step::Play { folder, shards, nodes } => shards::play::<P>(rules, &folder, shards, nodes),
    }
}
