//! Kernels for AVX2 and AVX-512.

use std::arch::x86_64::{
    __m256i, __m512i, _mm256_add_epi16, _mm256_add_epi32, _mm256_madd_epi16, _mm256_maddubs_epi16,
    _mm256_set1_epi16, _mm256_set1_epi32, _mm256_setzero_si256, _mm512_dpbusd_epi32, _mm512_set1_epi32,
    _mm512_setzero_si512,
};

use crate::network::CHANNELS;
use crate::network::forward::{Tile, Workspace, forward};
use crate::network::weights::{Filter, Network};

#[target_feature(enable = "avx2")]
pub fn run_avx2(network: &Network, work: &mut Workspace) {
    const VECTORS: usize = CHANNELS / 8;
    // With two cells at once, the sums no longer fit in the registers.
    forward(network, work, |tile: Tile<1>, filter: &Filter| {
        let ones = _mm256_set1_epi16(1);
        let mut sums = [_mm256_setzero_si256(); VECTORS];
        for (tap, quads) in filter.taps.iter().enumerate() {
            let [cell] = tile.at(tap);
            // Activations stop at 127, so two products never saturate 16 bits.
            let products = |quad: usize, vector: usize| {
                let weights: &[__m256i; VECTORS] = bytemuck::cast_ref(&quads[quad]);
                _mm256_maddubs_epi16(_mm256_set1_epi32(i32::from_le_bytes(cell[quad])), weights[vector])
            };
            for (pair, &is_light) in filter.is_light[tap].iter().enumerate() {
                let (one, other) = (2 * pair, 2 * pair + 1);
                if is_light {
                    for (vector, sum) in sums.iter_mut().enumerate() {
                        let both = _mm256_add_epi16(products(one, vector), products(other, vector));
                        *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(both, ones));
                    }
                } else {
                    for quad in [one, other] {
                        for (vector, sum) in sums.iter_mut().enumerate() {
                            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(products(quad, vector), ones));
                        }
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
        for (tap, filter) in filter.taps.iter().enumerate() {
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
