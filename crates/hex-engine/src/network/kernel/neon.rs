//! Kernels for NEON. Activations stop at 127, so they can be read as signed bytes.

use std::arch::aarch64::{
    int8x16_t, int32x4_t, uint16x8_t, vaddvq_u16, vandq_u16, vdupq_n_s8, vdupq_n_s32, vdupq_n_u16,
    vget_low_s8, vmaxq_s8, vmull_high_s8, vmull_s8, vpadalq_s16, vqmovn_high_s16, vqmovn_s16,
    vreinterpretq_s8_u16, vreinterpretq_s16_s32, vtstq_u16, vuzp2q_s16,
};

use bytemuck::cast;

use super::pass::{Pass, with_groups};
use crate::network::GROUP;
use crate::network::forward::{Workspace, forward};
use crate::network::weights::{Sums, Tile, Weights};

/// Without dot products it skips zeros.
#[target_feature(enable = "neon")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        pass.scratch.nonzero.find(pass.layout, pass.input, pass.layer.inputs, |pairs| nonzero(cast(pairs)));
        for tile in &pass.layer.tiles {
            with_groups!(tile, GROUPS => convolve_sparse::<GROUPS>(&mut pass, tile));
        }
    });
}

#[target_feature(enable = "neon")]
fn nonzero(pairs: uint16x8_t) -> u8 {
    let bits = cast([1_u16, 2, 4, 8, 16, 32, 64, 128]);
    vaddvq_u16(vandq_u16(vtstq_u16(pairs, pairs), bits)).to_le_bytes()[0]
}

#[target_feature(enable = "neon")]
fn convolve_sparse<const GROUPS: usize>(pass: &mut Pass, tile: &Tile) {
    let (plane, weights) = (bytemuck::cast_slice(pass.input), tile.pairs.as_chunks::<GROUPS>().0);
    let mut output = pass.output.tile::<GROUPS>(tile.first_group);
    for &place in &pass.layout.places {
        let mut sums = [[vdupq_n_s32(0); 4]; GROUPS];
        for run in pass.layout.runs() {
            pass.scratch.nonzero.each(plane, weights, (place - pass.layout.stride, run), |pair, weights| {
                let inputs = vreinterpretq_s8_u16(vdupq_n_u16(pair));
                for (sums, &weights) in sums.iter_mut().zip(weights) {
                    for (half, weights) in cast::<_, [int8x16_t; 2]>(weights).into_iter().enumerate() {
                        let low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
                        sums[2 * half] = vpadalq_s16(sums[2 * half], low);
                        sums[2 * half + 1] = vpadalq_s16(sums[2 * half + 1], vmull_high_s8(inputs, weights));
                    }
                }
            });
        }
        output.store(place, sums.map(cast), |values| activate(values));
    }
}

/// With them it works on several cells at once, so each weight is loaded once for all.
#[target_feature(enable = "neon,dotprod")]
pub fn run_dot_product(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        let (batches, rest) = pass.layout.places.as_chunks::<4>();
        for tile in &pass.layer.tiles {
            for group in 0..tile.groups {
                convolve_dense(&mut pass, tile, group, batches);
                convolve_dense::<1>(&mut pass, tile, group, rest.as_chunks().0);
            }
        }
    });
}

#[target_feature(enable = "neon,dotprod")]
fn convolve_dense<const CELLS: usize>(
    pass: &mut Pass,
    tile: &Tile,
    group: usize,
    batches: &[[usize; CELLS]],
) {
    let (plane, groups): (&[int8x16_t], _) = (bytemuck::cast_slice(pass.input), pass.layer.inputs / GROUP);
    let mut output = pass.output.tile::<1>(tile.first_group + group);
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
            output.store(place, [cast(sums)], |values| activate(values));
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

#[inline]
#[target_feature(enable = "neon")]
fn activate(values: Sums) -> [u8; GROUP] {
    let [a, b, c, d] = cast::<_, [int32x4_t; 4]>(values).map(|values| vreinterpretq_s16_s32(values));
    // The odd halves are the values without their fractions, and narrowing clamps them at 127.
    let bytes = vqmovn_high_s16(vqmovn_s16(vuzp2q_s16(a, b)), vuzp2q_s16(c, d));
    cast(vmaxq_s8(bytes, vdupq_n_s8(0)))
}
