//! The options of every command that searches.

use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::builder::RangedU64ValueParser;
use hex_engine::Limits;

#[derive(clap::Args)]
pub struct Resources {
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = RangedU64ValueParser::<usize>::new().range(1..=Limits::MAX_THREADS as u64))]
    threads: usize,
    /// The size of the table of positions, in mebibytes [default: 36]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u16).range(2..2048))]
    memory: Option<u16>,
}

impl Resources {
    pub fn limits(&self) -> Limits {
        let limits = Limits::default().threads(self.threads);
        self.memory.map_or(limits, |memory| limits.memory(memory.into()))
    }
}

pub fn seconds(text: &str) -> Result<Duration> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| anyhow!("a time is a number of seconds, such as 0.5"))
}
