//! Fits the linear weights, starting from material alone. Each round plays games with the last
//! round's weights, and fits new ones to the latest games.

use std::{collections::VecDeque, fs, path::Path, time::Instant};

use rayon::prelude::*;
use tabuleiro_engine::{Limits, Linear};
use tabuleiro_rules::{GameKind, RuleSet};

use crate::{
    Result,
    regression::{self, Sample},
    self_play::{Game, Target},
};

/// The games of a round, and the nodes for each of their moves.
type Round = (u64, u64);

const XADREZ: &[Round] =
    &[(500, 400), (800, 600), (1500, 900), (3500, 1200), (6000, 1500), (9000, 1800)];
/// Games of `escolar` are twice as long as those of `oficial`, so it plays fewer.
const ESCOLAR: &[Round] = &[(2000, 500), (4000, 800), (9000, 1200), (18_000, 1500)];
const OFICIAL: &[Round] = &[(3000, 500), (6000, 800), (16_000, 1200), (36_000, 1500)];
/// The number of latest rounds whose games are used for fitting.
const ROUNDS_KEPT: usize = 3;
const TARGET: Target = Target { result_share: 0.5, lambda: 0.0 };

pub fn fit<P: Linear>(rules: RuleSet, output: &Path) -> Result<()> {
    let rounds = match P::GAME {
        GameKind::Xadrez => XADREZ,
        GameKind::Dama if rules.forces_capture() => OFICIAL,
        GameKind::Dama => ESCOLAR,
    };
    let (mut weights, mut latest, started) = (P::material_only(), VecDeque::new(), Instant::now());
    for (round, &(games, nodes)) in (1..).zip(rounds) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let evaluation = weights.clone().into();
        let samples = (0..games).into_par_iter().flat_map_iter(|game| {
            let game = Game::play::<P>(rules, &evaluation, &limits, round << 32 | game);
            let labelled = game.quiet_positions::<P>(rules, TARGET);
            labelled.into_iter().map(|(position, target)| Sample::new(&position, target))
        });
        latest.push_back(samples.collect::<Vec<_>>());
        if latest.len() > ROUNDS_KEPT {
            latest.pop_front();
        }
        let samples: Vec<_> = latest.iter().flatten().collect();
        let loss;
        (weights, loss) = regression::fit::<P>(&samples, &weights);
        fs::write(output, weights.to_bytes())?;
        let seconds = started.elapsed().as_secs();
        println!("round {round}: {} positions, loss {loss:.5}, {seconds} s", samples.len());
    }
    Ok(())
}
