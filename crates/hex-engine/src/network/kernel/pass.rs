//! One convolution over a board: what every kernel is handed, and the steps that they share.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the kernel's instructions")]

use hex_core::Size;

use super::sparse::Nonzero;
use crate::network::GROUP;
use crate::network::weights::{Convolution, Sums};

/// Where the cells lie in a plane: row by row, inside a border of zeros.
pub struct Layout {
    /// The place of each cell.
    pub places: Vec<usize>,
    /// The places in a row, with the one that borders it.
    pub stride: usize,
    /// The places in all, which are a multiple of four.
    pub length: usize,
}

/// Taps that are next to each other both in a plane and in the weights.
#[derive(Clone, Copy)]
pub struct Run {
    pub first_tap: usize,
    pub taps: usize,
    /// The place of its first tap, counted from that of tap 0.
    pub offset: usize,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width()) + 1;
        let places =
            size.cells().map(|cell| (usize::from(cell.row) + 1) * stride + usize::from(cell.col) + 1);
        Self {
            places: places.collect(),
            stride,
            length: ((usize::from(size.height()) + 2) * stride + 1).next_multiple_of(4),
        }
    }

    /// The taps of a cell `*`, in three runs. Tap 0 is `stride` places before the cell.
    ///
    /// ```text
    ///  0 1
    /// 2 * 4
    ///  5 6
    /// ```
    #[inline(always)]
    pub fn runs(&self) -> [Run; 3] {
        [
            Run { first_tap: 0, taps: 2, offset: 0 },
            Run { first_tap: 2, taps: 3, offset: self.stride - 1 },
            Run { first_tap: 5, taps: 2, offset: 2 * self.stride - 1 },
        ]
    }
}

/// Memory that kernels keep from one pass to the next.
#[derive(Default)]
pub struct Scratch {
    pub nonzero: Nonzero,
    /// For the VNNI kernel, where each quad that it reads is: in the plane, and in the weights.
    #[cfg(target_arch = "x86_64")]
    pub quads: Vec<(usize, usize)>,
    /// For the AVX2 kernel, each pair of the plane twice over.
    #[cfg(target_arch = "x86_64")]
    pub doubled: Vec<u32>,
}

pub struct Pass<'a> {
    pub layer: &'a Convolution,
    pub layout: &'a Layout,
    /// By place and channel.
    pub input: &'a [u8],
    pub scratch: &'a mut Scratch,
    pub output: Output<'a>,
}

/// The epilogue of a convolution. Its planes are by place and group.
pub struct Output<'a> {
    pub scale: &'a [Sums],
    pub bias: &'a [Sums],
    pub residual: Option<&'a mut [Sums]>,
    pub plane: &'a mut [[u8; GROUP]],
}

impl Output<'_> {
    #[inline(always)]
    pub fn tile<const GROUPS: usize>(&mut self, first_group: usize) -> TileOutput<'_, GROUPS> {
        TileOutput {
            scale: std::array::from_fn(|group| self.scale[first_group + group]),
            bias: std::array::from_fn(|group| self.bias[first_group + group]),
            groups_in_a_place: self.scale.len(),
            residual: self.residual.as_mut().map(|residual| &mut residual[first_group..]),
            plane: &mut self.plane[first_group..],
        }
    }
}

/// One tile's part of an [`Output`].
pub struct TileOutput<'a, const GROUPS: usize> {
    scale: [Sums; GROUPS],
    bias: [Sums; GROUPS],
    groups_in_a_place: usize,
    residual: Option<&'a mut [Sums]>,
    plane: &'a mut [[u8; GROUP]],
}

impl<const GROUPS: usize> TileOutput<'_, GROUPS> {
    /// Scales a cell's sums, adds them to the residual if there is one, and stores their activations.
    #[inline(always)]
    pub fn store(&mut self, place: usize, sums: [Sums; GROUPS], activate: impl Fn(Sums) -> [u8; GROUP]) {
        let at = place * self.groups_in_a_place;
        let mut values = sums;
        for (group, values) in values.iter_mut().enumerate() {
            for (channel, value) in values.0.iter_mut().enumerate() {
                *value = value
                    .wrapping_mul(self.scale[group].0[channel])
                    .wrapping_add(self.bias[group].0[channel]);
            }
        }
        if let Some(residual) = &mut self.residual {
            for (values, residual) in values.iter_mut().zip(&mut residual[at..at + GROUPS]) {
                for (value, residual) in values.0.iter_mut().zip(residual.0) {
                    *value = value.wrapping_add(residual);
                }
                *residual = *values;
            }
        }
        for (values, activations) in values.into_iter().zip(&mut self.plane[at..at + GROUPS]) {
            *activations = activate(values);
        }
    }
}

/// Evaluates an expression with `GROUPS` bound to the number of groups in a tile.
macro_rules! with_groups {
    ($tile:expr, $groups:ident => $body:expr) => {
        with_groups!($tile, $groups => $body, 1 2 3 4)
    };
    ($tile:expr, $groups:ident => $body:expr, $($count:literal)*) => {
        match $tile.groups {
            $($count => {
                const $groups: usize = $count;
                $body
            })*
            _ => unreachable!("a tile has at most GROUPS_IN_A_TILE groups"),
        }
    };
}
pub(super) use with_groups;
