//! Cells and their names.

use std::{fmt, str::FromStr};

use crate::Size;

const LETTERS: u32 = 26;

/// A cell, counted from 0 at the acute corner `a1`. Cells sort by column, then row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Cell {
    /// The column: 0 is `a`.
    pub col: u8,
    /// The row: 0 is `1`.
    pub row: u8,
}

impl Cell {
    /// The cell at a column and row.
    pub const fn new(col: u8, row: u8) -> Self {
        Self { col, row }
    }

    /// The cell with column and row exchanged: `a2` becomes `b1`.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self::new(self.row, self.col)
    }

    /// The column's letters. Past `z` they run like a spreadsheet's: `aa`, `ab`, ...
    pub fn column_name(col: u8) -> String {
        let letter = |index: u8| char::from(b'a' + index);
        match col / 26 {
            0 => letter(col).into(),
            lead => [letter(lead - 1), letter(col % 26)].iter().collect(),
        }
    }

    /// The cell at `(row, col)` of the classroom grid, which is this board in a mirror.
    pub fn from_grid(row: u8, col: u8, size: Size) -> Option<Self> {
        size.contains(Self::new(col, row)).then(|| Self::new(size.width() - 1 - col, row))
    }

    /// This cell's `(row, col)` on the classroom grid, if it is on the board.
    pub fn to_grid(self, size: Size) -> Option<(u8, u8)> {
        Self::from_grid(self.row, self.col, size).map(|mirrored| (mirrored.row, mirrored.col))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::column_name(self.col), u32::from(self.row) + 1)
    }
}

/// The text is not a column's letters followed by a row's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cell is a column letter and a row number, such as f6")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        if !(1..=2).contains(&letters.len()) || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ParseCellError);
        }
        let col = letters
            .bytes()
            .fold(0, |col, letter| col * LETTERS + u32::from(letter.to_ascii_lowercase() - b'a') + 1);
        let row = digits.parse().map_err(|_| ParseCellError)?;
        let from_zero = |number: u32| {
            number.checked_sub(1).and_then(|index| u8::try_from(index).ok()).ok_or(ParseCellError)
        };
        Ok(Self::new(from_zero(col)?, from_zero(row)?))
    }
}
