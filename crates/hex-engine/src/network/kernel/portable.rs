//! The reference that every other kernel must match.

use bytemuck::Zeroable;

use super::pass::{Pass, with_groups};
use crate::network::GROUP;
use crate::network::forward::{Workspace, forward};
use crate::network::weights::{Pairs, Sums, Tile, Weights};

pub fn run(weights: &Weights, work: &mut Workspace) {
    forward(weights, work, |mut pass| {
        for tile in &pass.layer.tiles {
            with_groups!(tile, GROUPS => convolve::<GROUPS>(&mut pass, tile));
        }
    });
}

fn convolve<const GROUPS: usize>(pass: &mut Pass, tile: &Tile) {
    let (plane, pairs) = (pass.input.as_chunks::<2>().0, pass.layer.inputs / 2);
    let mut output = pass.output.tile::<GROUPS>(tile.first_group);
    for &place in &pass.layout.places {
        let mut sums = [Sums::zeroed(); GROUPS];
        for run in pass.layout.runs() {
            let inputs = &plane[(place - pass.layout.stride + run.offset) * pairs..][..run.taps * pairs];
            let weights = &tile.pairs.as_chunks::<GROUPS>().0[run.first_tap * pairs..];
            for (&inputs, weights) in inputs.iter().zip(weights).filter(|&(&inputs, _)| inputs != [0, 0]) {
                for (sums, weights) in sums.iter_mut().zip(weights) {
                    add_products(sums, inputs, weights);
                }
            }
        }
        output.store(place, sums, activate);
    }
}

#[inline]
fn add_products(sums: &mut Sums, inputs: [u8; 2], weights: &Pairs) {
    let [first, second] = inputs.map(i16::from);
    // Taking the two weights out of one word by shifts is the form that vectorises.
    let words: &[i16; GROUP] = bytemuck::cast_ref(weights);
    for (sum, word) in sums.0.iter_mut().zip(words) {
        // Activations stop at 127, so two products fit in 16 bits.
        let products = (word << 8 >> 8).wrapping_mul(first).wrapping_add((word >> 8).wrapping_mul(second));
        *sum = sum.wrapping_add(products.into());
    }
}

#[inline]
#[expect(clippy::cast_sign_loss, reason = "the value is clamped first")]
fn activate(values: Sums) -> [u8; GROUP] {
    values.0.map(|value| (value >> 16).clamp(0, 127) as u8)
}
