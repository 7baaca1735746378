//! A stone that threatens a connection, and so gains a move.

use super::{Case, Findings, Found, Gain};
use crate::board::{Cells, Index, State, cell_at, index_of};
use crate::coach::{Continuation, Reason};

/// The state with one more stone of the colour that has just moved.
fn followed_up<const W: usize>(mut state: State<W>, cell: Index) -> State<W> {
    state.add(Cells::one(cell), state.turn.other());
    state
}

impl<const W: usize> Case<'_, W> {
    /// Where a line's first stone may threaten to go on: where it is answered, or where it does go on.
    fn follow_ups(&self, line: Continuation) -> Vec<Index> {
        let cells = line.cells().skip(1).take(2).map(|cell| index_of(self.grid.size, cell));
        cells.filter(|&cell| cell != self.played).collect()
    }

    /// Whether a state lacks a connection that was found in `with`.
    fn lacks(&mut self, state: &State<W>, gain: &Gain<W>, with: &State<W>) -> bool {
        self.gain(with, state).is_some_and(|it| (it.stone, it.to) == (gain.stone, gain.to))
    }

    pub(super) fn missed_threat(&mut self, findings: &Findings) -> Option<Found> {
        self.follow_ups(findings.better_line).into_iter().find_map(|at| {
            let [with, without] = [self.best, self.played].map(|it| followed_up(self.before.after(it), at));
            let gain @ Gain { stone, to, .. } = self.gain(&with, &without)?;
            let reason = Reason::MissedThreat { at: cell_at(self.grid.size, at), stone, to };
            self.lacks(&self.before.after(self.best), &gain, &with).then_some((reason, None))
        })
    }

    /// The reply makes the threat, and the best move took a cell that it needs.
    pub(super) fn allowed_threat(&mut self, findings: &Findings) -> Option<Found> {
        let (after, other) = (self.before.after(self.played), self.before.turn.other());
        self.follow_ups(findings.refutation).into_iter().find_map(|at| {
            let (with, stones) = (followed_up(after.after(self.reply), at), [self.reply, at]);
            let mut prevented = self.before.after(self.best);
            prevented.add(stones.into_iter().filter(|&cell| cell != self.best).collect(), other);
            prevented.turn = with.turn;
            let gain @ Gain { stone, to, carrier, .. } = self.gain(&with, &prevented)?;
            let is_in_the_way = stones.contains(&self.best) || carrier.has(self.best);
            // If either stone would do alone, the reply is not what makes the threat.
            let is_needed = |&alone: &Index| self.lacks(&after.after(alone), &gain, &with);
            (is_in_the_way && stones.iter().all(is_needed)).then(|| {
                let (reply, at) = (findings.reply, cell_at(self.grid.size, at));
                (Reason::AllowedThreat { reply, at, stone, to }, None)
            })
        })
    }
}
