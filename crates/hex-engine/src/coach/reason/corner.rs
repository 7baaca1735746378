//! An empty corner, where one stone reaches for its own edge and stands before the opponent's.

use hex_core::Colour;

use super::Case;
use crate::board::{Cells, Index};
use crate::coach::Reason;

/// A corner is at most this many cells long each way, as far as the usual edge templates reach.
const REACH: u8 = 5;
/// On a smaller board a stone in the middle reaches the edges too, so corners count for little.
const LEAST_SIDE: u8 = 11;
/// Corners stay this many cells apart, so that none takes in the middle.
const GAP: u8 = 3;

impl<const W: usize> Case<'_, W> {
    /// The best move took an empty corner, clear of every stone, and the one that was played did not.
    pub(super) fn empty_corner(&self) -> Option<Reason> {
        let (grid, size) = (self.grid, self.grid.size);
        let side = size.width().min(size.height());
        let reach = REACH.min(side.saturating_sub(GAP) / 2);
        let corner = |cell: Index| {
            let near_edge = |colour| (0..2).find(|&edge| grid.depth(cell, colour, edge) < reach);
            near_edge(Colour::Red).zip(near_edge(Colour::Blue))
        };
        let stones = self.before.stones(Colour::Red) | self.before.stones(Colour::Blue);
        let takes_one =
            |cell| corner(cell).is_some() && stones.into_iter().all(|stone| corner(stone) != corner(cell));
        let is_alone = (grid.around(grid.around(Cells::one(self.best))) & stones).is_empty();
        (side >= LEAST_SIDE && is_alone && takes_one(self.best) && !takes_one(self.played))
            .then_some(Reason::EmptyCorner)
    }
}
