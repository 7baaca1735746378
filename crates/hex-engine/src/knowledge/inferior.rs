//! Cells that are not worth playing.
//!
//! A cell is *dead* if its colour can never matter. Two cells are *captured* if their owner can
//! answer a stone on either by killing it with the other. Filling both kinds in leaves the winner as
//! it was. An edge counts as a row of its owner's stones.

use hex_core::Colour;

use crate::board::{Cells, Grid, Index, State, each_direction};

/// For each direction, the cells whose neighbour that way is the colour's.
type Ring<const W: usize> = [Cells<W>; 6];

fn ring<const W: usize>(grid: &Grid<W>, state: &State<W>, colour: Colour) -> Ring<W> {
    let mut ring = [Cells::NONE; 6];
    each_direction!(direction => {
        ring[direction] = grid.step(state.stones(colour), direction + 3) | grid.facing_edge(colour, direction);
    });
    ring
}

/// The cells with four of `own` in a row around them, three opposite one of `other`, or two
/// opposite two.
fn dead<const W: usize>(own: &Ring<W>, other: &Ring<W>) -> Cells<W> {
    let mut dead = Cells::NONE;
    each_direction!(direction => {
        let (own, other) = (|turn| own[(direction + turn) % 6], |turn| other[(direction + turn) % 6]);
        dead |= own(0) & own(1) & (own(2) & (own(3) | other(4)) | other(3) & other(4));
    });
    dead
}

/// The empty cells whose colour cannot matter, as the stones stand.
pub fn dead_cells<const W: usize>(grid: &Grid<W>, state: &State<W>) -> Cells<W> {
    let [red, blue] = Colour::BOTH.map(|colour| ring(grid, state, colour));
    (dead(&red, &blue) | dead(&blue, &red)) & state.empty(grid)
}

/// For each direction, the empty cells that the colour would kill by playing next to them that way.
fn killable<const W: usize>(grid: &Grid<W>, empty: Cells<W>, own: &Ring<W>, other: &Ring<W>) -> Ring<W> {
    let mut killable = [Cells::NONE; 6];
    each_direction!(direction => {
        let (own, other) = (|turn| own[(direction + turn) % 6], |turn| other[(direction + turn) % 6]);
        let four = own(1) & own(2) & (own(3) | own(5)) | own(4) & own(5) & (own(3) | own(1));
        let three = own(1) & (own(2) & other(4) | own(5) & other(3)) | own(4) & own(5) & other(2);
        let fewer = other(3) & (other(4) & (own(1) | other(2)) | other(2) & own(5));
        killable[direction] = (four | three | fewer) & empty & grid.step(empty, direction + 3);
    });
    killable
}

/// Fills in one round of the colour's dead and captured cells, and returns both sets.
fn fill_once<const W: usize>(grid: &Grid<W>, state: &mut State<W>, colour: Colour) -> (Cells<W>, Cells<W>) {
    let (own, other) = (ring(grid, state, colour), ring(grid, state, colour.other()));
    let dead = dead(&own, &other) & state.empty(grid);
    let killable = killable(grid, state.empty(grid) - dead, &own, &other);
    let mut captured = Cells::NONE;
    for direction in 0..3 {
        for cell in killable[direction] & grid.step(killable[direction + 3], direction + 3) {
            let pair = Cells::one(cell) | grid.step(Cells::one(cell), direction);
            // One stone cannot answer for two pairs.
            if !pair.meets(captured) {
                captured |= pair;
            }
        }
    }
    state.add(dead | captured, colour);
    (dead, captured)
}

/// A position with its dead and captured cells filled in.
#[derive(Clone, Copy, Debug)]
pub struct Filled<const W: usize> {
    pub state: State<W>,
    captured: [Cells<W>; 2],
}

impl<const W: usize> Filled<W> {
    pub fn new(grid: &Grid<W>, state: &State<W>) -> Self {
        let mut filled = Self { state: *state, captured: [Cells::NONE; 2] };
        let mut quiet_rounds = 0;
        for colour in Colour::BOTH.into_iter().cycle() {
            let (dead, captured) = fill_once(grid, &mut filled.state, colour);
            filled.captured[colour as usize] |= captured;
            quiet_rounds = if (dead | captured).is_empty() { quiet_rounds + 1 } else { 0 };
            if quiet_rounds == 2 {
                break;
            }
        }
        filled
    }

    pub fn captured(&self, colour: Colour) -> Cells<W> {
        self.captured[colour as usize]
    }
}

/// The mover's moves that the opponent could kill at once. If the mover can win, it can win with
/// some other move.
#[derive(Clone, Copy, Debug)]
pub struct Vulnerable<const W: usize>(Ring<W>);

impl<const W: usize> Vulnerable<W> {
    pub fn new(grid: &Grid<W>, state: &State<W>) -> Self {
        let [mover, opponent] = [state.turn, state.turn.other()].map(|colour| ring(grid, state, colour));
        Self(killable(grid, state.empty(grid), &opponent, &mover))
    }

    pub fn cells(&self) -> Cells<W> {
        self.0.into_iter().fold(Cells::NONE, |all, cells| all | cells)
    }

    /// A killing reply to each vulnerable move among `moves`.
    pub fn killers(&self, grid: &Grid<W>, mut moves: Cells<W>) -> Cells<W> {
        let mut killers = Cells::NONE;
        each_direction!(direction => {
            killers |= grid.step(moves & self.0[direction], direction);
            moves -= self.0[direction];
        });
        killers
    }
}

/// The cells that a move kills or captures. None of them is a better move than it.
pub fn dominated_by<const W: usize>(grid: &Grid<W>, state: &State<W>, cell: Index) -> Cells<W> {
    let mut after = state.after(cell);
    let mut dominated = Cells::NONE;
    loop {
        let (dead, captured) = fill_once(grid, &mut after, state.turn);
        if (dead | captured).is_empty() {
            return dominated;
        }
        dominated |= dead | captured;
    }
}

/// Drops each move for which a move that stays is at least as good. Earlier moves win ties.
pub fn undominated<const W: usize>(
    grid: &Grid<W>,
    state: &State<W>,
    moves: impl Iterator<Item = Index> + Clone,
) -> Cells<W> {
    let mut kept: Cells<W> = moves.clone().collect();
    for cell in moves {
        if kept.has(cell) {
            kept -= dominated_by(grid, state, cell);
        }
    }
    kept
}
