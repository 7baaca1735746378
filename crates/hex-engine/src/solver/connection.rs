//! A proof, as something to draw.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hex_core::{Cell, Colour};

use crate::board::{Cells, Grid, State, cell_at};

/// A step over an empty cell counts as this many over stones, so the path keeps to the stones.
const GAP: u32 = 8;

/// How a colour gets from edge to edge, whatever its opponent does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Connection {
    /// The winner.
    pub colour: Colour,
    /// The empty cells that it needs. It would still win if its opponent had all the others.
    pub cells: Vec<Cell>,
    /// One way through its stones and those cells, from the top or left edge.
    pub path: Vec<Cell>,
}

impl Connection {
    pub(crate) fn new<const W: usize>(
        grid: &Grid<W>,
        state: &State<W>,
        colour: Colour,
        needs: Cells<W>,
    ) -> Self {
        let (own, [first, second]) = (state.stones(colour), grid.edges(colour));
        let cost = |cell| if own.has(cell) { 1 } else { GAP };
        let mut open = own | needs;
        let mut came_from = vec![None; grid.size.area()];
        let mut queue: BinaryHeap<_> =
            (first & open).into_iter().map(|cell| Reverse((cost(cell), cell))).collect();
        open -= first;
        let mut last = None;
        while let Some(Reverse((so_far, cell))) = queue.pop() {
            if second.has(cell) {
                last = Some(cell);
                break;
            }
            for next in grid.neighbours(cell) & open {
                came_from[usize::from(next)] = Some(cell);
                queue.push(Reverse((so_far + cost(next), next)));
            }
            open -= grid.neighbours(cell);
        }
        let backwards = std::iter::successors(last, |&cell| came_from[usize::from(cell)]);
        let mut path: Vec<_> = backwards.map(|cell| cell_at(grid.size, cell)).collect();
        path.reverse();
        Self { colour, cells: grid.cells(needs), path }
    }
}
