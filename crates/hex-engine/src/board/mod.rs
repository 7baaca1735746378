//! Positions as sets of bits. The code is generic over the number of words in a set, since most
//! games fit in two.

mod cells;
mod distance;
mod grid;
mod state;

pub use cells::{Cells, Index, with_bit_instructions};
pub use distance::{Distances, FAR, Measure};
pub(crate) use grid::each_direction;
pub use grid::{Grid, cell_at, index_of};
pub use state::State;

/// Evaluates an expression with `W` bound to the number of words that a board of this size needs.
#[cfg_attr(feature = "internals", macro_export, doc(hidden))]
macro_rules! with_words {
    ($size:expr, $words:ident => $body:expr) => {
        match $size.area() {
            ..=128 => {
                const $words: usize = 2;
                $body
            }
            129..=192 => {
                const $words: usize = 3;
                $body
            }
            _ => {
                const $words: usize = 6;
                $body
            }
        }
    };
}
pub(crate) use with_words;
