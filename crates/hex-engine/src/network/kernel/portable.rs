//! The reference that every other kernel must match.

use crate::network::CHANNELS;
use crate::network::forward::{Tile, Workspace, forward};
use crate::network::weights::{Filter, Network};

pub fn run(network: &Network, work: &mut Workspace) {
    forward(network, work, |tile: Tile<1>, filter: &Filter| {
        // Flat loops with the four products of each output added up last are what vectorises well.
        let mut partial = [0_i32; 4 * CHANNELS];
        for (tap, filter) in filter.iter().enumerate() {
            let [inputs] = tile.at(tap);
            for (inputs, weights) in inputs.as_chunks::<2>().0.iter().zip(filter.as_chunks::<2>().0) {
                let [first, second]: [[i16; 16]; 2] =
                    inputs.map(|quad| bytemuck::cast([quad.map(i16::from); 4]));
                let weights: &[[[i8; 16]; CHANNELS / 4]; 2] = bytemuck::cast_ref(weights);
                for (part, partial) in partial.as_chunks_mut::<16>().0.iter_mut().enumerate() {
                    for lane in 0..16 {
                        // Activations stop at 127, so two products fit in 16 bits.
                        let pair = first[lane]
                            .wrapping_mul(weights[0][part][lane].into())
                            .wrapping_add(second[lane].wrapping_mul(weights[1][part][lane].into()));
                        partial[lane] = partial[lane].wrapping_add(pair.into());
                    }
                }
            }
        }
        [std::array::from_fn(|output| partial[4 * output..][..4].iter().sum())]
    });
}
