//! Three measures of how far a colour is from its edges.
#![expect(clippy::inline_always, reason = "what is not inlined loses the bit instructions")]

use hex_core::Colour;

use super::{Cells, Grid, State, with_bit_instructions};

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
        with_bit_instructions(
            #[inline(always)]
            || Self::measured(grid, state, colour, measure),
        )
    }

    #[inline(always)]
    fn measured(grid: &Grid<W>, state: &State<W>, colour: Colour, measure: Measure) -> Self {
        let (own, empty) = (state.stones(colour), state.empty(grid));
        let mut layers = [Layers::NONE; 2];
        let edges = grid.edges(colour).into_iter().zip(&mut layers);
        match measure {
            Measure::Solid => {
                for (edge, layers) in edges {
                    *layers = spread(
                        edge,
                        own,
                        empty,
                        #[inline(always)]
                        |cells| grid.around(cells),
                    );
                }
            }
            Measure::Bridged => {
                let bridges = grid.bridges(empty);
                for (edge, layers) in edges {
                    let seeds = edge | grid.touching_two(edge & empty);
                    *layers = spread(
                        seeds,
                        own,
                        empty,
                        #[inline(always)]
                        |cells| grid.around(cells) | bridges.from(cells),
                    );
                }
            }
            Measure::Contested => {
                let mut groups = Vec::with_capacity(own.len() as usize);
                for stones in grid.groups(own) {
                    groups.push((stones, grid.around(stones) & empty));
                }
                for (edge, layers) in edges {
                    *layers = spread_by_twos(grid, edge, &groups, empty);
                }
            }
        }
        let to_edge = [layers[0].distances(), layers[1].distances()];
        let (mut through, mut across) = ([[0; 64]; W], FAR);
        add(&mut through, empty, 1);
        for (cell, total) in through.as_flattened_mut().iter_mut().enumerate() {
            *total = (*total + to_edge[0].as_flattened()[cell] + to_edge[1].as_flattened()[cell]).min(FAR);
            across = across.min(*total);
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

/// The distances that a breadth-first search has found, as one set of cells for each binary digit.
/// Unlike a loop over each layer's cells, this has no branch that depends on the position.
#[derive(Clone, Copy)]
struct Layers<const W: usize> {
    digits: [Cells<W>; 7],
    reached: Cells<W>,
}

impl<const W: usize> Layers<W> {
    const NONE: Self = Self { digits: [Cells::NONE; 7], reached: Cells::NONE };

    #[inline(always)]
    fn record(&mut self, layer: Cells<W>, mut distance: u8) {
        self.reached |= layer;
        while distance != 0 {
            self.digits[distance.trailing_zeros() as usize] |= layer;
            distance &= distance - 1;
        }
    }

    #[inline(always)]
    fn distances(&self) -> [[u8; 64]; W] {
        let mut distances = [[FAR; 64]; W];
        add(&mut distances, self.reached, FAR.wrapping_neg());
        for (place, &digit) in self.digits.iter().enumerate() {
            if place < 4 || !digit.is_empty() {
                add(&mut distances, digit, 1 << place);
            }
        }
        distances
    }
}

/// Adds `amount` to the byte of each of `cells`, in a form that the compiler vectorises.
#[inline(always)]
fn add<const W: usize>(bytes: &mut [[u8; 64]; W], cells: Cells<W>, amount: u8) {
    for (bytes, word) in bytes.iter_mut().zip(cells.words()) {
        let word = word.to_le_bytes();
        for (cell, byte) in bytes.iter_mut().enumerate() {
            *byte = byte.wrapping_add(if word[cell / 8] & 1 << (cell % 8) == 0 { 0 } else { amount });
        }
    }
}

#[inline(always)]
fn spread<const W: usize>(
    seeds: Cells<W>,
    own: Cells<W>,
    empty: Cells<W>,
    reach: impl Fn(Cells<W>) -> Cells<W>,
) -> Layers<W> {
    let (mut layers, mut open) = (Layers::NONE, own | empty);
    let mut layer = seeds & open;
    for distance in 0..FAR {
        if layer.is_empty() {
            break;
        }
        open -= layer;
        let mut stones = layer & own;
        while !stones.is_empty() {
            let found = reach(stones) & open;
            open -= found;
            layer |= found;
            stones = found & own;
        }
        layers.record(layer, distance);
        layer = reach(layer & empty) & open;
    }
    layers
}

/// `groups` are the colour's, each with its liberties.
#[inline(always)]
fn spread_by_twos<const W: usize>(
    grid: &Grid<W>,
    edge: Cells<W>,
    groups: &[(Cells<W>, Cells<W>)],
    empty: Cells<W>,
) -> Layers<W> {
    let (mut layers, mut layer) = (Layers::NONE, edge & empty);
    for &(stones, liberties) in groups {
        layer |= (stones | liberties).only_if(stones.meets(edge));
    }
    for distance in 0..FAR {
        if layer.is_empty() {
            break;
        }
        layers.record(layer, distance);
        layer = grid.touching_two(layers.reached & empty) & empty;
        for &(stones, liberties) in groups {
            layer |= (stones | liberties).only_if((liberties & layers.reached).len() >= 2);
        }
        layer -= layers.reached;
    }
    layers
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
