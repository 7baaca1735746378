//! How good each first stone is. `npm run make -- openings` works it out.

use hex_core::{Cell, Size};

/// A line for each square board: its side, `exact` or `estimate`, and Red's percentage for each cell.
const MAPS: &str = include_str!("../../data/openings.txt");

/// Red's chance of winning after each first stone on one board, if it is not swapped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningMap {
    size: Size,
    is_exact: bool,
    percentages: Vec<u8>,
}

impl OpeningMap {
    /// The map of a square board that the engine plays on.
    pub fn of(size: Size) -> Option<Self> {
        let mut words = MAPS
            .lines()
            .map(str::split_whitespace)
            .find_map(|mut words| (words.next()?.parse() == Ok(size)).then_some(words))?;
        let is_exact = words.next()? == "exact";
        Some(Self {
            size,
            is_exact,
            percentages: words.map(|word| word.parse().ok()).collect::<Option<_>>()?,
        })
    }

    /// Whether every chance is proved, and so 0 or 1.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Each cell and its chance, row by row.
    pub fn chances(&self) -> impl Iterator<Item = (Cell, f32)> {
        self.size.cells().zip(self.percentages.iter().map(|&percentage| f32::from(percentage) / 100.0))
    }
}
