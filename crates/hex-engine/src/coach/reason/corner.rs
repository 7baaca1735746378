//! An empty corner, where one stone reaches for its own edge and stands before the opponent's.

use hex_core::Colour;

use super::Case;
use crate::board::Index;
use crate::coach::Reason;

/// A corner is this many cells long each way, as far as the usual edge templates reach.
const REACH: u8 = 5;
/// On a smaller board the middle is that near to the edges too.
const LEAST_SIDE: u8 = 2 * REACH + 1;

impl<const W: usize> Case<'_, W> {
    /// The best move took an empty corner, and the one that was played did not.
    pub(super) fn empty_corner(&self) -> Option<Reason> {
        let (grid, size) = (self.grid, self.grid.size);
        let corner = |cell: Index| {
            let near_edge = |colour| (0..2).find(|&edge| grid.depth(cell, colour, edge) < REACH);
            near_edge(Colour::Red).zip(near_edge(Colour::Blue))
        };
        let stones = self.before.stones(Colour::Red) | self.before.stones(Colour::Blue);
        let takes_one =
            |cell| corner(cell).is_some() && stones.into_iter().all(|stone| corner(stone) != corner(cell));
        (size.width().min(size.height()) >= LEAST_SIDE && takes_one(self.best) && !takes_one(self.played))
            .then_some(Reason::EmptyCorner)
    }
}
