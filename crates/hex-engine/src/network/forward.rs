//! One pass through the network, in integers, so that every processor gives the same result.
//!
//! An activation is 0 to 127 and 32 of them make 1.0. Everything here is inlined into each kernel,
//! where the compiler vectorises it with that kernel's instructions.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the kernel's instructions")]

use hex_core::Size;

use super::weights::{Convolution, Dense, Filter, Network};
use super::{CHANNELS, POOLED, Row, TAPS};

/// One cell's sums, or its values on the residual path.
pub type Sums = [i32; CHANNELS];

/// Kernels work on a number of cells at once that divides this.
const LARGEST_TILE: usize = 8;
/// Pooled values and hidden units keep four more bits than an activation.
const FINE: i32 = 16;

/// The memory that a pass works in. Cells lie row by row inside a border of zeros.
pub struct Workspace {
    cells: usize,
    /// The place of each cell in the planes, then spare places that fill the last tile.
    pub places: Vec<usize>,
    stride: isize,
    /// The way from a cell's place to that of each tap.
    taps: [isize; TAPS],
    pub input: Vec<Row>,
    hidden: Vec<Row>,
    residual: Vec<Sums>,
    /// Each cell's logit, with 15 bits of fraction.
    pub policy: Vec<i32>,
    /// The logit of the mover's chance to win, with 19 bits of fraction.
    pub value: i32,
}

impl Workspace {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width()) + 1;
        let mut places: Vec<_> = size
            .cells()
            .map(|cell| (usize::from(cell.row) + 1) * stride + usize::from(cell.col) + 1)
            .collect();
        let spare = (usize::from(size.height()) + 2) * stride + 1;
        places.resize(size.area().next_multiple_of(LARGEST_TILE), spare);
        let plane = vec![[0; CHANNELS]; spare + stride + 1];
        Self {
            cells: size.area(),
            stride: stride.cast_signed(),
            taps: [0; TAPS],
            input: plane.clone(),
            hidden: plane,
            residual: vec![[0; CHANNELS]; places.len()],
            places,
            policy: vec![0; size.area()],
            value: 0,
        }
    }

    /// The network always plays from top to bottom. Permuting its taps shows it the board
    /// transposed or turned, with no cell moved.
    pub fn orient(&mut self, transposed: bool, turned: bool) {
        const STEPS: [(isize, isize); TAPS] = [(0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1)];
        self.taps = STEPS.map(|(cols, rows)| {
            let (cols, rows) = if transposed { (rows, cols) } else { (cols, rows) };
            (rows * self.stride + cols) * if turned { -1 } else { 1 }
        });
    }
}

/// The inputs of a convolution for `TILE` cells.
#[derive(Clone, Copy)]
pub struct Tile<'a, const TILE: usize> {
    plane: &'a [Row],
    places: &'a [usize; TILE],
    taps: &'a [isize; TAPS],
}

impl<'a, const TILE: usize> Tile<'a, TILE> {
    /// For each cell, the activations at one tap, in fours.
    #[inline(always)]
    pub fn at(self, tap: usize) -> [&'a [[u8; 4]; CHANNELS / 4]; TILE] {
        let mut rows = [&[[0; 4]; CHANNELS / 4]; TILE];
        for (row, place) in rows.iter_mut().zip(self.places) {
            *row = bytemuck::cast_ref(&self.plane[place.wrapping_add_signed(self.taps[tap])]);
        }
        rows
    }
}

/// Runs the network on `work.input`. `multiply` is the part that each kernel writes for itself.
#[inline(always)]
pub fn forward<const TILE: usize>(
    network: &Network,
    work: &mut Workspace,
    multiply: impl Fn(Tile<TILE>, &Filter) -> [Sums; TILE] + Copy,
) {
    let Workspace { cells, places, taps, input, hidden, residual, .. } = work;
    let layout = Layout { places, taps, multiply };
    let board = &places[..*cells];
    let (trunk, branch) = (hidden, input);

    residual.fill([0; CHANNELS]);
    layout.convolve(&network.stem, &network.stem.bias, branch, Some(residual), trunk);
    for block in &network.blocks {
        let mut bias = block.first.bias;
        if let Some(overview) = &block.overview {
            for (bias, extra) in bias.iter_mut().zip(dense(overview, &pool(trunk, board))) {
                *bias = bias.wrapping_add(extra << 2);
            }
        }
        layout.convolve(&block.first, &bias, trunk, None, branch);
        layout.convolve(&block.second, &block.second.bias, branch, Some(residual), trunk);
    }

    for (logit, &place) in work.policy.iter_mut().zip(board) {
        *logit = dot(&network.policy, &trunk[place].map(i16::from));
    }
    let mut units = [0; super::VALUE_UNITS];
    for (unit, sum) in units.iter_mut().zip(dense(&network.value_hidden, &pool(trunk, board))) {
        *unit = narrow((sum >> 10).clamp(0, 127 * FINE));
    }
    [work.value] = dense(&network.value, &units);
}

struct Layout<'a, F> {
    places: &'a [usize],
    taps: &'a [isize; TAPS],
    multiply: F,
}

impl<F> Layout<'_, F> {
    #[inline(always)]
    fn convolve<const TILE: usize>(
        &self,
        layer: &Convolution,
        bias: &Sums,
        plane: &[Row],
        mut residual: Option<&mut [Sums]>,
        output: &mut [Row],
    ) where
        F: Fn(Tile<TILE>, &Filter) -> [Sums; TILE],
    {
        for (tile, places) in self.places.as_chunks::<TILE>().0.iter().enumerate() {
            let sums = (self.multiply)(Tile { plane, places, taps: self.taps }, &layer.filter);
            for (slot, (sums, &place)) in sums.iter().zip(places).enumerate() {
                let mut values =
                    residual.as_ref().map_or([0; CHANNELS], |residual| residual[tile * TILE + slot]);
                let mut row = [0; CHANNELS];
                for channel in 0..CHANNELS {
                    let change = sums[channel].wrapping_mul(layer.scale[channel]).wrapping_add(bias[channel]);
                    values[channel] = values[channel].wrapping_add(change);
                    row[channel] = activation(values[channel]);
                }
                output[place] = row;
                if let Some(residual) = &mut residual {
                    residual[tile * TILE + slot] = values;
                }
            }
        }
    }
}

#[inline(always)]
#[expect(clippy::cast_sign_loss, reason = "the value is clamped first")]
fn activation(value: i32) -> u8 {
    (value >> 16).clamp(0, 127) as u8
}

#[inline(always)]
#[expect(clippy::cast_possible_truncation, reason = "callers pass at most 127 * FINE")]
fn narrow(value: i32) -> i16 {
    value as i16
}

/// Each channel's mean over the board, then its maximum.
#[inline(always)]
fn pool(plane: &[Row], board: &[usize]) -> [i16; POOLED] {
    // 361 cells of at most 127 fit in 16 bits.
    let (mut totals, mut peaks) = ([0_u16; CHANNELS], [0_u8; CHANNELS]);
    for &place in board {
        let row = &plane[place];
        for channel in 0..CHANNELS {
            totals[channel] = totals[channel].wrapping_add(u16::from(row[channel]));
            peaks[channel] = peaks[channel].max(row[channel]);
        }
    }
    let share = (FINE << 16) / i32::try_from(board.len()).unwrap_or(i32::MAX);
    let mut pooled = [0; POOLED];
    for channel in 0..CHANNELS {
        pooled[channel] = narrow((i32::from(totals[channel]) * share + (1 << 15)) >> 16);
        pooled[CHANNELS + channel] = narrow(i32::from(peaks[channel]) * FINE);
    }
    pooled
}

#[inline(always)]
fn dense<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Dense<INPUTS, OUTPUTS>,
    inputs: &[i16; INPUTS],
) -> [i32; OUTPUTS] {
    let mut outputs = layer.bias;
    for (output, weights) in outputs.iter_mut().zip(&layer.weights) {
        *output = output.wrapping_add(dot(weights, inputs));
    }
    outputs
}

#[inline(always)]
fn dot<const LENGTH: usize>(weights: &[i16; LENGTH], inputs: &[i16; LENGTH]) -> i32 {
    let mut sum = 0_i32;
    for (&weight, &input) in weights.iter().zip(inputs) {
        sum = sum.wrapping_add(i32::from(weight) * i32::from(input));
    }
    sum
}
