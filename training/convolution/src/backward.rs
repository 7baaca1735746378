//! Both gradients in one sweep: each is a sum over the taps of every activation that is not zero.

use bytemuck::Zeroable;
use pulp::Simd;

use crate::{Shape, TAPS, Tiled, as_tiles, as_tiles_mut, bits};

/// The cells that are taken at a time, so that their gradients fit in the nearest cache.
const CELLS: usize = u64::BITS as usize;

pub struct Backward<'a> {
    pub input: &'a [f32],
    pub weights: &'a [f32],
    pub output_gradient: &'a [f32],
    pub input_gradient: &'a mut [f32],
    pub weight_gradient: &'a mut [f32],
}

#[derive(Clone, Copy, Default)]
struct Activation {
    value: f32,
    place: usize,
    /// Its number in the input.
    number: usize,
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned<T>(T);

impl Tiled for Backward<'_> {
    #[inline(always)]
    fn run<S: Simd, const N: usize>(self, simd: S, shape: Shape, tiles: usize) {
        let Shape { columns, inputs, .. } = shape;
        let (weights, output_gradient) =
            (as_tiles::<S, N>(self.weights), as_tiles::<S, N>(self.output_gradient));
        let weight_gradient = as_tiles_mut::<S, N>(self.weight_gradient);
        let (stride, zero) = (columns + 2, S::f32s::zeroed());
        let places: Vec<_> = (0..shape.area()).map(|cell| cell / columns * stride + cell % columns).collect();
        // One tile of one board's gradient, inside a border of zeros.
        let mut plane = vec![Aligned([zero; N]); (shape.rows + 2) * stride];
        let (mut nonzero, mut dots) = ([Activation::default(); CELLS], [Aligned(zero); CELLS]);
        let mut active_cells = vec![0_u64; inputs];
        let share = places.len().div_ceil(places.len().div_ceil(CELLS));
        for first_cell in (0..shape.boards).map(|board| board * shape.area()) {
            for tile in 0..tiles {
                let penalty = if tile == 0 { shape.penalty } else { 0.0 };
                for (cell, place) in (first_cell..).zip(&places) {
                    plane[place + stride + 1].0 = output_gradient[cell * tiles + tile];
                }
                for (first_cell, places) in (first_cell..).step_by(share).zip(places.chunks(share)) {
                    active_cells.fill(0);
                    let cells = self.input[first_cell * inputs..].chunks_exact(inputs).take(places.len());
                    for (cell, values) in cells.enumerate() {
                        for (active, &value) in active_cells.iter_mut().zip(values) {
                            *active |= u64::from(value > 0.0) << cell;
                        }
                    }
                    for (channel, &active) in
                        active_cells.iter().enumerate().filter(|&(_, &active)| active != 0)
                    {
                        let count = active.count_ones() as usize;
                        for (activation, cell) in nonzero.iter_mut().zip(bits(active)) {
                            let number = (first_cell + cell) * inputs + channel;
                            *activation = Activation {
                                value: shape.clamp(self.input[number]),
                                place: places[cell],
                                number,
                            };
                        }
                        let (nonzero, dots) = (&nonzero[..count], &mut dots[..count]);
                        dots.fill(Aligned(zero));
                        for (tap, (down, across)) in TAPS.into_iter().enumerate() {
                            // An input reaches the cell that lies opposite the tap.
                            let plane = &plane[(2 - down) * stride + 2 - across..];
                            let at = (tap * inputs + channel) * tiles + tile;
                            sweep(simd, nonzero, plane, weights[at], &mut weight_gradient[at], dots);
                        }
                        for (activation, dot) in nonzero.iter().zip(dots) {
                            let slope = f32::from(activation.value < shape.ceiling);
                            let gradient = simd.reduce_sum_f32s(dot.0) + penalty / (activation.value + 0.25);
                            self.input_gradient[activation.number] += slope * gradient;
                        }
                    }
                }
            }
        }
    }
}

/// One tap of one input channel. The lanes of each of `dots` add up to an activation's gradient.
#[inline(always)]
fn sweep<S: Simd, const N: usize>(
    simd: S,
    nonzero: &[Activation],
    plane: &[Aligned<[S::f32s; N]>],
    weights: [S::f32s; N],
    weight_gradient: &mut [S::f32s; N],
    dots: &mut [Aligned<S::f32s>],
) {
    let mut sums = *weight_gradient;
    for (activation, Aligned(dot)) in nonzero.iter().zip(dots) {
        let (value, gradient) = (simd.splat_f32s(activation.value), &plane[activation.place].0);
        // Two chains of products overlap where one would wait on itself.
        let mut totals = [*dot, S::f32s::zeroed()];
        for vector in 0..N {
            sums[vector] = simd.mul_add_e_f32s(value, gradient[vector], sums[vector]);
            totals[vector % 2] = simd.mul_add_e_f32s(weights[vector], gradient[vector], totals[vector % 2]);
        }
        *dot = simd.add_f32s(totals[0], totals[1]);
    }
    *weight_gradient = sums;
}
