//! What the network is shown of a position.

use hex_core::{Colour, Size};

use crate::board::{Distances, Grid, Index, Measure, State, index_of};

/// The inputs for each cell.
pub const INPUTS: usize = 32;
pub type Row = [u8; INPUTS];

/// An input of 1.0.
const ONE: u8 = 32;
const PLANES_FOR_A_SIDE: usize = 13;

/// Inputs fall with distance, most steeply where a step matters most.
const NEARNESS: [u8; 256] =
    padded(&[64, 48, 37, 29, 23, 18, 14, 11, 9, 7, 6, 5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1]);
const DIRECTNESS: [u8; 256] = padded(&[48, 24, 12, 6, 3, 1]);

const fn padded(values: &[u8]) -> [u8; 256] {
    let mut table = [0; 256];
    table.split_at_mut(values.len()).0.copy_from_slice(values);
    table
}

/// How the network sees a board: transposed if need be, so that the mover plays from top to bottom.
#[derive(Clone, Copy)]
pub struct View {
    pub mover: Colour,
    /// Whether it is also given half a turn.
    pub turned: bool,
}

impl View {
    pub fn shape(self, size: Size) -> Size {
        if self.mover == Colour::Red { size } else { size.transposed() }
    }

    /// For each cell, its number on the board as it is seen.
    pub fn order(self, size: Size) -> impl Iterator<Item = usize> {
        size.cells().map(move |cell| {
            let cell = if self.mover == Colour::Red { cell } else { cell.transposed() };
            let number = usize::from(index_of(self.shape(size), cell));
            if self.turned { size.area() - 1 - number } else { number }
        })
    }
}

/// Writes each cell's inputs to `rows[places[cell]]`, from the view of the colour to move. With
/// `turned`, each colour's two edges change roles, as they do after half a turn of the board.
pub fn write<const W: usize>(
    grid: &Grid<W>,
    state: &State<W>,
    turned: bool,
    places: &[usize],
    rows: &mut [Row],
) {
    let places = &places[..grid.size.area()];
    let edge_order = if turned { [1, 0] } else { [0, 1] };
    let mut shared = [0; INPUTS];
    shared[INPUTS - 1] = ONE;
    let measures = [Measure::Solid, Measure::Bridged, Measure::Contested];
    let colours: [Colour; 2] = [state.turn, state.turn.other()];
    let distances =
        colours.map(|colour| measures.map(|measure| Distances::new(grid, state, colour, measure)));
    for (side, distances) in distances.iter().enumerate() {
        for (measure, distances) in distances.iter().enumerate() {
            shared[side * PLANES_FOR_A_SIDE + measure * 4 + 3] = NEARNESS[usize::from(distances.across)];
        }
    }

    for (cell, &place) in places.iter().enumerate() {
        let row = &mut rows[place];
        *row = shared;
        for (side, distances) in distances.iter().enumerate() {
            for (measure, distances) in distances.iter().enumerate() {
                let plane = side * PLANES_FOR_A_SIDE + measure * 4;
                row[plane] = NEARNESS[usize::from(distances.to_edge(edge_order[0])[cell])];
                row[plane + 1] = NEARNESS[usize::from(distances.to_edge(edge_order[1])[cell])];
                let through = distances.through()[cell];
                let detour = if through == crate::board::FAR { through } else { through - distances.across };
                row[plane + 2] = DIRECTNESS[usize::from(detour)];
            }
        }
    }

    let mut mark = |cell: Index, plane: usize| rows[places[usize::from(cell)]][plane] = 2 * ONE;
    for (side, colour) in colours.into_iter().enumerate() {
        state.stones(colour).into_iter().for_each(|cell| mark(cell, side * PLANES_FOR_A_SIDE + 12));
        for (role, edge) in edge_order.into_iter().enumerate() {
            let plane = 2 * PLANES_FOR_A_SIDE + side * 2 + role;
            grid.edges(colour)[edge].into_iter().for_each(|cell| mark(cell, plane));
        }
    }
    state.empty(grid).into_iter().for_each(|cell| mark(cell, INPUTS - 2));
}
