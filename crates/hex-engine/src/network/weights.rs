//! The quantised layers, laid out as the kernels read them.

use bytemuck::{Pod, Zeroable};

use super::{GROUP, TAPS};

/// A 16-bit number for each channel of a group.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Sums(pub [i16; GROUP]);

/// For each output channel of a group, its weight for one input channel.
pub type Singles = [i8; GROUP];

/// The same for two input channels.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Pairs(pub [[i8; 2]; GROUP]);

/// The same for four input channels.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Quads(pub [[i8; 4]; GROUP]);

/// The most groups whose sums a kernel with dot products keeps in registers.
pub const GROUPS_IN_A_TILE: usize = 4;

/// The weights of some of a convolution's output channels, by tap, quad of input channels and group.
pub struct Tile {
    pub first_group: usize,
    pub groups: usize,
    pub quads: Vec<Quads>,
}

/// A convolution over a cell and its six neighbours, with its weights in the layout of each kernel.
///
/// Its sums are taken modulo 2¹⁶, which doubles the products in a vector. The trainer scales the weights
/// so that they have room to spare. `(sum * scale >> 16) + bias` has 8 bits of fraction.
pub struct Convolution {
    pub inputs: usize,
    /// By group and input channel.
    pub singles: Vec<[Singles; TAPS]>,
    /// By group and pair of input channels.
    #[cfg(target_arch = "x86_64")]
    pub pairs: Vec<[Pairs; TAPS]>,
    pub tiles: Vec<Tile>,
    pub scale: Vec<Sums>,
    pub bias: Vec<Sums>,
}

impl Convolution {
    /// `weights` are by output channel, tap and input channel.
    pub fn new(inputs: usize, weights: &[i8], scale: Vec<Sums>, bias: Vec<Sums>) -> Self {
        let in_a_group = GROUP * TAPS * inputs;
        let tile = |(first_group, weights): (usize, &[i8])| {
            let by_group = |quad| weights.chunks(in_a_group).map(move |group| Quads(across(group, quad)));
            let quads = (0..TAPS * inputs / 4).flat_map(by_group).collect();
            Tile { first_group, groups: weights.len() / in_a_group, quads }
        };
        let tiles = (0..).step_by(GROUPS_IN_A_TILE).zip(weights.chunks(GROUPS_IN_A_TILE * in_a_group));
        Self {
            inputs,
            singles: by_input(weights, inputs, |singles| singles.map(|[weight]| weight)),
            #[cfg(target_arch = "x86_64")]
            pairs: by_input(weights, inputs, Pairs),
            tiles: tiles.map(tile).collect(),
            scale,
            bias,
        }
    }
}

/// Takes the same `N` weights from the row of each of a group's outputs.
fn across<const N: usize>(group: &[i8], number: usize) -> [[i8; N]; GROUP] {
    let units = group.as_chunks().0;
    std::array::from_fn(|output| units[output * (units.len() / GROUP) + number])
}

fn by_input<const N: usize, T>(
    weights: &[i8],
    inputs: usize,
    new: fn([[i8; N]; GROUP]) -> T,
) -> Vec<[T; TAPS]> {
    let units = inputs / N;
    let taps = move |group, unit| std::array::from_fn(|tap| new(across(group, tap * units + unit)));
    weights
        .chunks(GROUP * TAPS * inputs)
        .flat_map(|group| (0..units).map(move |unit| taps(group, unit)))
        .collect()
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
