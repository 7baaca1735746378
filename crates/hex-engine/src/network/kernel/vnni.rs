//! The kernel for AVX-512 VNNI. It works on several cells at once, so each weight is loaded once for all.

use std::arch::x86_64::{
    _mm512_cvtepi32_epi16, _mm512_dpbusd_epi32, _mm512_or_si512, _mm512_set1_epi32, _mm512_setzero_si512,
    _mm512_test_epi32_mask,
};

use bytemuck::cast;

use super::pass::Pass;
use crate::network::forward::{Workspace, forward};
use crate::network::weights::{GROUPS_IN_A_TILE, Quads, Tile, Weights};
use crate::network::{GROUP, TAPS, WIDTHS};

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        list_quads(&mut pass);
        for tile in &pass.layer.tiles {
            // The sums of these cells fill 24 of the 32 registers at most.
            match tile.groups {
                1 => convolve::<1, 8>(&mut pass, tile),
                2 => convolve::<2, 8>(&mut pass, tile),
                3 => convolve::<3, 8>(&mut pass, tile),
                _ => convolve::<GROUPS_IN_A_TILE, 6>(&mut pass, tile),
            }
        }
    });
}

/// Lists the quads of every tap, but for those of channels that are zero all over the board.
#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn list_quads(pass: &mut Pass) {
    let (groups, quads) = (pass.layer.inputs / GROUP, pass.layer.inputs / 4);
    // Four places fill a whole number of vectors.
    let mut any = [_mm512_setzero_si512(); *WIDTHS.end() / GROUP];
    for (vector, any) in any[..groups].iter_mut().enumerate() {
        for places in bytemuck::cast_slice(pass.input).chunks_exact(groups) {
            *any = _mm512_or_si512(*any, places[vector]);
        }
    }
    let mut is_set = 0_u128;
    for &any in any[..groups].iter().rev() {
        is_set = is_set << 16 | u128::from(_mm512_test_epi32_mask(any, any));
    }
    let mut live = (0..4).fold(0, |live, place| live | is_set >> (place * quads)) & ((1 << quads) - 1);
    let places = pass.layout.taps();
    let first: [_; TAPS] = std::array::from_fn(|tap| (places[tap] * quads, tap * quads));
    pass.scratch.quads.clear();
    while live != 0 {
        let quad = live.trailing_zeros() as usize;
        pass.scratch.quads.extend(first.map(|(in_window, in_weights)| (in_window + quad, in_weights + quad)));
        live &= live - 1;
    }
}

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn convolve<const GROUPS: usize, const CELLS: usize>(pass: &mut Pass, tile: &Tile) {
    let (batches, rest) = pass.layout.places.as_chunks::<CELLS>();
    convolve_batches::<GROUPS, CELLS>(pass, tile, batches);
    convolve_batches::<GROUPS, 1>(pass, tile, rest.as_chunks().0);
}

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn convolve_batches<const GROUPS: usize, const CELLS: usize>(
    pass: &mut Pass,
    tile: &Tile,
    batches: &[[usize; CELLS]],
) {
    let (plane, weights): (&[i32], _) =
        (bytemuck::cast_slice(pass.input), tile.quads.as_chunks::<GROUPS>().0);
    let (stride, quads) = (pass.layout.stride, pass.layer.inputs / 4);
    let (output, groups) = (&mut pass.sums[tile.first_group..], pass.layer.scale.len());
    for places in batches {
        // Windows of one length share one check of bounds.
        let mut windows = [&plane[..0]; CELLS];
        for (window, place) in windows.iter_mut().zip(places) {
            *window = &plane[(place - stride) * quads..][..(2 * stride + 1) * quads];
        }
        let mut sums = [[_mm512_setzero_si512(); GROUPS]; CELLS];
        for &(in_window, in_weights) in &pass.scratch.quads {
            let weights = weights[in_weights];
            for cell in 0..CELLS {
                let inputs = _mm512_set1_epi32(windows[cell][in_window]);
                for group in 0..GROUPS {
                    sums[cell][group] =
                        _mm512_dpbusd_epi32(sums[cell][group], inputs, cast::<Quads, _>(weights[group]));
                }
            }
        }
        for cell in 0..CELLS {
            for (output, sums) in output[places[cell] * groups..][..GROUPS].iter_mut().zip(sums[cell]) {
                *output = cast(_mm512_cvtepi32_epi16(sums));
            }
        }
    }
}
