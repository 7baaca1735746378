//! One convolution over a board: what every kernel is handed.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the kernel's instructions")]

use hex_core::Size;

use crate::network::weights::{Convolution, Sums};

/// Kernels may run this far past the last row of the border.
const SPARE_PLACES: usize = 8;

/// Where the cells lie in a plane: row by row, inside a border of zeros.
pub struct Layout {
    /// The place of each cell.
    pub places: Vec<usize>,
    /// The places in a row, with the one that borders it.
    pub stride: usize,
    /// The places in all, which are a multiple of four.
    pub length: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width()) + 1;
        let places =
            size.cells().map(|cell| (usize::from(cell.row) + 1) * stride + usize::from(cell.col) + 1);
        Self {
            places: places.collect(),
            stride,
            length: ((usize::from(size.height()) + 2) * stride + SPARE_PLACES).next_multiple_of(4),
        }
    }

    /// The place after the last cell.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.places.last().map_or(0, |last| last + 1)
    }

    /// The places of each row's cells.
    #[inline(always)]
    #[cfg(target_arch = "x86_64")]
    pub fn rows(&self) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let stride = self.stride;
        (stride + 1..self.end()).step_by(stride).map(move |first| first..first + stride - 1)
    }
}

/// Memory that kernels keep from one pass to the next.
#[derive(Default)]
pub struct Scratch {
    /// For the kernels that scatter, a bit for each unit of the input that is not zero.
    pub nonzero: Vec<u8>,
    /// For the NEON kernel, where each vector that it reads is in the plane.
    #[cfg(target_arch = "aarch64")]
    pub offsets: Vec<usize>,
}

pub struct Pass<'a> {
    pub layer: &'a Convolution,
    pub layout: &'a Layout,
    /// By place and channel.
    pub input: &'a [u8],
    pub scratch: &'a mut Scratch,
    /// What the kernel works out, by place and group. Those of the border may hold anything.
    pub sums: &'a mut [Sums],
}
