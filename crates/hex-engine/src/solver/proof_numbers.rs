//! Proof and disproof numbers.

/// Estimates of the work to prove, and to disprove, that the mover wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    pub const UNLIMITED: Self = Self { proof: f32::INFINITY, disproof: f32::INFINITY };

    /// Initial numbers for the position after a move, from the network's `value` before it.
    pub fn initial(value: f32, promise: f32) -> Self {
        let odds = ((1.0 + 0.999 * value) / (1.0 - 0.999 * value)).powf(0.6);
        Self { proof: 1.0 + odds * promise, disproof: (1.0 + 1.0 / odds) / promise }
    }

    /// The numbers as the position before the move counts them. An unlikely move goes on looking harder after it
    /// has been tried, or the winner would work on many wins at once.
    pub fn weighted(self, promise: f32) -> Self {
        Self { disproof: self.disproof / promise, ..self }
    }

    /// A win needs one move after which the opponent loses, and a loss needs it to win after all.
    pub fn combined(branches: impl Iterator<Item = Self>) -> Self {
        const GREATEST: f32 = 1e30;
        branches.fold(Self { proof: GREATEST, disproof: 0.0 }, |numbers, branch| Self {
            proof: numbers.proof.min(branch.disproof),
            disproof: (numbers.disproof + branch.proof).min(GREATEST),
        })
    }

    pub fn reaches(self, threshold: Self) -> bool {
        self.proof >= threshold.proof || self.disproof >= threshold.disproof
    }
}
