//! The reference that every other kernel must match.

use crate::network::CHANNELS;
use crate::network::forward::{Tile, Workspace, forward};
use crate::network::weights::{Filter, Network};

pub fn run(network: &Network, work: &mut Workspace) {
    forward(network, work, |tile: Tile<1>, filter: &Filter| {
        let mut sums = [0_i32; CHANNELS];
        for (tap, filter) in filter.taps.iter().enumerate() {
            let [inputs] = tile.at(tap);
            for (inputs, weights) in inputs.iter().zip(filter) {
                let inputs = inputs.map(i32::from);
                // Taking the four weights out of one word by shifts is the form that vectorises.
                let words: &[i32; CHANNELS] = bytemuck::cast_ref(weights);
                for (sum, word) in sums.iter_mut().zip(words) {
                    for (lane, input) in inputs.into_iter().enumerate() {
                        *sum = sum.wrapping_add((word << (24 - 8 * lane) >> 24).wrapping_mul(input));
                    }
                }
            }
        }
        [sums]
    });
}
