//! Kernels for NEON. Activations stop at 127, so they can be read as signed bytes.

use std::arch::aarch64::{
    int8x16_t, int32x4_t, vdupq_n_s32, vget_low_s8, vmlal_high_s8, vmlal_s8, vmull_high_s8, vmull_s8,
    vpadalq_s16, vpaddq_s32, vreinterpretq_s8_s32,
};

use crate::network::CHANNELS;
use crate::network::forward::{Tile, Workspace, forward};
use crate::network::weights::{Filter, Network};

const VECTORS: usize = CHANNELS / 4;

#[target_feature(enable = "neon")]
fn repeated(quad: [u8; 4]) -> int8x16_t {
    vreinterpretq_s8_s32(vdupq_n_s32(i32::from_le_bytes(quad)))
}

#[target_feature(enable = "neon")]
pub fn run_neon(network: &Network, work: &mut Workspace) {
    forward(network, work, |tile: Tile<1>, filter: &Filter| {
        // Each output's sum is kept in two halves until the end.
        let mut halves = [[vdupq_n_s32(0); 2]; VECTORS];
        for (tap, filter) in filter.taps.iter().enumerate() {
            let [inputs] = tile.at(tap);
            for (inputs, weights) in inputs.as_chunks::<2>().0.iter().zip(filter.as_chunks::<2>().0) {
                let (first, second) = (repeated(inputs[0]), repeated(inputs[1]));
                let weights: &[[int8x16_t; VECTORS]; 2] = bytemuck::cast_ref(weights);
                for (vector, [low, high]) in halves.iter_mut().enumerate() {
                    let (for_first, for_second) = (weights[0][vector], weights[1][vector]);
                    // Two products fit in 16 bits.
                    let products = vmull_s8(vget_low_s8(first), vget_low_s8(for_first));
                    *low =
                        vpadalq_s16(*low, vmlal_s8(products, vget_low_s8(second), vget_low_s8(for_second)));
                    *high = vpadalq_s16(
                        *high,
                        vmlal_high_s8(vmull_high_s8(first, for_first), second, for_second),
                    );
                }
            }
        }
        bytemuck::cast(halves.map(|[low, high]| vpaddq_s32(low, high)))
    });
}

#[target_feature(enable = "neon,dotprod")]
pub fn run_dot_product(network: &Network, work: &mut Workspace) {
    const TILE: usize = 2;
    forward(network, work, |tile: Tile<TILE>, filter: &Filter| {
        let mut sums = [[vdupq_n_s32(0); VECTORS]; TILE];
        for (tap, filter) in filter.taps.iter().enumerate() {
            let cells = tile.at(tap);
            for (quad, weights) in filter.iter().enumerate() {
                let weights: &[int8x16_t; VECTORS] = bytemuck::cast_ref(weights);
                for (sums, inputs) in sums.iter_mut().zip(cells) {
                    let inputs = repeated(inputs[quad]);
                    for (sum, &weights) in sums.iter_mut().zip(weights) {
                        *sum = add_dot_products(*sum, inputs, weights);
                    }
                }
            }
        }
        bytemuck::cast(sums)
    });
}

#[inline]
#[target_feature(enable = "neon,dotprod")]
#[expect(unsafe_code, reason = "stable Rust has no intrinsic for this instruction")]
fn add_dot_products(mut sums: int32x4_t, inputs: int8x16_t, weights: int8x16_t) -> int32x4_t {
    // SAFETY: the instruction is enabled for this function, and touches only these registers.
    unsafe {
        std::arch::asm!(
            "sdot {sums:v}.4s, {inputs:v}.16b, {weights:v}.16b",
            sums = inout(vreg) sums,
            inputs = in(vreg) inputs,
            weights = in(vreg) weights,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}
