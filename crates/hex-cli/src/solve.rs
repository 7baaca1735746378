//! `hex-cli solve`: who wins the last position of each game.

use std::{sync::atomic::AtomicBool, time::Duration};

use anyhow::Result;
use hex_engine::EngineError;

use crate::thinking::{Resources, seconds};
use crate::{report, source::Source};

const EXAMPLES: &str = "\
Examples:
  hex-cli solve game.sgf
  hex-cli solve games.sgf --time 5 --threads 2 --json
  echo d4 | hex-cli solve - --size 7";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// Give up on a game after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    resources: Resources,
    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Summary {
    winner: Option<String>,
    #[serde(rename = "move")]
    winning_move: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let limits = options.resources.limits().time(options.time);
    options.source.for_each(|out, number, record| {
        let end = record.tree.end();
        let position = end.position();
        let (winner, cell) =
            match hex_engine::solve(position.board(), position.turn(), &limits, &AtomicBool::new(false)) {
                Ok(solution) => (solution.winner, solution.winning_move),
                // It still gets its line, so that lines and games stay in step.
                Err(error @ EngineError::BoardTooLarge(_)) => {
                    report(format_args!("hex-cli: game {number}: {error}"));
                    (None, None)
                }
                Err(error) => return Err(error.into()),
            };
        match (winner, cell) {
            _ if options.json => {
                let winner = winner.map(|colour| colour.to_string().to_lowercase());
                let summary = Summary { winner, winning_move: cell.map(|cell| cell.to_string()) };
                writeln!(out, "{}", serde_json::to_string(&summary)?)?;
            }
            (Some(winner), Some(cell)) => writeln!(out, "Game {number}: {winner} wins by playing {cell}")?,
            (Some(winner), None) => writeln!(out, "Game {number}: {winner} wins")?,
            (None, _) => writeln!(out, "Game {number}: unknown")?,
        }
        Ok(out.flush()?)
    })
}
