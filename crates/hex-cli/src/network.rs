//! The options that choose a network.

use std::{fs::File, io::Read, path::Path, path::PathBuf};

use anyhow::{Context, Result};
use hex_engine::Network;

#[derive(clap::Args)]
#[group(id = "network-choice")]
pub struct Choice {
    /// A network that the trainer wrote [default: the built-in one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The instructions to run it with, as bench names them [default: the fastest]
    #[arg(long, value_name = "NAME")]
    kernel: Option<String>,
}

impl Choice {
    pub const fn is_from_a_file(&self) -> bool {
        self.network.is_some()
    }

    pub fn load(&self) -> Result<Network> {
        let network = match &self.network {
            Some(file) => read(file).with_context(|| file.display().to_string())?,
            None => Network::shipped(),
        };
        let Some(kernel) = &self.kernel else { return Ok(network) };
        network.with_kernel(kernel).with_context(|| {
            format!("there is no kernel {kernel:?} here; there are {}", Network::kernels().join(", "))
        })
    }
}

fn read(file: &Path) -> Result<Network> {
    let mut bytes = Vec::new();
    File::open(file)?.take(Network::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Network::from_bytes(&bytes)?)
}
