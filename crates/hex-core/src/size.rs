//! The dimensions of a board, and which cells touch.

use std::{fmt, str::FromStr};

use crate::{Cell, RuleError};

/// Columns and rows, each from 1 to [`Size::MAX_SIDE`]. The default is 11x11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    /// The most columns or rows that a board can have.
    pub const MAX_SIDE: u8 = 53;

    /// A board of `width` columns and `height` rows.
    pub fn new(width: u32, height: u32) -> Result<Self, RuleError> {
        let side = |length: u32| {
            u8::try_from(length)
                .ok()
                .filter(|length| (1..=Self::MAX_SIDE).contains(length))
                .ok_or(RuleError::BadSize { width, height })
        };
        Ok(Self { width: side(width)?, height: side(height)? })
    }

    /// A board with as many rows as columns.
    pub fn square(side: u32) -> Result<Self, RuleError> {
        Self::new(side, side)
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether both players have the same distance to cross.
    pub const fn is_square(self) -> bool {
        self.width == self.height
    }

    /// The size with columns and rows exchanged.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.col < self.width && cell.row < self.height
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(col, row)))
    }

    /// The cells on the board that touch `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        const STEPS: [(i8, i8); 6] = [(0, 1), (1, 0), (-1, 1), (1, -1), (-1, 0), (0, -1)];
        STEPS.into_iter().filter_map(move |(cols, rows)| {
            let next = Cell::new(cell.col.checked_add_signed(cols)?, cell.row.checked_add_signed(rows)?);
            self.contains(next).then_some(next)
        })
    }

    /// The place of a cell in [`Size::cells`].
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.col)
    }
}

impl Default for Size {
    fn default() -> Self {
        Self { width: 11, height: 11 }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// The text is not a size that a board can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is a number from 1 to {}, or columns and rows such as 11x9", Size::MAX_SIDE)]
#[non_exhaustive]
pub struct ParseSizeError;

impl FromStr for Size {
    type Err = ParseSizeError;

    /// Reads `11` or `11x9`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |digits: &str| digits.parse().map_err(|_| ParseSizeError);
        Self::new(side(width)?, side(height)?).map_err(|_| ParseSizeError)
    }
}
