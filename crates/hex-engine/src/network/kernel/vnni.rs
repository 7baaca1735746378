//! The kernel for AVX-512 VNNI. It works on a run of cells along a row, so that a weight is loaded once
//! for the whole run, and an input once for all the taps that read it.

use std::arch::x86_64::{
    __m512i, _mm512_cvtepi32_epi16, _mm512_dpbusd_epi32, _mm512_or_si512, _mm512_set1_epi32,
    _mm512_setzero_si512, _mm512_test_epi32_mask,
};

use bytemuck::{cast, cast_slice};

use super::pass::Pass;
use crate::network::forward::{Workspace, forward};
use crate::network::weights::{Quads, Weights};
use crate::network::{GROUP, TAPS};

/// Two groups of sums for this many cells, with a row's weights and one input, fill 29 of the 32 registers.
const LONGEST_RUN: usize = 11;

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    // With a constant count of channels, every address in the inner loop is a constant offset.
    forward(weights, work, |mut pass| match pass.layer.inputs / GROUP {
        1 => convolve::<4>(&mut pass),
        2 => convolve::<8>(&mut pass),
        3 => convolve::<12>(&mut pass),
        4 => convolve::<16>(&mut pass),
        5 => convolve::<20>(&mut pass),
        6 => convolve::<24>(&mut pass),
        7 => convolve::<28>(&mut pass),
        _ => convolve::<32>(&mut pass),
    });
}

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn convolve<const QUADS: usize>(pass: &mut Pass) {
    let (live, groups) = (live_quads::<QUADS>(pass.input), pass.layer.scale.len());
    for group in (0..groups).step_by(2) {
        if group + 1 < groups {
            convolve_rows::<QUADS, 2>(pass, live, group);
        } else {
            convolve_rows::<QUADS, 1>(pass, live, group);
        }
    }
}

/// A bit for each quad of channels, unless it is zero all over the board.
#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn live_quads<const QUADS: usize>(plane: &[u8]) -> u32 {
    // Four places fill a whole number of vectors.
    let mut any = [_mm512_setzero_si512(); QUADS];
    for places in cast_slice(plane).chunks_exact(QUADS / 4) {
        for (any, &vector) in any.iter_mut().zip(places) {
            *any = _mm512_or_si512(*any, vector);
        }
    }
    let mut is_set = 0;
    for &any in any[..QUADS / 4].iter().rev() {
        is_set = is_set << 16 | u128::from(_mm512_test_epi32_mask(any, any));
    }
    let live = (0..4).fold(0, |live, place| live | is_set >> (place * QUADS));
    u32::try_from(live & ((1 << QUADS) - 1)).unwrap_or(u32::MAX)
}

#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn convolve_rows<const QUADS: usize, const GROUPS: usize>(pass: &mut Pass, live: u32, group: usize) {
    for row in pass.layout.rows() {
        let mut place = row.start;
        // A run that passes the row's end does no harm: it gives the right sums there too.
        while place < row.end {
            let left = row.end - place;
            place += match if left > LONGEST_RUN { left.div_ceil(2) } else { left } {
                ..=6 => convolve_run::<QUADS, GROUPS, 6>(pass, live, group, place),
                7 => convolve_run::<QUADS, GROUPS, 7>(pass, live, group, place),
                8 | 9 => convolve_run::<QUADS, GROUPS, 9>(pass, live, group, place),
                _ => convolve_run::<QUADS, GROUPS, LONGEST_RUN>(pass, live, group, place),
            };
        }
    }
}

/// Gives the count of cells.
#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn convolve_run<const QUADS: usize, const GROUPS: usize, const CELLS: usize>(
    pass: &mut Pass,
    mut live: u32,
    first_group: usize,
    place: usize,
) -> usize {
    let (plane, stride) = (cast_slice(pass.input).as_chunks::<QUADS>().0, pass.layout.stride);
    let weights = &pass.layer.quads.as_chunks::<QUADS>().0[first_group..][..GROUPS];
    let above = &plane[place - stride..][..=CELLS];
    let level = &plane[place - 1..][..CELLS + 2];
    let below = &plane[place + stride - 1..][..=CELLS];
    let mut sums = [[_mm512_setzero_si512(); GROUPS]; CELLS];
    while let quad = live.trailing_zeros() as usize
        && quad < QUADS
    {
        add_row::<QUADS, GROUPS, CELLS, 2>(&mut sums, above, weights, quad, 0);
        add_row::<QUADS, GROUPS, CELLS, 3>(&mut sums, level, weights, quad, 2);
        add_row::<QUADS, GROUPS, CELLS, 2>(&mut sums, below, weights, quad, 5);
        live &= live - 1;
    }
    let groups = pass.layer.scale.len();
    let output = &mut pass.sums[place * groups + first_group..];
    for cell in 0..CELLS {
        for group in 0..GROUPS {
            output[cell * groups + group] = cast(_mm512_cvtepi32_epi16(sums[cell][group]));
        }
    }
    CELLS
}

/// Adds the products of one quad for the `SPAN` taps that read one row of the input.
#[inline]
#[target_feature(enable = "avx512vnni,avx512bw,avx512vl")]
fn add_row<const QUADS: usize, const GROUPS: usize, const CELLS: usize, const SPAN: usize>(
    sums: &mut [[__m512i; GROUPS]; CELLS],
    row: &[[i32; QUADS]],
    weights: &[[[Quads; TAPS]; QUADS]],
    quad: usize,
    first_tap: usize,
) {
    let mut taps = [[_mm512_setzero_si512(); GROUPS]; SPAN];
    for tap in 0..SPAN {
        for group in 0..GROUPS {
            taps[tap][group] = cast(weights[group][quad][first_tap + tap]);
        }
    }
    for cell in 0..CELLS {
        for tap in 0..SPAN {
            let input = _mm512_set1_epi32(row[cell + tap][quad]);
            for group in 0..GROUPS {
                sums[cell][group] = _mm512_dpbusd_epi32(sums[cell][group], input, taps[tap][group]);
            }
        }
    }
}
