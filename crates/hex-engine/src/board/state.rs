//! Stones and the turn, small enough to copy at every move.

use hex_core::{Board, Colour};

use super::{Cells, Grid, Index, index_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const W: usize> {
    stones: [Cells<W>; 2],
    pub turn: Colour,
}

impl<const W: usize> State<W> {
    pub const START: Self = Self { stones: [Cells::NONE; 2], turn: Colour::Red };

    pub fn of(board: &Board, turn: Colour) -> Self {
        let mut state = Self { turn, ..Self::START };
        for (cell, colour) in board.stones() {
            state.add(Cells::one(index_of(board.size(), cell)), colour);
        }
        state
    }

    #[inline]
    pub fn stones(&self, colour: Colour) -> Cells<W> {
        self.stones[colour as usize]
    }

    #[inline]
    pub fn empty(&self, grid: &Grid<W>) -> Cells<W> {
        grid.all - self.stones[0] - self.stones[1]
    }

    #[inline]
    pub fn add(&mut self, cells: Cells<W>, colour: Colour) {
        self.stones[colour as usize] |= cells;
    }

    #[must_use]
    pub fn without(self, cell: Index) -> Self {
        Self { stones: self.stones.map(|stones| stones - Cells::one(cell)), turn: self.turn }
    }

    #[inline]
    #[must_use]
    pub fn after(mut self, cell: Index) -> Self {
        self.add(Cells::one(cell), self.turn);
        self.turn = self.turn.other();
        self
    }

    #[must_use]
    pub fn turned(&self, grid: &Grid<W>) -> Self {
        Self { stones: self.stones.map(|stones| grid.turned(stones)), turn: self.turn }
    }

    /// The empty cells on which the colour would complete its chain.
    pub fn winning_cells(&self, grid: &Grid<W>, colour: Colour) -> Cells<W> {
        let [first, second] =
            grid.edges(colour).map(|edge| edge | grid.around(grid.flood(edge, self.stones(colour))));
        first & second & self.empty(grid)
    }

    /// A hash of the stones and the turn. Each salt gives an unrelated one.
    #[inline]
    pub fn key(&self, salt: u64) -> u64 {
        let words = self.stones.iter().flat_map(|stones| stones.words());
        words.fold(scramble(salt.wrapping_mul(2) + self.turn as u64), |key, word| scramble(key ^ word))
    }
}

/// The output function of `SplitMix64`, which is one to one.
#[inline]
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
