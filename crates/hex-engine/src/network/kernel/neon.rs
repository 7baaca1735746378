//! The kernel for NEON with dot products. It works on several cells at once, so each weight is loaded
//! once for all. Activations stop at 127, so they can be read as signed bytes.

use std::arch::aarch64::{int8x16_t, int16x8_t, int32x4_t, vdupq_n_s8, vdupq_n_s32, vuzp1q_s16};

use bytemuck::cast;

use super::pass::Pass;
use crate::network::GROUP;
use crate::network::forward::{Workspace, forward};
use crate::network::weights::Weights;

#[target_feature(enable = "neon,dotprod")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        let (batches, rest) = pass.layout.places.as_chunks::<4>();
        for group in 0..pass.layer.scale.len() {
            convolve(&mut pass, group, batches);
            convolve::<1>(&mut pass, group, rest.as_chunks().0);
        }
    });
}

#[target_feature(enable = "neon,dotprod")]
fn convolve<const CELLS: usize>(pass: &mut Pass, group: usize, batches: &[[usize; CELLS]]) {
    let (plane, groups): (&[int8x16_t], _) = (bytemuck::cast_slice(pass.input), pass.layer.inputs / GROUP);
    let output = &mut pass.sums[group..];
    // Where each vector of inputs is in a cell's window, in the order of the weights.
    let (offsets, stride) = (&mut pass.scratch.offsets, pass.layout.stride);
    let taps = [0, 1, stride - 1, stride, stride + 1, 2 * stride - 1, 2 * stride];
    offsets.clear();
    offsets.extend(taps.into_iter().flat_map(|tap| tap * groups..(tap + 1) * groups));
    let weights = &pass.layer.quads.as_chunks::<4>().0[group * offsets.len()..];
    for places in batches {
        // Windows of one length share one check of bounds.
        let mut windows = [&plane[..0]; CELLS];
        for (window, place) in windows.iter_mut().zip(places) {
            *window = &plane[(place - stride) * groups..][..(2 * stride + 1) * groups];
        }
        let mut sums = [[vdupq_n_s32(0); 4]; CELLS];
        for (&at, weights) in offsets.iter().zip(weights) {
            let mut inputs = [vdupq_n_s8(0); CELLS];
            for (inputs, window) in inputs.iter_mut().zip(windows) {
                *inputs = window[at];
            }
            add_quad::<0, CELLS>(&mut sums, inputs, cast(weights[0]));
            add_quad::<1, CELLS>(&mut sums, inputs, cast(weights[1]));
            add_quad::<2, CELLS>(&mut sums, inputs, cast(weights[2]));
            add_quad::<3, CELLS>(&mut sums, inputs, cast(weights[3]));
        }
        for (sums, &place) in sums.into_iter().zip(places) {
            let [a, b, c, d]: [int16x8_t; 4] = cast(sums);
            output[place * pass.layer.scale.len()] = cast([vuzp1q_s16(a, b), vuzp1q_s16(c, d)]);
        }
    }
}

/// Adds the products of one of the four quads of each cell's inputs.
#[inline]
#[target_feature(enable = "neon,dotprod")]
#[expect(unsafe_code, reason = "stable Rust has no intrinsic for this instruction")]
fn add_quad<const QUAD: usize, const CELLS: usize>(
    sums: &mut [[int32x4_t; 4]; CELLS],
    inputs: [int8x16_t; CELLS],
    weights: [int8x16_t; 4],
) {
    for (sums, inputs) in sums.iter_mut().zip(inputs) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            // SAFETY: the instruction is enabled for this function, and touches only these registers.
            unsafe {
                std::arch::asm!(
                    "sdot {sum:v}.4s, {weights:v}.16b, {inputs:v}.4b[{quad}]",
                    sum = inout(vreg) *sum,
                    weights = in(vreg) weights,
                    inputs = in(vreg) inputs,
                    quad = const QUAD,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
        }
    }
}
