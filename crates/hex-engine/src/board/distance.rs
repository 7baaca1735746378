//! Three measures of how far a colour is from its edges.

use hex_core::Colour;

use super::{Cells, Grid, State};

/// The distance of a cell that the colour cannot reach.
pub const FAR: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The stones needed for a solid chain.
    Solid,
    /// The stones needed for a chain in which bridges count as joined.
    Bridged,
    /// Two-distance: the opponent always blocks the best step, leaving the second best.
    Contested,
}

/// One colour's distances by one measure.
pub struct Distances<const W: usize> {
    /// For each edge, the empty cells between it and every cell.
    to_edge: [[[u8; 64]; W]; 2],
    through: [[u8; 64]; W],
    /// The least distance from edge to edge.
    pub across: u8,
}

impl<const W: usize> Distances<W> {
    pub fn new(grid: &Grid<W>, state: &State<W>, colour: Colour, measure: Measure) -> Self {
        let (own, empty) = (state.stones(colour), state.empty(grid));
        let mut to_edge = [[[FAR; 64]; W]; 2];
        for (edge, distances) in grid.edges(colour).into_iter().zip(&mut to_edge) {
            let record = |cells: Cells<W>, distance| {
                for cell in cells {
                    distances.as_flattened_mut()[usize::from(cell)] = distance;
                }
            };
            match measure {
                Measure::Solid => spread(edge, own, empty, |cells| grid.around(cells), record),
                Measure::Bridged => {
                    let seeds = edge | grid.touching_two(edge & empty);
                    spread(
                        seeds,
                        own,
                        empty,
                        |cells| grid.around(cells) | grid.bridged(cells, empty),
                        record,
                    );
                }
                Measure::Contested => spread_by_twos(grid, edge, own, empty, record),
            }
        }
        let mut through = [[0; 64]; W];
        let mut across = FAR;
        for (word, bits) in empty.words().into_iter().enumerate() {
            for (bit, total) in through[word].iter_mut().enumerate() {
                *total =
                    (to_edge[0][word][bit] + to_edge[1][word][bit] + u8::from(bits >> bit & 1 == 1)).min(FAR);
                across = across.min(*total);
            }
        }
        Self { to_edge, through, across }
    }

    pub fn to_edge(&self, edge: usize) -> &[u8] {
        self.to_edge[edge].as_flattened()
    }

    /// The distance from edge to edge by way of each cell.
    pub fn through(&self) -> &[u8] {
        self.through.as_flattened()
    }

    /// The cells that lie on a shortest way across.
    pub fn shortest_ways(&self, grid: &Grid<W>) -> Cells<W> {
        let is_shortest = |&cell: &u16| self.across < FAR && self.through()[usize::from(cell)] == self.across;
        grid.all.into_iter().filter(is_shortest).collect()
    }
}

#[inline]
fn spread<const W: usize>(
    seeds: Cells<W>,
    own: Cells<W>,
    empty: Cells<W>,
    reach: impl Fn(Cells<W>) -> Cells<W>,
    mut record: impl FnMut(Cells<W>, u8),
) {
    let mut open = own | empty;
    let mut layer = seeds & open;
    for distance in 0..FAR {
        if layer.is_empty() {
            return;
        }
        open -= layer;
        let mut stones = layer & own;
        while !stones.is_empty() {
            let found = reach(stones) & open;
            open -= found;
            layer |= found;
            stones = found & own;
        }
        record(layer, distance);
        layer = reach(layer & empty) & open;
    }
}

#[inline]
fn spread_by_twos<const W: usize>(
    grid: &Grid<W>,
    edge: Cells<W>,
    own: Cells<W>,
    empty: Cells<W>,
    mut record: impl FnMut(Cells<W>, u8),
) {
    let rooted = grid.flood(edge, own);
    let mut layer = rooted | (edge | grid.around(rooted)) & empty;
    let mut reached = Cells::NONE;
    for distance in 0..FAR {
        if layer.is_empty() {
            return;
        }
        reached |= layer;
        record(layer, distance);
        let reached_empty = reached & empty;
        layer = grid.touching_two(reached_empty) & empty;
        let mut touched = grid.around(reached_empty) & (own - reached);
        while let Some(stone) = touched.first() {
            let group = grid.flood(Cells::one(stone), own);
            touched -= group;
            let liberties = grid.around(group) & empty;
            if (liberties & reached).len() >= 2 {
                layer |= group | liberties;
            }
        }
        layer -= reached;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    fn across(size: &str, moves: &str, colour: Colour, measure: Measure) -> u8 {
        let (grid, state) = position(size, moves);
        Distances::new(&grid, &state, colour, measure).across
    }

    #[test]
    fn a_solid_chain_counts_every_gap() {
        assert_eq!(across("5x3", "", Colour::Red, Measure::Solid), 3);
        assert_eq!(across("5x3", "", Colour::Blue, Measure::Solid), 5);
        assert_eq!(across("5", "c2 a1 b4", Colour::Red, Measure::Solid), 3);
        assert_eq!(across("2", "a1 b2 a2", Colour::Blue, Measure::Solid), FAR);
    }

    #[test]
    fn a_bridge_is_free_until_it_is_entered() {
        assert_eq!(across("5", "c2 a1 b4", Colour::Red, Measure::Bridged), 0);
        assert_eq!(across("5", "c2 a1 b4 b3", Colour::Red, Measure::Bridged), 1);
    }

    #[test]
    fn a_single_way_does_not_count_when_contested() {
        assert_eq!(across("1x4", "", Colour::Red, Measure::Contested), FAR);
        assert_eq!(across("3", "", Colour::Red, Measure::Contested), 3);
    }
}
