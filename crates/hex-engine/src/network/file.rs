//! Reads a network's file. `training/README.md` gives the format.

use bytemuck::Pod;

use super::features::INPUTS;
use super::weights::{Block, Convolution, Dense, Weights};
use super::{GROUP, Network, TAPS, WIDTHS};

const _: () = assert!(cfg!(target_endian = "little"), "network files are little-endian");

/// Why a network's file cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// It does not begin as a network's file does.
    #[error("this is not a network file")]
    NotANetwork,
    /// It is in a format that this version does not read.
    #[error("this network file is for another version of the engine")]
    OtherVersion,
    /// It is longer than [`Network::MAX_BYTES`].
    #[error("a network file has at most {} MiB", Network::MAX_BYTES >> 20)]
    TooLarge,
    /// Its checksum or its length is wrong.
    #[error("the network file is damaged or cut short")]
    Damaged,
    /// It takes this many inputs for a cell, and the engine gives another number.
    #[error("this network takes {0} inputs for a cell, and the engine gives {INPUTS}")]
    Inputs(usize),
    /// It has a width that the kernels do not run.
    #[error("a network's width is a multiple of {GROUP} up to {most}, and this one's is {0}", most = WIDTHS.end())]
    Width(usize),
}

pub fn read(bytes: &[u8]) -> Result<Weights, NetworkError> {
    let versioned = bytes.strip_prefix(b"HEXNET").ok_or(NetworkError::NotANetwork)?;
    let mut reader = Reader(versioned.strip_prefix(b"02").ok_or(NetworkError::OtherVersion)?);
    if bytes.len() > Network::MAX_BYTES {
        return Err(NetworkError::TooLarge);
    }
    let id = reader.one()?;
    if id != crc32fast::hash(reader.0) {
        return Err(NetworkError::Damaged);
    }
    let [inputs, width, depth, value_units] = reader.one::<[u16; 4]>()?.map(usize::from);
    if inputs != INPUTS {
        return Err(NetworkError::Inputs(inputs));
    }
    if !WIDTHS.contains(&width) || width % GROUP != 0 {
        return Err(NetworkError::Width(width));
    }
    let weights = Weights {
        id,
        width,
        stem: reader.convolution(inputs, width)?,
        blocks: (0..depth).map(|_| reader.block(width)).collect::<Result<_, _>>()?,
        policy: reader.many(width)?,
        value_hidden: reader.dense(2 * width, value_units)?,
        value: reader.dense(value_units, 1)?,
    };
    if reader.0.is_empty() { Ok(weights) } else { Err(NetworkError::Damaged) }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn one<T: Pod>(&mut self) -> Result<T, NetworkError> {
        Ok(self.many(1)?[0])
    }

    fn many<T: Pod>(&mut self, count: usize) -> Result<Vec<T>, NetworkError> {
        let bytes = self.0.split_off(..count * size_of::<T>()).ok_or(NetworkError::Damaged)?;
        Ok(bytes.chunks_exact(size_of::<T>()).map(bytemuck::pod_read_unaligned).collect())
    }

    fn convolution(&mut self, inputs: usize, outputs: usize) -> Result<Convolution, NetworkError> {
        let weights = self.many(outputs * TAPS * inputs)?;
        Ok(Convolution::new(inputs, &weights, self.many(outputs / GROUP)?, self.many(outputs / GROUP)?))
    }

    fn dense(&mut self, inputs: usize, outputs: usize) -> Result<Dense, NetworkError> {
        Ok(Dense { weights: self.many(outputs * inputs)?, bias: self.many(outputs)? })
    }

    fn block(&mut self, width: usize) -> Result<Block, NetworkError> {
        let has_global_pooling = self.one::<u8>()? != 0;
        Ok(Block {
            global_pooling: has_global_pooling.then(|| self.dense(2 * width, width)).transpose()?,
            first: self.convolution(width, width)?,
            second: self.convolution(width, width)?,
        })
    }
}
