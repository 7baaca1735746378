//! Proving a loss for the mover in simpler positions than the one that is given.

use super::dfpn::Prover;
use super::proof_numbers::ProofNumbers;
use super::table::{Status, Verdict};
use super::{halves, joints};
use crate::board::{Cells, State};
use crate::knowledge::Filled;

/// The work on a position before a simpler one is first tried.
pub const FIRST_TRY: u64 = 16;

/// The most that filling in safe connections may cost, as a logit that is capped at `AMPLE_LEAD`.
const MAX_VALUE_LOSS: f32 = 1.0;
const AMPLE_LEAD: f32 = 3.0;

/// A half is tried only if the mover's proof number for it is at least this. The network often misjudges such
/// unnatural positions, so its word counts for less the more `work` the whole has cost.
#[expect(clippy::cast_precision_loss, reason = "it is an estimate")]
fn unlikely_win(work: u64) -> f32 {
    1.0 + 0.7 * (FIRST_TRY as f32 / work as f32).powf(0.4)
}

impl<const W: usize> Prover<'_, W> {
    pub(super) fn loss_in_simpler(&mut self, state: &State<W>, work: u64) -> Option<Verdict<W>> {
        self.loss_with_joints_closed(state).or_else(|| self.loss_by_halves(state, unlikely_win(work)))
    }

    fn loss_with_joints_closed(&mut self, state: &State<W>) -> Option<Verdict<W>> {
        let mut value = |state: &State<W>| -self.evaluator.evaluate(&self.grid, state, false);
        let lead = Some(value(state)).filter(|&value| value >= 0.0)?.atanh();
        let least = (lead.min(AMPLE_LEAD) - MAX_VALUE_LOSS).tanh();
        let (mut simpler, mut carriers) = (*state, Cells::NONE);
        for joint in self.examiner.joints(&self.grid, state, state.turn.other()) {
            let closings = joints::closings(&self.grid, &simpler, &joint).into_iter();
            let best = closings.map(|closed| (value(&closed), closed)).max_by(|a, b| a.0.total_cmp(&b.0));
            if let Some((_, closed)) = best.filter(|&(value, _)| value >= least) {
                simpler = closed;
                carriers |= joint.carrier;
            }
        }
        if simpler == *state {
            return None;
        }
        self.opponent_needs(&simpler).map(|needs| Verdict::loss(needs | carriers))
    }

    fn loss_by_halves(&mut self, state: &State<W>, least_proof: f32) -> Option<Verdict<W>> {
        let mut cuts = Vec::new();
        for mut cut in halves::cuts(&self.grid, state) {
            if self.is_spent() {
                return None;
            }
            let Some(first) = self.prospects(&cut[0], least_proof) else { continue };
            let Some(second) = self.prospects(&cut[1], least_proof) else { continue };
            // The half that the mover is likelier to win goes first, so that a failure comes early.
            if second.proof < first.proof {
                cut.reverse();
            }
            cuts.push(((first.disproof + second.disproof) / first.proof.min(second.proof).min(1e6), cut));
        }
        cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
        cuts.into_iter().find_map(|(_, [first, mut second])| {
            let first_needs = self.opponent_needs(&first)?;
            let mut second_needs = self.opponent_needs(&second)?;
            if second_needs.meets(first_needs) {
                second.add(first_needs & second.empty(&self.grid), state.turn);
                second_needs = self.opponent_needs(&second)?;
            }
            Some(Verdict::loss(first_needs | second_needs))
        })
    }

    /// The proof numbers of a half, unless the mover looks likely to win it.
    fn prospects(&mut self, half: &State<W>, least_proof: f32) -> Option<ProofNumbers> {
        match self.search(&Filled::new(&self.grid, half).state, ProofNumbers { proof: 0.0, disproof: 0.0 }) {
            Status::Solved(verdict) => {
                (!verdict.mover_wins).then_some(ProofNumbers { proof: f32::INFINITY, disproof: 0.0 })
            }
            Status::Open { numbers, .. } => Some(numbers).filter(|numbers| numbers.proof >= least_proof),
        }
    }

    /// The cells with which the mover's opponent wins, if that can be proved.
    pub fn opponent_needs(&mut self, state: &State<W>) -> Option<Cells<W>> {
        let filled = Filled::new(&self.grid, state);
        let verdict = self.solve(&filled.state).filter(|verdict| !verdict.mover_wins)?;
        Some(verdict.needs | filled.captured(state.turn.other()))
    }
}
