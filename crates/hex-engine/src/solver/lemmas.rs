//! Proofs that carry over to other positions.
//!
//! A proof depends on some of the winner's stones and some empty cells. It holds in every position
//! that has those stones, and no stone of the loser's on those cells.

use std::collections::VecDeque;

use hex_core::Colour;

use super::table::Verdict;
use crate::board::{Cells, Grid, State};

/// The newest of each colour are kept. Reading them all costs far less than expanding a position.
const MOST: usize = 4096;

/// With these stones a colour wins inside these cells, even if its opponent moves first.
#[derive(Clone, Copy, Debug)]
struct Lemma<const W: usize> {
    stones: Cells<W>,
    cells: Cells<W>,
}

#[derive(Default)]
pub struct Lemmas<const W: usize>([VecDeque<Lemma<W>>; 2]);

impl<const W: usize> Lemmas<W> {
    pub fn learn(&mut self, grid: &Grid<W>, state: &State<W>, verdict: &Verdict<W>) {
        let winner = if verdict.mover_wins { state.turn } else { state.turn.other() };
        let stones = state.stones(winner) | verdict.key.into_iter().collect();
        if grid.joins(stones, winner) {
            return;
        }
        let needs = verdict.needs - stones;
        let stones = essential(grid, winner, stones, needs);
        let lemmas = &mut self.0[winner as usize];
        lemmas.truncate(MOST - 1);
        lemmas.push_front(Lemma { stones, cells: stones | needs });
    }

    pub fn verdict(&self, state: &State<W>) -> Option<Verdict<W>> {
        let smallest =
            |colour, lacking| self.matching(state, colour, lacking).min_by_key(|(_, needs)| needs.len());
        let win = smallest(state.turn, 1).map(|(missing, needs)| Verdict::win(missing.first(), needs));
        win.or_else(|| smallest(state.turn.other(), 0).map(|(_, needs)| Verdict::loss(needs)))
    }

    /// The cells of each win that the waiting colour is one stone short of, smallest first.
    pub fn threats(&self, state: &State<W>) -> Vec<Cells<W>> {
        let mut threats: Vec<_> =
            self.matching(state, state.turn.other(), 1).map(|(_, needs)| needs).collect();
        threats.sort_by_key(|needs| needs.len());
        threats
    }

    /// The missing stones and the empty cells of each lemma that lacks at most so many stones.
    fn matching(
        &self,
        state: &State<W>,
        colour: Colour,
        lacking: u32,
    ) -> impl Iterator<Item = (Cells<W>, Cells<W>)> {
        let (own, opponents) = (state.stones(colour), state.stones(colour.other()));
        let unspoilt = self.0[colour as usize].iter().filter(move |lemma| !lemma.cells.meets(opponents));
        unspoilt
            .map(move |lemma| (lemma.stones - own, lemma.cells - own))
            .filter(move |(missing, _)| missing.len() <= lacking)
    }
}

/// The stones that touch `needs`, and just enough others to keep those joined as they are.
fn essential<const W: usize>(grid: &Grid<W>, colour: Colour, stones: Cells<W>, needs: Cells<W>) -> Cells<W> {
    let touching = grid.around(needs) & stones;
    let mut kept = grid.flood(touching, stones);
    loop {
        let before = kept;
        for stone in kept - touching {
            let around = grid.neighbours(stone) & kept;
            let edge = grid.edges(colour).into_iter().find(|edge| edge.has(stone));
            if grid.flood(edge.unwrap_or_else(|| around.first().into_iter().collect()), around) == around {
                kept -= Cells::one(stone);
            }
        }
        if kept == before {
            return kept;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::knowledge::{Examiner, Filled};
    use crate::solver::tests::verdict;
    use crate::testing::{Exhaustive, small_positions};

    #[test]
    fn a_lemma_holds_with_everything_else_given_away() {
        let mut spared = 0;
        for (grid, state) in small_positions(11, 1500) {
            let (state, mut lemmas) = (Filled::new(&grid, &state).state, Lemmas::default());
            lemmas.learn(&grid, &state, &verdict(&grid, &state, Examiner::new(&grid)).0);
            for colour in Colour::BOTH {
                let Some(lemma) = lemmas.0[colour as usize].front() else { continue };
                spared += (state.stones(colour) - lemma.stones).len();
                let mut bare = State::START;
                bare.turn = colour.other();
                bare.add(lemma.stones, colour);
                assert!(
                    Exhaustive::new(&grid).wins_within(&bare, colour, lemma.cells),
                    "{} {state:?}",
                    grid.size
                );
            }
        }
        assert!(spared > 200, "{spared}");
    }
}
