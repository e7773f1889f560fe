//! The bench: a fixed set of searches whose node count changes with any change to the search.

use std::time::Duration;

use tabuleiro_rules::Rules;

use crate::{Engine, EngineOptions, Limits, Linear};

/// Plays 60 actions of self-play, searching every sixth position to `depth` and the others to depth
/// 4. Returns the total nodes and time.
pub fn bench<P: Linear>(rules: Rules, depth: u32) -> (u64, Duration) {
    let mut engine = Engine::<P>::for_rules(rules, EngineOptions::default());
    let (mut game, mut nodes, mut time) = (vec![P::start(rules)], 0, Duration::ZERO);
    while game.len() <= 60 && P::outcome(&game).is_none() {
        let depth = if game.len() % 6 == 1 { depth } else { depth.min(4) };
        let Some(analysis) =
            engine.search(&game, &Limits { depth: Some(depth), ..Limits::default() })
        else {
            break;
        };
        (nodes, time) = (nodes + analysis.nodes, time + analysis.time);
        game.push(game[game.len() - 1].after(analysis.best()));
    }
    (nodes, time)
}
