//! Self-play games on disk.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use hex_core::{Colour, Size};
use hex_engine::internals::{Index, State};
use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub struct Game {
    pub width: u8,
    pub height: u8,
    /// Red's stones before the first turn.
    pub head_start: Vec<Index>,
    /// The colours alternate, from Red.
    pub turns: Vec<Turn>,
    /// The result for the colour to move after the last turn, from -1 to 1.
    pub ending: f32,
}

impl Game {
    pub fn size(&self) -> Result<Size> {
        Ok(Size::new(self.width.into(), self.height.into())?)
    }

    /// The position after the first `turns`.
    pub fn after<const W: usize>(&self, turns: usize) -> State<W> {
        let mut start = State::START;
        start.add(self.head_start.iter().copied().collect(), Colour::Red);
        self.turns[..turns].iter().fold(start, |state, turn| state.after(turn.cell))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Turn {
    pub cell: Index,
    /// What the search made of the position. A random move has none.
    pub search: Option<SearchResult>,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct SearchResult {
    pub value: f32,
    /// The value of the move that was played.
    pub played_value: f32,
    /// The Kullback-Leibler divergence of `policy` from the network's.
    pub surprise: f32,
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
