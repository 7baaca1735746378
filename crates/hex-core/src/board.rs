//! Stones on a board, with the winner kept up to date.

use crate::{Cell, Colour, RuleError, Size, chain};

/// One colour's stones in one row, a bit for each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Row {
    stones: u64,
    /// The stones that are joined to the colour's first edge: the top for Red, the left for Blue.
    joined: u64,
}

/// Stones on a board. It knows nothing of turns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    /// Indexed by row, then by colour.
    rows: Box<[[Row; 2]]>,
    winner: Option<Colour>,
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let rows = vec![[Row::default(); 2]; usize::from(size.height())].into();
        Self { size, rows, winner: None }
    }

    /// The columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The colour that joins its two edges. Both never can.
    pub const fn winner(&self) -> Option<Colour> {
        self.winner
    }

    /// A shortest chain of the winner's stones, from the top or left edge; empty without a winner.
    pub fn winning_chain(&self) -> Vec<Cell> {
        self.winner.map(|colour| chain::shortest(self, colour)).unwrap_or_default()
    }

    /// The stone on a cell; `None` if it is empty or off the board.
    pub fn stone(&self, cell: Cell) -> Option<Colour> {
        if !self.size.contains(cell) {
            return None;
        }
        let row = &self.rows[usize::from(cell.row)];
        Colour::BOTH.into_iter().find(|&colour| row[colour as usize].stones >> cell.col & 1 == 1)
    }

    /// Every stone, row by row.
    pub fn stones(&self) -> impl Iterator<Item = (Cell, Colour)> {
        self.size.cells().filter_map(|cell| Some((cell, self.stone(cell)?)))
    }

    /// How many cells have no stone.
    pub fn empty_count(&self) -> usize {
        self.size.area() - self.stones().count()
    }

    /// Puts a stone on an empty cell.
    #[inline]
    pub fn place(&mut self, cell: Cell, colour: Colour) -> Result<(), RuleError> {
        if !self.size.contains(cell) {
            return Err(RuleError::OffBoard(cell));
        }
        let (row, bit) = (usize::from(cell.row), 1 << cell.col);
        let [red, blue] = self.rows[row];
        if (red.stones | blue.stones) & bit != 0 {
            return Err(RuleError::Taken(cell));
        }
        self.rows[row][colour as usize].stones |= bit;
        self.join(row, colour);
        Ok(())
    }

    /// Overwrites cells, in order: a colour puts a stone there and `None` empties the cell.
    pub fn set_up(&mut self, changes: &[(Cell, Option<Colour>)]) -> Result<(), RuleError> {
        if let Some(&(cell, _)) = changes.iter().find(|(cell, _)| !self.size.contains(*cell)) {
            return Err(RuleError::OffBoard(cell));
        }
        for &(cell, stone) in changes {
            for colour in Colour::BOTH {
                let stones = &mut self.rows[usize::from(cell.row)][colour as usize].stones;
                *stones = *stones & !(1 << cell.col) | u64::from(stone == Some(colour)) << cell.col;
            }
        }
        // Taking a stone away can cut any chain, so all are found again.
        self.winner = None;
        self.rows.iter_mut().flatten().for_each(|row| row.joined = 0);
        for colour in Colour::BOTH {
            (0..self.rows.len()).for_each(|row| self.join(row, colour));
        }
        Ok(())
    }

    /// Spreads `joined` from one row as far as it goes. Each stone is joined at most once, so a
    /// whole game costs time in proportion to its moves.
    #[inline]
    fn join(&mut self, start: usize, colour: Colour) {
        let side = colour as usize;
        let last = self.rows.len() - 1;
        let mut rows_to_visit: u64 = 1 << start;
        while rows_to_visit != 0 {
            let index = rows_to_visit.trailing_zeros() as usize;
            rows_to_visit &= rows_to_visit - 1;

            let joined_in = |row: usize| self.rows.get(row).map_or(0, |row| row[side].joined);
            let (above, below) = (joined_in(index.wrapping_sub(1)), joined_in(index + 1));
            let edge = match colour {
                Colour::Red if index == 0 => u64::MAX,
                Colour::Red => 0,
                Colour::Blue => 1,
            };
            let touching = edge | above | above >> 1 | below | below << 1;

            let row = &mut self.rows[index][side];
            let before = row.joined;
            loop {
                let grown = (touching | row.joined | row.joined << 1 | row.joined >> 1) & row.stones;
                if grown == row.joined {
                    break;
                }
                row.joined = grown;
            }
            if row.joined == before {
                continue;
            }
            let reaches_far_edge = match colour {
                Colour::Red => index == last,
                Colour::Blue => row.joined >> (self.size.width() - 1) != 0,
            };
            if reaches_far_edge {
                self.winner = Some(colour);
            }
            rows_to_visit |= 1 << index >> 1 | u64::from(index < last) << (index + 1);
        }
    }
}
