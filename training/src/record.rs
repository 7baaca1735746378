//! Self-play games on disk.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use hex_engine::internals::Index;
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Game {
    pub width: u8,
    pub height: u8,
    /// The colours alternate, from Red.
    pub turns: Vec<Turn>,
    /// The result for the colour to move after the last turn, from -1 to 1.
    pub ending: f32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Turn {
    pub cell: Index,
    /// What the search made of the position. A random move has none.
    pub lesson: Option<Lesson>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub value: f32,
    /// The improved policy, in parts of 65,535.
    pub policy: Vec<(Index, u16)>,
    /// Whether connections had already proved who wins.
    pub is_past_proof: bool,
}

pub fn write(path: &Path, games: &[Game]) -> Result<()> {
    // Training may be stopped at any moment, and must never find half a file.
    let unfinished = path.with_extension("part");
    fs::write(&unfinished, postcard::to_stdvec(games)?)
        .and_then(|()| fs::rename(&unfinished, path))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn read(path: &Path) -> Result<Vec<Game>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    postcard::from_bytes(&bytes).with_context(|| format!("{} is not a file of games", path.display()))
}
