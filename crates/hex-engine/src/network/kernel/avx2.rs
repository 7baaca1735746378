//! The kernel for AVX2. It skips zeros, and keeps its sums in 16 bits.

use std::arch::x86_64::{
    __m128i, __m256i, _mm_cmpgt_epi16, _mm_movemask_epi8, _mm_packs_epi16, _mm_setzero_si128,
    _mm_shuffle_epi32, _mm256_add_epi16, _mm256_add_epi32, _mm256_castsi256_si128, _mm256_cvtepi16_epi32,
    _mm256_cvtepu16_epi32, _mm256_extracti128_si256, _mm256_maddubs_epi16, _mm256_packus_epi32,
    _mm256_set1_epi32, _mm256_setzero_si256, _mm256_slli_epi16, _mm256_slli_epi32, _mm256_srai_epi16,
    _mm256_srai_epi32, _mm256_sub_epi16,
};

use bytemuck::{Zeroable, cast};

use super::pass::{Pass, with_groups};
use crate::network::forward::{Workspace, forward};
use crate::network::weights::{Pairs, Sums, Tile, Weights};
use crate::network::{GROUP, TAPS, WIDTHS};

#[target_feature(enable = "avx2,popcnt")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        pass.scratch.nonzero.find(pass.layout, pass.input, pass.layer.inputs, |pairs| nonzero(cast(pairs)));
        // Broadcasting 32 bits is a plain load, and 16 bits need a shuffle too.
        let pairs: &[u16] = bytemuck::cast_slice(pass.input);
        pass.scratch.doubled.resize(pairs.len().max(pass.scratch.doubled.len()), 0);
        for (doubled, &pair) in pass.scratch.doubled.iter_mut().zip(pairs) {
            *doubled = u32::from(pair) << 16 | u32::from(pair);
        }
        for tile in &pass.layer.tiles {
            with_groups!(tile, GROUPS => convolve::<GROUPS>(&mut pass, tile));
        }
    });
}

#[target_feature(enable = "avx2")]
fn nonzero(pairs: __m128i) -> u8 {
    let is_set = _mm_cmpgt_epi16(pairs, _mm_setzero_si128());
    _mm_movemask_epi8(_mm_packs_epi16(is_set, is_set)).to_le_bytes()[0]
}

#[target_feature(enable = "avx2")]
fn convolve<const GROUPS: usize>(pass: &mut Pass, tile: &Tile) {
    const _: () = assert!(3 * *WIDTHS.end() / 2 <= SplitSum::MOST_TERMS, "a run of taps must fit");
    let all_taps_fit = TAPS * pass.layer.inputs / 2 <= SplitSum::MOST_TERMS;
    let (plane, weights) = (&pass.scratch.doubled[..], tile.pairs.as_chunks::<GROUPS>().0);
    let (nonzero, runs) = (&pass.scratch.nonzero, pass.layout.runs());
    let mut output = pass.output.tile::<GROUPS>(tile.first_group);
    for &place in &pass.layout.places {
        let (mut sums, mut parts) = ([Sums::zeroed(); GROUPS], [SplitSum::new(); GROUPS]);
        for (number, run) in runs.into_iter().enumerate() {
            nonzero.each(plane, weights, (place - pass.layout.stride, run), |pair, weights| {
                let inputs = _mm256_set1_epi32(pair.cast_signed());
                for (part, &weights) in parts.iter_mut().zip(weights) {
                    // Activations stop at 127, so two products never saturate.
                    part.add(_mm256_maddubs_epi16(inputs, cast::<Pairs, _>(weights)));
                }
            });
            if number == 2 || !all_taps_fit {
                for (sums, part) in sums.iter_mut().zip(&mut parts) {
                    part.empty_into(sums);
                }
            }
        }
        output.store(place, sums, |values| activate(values));
    }
}

/// Exact sums of 16-bit terms, with no widening until the end: the sum of the terms' high bytes says
/// how often the plain sum has wrapped.
#[derive(Clone, Copy)]
struct SplitSum {
    wrapped: __m256i,
    high_bytes: __m256i,
}

impl SplitSum {
    /// The sum of this many bytes fits in 16 bits.
    const MOST_TERMS: usize = 256;

    #[target_feature(enable = "avx2")]
    fn new() -> Self {
        Self { wrapped: _mm256_setzero_si256(), high_bytes: _mm256_setzero_si256() }
    }

    #[target_feature(enable = "avx2")]
    fn add(&mut self, terms: __m256i) {
        self.wrapped = _mm256_add_epi16(self.wrapped, terms);
        self.high_bytes = _mm256_add_epi16(self.high_bytes, _mm256_srai_epi16::<8>(terms));
    }

    #[target_feature(enable = "avx2")]
    fn empty_into(&mut self, sums: &mut Sums) {
        let low_bytes = _mm256_sub_epi16(self.wrapped, _mm256_slli_epi16::<8>(self.high_bytes));
        let [high, low]: [[__m128i; 2]; 2] = cast([self.high_bytes, low_bytes]);
        for (half, sums) in bytemuck::cast_mut::<_, [__m256i; 2]>(sums).iter_mut().enumerate() {
            let high = _mm256_slli_epi32::<8>(_mm256_cvtepi16_epi32(high[half]));
            *sums = _mm256_add_epi32(*sums, _mm256_add_epi32(high, _mm256_cvtepu16_epi32(low[half])));
        }
        *self = Self::new();
    }
}

#[target_feature(enable = "avx2")]
fn activate(values: Sums) -> [u8; GROUP] {
    let [low, high]: [__m256i; 2] = cast(values);
    // The first pack clamps at 0 and the second at 127. They leave the middle quarters exchanged.
    let words = _mm256_packus_epi32(_mm256_srai_epi32::<16>(low), _mm256_srai_epi32::<16>(high));
    let bytes = _mm_packs_epi16(_mm256_castsi256_si128(words), _mm256_extracti128_si256::<1>(words));
    cast(_mm_shuffle_epi32::<0b11_01_10_00>(bytes))
}
