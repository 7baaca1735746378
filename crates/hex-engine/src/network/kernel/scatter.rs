//! A convolution that skips zeros, which most activations are. It takes each cell's other activations
//! in turn, and adds their products to the sums of all seven cells that they reach.
#![expect(clippy::inline_always, reason = "a function that is not inlined loses the kernel's instructions")]

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use super::pass::Pass;
use crate::network::TAPS;
use crate::network::weights::Sums;

/// The bytes of a plane that are tested for zeros in one step.
pub const LINE: usize = 64;

/// Clears the sums, and sets a bit for each unit of the input that is not zero. A unit is the one or
/// two channels that a kernel multiplies at once.
#[inline(always)]
pub fn prepare<const BYTES: usize>(pass: &mut Pass, nonzero: impl Fn([u8; LINE]) -> [u8; BYTES]) {
    pass.sums.fill(Sums::zeroed());
    let (lines, bits) = (pass.input.as_chunks().0, &mut pass.scratch.nonzero);
    bits.resize(bits.len().max(lines.len() * BYTES + size_of::<u64>()), 0);
    for (bits, &line) in bits.as_chunks_mut().0.iter_mut().zip(lines) {
        *bits = nonzero(line);
    }
}

/// Works out `GROUPS` groups of outputs. `weights` are by group and unit `U`, and `V` holds a group's sums.
#[inline(always)]
pub fn scatter<V: Pod, U: Pod, W, const GROUPS: usize>(
    pass: &mut Pass,
    weights: &[[W; TAPS]],
    first_group: usize,
    add_products: impl Fn(V, U, &W) -> V,
) {
    let (stride, groups, units) =
        (pass.layout.stride, pass.layer.scale.len(), pass.layer.inputs / size_of::<U>());
    // From the first cell to the second place after the last, when its products have all left the registers.
    let places = stride + 1..pass.layout.end() + 2;
    let (input, nonzero): (&[U], _) = (bytemuck::cast_slice(pass.input), &pass.scratch.nonzero[..]);
    let output = &mut pass.sums[first_group..];
    for first in (0..units).step_by(64) {
        let count = (units - first).min(64);
        let weights: [_; GROUPS] =
            from_fn(|group| &weights[(first_group + group) * units + first..][..count]);
        let mut sums = [[V::zeroed(); TAPS]; GROUPS];
        for place in places.clone() {
            let start = place * units + first;
            let bits: u64 = bytemuck::pod_read_unaligned(&nonzero[start / 8..][..size_of::<u64>()]);
            let (mut rest, input) = (bits & u64::MAX >> (64 - count), &input[start..][..count]);
            while rest != 0 {
                let unit = rest.trailing_zeros() as usize;
                for group in 0..GROUPS {
                    for tap in 0..TAPS {
                        sums[group][tap] =
                            add_products(sums[group][tap], input[unit], &weights[group][unit][tap]);
                    }
                }
                rest &= rest - 1;
            }
            // A tap adds to the neighbour that lies opposite it. These three neighbours do not touch the
            // next cell of the row, so their sums are stored. The other four stay in registers.
            add::<V, GROUPS>(&mut output[(place + stride - 1) * groups..], from_fn(|group| sums[group][1]));
            add::<V, GROUPS>(&mut output[(place - 1) * groups..], from_fn(|group| sums[group][4]));
            add::<V, GROUPS>(&mut output[(place - stride) * groups..], from_fn(|group| sums[group][6]));
            for sums in &mut sums {
                *sums = [V::zeroed(), sums[0], V::zeroed(), sums[2], sums[3], V::zeroed(), sums[5]];
            }
        }
    }
}

#[inline(always)]
fn add<V: Pod, const GROUPS: usize>(totals: &mut [Sums], parts: [V; GROUPS]) {
    for (totals, parts) in totals[..GROUPS].iter_mut().zip(parts) {
        for (total, part) in totals.0.iter_mut().zip(bytemuck::cast::<_, Sums>(parts).0) {
            *total = total.wrapping_add(part);
        }
    }
}
