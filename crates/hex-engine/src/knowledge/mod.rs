//! What can be proved of a position without playing it out.

mod hsearch;
mod inferior;

use hsearch::HSearch;
pub use inferior::{Filled, Vulnerable, dominated_by, undominated};

use crate::board::{Cells, Grid, Index, State};

/// A win for the colour to move.
#[derive(Clone, Copy, Debug)]
pub struct Win<const W: usize> {
    /// The move that wins; `None` if every move does.
    pub key: Option<Index>,
    /// The empty cells that the win needs.
    pub carrier: Cells<W>,
}

/// What the opponent's threats leave to the colour to move.
#[derive(Clone, Copy, Debug)]
pub struct Defence<const W: usize> {
    /// Any move outside these cells loses.
    pub mustplay: Cells<W>,
    /// The cells that the opponent needs in order to punish such a move.
    pub threatened: Cells<W>,
    pub vulnerable: Vulnerable<W>,
}

impl<const W: usize> Defence<W> {
    /// If any move wins, one of these does.
    pub fn moves(&self) -> Cells<W> {
        self.mustplay - self.vulnerable.cells()
    }
}

pub struct Examiner<const W: usize>(HSearch<W>);

impl<const W: usize> Examiner<W> {
    pub fn new(grid: &Grid<W>) -> Self {
        Self(HSearch::new(grid))
    }

    pub fn first_player_win(&mut self, grid: &Grid<W>, state: &State<W>) -> Option<Win<W>> {
        let full = self.0.run(grid, state, state.turn).map(|carrier| Win { key: None, carrier });
        full.or_else(|| {
            self.0.threats.first().map(|threat| Win { key: Some(threat.key), carrier: threat.carrier })
        })
    }

    /// The mover's defence, or the carrier of the opponent's connection if there is none.
    pub fn defence(&mut self, grid: &Grid<W>, state: &State<W>) -> Result<Defence<W>, Cells<W>> {
        if let Some(carrier) = self.0.run(grid, state, state.turn.other()) {
            return Err(carrier);
        }
        let (mustplay, threatened) = (self.0.common, self.0.threat_carriers());
        Ok(Defence { mustplay, threatened, vulnerable: Vulnerable::new(grid, state) })
    }
}

#[cfg(test)]
mod tests;
