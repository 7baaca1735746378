//! How fast the network runs on this processor.

use std::time::Duration;

use hex_core::Size;
use web_time::Instant;

use crate::EngineError;
use crate::board::{Grid, State, with_words};
use crate::network::{Evaluator, Network};

/// The speed of one way of running the network. All of them give the same results.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct KernelSpeed {
    /// The instructions that it uses, such as `AVX2`.
    pub name: &'static str,
    /// Whole evaluations, with the work on the network's inputs.
    pub evaluations_per_second: f64,
}

/// [`Network::kernel_speeds`] for the built-in network.
pub fn kernel_speeds(size: Size, each: Duration) -> Result<Vec<KernelSpeed>, EngineError> {
    Network::shipped().kernel_speeds(size, each)
}

impl Network {
    /// Times each kernel that this processor can run, for `each`. The portable one comes first, and the
    /// one that the engine uses last.
    pub fn kernel_speeds(&self, size: Size, each: Duration) -> Result<Vec<KernelSpeed>, EngineError> {
        crate::check_size(size)?;
        Ok(Self::kernels()
            .into_iter()
            .filter_map(|name| {
                let network = self.with_kernel(name)?;
                Some(KernelSpeed {
                    name,
                    evaluations_per_second: with_words!(size, W => rate::<W>(&network, size, each)),
                })
            })
            .collect())
    }
}

fn rate<const W: usize>(network: &Network, size: Size, duration: Duration) -> f64 {
    let grid = Grid::<W>::new(size);
    let state = grid.all.into_iter().step_by(5).fold(State::START, State::after);
    let mut evaluator = Evaluator::new(network, size);
    let (started, mut evaluations) = (Instant::now(), 0_u32);
    while evaluations == 0 || started.elapsed() < duration {
        std::hint::black_box(evaluator.evaluate(&grid, &state, evaluations % 2 == 0));
        evaluations += 1;
    }
    f64::from(evaluations) / started.elapsed().as_secs_f64()
}
