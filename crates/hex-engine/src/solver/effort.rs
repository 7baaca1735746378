//! Proof and disproof numbers.

/// Estimates of the work to prove a win, and a loss, for the mover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    pub win: f32,
    pub loss: f32,
}

impl Effort {
    pub const UNLIMITED: Self = Self { win: f32::INFINITY, loss: f32::INFINITY };

    /// For the position after a move, from the network's `value` before it and the move's
    /// `likelihood` beside the best one's.
    pub fn guess(value: f32, likelihood: f32) -> Self {
        let odds = ((1.0 + 0.99 * value) / (1.0 - 0.99 * value)).powf(0.7);
        let promise = likelihood.powf(0.6);
        Self { win: 1.0 + odds * promise, loss: (1.0 + 1.0 / odds) / promise }
    }

    /// A win needs one move after which the opponent loses, and a loss needs it to win after all.
    pub fn combined(branches: impl Iterator<Item = Self>) -> Self {
        const GREATEST: f32 = 1e30;
        branches.fold(Self { win: GREATEST, loss: 0.0 }, |effort, branch| Self {
            win: effort.win.min(branch.loss),
            loss: (effort.loss + branch.win).min(GREATEST),
        })
    }

    pub fn reaches(self, limit: Self) -> bool {
        self.win >= limit.win || self.loss >= limit.loss
    }
}
