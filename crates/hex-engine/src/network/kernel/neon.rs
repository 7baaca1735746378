//! The kernel for NEON with dot products. It works on several cells at once, so each weight is loaded
//! once for all. Activations stop at 127, so they can be read as signed bytes.

use std::arch::aarch64::{int8x16_t, int16x8_t, int32x4_t, vdupq_n_s32, vuzp1q_s16};

use bytemuck::cast;

use super::pass::Pass;
use crate::network::GROUP;
use crate::network::forward::{Workspace, forward};
use crate::network::weights::{Tile, Weights};

#[target_feature(enable = "neon,dotprod")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        let (batches, rest) = pass.layout.places.as_chunks::<4>();
        for tile in &pass.layer.tiles {
            for group in 0..tile.groups {
                convolve(&mut pass, tile, group, batches);
                convolve::<1>(&mut pass, tile, group, rest.as_chunks().0);
            }
        }
    });
}

#[target_feature(enable = "neon,dotprod")]
fn convolve<const CELLS: usize>(pass: &mut Pass, tile: &Tile, group: usize, batches: &[[usize; CELLS]]) {
    let (plane, groups): (&[int8x16_t], _) = (bytemuck::cast_slice(pass.input), pass.layer.inputs / GROUP);
    let output = &mut pass.sums[tile.first_group + group..];
    for places in batches {
        let mut sums = [[vdupq_n_s32(0); 4]; CELLS];
        let mut weights = tile.quads.chunks_exact(4 * tile.groups);
        for run in pass.layout.runs() {
            let length = run.taps * groups;
            let windows =
                places.map(|place| &plane[(place - pass.layout.stride + run.offset) * groups..][..length]);
            for (at, weights) in (0..length).zip(&mut weights) {
                let inputs = windows.map(|window| window[at]);
                add_quad::<0, CELLS>(&mut sums, inputs, cast(weights[group]));
                add_quad::<1, CELLS>(&mut sums, inputs, cast(weights[tile.groups + group]));
                add_quad::<2, CELLS>(&mut sums, inputs, cast(weights[2 * tile.groups + group]));
                add_quad::<3, CELLS>(&mut sums, inputs, cast(weights[3 * tile.groups + group]));
            }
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
