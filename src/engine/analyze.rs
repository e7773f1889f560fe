//! `tabuleiro analyze`: a position's best action, score and principal variation.

use std::{
    io::{self, Write},
    thread::JoinHandle,
    time::Duration,
};

use serde_json::json;
use tabuleiro_engine::{Engine, EngineOptions, Level, Limits, Linear, ScoreKind};
use tabuleiro_rules::Game;
use tabuleiro_table::with_variant;
use tabuleiro_text::{Lang, id, say};

use crate::{cli::AnalyzeOptions, error::CliError};

const DEFAULT_MILLIS: u64 = 1000;

pub fn run(options: &AnalyzeOptions, lang: Lang) -> Result<(), CliError> {
    let game = options.start.game(lang)?;
    let rebuild = super::tables::load_for(&game, lang);
    let text = with_variant!(&game, game => analyze(game, options, lang));
    writeln!(io::stdout(), "{text}")?;
    rebuild.map(JoinHandle::join);
    Ok(())
}

fn analyze<P: Linear>(game: &Game<P>, options: &AnalyzeOptions, lang: Lang) -> String {
    let (start, outcome) = (*game.position(), game.outcome());
    let millis = options.millis.or(options.nodes.is_none().then_some(DEFAULT_MILLIS));
    let limits = Limits {
        nodes: options.nodes,
        time: millis.map(Duration::from_millis),
        ..Limits::default()
    };
    let level = options.level.unwrap_or(Level::FULL);
    let settings = EngineOptions { level, seed: options.seed, ..EngineOptions::default() };
    let search =
        || Engine::<P>::for_rules(start.rule_set(), settings).search(game.positions(), &limits);
    let analysis = outcome.is_none().then(search).flatten();

    let (verdict, actions) = match (&analysis, outcome.and_then(|outcome| outcome.winner)) {
        (Some(analysis), _) => (analysis.lines[0].score.into(), &analysis.lines[0].actions[..]),
        (None, Some(winner)) if winner == start.turn() => (ScoreKind::Win(0), &[][..]),
        (None, Some(_)) => (ScoreKind::Loss(0), &[][..]),
        (None, None) => (ScoreKind::Estimate(0), &[][..]),
    };
    let line: Vec<_> = actions
        .iter()
        .scan(start, |position, &action| {
            let text = if options.json {
                position.write(action)
            } else {
                position.notate(action, lang.letters())
            };
            position.play(action);
            Some(text)
        })
        .collect();
    let (depth, nodes) =
        analysis.as_ref().map_or((0, 0), |analysis| (analysis.depth, analysis.nodes));
    let (kind, id, amount) = match verdict {
        ScoreKind::Estimate(points) => ("cp", id!("analysis-score.cp"), i64::from(points)),
        ScoreKind::Win(moves) => ("win", id!("analysis-score.win"), moves.into()),
        ScoreKind::Loss(moves) => ("loss", id!("analysis-score.loss"), moves.into()),
    };
    match outcome {
        _ if options.json => json!({ "best": line.first(), "score": { kind: amount }, "line": line, "depth": depth, "nodes": nodes }).to_string(),
        Some(outcome) => lang.ending(P::VARIANT, outcome),
        None => {
            let points = lang.decimal(&format!("{:+.2}", amount as f64 / 100.0));
            let score = say!(lang, id, points = points, moves = amount);
            say!(lang, "analysis", best = &line[0], score = score, line = line.join(" "), depth = depth)
        }
    }
}
