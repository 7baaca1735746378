//! Makes the files in `crates/hex-engine/data`, from the engine's own games and proofs.

mod games;
mod openings;
mod puzzles;
mod templates;
mod themes;

use std::sync::atomic::AtomicBool;
use std::{fs, path::Path};

use anyhow::{Context, Result};

static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(clap::Subcommand)]
pub enum Data {
    /// The edge templates that the solver takes as given.
    Templates(templates::Options),
    /// The puzzles.
    Puzzles(puzzles::Options),
    /// The same puzzles, with their themes worked out again.
    Themes,
    /// The value of each first stone.
    Openings(openings::Options),
}

pub fn run(data: &Data) -> Result<()> {
    let (name, lines) = match data {
        Data::Templates(options) => ("templates.txt", templates::make(options)?),
        Data::Puzzles(options) => ("puzzles.txt", puzzles::make(options)?),
        Data::Themes => ("puzzles.txt", puzzles::retag()?),
        Data::Openings(options) => ("openings.txt", openings::make(options)?),
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/hex-engine/data").join(name);
    fs::write(&path, lines.join("\n") + "\n").with_context(|| format!("cannot write {}", path.display()))?;
    eprintln!("\nWrote {} lines to {name}", lines.len());
    Ok(())
}
