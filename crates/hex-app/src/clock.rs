//! Times as they are stored and sent.

use std::time::Duration;

use hex_core::{RuleError, TimeControl};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClockSetup {
    pub initial_ms: u64,
    #[serde(default)]
    pub increment_ms: u64,
}

impl ClockSetup {
    pub(crate) fn control(self) -> Result<TimeControl, RuleError> {
        TimeControl::new(Duration::from_millis(self.initial_ms), Duration::from_millis(self.increment_ms))
    }
}

impl From<TimeControl> for ClockSetup {
    fn from(control: TimeControl) -> Self {
        Self { initial_ms: millis(control.initial()), increment_ms: millis(control.increment()) }
    }
}

/// Times are stored and shown in whole milliseconds.
pub(crate) fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

pub(crate) fn whole_millis(time: Duration) -> Duration {
    Duration::from_millis(millis(time))
}
