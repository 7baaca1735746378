//! The system's clocks.

use std::time::{Duration, Instant};

pub struct SystemClock {
    pub started: Instant,
}

impl hex_app::Time for SystemClock {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn unix_millis(&self) -> u64 {
        chrono::Utc::now().timestamp_millis().try_into().unwrap_or(0)
    }

    fn today(&self) -> String {
        chrono::Local::now().date_naive().to_string()
    }
}
