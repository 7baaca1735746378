//! Positions for tests, and a solver that knows nothing but the rules.

use std::collections::HashMap;

use hex_core::{Board, Colour, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::board::{Cells, Grid, State, cell_at, index_of};

pub fn position(size: &str, moves: &str) -> (Grid<2>, State<2>) {
    let size: Size = size.parse().unwrap();
    let moves = moves.split_whitespace().map(|cell| index_of(size, cell.parse().unwrap()));
    (Grid::new(size), moves.fold(State::START, State::after))
}

pub fn board_of<const W: usize>(grid: &Grid<W>, state: &State<W>) -> Board {
    let mut board = Board::new(grid.size);
    for colour in Colour::BOTH {
        state
            .stones(colour)
            .into_iter()
            .for_each(|cell| board.place(cell_at(grid.size, cell), colour).unwrap());
    }
    board
}

/// Unfinished positions on small boards, with few enough empty cells to search them all.
pub fn small_positions(seed: u64, count: usize) -> Vec<(Grid<2>, State<2>)> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut attempt = || {
        let grid = Grid::new(Size::new(random.random_range(1..=6), random.random_range(2..=6)).unwrap());
        let mut state = State::START;
        state.turn = Colour::BOTH[random.random_range(0..2)];
        let empty = random.random_range(6..=13);
        while state.empty(&grid).len() > empty {
            // Stones that would win are left out, which makes for close positions.
            let moves = state.empty(&grid) - state.winning_cells(&grid, state.turn);
            state = state.after(moves.into_iter().choose(&mut random)?);
        }
        let is_close = Colour::BOTH.iter().any(|&colour| state.winning_cells(&grid, colour).is_empty());
        is_close.then_some((grid, state))
    };
    std::iter::repeat_with(&mut attempt).flatten().take(count).collect()
}

pub struct Exhaustive<'a> {
    grid: &'a Grid<2>,
    known: HashMap<State<2>, Colour, rustc_hash::FxBuildHasher>,
}

impl<'a> Exhaustive<'a> {
    pub fn new(grid: &'a Grid<2>) -> Self {
        Self { grid, known: HashMap::default() }
    }

    pub fn winner(&mut self, state: &State<2>) -> Colour {
        let empty = state.empty(self.grid);
        // One side always connects, so a side that no longer can has lost.
        if let Some(cut) = Colour::BOTH.into_iter().find(|&it| !self.grid.joins(state.stones(it) | empty, it))
        {
            return cut.other();
        }
        if let Some(&winner) = self.known.get(state) {
            return winner;
        }
        let wins = empty.into_iter().any(|cell| self.winner(&state.after(cell)) == state.turn);
        let winner = if wins { state.turn } else { state.turn.other() };
        self.known.insert(*state, winner);
        winner
    }

    pub fn winning_moves(&mut self, state: &State<2>) -> Cells<2> {
        state
            .empty(self.grid)
            .into_iter()
            .filter(|&cell| self.winner(&state.after(cell)) == state.turn)
            .collect()
    }

    /// Whether the colour wins even if its opponent is given every empty cell outside `carrier`.
    pub fn wins_within(&mut self, state: &State<2>, colour: Colour, carrier: Cells<2>) -> bool {
        let mut state = *state;
        state.add(state.empty(self.grid) - carrier, colour.other());
        self.winner(&state) == colour
    }
}
