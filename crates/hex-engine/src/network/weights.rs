//! The quantised network, and the file that `training/hextrain/quantise.py` writes it to.

use std::sync::{Arc, LazyLock};

use bytemuck::{Pod, Zeroable};

use super::{CHANNELS, POOLED, TAPS, VALUE_UNITS};

const HEADER: &[u8] = b"HEXNET01";

/// For one tap and four input channels, the four weights of every output channel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Quads(pub [[i8; 4]; CHANNELS]);

pub struct Filter {
    pub taps: [[Quads; CHANNELS / 4]; TAPS],
    /// Whether two quads in a row are so light that their products can be added in 16 bits.
    #[cfg(target_arch = "x86_64")]
    pub is_light: [[bool; CHANNELS / 8]; TAPS],
}

impl Filter {
    pub fn new(taps: &[[Quads; CHANNELS / 4]; TAPS]) -> Self {
        Self {
            taps: *taps,
            #[cfg(target_arch = "x86_64")]
            is_light: taps
                .map(|quads| std::array::from_fn(|at| are_light(&quads[2 * at], &quads[2 * at + 1]))),
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn are_light(one: &Quads, other: &Quads) -> bool {
    let [one, other]: [&[[i8; 2]; 2 * CHANNELS]; 2] = [one, other].map(bytemuck::cast_ref);
    one.iter().zip(other).all(|(one, other)| {
        let products = || one.iter().chain(other).map(|&weight| 127 * i32::from(weight));
        let extremes =
            [i32::min, i32::max].map(|keep| products().map(|product| keep(product, 0)).sum::<i32>());
        extremes.into_iter().all(|sum| i16::try_from(sum).is_ok())
    })
}

/// A convolution over a cell and its six neighbours. `sum * scale + bias` has 16 bits of fraction.
pub struct Convolution {
    pub filter: Filter,
    pub scale: [i32; CHANNELS],
    pub bias: [i32; CHANNELS],
}

/// A fully connected layer. Its weights have 10 bits of fraction.
pub struct Dense<const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[i16; INPUTS]; OUTPUTS],
    pub bias: [i32; OUTPUTS],
}

pub struct Block {
    /// Turns a summary of the whole board into a bias for the first convolution.
    pub overview: Option<Dense<POOLED, CHANNELS>>,
    pub first: Convolution,
    pub second: Convolution,
}

pub struct Network {
    pub stem: Convolution,
    pub blocks: Vec<Block>,
    pub policy: [i16; CHANNELS],
    pub value_hidden: Dense<POOLED, VALUE_UNITS>,
    pub value: Dense<VALUE_UNITS, 1>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("this is not a network file of this version")]
    WrongHeader,
    #[error("the network file is not as long as its header says")]
    WrongLength,
}

impl Network {
    /// The network that is built into the program. It is unpacked on first use.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let bytes = include_bytes!("../../weights/network.bin");
            Arc::new(Network::read(bytes).expect("the built-in network is whole"))
        });
        Arc::clone(&SHIPPED)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, WeightsError> {
        let mut reader = Reader(bytes.strip_prefix(HEADER).ok_or(WeightsError::WrongHeader)?);
        let blocks: u8 = reader.take()?;
        let network = Self {
            stem: reader.convolution()?,
            blocks: (0..blocks).map(|_| reader.block()).collect::<Result<_, _>>()?,
            policy: reader.take()?,
            value_hidden: reader.dense()?,
            value: reader.dense()?,
        };
        if reader.0.is_empty() { Ok(network) } else { Err(WeightsError::WrongLength) }
    }
}

const _: () = assert!(cfg!(target_endian = "little"), "network files are little-endian");

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<T: Pod>(&mut self) -> Result<T, WeightsError> {
        let (bytes, rest) = self.0.split_at_checked(size_of::<T>()).ok_or(WeightsError::WrongLength)?;
        self.0 = rest;
        Ok(bytemuck::pod_read_unaligned(bytes))
    }

    fn convolution(&mut self) -> Result<Convolution, WeightsError> {
        Ok(Convolution { filter: Filter::new(&self.take()?), scale: self.take()?, bias: self.take()? })
    }

    fn dense<const INPUTS: usize, const OUTPUTS: usize>(
        &mut self,
    ) -> Result<Dense<INPUTS, OUTPUTS>, WeightsError> {
        Ok(Dense { weights: self.take()?, bias: self.take()? })
    }

    fn block(&mut self) -> Result<Block, WeightsError> {
        let has_overview = self.take::<u8>()? != 0;
        let overview = has_overview.then(|| self.dense()).transpose()?;
        Ok(Block { overview, first: self.convolution()?, second: self.convolution()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_file_is_refused() {
        let bytes = include_bytes!("../../weights/network.bin");
        assert!(bytes.len() < 2_000_000);
        assert_eq!(Network::read(&bytes[1..]).err(), Some(WeightsError::WrongHeader));
        assert_eq!(Network::read(&bytes[..bytes.len() - 1]).err(), Some(WeightsError::WrongLength));
        assert_eq!(Network::read(&[bytes.as_slice(), &[0]].concat()).err(), Some(WeightsError::WrongLength));
    }
}
