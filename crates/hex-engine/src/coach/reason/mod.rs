//! Finds the plainest true thing to say of a poor stone.

mod corner;
mod gain;
mod ladder;
mod threat;

use gain::Gain;
use hex_core::Cell;

use super::explain::mustplay;
use super::shape::{examiner, shape_on};
use super::structure::{self, Structure};
use super::{Continuation, LinkEnd, Reason, Shape};
use crate::board::{Cells, Grid, Index, State, cell_at, index_of};
use crate::knowledge::{Examiner, Joint, dead_cells};

/// What the searches found about a stone and its better rival.
pub struct Findings {
    /// The opponent's stone before it.
    pub last: Option<Cell>,
    pub played: Cell,
    pub best: Cell,
    /// The opponent's best answer to the stone that was played.
    pub reply: Cell,
    /// These start with `reply` and with `best`, unless they are empty.
    pub refutation: Continuation,
    pub better_line: Continuation,
    pub best_wins: bool,
    pub played_loses: bool,
}

/// A reason, and the shape that it is about.
pub type Found = (Reason, Option<Shape>);

pub fn find<const W: usize>(grid: &Grid<W>, before: &State<W>, findings: &Findings) -> Found {
    let index = |cell| index_of(grid.size, cell);
    let [played, best, reply] = [findings.played, findings.best, findings.reply].map(index);
    let mut case = Case { grid, examiner: examiner(grid), before: *before, played, best, reply };
    let plain = |reason: Option<Reason>| reason.map(|reason| (reason, None));
    plain(before.winning_cells(grid, before.turn).has(best).then_some(Reason::MissedFinish))
        .or_else(|| case.cut(index(findings.last?)))
        .or_else(|| plain(case.wasted().or_else(|| case.ignored_threat())))
        .or(plain(findings.best_wins.then_some(Reason::MissedWin)))
        .or(plain(findings.played_loses.then_some(Reason::AllowedWin { reply: findings.reply })))
        .or_else(|| plain(case.failed_ladder()))
        .or_else(|| case.missed_link())
        .or_else(|| case.allowed_link())
        .or_else(|| case.wasted_forcing())
        .or_else(|| case.allowed_cut())
        .or_else(|| case.link_in_a_line(findings))
        .or_else(|| case.missed_cut())
        .or_else(|| case.allowed_threat(findings))
        .or_else(|| case.missed_threat(findings))
        .or_else(|| plain(case.empty_corner()))
        .or(plain((reply == best).then_some(Reason::KeyCell)))
        .unwrap_or((Reason::LowerChance { reply: findings.reply }, None))
}

struct Case<'a, const W: usize> {
    grid: &'a Grid<W>,
    examiner: Examiner<W>,
    before: State<W>,
    played: Index,
    best: Index,
    reply: Index,
}

impl<const W: usize> Case<'_, W> {
    fn cut(&mut self, last: Index) -> Option<Found> {
        let (earlier, colour) = (self.before.without(last), self.before.turn);
        let joints = Structure::new(self.grid, &mut self.examiner, &earlier, colour).joints;
        let joint = joints.iter().filter(|joint| joint.carrier.has(last)).find(|joint| {
            joint.carrier.has(self.best)
                && !joint.carrier.has(self.played)
                && self.holds(&self.before.after(self.best), joint)
                && !self.holds(&self.before.after(self.played), joint)
        })?;
        let at = cell_at(self.grid.size, last);
        let reason =
            if joint.carrier.len() == 2 { Reason::BridgeCut { at } } else { Reason::TemplateCut { at } };
        Some((reason, shape_on(self.grid, &earlier, colour, joint.carrier)))
    }

    /// Whether the ends of a joint of the colour that has just moved are known to be joined.
    fn holds(&mut self, state: &State<W>, joint: &Joint<W>) -> bool {
        let (grid, colour) = (self.grid, state.turn.other());
        let ends = |joint: &Joint<W>| joint.ends.map(|end| end.grown(grid, state, colour));
        let [one, other] = ends(joint);
        let joints = self.examiner.joints(grid, state, colour);
        one == other || joints.iter().any(|known| ends(known) == [one, other] || ends(known) == [other, one])
    }

    /// For each edge, the stones of the colour that has just moved that are known to reach it.
    fn safe(&mut self, state: &State<W>) -> [Cells<W>; 2] {
        Structure::new(self.grid, &mut self.examiner, state, state.turn.other()).safe
    }

    fn wasted(&self) -> Option<Reason> {
        if dead_cells(self.grid, &self.before).has(self.played) {
            return Some(Reason::DeadCell);
        }
        let pairs = structure::pairs(self.grid, &self.before, self.before.turn);
        let pair = *pairs.iter().find(|pair| pair.has(self.played) && !pair.has(self.best))?;
        // Two bridges that share a cell are both threatened.
        (pairs.iter().filter(|other| other.meets(pair)).count() == 1).then_some(Reason::NeedlessFill)
    }

    fn ignored_threat(&mut self) -> Option<Reason> {
        // Whoever starts wins a small board by force, but nobody would call that a threat.
        self.before.stones(self.before.turn.other()).first()?;
        let mustplay = mustplay(self.grid, &mut self.examiner, &self.before)?;
        (mustplay.has(self.best) && !mustplay.has(self.played)).then_some(Reason::IgnoredThreat)
    }

    fn missed_link(&mut self) -> Option<Found> {
        let Gain { stone, to, carrier, shape } =
            self.gain(&self.before.after(self.best), &self.before.after(self.played))?;
        let reason = match to {
            _ if self.reply == self.best || carrier.has(self.reply) => {
                Reason::CutOff { reply: cell_at(self.grid.size, self.reply), stone, to }
            }
            LinkEnd::Edge(edge) => Reason::MissedEdge { stone, edge },
            LinkEnd::Stone(_) => Reason::MissedLink { stone, to },
        };
        Some((reason, shape))
    }

    fn allowed_link(&mut self) -> Option<Found> {
        let mut prevented = self.before.after(self.best);
        prevented = if self.reply == self.best { prevented } else { prevented.after(self.reply) };
        let Gain { stone, to, carrier, shape } =
            self.gain(&self.before.after(self.played).after(self.reply), &prevented)?;
        let reply = cell_at(self.grid.size, self.reply);
        let reason = match to {
            _ if self.reply != self.best && !carrier.has(self.best) => return None,
            LinkEnd::Edge(edge) => Reason::AllowedEdge { reply, stone, edge },
            LinkEnd::Stone(_) => Reason::MissedBlock { reply, stone, to },
        };
        Some((reason, shape))
    }

    fn allowed_cut(&mut self) -> Option<Found> {
        let Gain { stone, to, .. } =
            self.gain(&self.before.after(self.reply), &self.before.after(self.played))?;
        Some((Reason::AllowedCut { reply: cell_at(self.grid.size, self.reply), stone, to }, None))
    }

    fn missed_cut(&mut self) -> Option<Found> {
        let Gain { stone, to, .. } =
            self.gain(&self.before.after(self.played).after(self.best), &self.before.after(self.best))?;
        Some((Reason::MissedCut { stone, to }, None))
    }

    fn wasted_forcing(&mut self) -> Option<Found> {
        let (other, answered) = (self.before.turn.other(), self.before.after(self.played).after(self.reply));
        let joints = Structure::new(self.grid, &mut self.examiner, &self.before, other).joints;
        let joint = joints.iter().find(|joint| {
            joint.carrier.has(self.played)
                && joint.carrier.has(self.reply)
                && !joint.carrier.has(self.best)
                && self.holds(&answered, joint)
        })?;
        let reply = cell_at(self.grid.size, self.reply);
        Some((Reason::WastedForcing { reply }, shape_on(self.grid, &self.before, other, joint.carrier)))
    }

    /// A connection that one line ends with, and the other lacks after as many moves.
    fn link_in_a_line(&mut self, findings: &Findings) -> Option<Found> {
        let states = |start: State<W>, line: Continuation| -> Vec<State<W>> {
            let cells = line.cells().map(|cell| index_of(self.grid.size, cell));
            let play = |state: &mut State<W>, cell| {
                *state = state.after(cell);
                Some(*state)
            };
            cells.scan(start, play).collect()
        };
        let after = self.before.after(self.played);
        let worse = [vec![after], states(after, findings.refutation)].concat();
        let better = states(self.before, findings.better_line);
        worse.iter().zip(&better).skip(1).rev().take(2).find_map(|(worse, better)| {
            if worse.turn == self.before.turn {
                let Gain { stone, to, shape, .. } = self.gain(worse, better)?;
                Some((Reason::LinkInRefutation { reply: findings.reply, stone, to }, shape))
            } else {
                let Gain { stone, to, shape, .. } = self.gain(better, worse)?;
                Some((Reason::LinkInBetterLine { stone, to }, shape))
            }
        })
    }
}

#[cfg(test)]
mod tests;
