//! Kernels for AVX2 and AVX-512.

use std::arch::x86_64::{
    __m256i, __m512i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_set1_epi16,
    _mm256_set1_epi32, _mm256_setzero_si256, _mm512_dpbusd_epi32, _mm512_set1_epi32, _mm512_setzero_si512,
};

use crate::network::CHANNELS;
use crate::network::forward::{Tile, Workspace, forward};
use crate::network::weights::{Filter, Network};

#[target_feature(enable = "avx2")]
pub fn run_avx2(network: &Network, work: &mut Workspace) {
    const TILE: usize = 2;
    const VECTORS: usize = CHANNELS / 8;
    forward(network, work, |tile: Tile<TILE>, filter: &Filter| {
        let ones = _mm256_set1_epi16(1);
        let mut sums = [[_mm256_setzero_si256(); VECTORS]; TILE];
        for (tap, filter) in filter.iter().enumerate() {
            let cells = tile.at(tap);
            for (quad, weights) in filter.iter().enumerate() {
                let weights: &[__m256i; VECTORS] = bytemuck::cast_ref(weights);
                for (sums, inputs) in sums.iter_mut().zip(cells) {
                    let inputs = _mm256_set1_epi32(i32::from_le_bytes(inputs[quad]));
                    for (sum, &weights) in sums.iter_mut().zip(weights) {
                        // Activations stop at 127, so two products never saturate 16 bits.
                        let pairs = _mm256_maddubs_epi16(inputs, weights);
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pairs, ones));
                    }
                }
            }
        }
        bytemuck::cast(sums)
    });
}

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
pub fn run_vnni(network: &Network, work: &mut Workspace) {
    const TILE: usize = 8;
    const VECTORS: usize = CHANNELS / 16;
    forward(network, work, |tile: Tile<TILE>, filter: &Filter| {
        let mut sums = [[_mm512_setzero_si512(); VECTORS]; TILE];
        for (tap, filter) in filter.iter().enumerate() {
            let cells = tile.at(tap);
            for (quad, weights) in filter.iter().enumerate() {
                let weights: &[__m512i; VECTORS] = bytemuck::cast_ref(weights);
                for cell in 0..TILE {
                    let inputs = _mm512_set1_epi32(i32::from_le_bytes(cells[cell][quad]));
                    for (sum, &weights) in sums[cell].iter_mut().zip(weights) {
                        *sum = _mm512_dpbusd_epi32(*sum, inputs, weights);
                    }
                }
            }
        }
        bytemuck::cast(sums)
    });
}
