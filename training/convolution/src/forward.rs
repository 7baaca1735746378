//! Each cell's outputs, from the activations around it that are not zero.

use pulp::Simd;

use crate::{Shape, TAPS, Tiled, as_tiles, as_tiles_mut, bits};

/// The first tap and the count of taps in each row of the kernel.
const RUNS: [(usize, usize); 3] = [(0, 2), (2, 3), (5, 2)];

pub struct Forward<'a> {
    pub input: &'a [f32],
    pub weights: &'a [f32],
    pub output: &'a mut [f32],
}

impl Tiled for Forward<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(self, simd: S, shape: Shape, tiles: usize) {
        let Shape { rows, columns, inputs, .. } = shape;
        let weights = as_tiles::<S, N>(self.weights);
        let mut nonzero = Nonzero::new(shape);
        let outputs = as_tiles_mut::<S, N>(self.output).chunks_mut(shape.area() * tiles);
        for (input, output) in self.input.chunks(shape.area() * inputs).zip(outputs) {
            nonzero.find(shape, input, tiles);
            // The weights of one run of taps fit in the nearest cache.
            for (first_tap, taps) in RUNS {
                let (down, across) = TAPS[first_tap];
                for tile in 0..tiles {
                    for row in 0..rows {
                        for column in 0..columns {
                            let place = (row + down) * (columns + 2) + column + across;
                            let shift = (first_tap.wrapping_sub(place)).wrapping_mul(inputs * tiles);
                            let output = &mut output[(row * columns + column) * tiles + tile];
                            let mut sums = *output;
                            for &(number, activation) in nonzero.of(place, taps) {
                                let weights = &weights[number.wrapping_add(shift.wrapping_add(tile))];
                                let activation = simd.splat_f32s(activation);
                                for (sum, &weights) in sums.iter_mut().zip(weights) {
                                    *sum = simd.mul_add_e_f32s(activation, weights, *sum);
                                }
                            }
                            *output = sums;
                        }
                    }
                }
            }
        }
    }
}

/// A board's activations that are not zero. Places count the cells of a border around it too.
struct Nonzero {
    /// Each with its number by place, channel and tile.
    activations: Vec<(usize, f32)>,
    /// For each place, how many of them come before it.
    starts: Vec<usize>,
}

impl Nonzero {
    fn new(shape: Shape) -> Self {
        let places = (shape.rows + 2) * (shape.columns + 2);
        Self { activations: vec![(0, 0.0); shape.area() * shape.inputs], starts: vec![0; places + 1] }
    }

    #[inline(always)]
    fn find(&mut self, shape: Shape, input: &[f32], tiles: usize) {
        let (activations, mut cells) = (&mut self.activations[..], input.chunks_exact(shape.inputs));
        let (mut count, stride) = (0, shape.columns + 2);
        for (row, starts) in self.starts[1..].chunks_mut(stride).enumerate() {
            for (column, start) in starts.iter_mut().enumerate() {
                let is_cell = (1..=shape.rows).contains(&row) && (1..=shape.columns).contains(&column);
                let values = is_cell.then(|| cells.next()).flatten().unwrap_or_default();
                for (first, values) in
                    ((row * stride + column) * shape.inputs..).step_by(64).zip(values.chunks(64))
                {
                    for channel in bits(positive(values)) {
                        activations[count] = ((first + channel) * tiles, shape.clamp(values[channel]));
                        count += 1;
                    }
                }
                *start = count;
            }
        }
    }

    #[inline(always)]
    fn of(&self, first: usize, places: usize) -> &[(usize, f32)] {
        &self.activations[self.starts[first]..self.starts[first + places]]
    }
}

/// A bit for each value, which is set if it is above zero.
#[inline(always)]
fn positive(values: &[f32]) -> u64 {
    let mut set = 0;
    for (bit, &value) in values.iter().enumerate() {
        set |= u64::from(value > 0.0) << bit;
    }
    set
}
