//! The pairs of activations that are not zero. Under half are, so a processor with no instruction for
//! dot products of bytes does best to multiply those alone.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the kernel's instructions")]

use super::pass::{Layout, Run};
use crate::network::weights::Pairs;

/// The pairs that are looked at in one step.
pub const STEP: usize = 8;

/// For each set of bits, the numbers of those that are set.
static MEMBERS: [[u16; STEP]; 1 << STEP] = {
    let mut table = [[0; STEP]; 1 << STEP];
    let mut set = 1_usize;
    while set < table.len() {
        let (mut rest, mut count) = (set, 0);
        while rest != 0 {
            #[expect(clippy::cast_possible_truncation, reason = "it is under 8")]
            let member = rest.trailing_zeros() as u16;
            table[set][count] = member;
            (rest, count) = (rest & (rest - 1), count + 1);
        }
        set += 1;
    }
    table
};

#[derive(Default)]
pub struct Nonzero {
    /// Pairs by their number in the plane, in rising order.
    pairs: Vec<u16>,
    /// For each place, how many of them come before it.
    starts: Vec<usize>,
    pairs_in_a_place: usize,
}

impl Nonzero {
    /// `mask` has a bit for each of some pairs, which is set unless the pair is zero.
    #[inline(always)]
    pub fn find(
        &mut self,
        layout: &Layout,
        plane: &[u8],
        channels: usize,
        mask: impl Fn([u8; 2 * STEP]) -> u8,
    ) {
        self.pairs_in_a_place = channels / 2;
        self.pairs.resize(self.pairs.len().max(layout.length * channels / 2 + STEP), 0);
        self.starts.resize(layout.length + 1, 0);
        let (pairs, mut count, mut first) = (&mut self.pairs[..], 0, [0_u16; STEP]);
        for (start, place) in self.starts[1..].iter_mut().zip(plane.chunks_exact(channels)) {
            for &activations in place.as_chunks().0 {
                let set = mask(activations);
                let members = MEMBERS[usize::from(set)];
                let numbers: [u16; STEP] = std::array::from_fn(|at| members[at].wrapping_add(first[at]));
                pairs[count..count + STEP].copy_from_slice(&numbers);
                count += set.count_ones() as usize;
                first = first.map(|first| first.wrapping_add(8));
            }
            *start = count;
        }
    }

    /// Calls `add` with each pair in a run of taps, and its weights. `origin` is the place of tap 0.
    #[inline(always)]
    pub fn each<T: Copy, const GROUPS: usize>(
        &self,
        plane: &[T],
        weights: &[[Pairs; GROUPS]],
        (origin, run): (usize, Run),
        mut add: impl FnMut(T, &[Pairs; GROUPS]),
    ) {
        let first = origin + run.offset;
        let length = run.taps * self.pairs_in_a_place;
        let plane = &plane[first * self.pairs_in_a_place..][..length];
        let weights = &weights[run.first_tap * self.pairs_in_a_place..][..length];
        for &pair in &self.pairs[self.starts[first]..self.starts[first + run.taps]] {
            let at = usize::from(pair).wrapping_sub(first * self.pairs_in_a_place);
            add(plane[at], &weights[at]);
        }
    }
}
