//! The quantised layers, laid out as the kernels read them.

use bytemuck::{Pod, Zeroable};

use super::{GROUP, TAPS};

/// A 32-bit number for each channel of a group.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Sums(pub [i32; GROUP]);

/// For each output channel of a group, its weights for two input channels.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Pairs(pub [[i8; 2]; GROUP]);

/// The same for four input channels.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Quads(pub [[i8; 4]; GROUP]);

/// The most groups whose sums a kernel keeps in registers.
pub const GROUPS_IN_A_TILE: usize = 4;

/// The weights of some of a convolution's output channels, in two layouts: by tap, then pair or quad
/// of input channels, then group.
pub struct Tile {
    pub first_group: usize,
    pub groups: usize,
    pub pairs: Vec<Pairs>,
    pub quads: Vec<Quads>,
}

/// A convolution over a cell and its six neighbours. `sum * scale + bias` has 16 bits of fraction.
pub struct Convolution {
    pub inputs: usize,
    pub tiles: Vec<Tile>,
    pub scale: Vec<Sums>,
    pub bias: Vec<Sums>,
}

impl Convolution {
    /// `weights` are by output channel, tap and input channel.
    pub fn new(inputs: usize, weights: &[i8], scale: Vec<Sums>, bias: Vec<Sums>) -> Self {
        let tiles =
            (0..).step_by(GROUPS_IN_A_TILE).zip(weights.chunks(GROUPS_IN_A_TILE * GROUP * TAPS * inputs));
        let tile = |(first_group, weights): (usize, &[i8])| Tile {
            first_group,
            groups: weights.len() / (GROUP * TAPS * inputs),
            pairs: interleaved(weights, TAPS * inputs).map(Pairs).collect(),
            quads: interleaved(weights, TAPS * inputs).map(Quads).collect(),
        };
        Self { inputs, tiles: tiles.map(tile).collect(), scale, bias }
    }
}

/// Takes `N` weights at a time from each output's row of `length`.
fn interleaved<const N: usize>(weights: &[i8], length: usize) -> impl Iterator<Item = [[i8; N]; GROUP]> {
    let (runs, length) = (weights.as_chunks::<N>().0, length / N);
    (0..length).flat_map(move |run| {
        runs.chunks(GROUP * length)
            .map(move |group| std::array::from_fn(|output| group[output * length + run]))
    })
}

/// A fully connected layer. Its weights are by output and input, and have 10 bits of fraction.
pub struct Dense {
    pub weights: Vec<i16>,
    pub bias: Vec<i32>,
}

pub struct Block {
    /// Turns the pooled trunk into a bias for the first convolution.
    pub global_pooling: Option<Dense>,
    pub first: Convolution,
    pub second: Convolution,
}

pub struct Weights {
    pub id: u32,
    pub width: usize,
    pub stem: Convolution,
    pub blocks: Vec<Block>,
    pub policy: Vec<i16>,
    pub value_hidden: Dense,
    pub value: Dense,
}
