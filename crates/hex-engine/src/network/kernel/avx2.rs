//! The kernel for AVX2. It multiplies two channels at once, and skips them if both are zero.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi16, _mm256_cmpgt_epi8, _mm256_maddubs_epi16, _mm256_movemask_epi8,
    _mm256_packs_epi16, _mm256_permute4x64_epi64, _mm256_set1_epi16, _mm256_setzero_si256,
};

use bytemuck::cast;

use super::pass::Pass;
use super::scatter::{prepare, scatter};
use crate::network::forward::{Workspace, forward};
use crate::network::weights::Weights;

#[target_feature(enable = "avx2,bmi1")]
pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        prepare(&mut pass, |line| nonzero(cast(line)));
        // The sums of two groups fill 14 of the 16 registers.
        let groups = pass.layer.scale.len();
        for group in (0..groups).step_by(2) {
            if group + 1 < groups {
                convolve::<2>(&mut pass, group);
            } else {
                convolve::<1>(&mut pass, group);
            }
        }
    });
}

#[target_feature(enable = "avx2")]
fn nonzero([first, second]: [__m256i; 2]) -> [u8; 4] {
    // Packing leaves the middle quarters exchanged.
    let pairs = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(first, second));
    _mm256_movemask_epi8(_mm256_cmpgt_epi8(pairs, _mm256_setzero_si256())).to_le_bytes()
}

#[target_feature(enable = "avx2,bmi1")]
fn convolve<const GROUPS: usize>(pass: &mut Pass, first_group: usize) {
    // Activations stop at 127, so two products never saturate.
    scatter::<_, _, _, GROUPS>(pass, &pass.layer.pairs, first_group, |sums, pair, &weights| {
        in_order(_mm256_add_epi16(sums, _mm256_maddubs_epi16(_mm256_set1_epi16(pair), cast(weights))))
    });
}

/// Keeps the compiler from starting the next product early, for which it would spill a sum.
#[target_feature(enable = "avx2")]
#[expect(unsafe_code, reason = "nothing else pins the order of instructions")]
fn in_order(mut sums: __m256i) -> __m256i {
    // SAFETY: there is no instruction.
    unsafe { std::arch::asm!("/* {} */", inout(ymm_reg) sums, options(nostack, preserves_flags, readonly)) };
    sums
}
