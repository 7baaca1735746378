//! Depth-first proof-number search. Every position in it has its dead and captured cells filled in.
//!
//! The network only steers it. A move is dropped on a proof alone: it is outside the mustplay, it is
//! inferior, or it misses the cells that the refutation of another move needs.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::table::{Choice, Effort, Expansion, Status, Table, Verdict};
use crate::board::{Cells, Grid, State};
use crate::knowledge::{Examiner, Filled, Vulnerable, dominated_by, undominated};
use crate::network::Evaluator;
use crate::tune;

pub struct Prover<'a, const W: usize> {
    pub grid: Grid<W>,
    pub evaluator: Evaluator,
    pub examiner: Examiner<W>,
    pub table: &'a Mutex<Table<W>>,
    pub must_stop: &'a (dyn Fn() -> bool + Sync),
    /// The positions that this thread has looked at.
    pub positions: u64,
    pub most_positions: u64,
}

/// A move that is not yet refuted.
struct Branch<const W: usize> {
    choice: Choice,
    after: Filled<W>,
    /// The latest that this thread knows, in case the table forgets it.
    effort: Effort,
}

/// The search of one position, while it is on the stack.
struct Visit<const W: usize> {
    state: State<W>,
    branches: Vec<Branch<W>>,
    mustplay: Cells<W>,
    /// The cells that the opponent needs in order to refute every move outside the mustplay.
    threatened: Cells<W>,
}

impl<const W: usize> Prover<'_, W> {
    pub fn solve(&mut self, state: &State<W>) -> Option<Verdict<W>> {
        match self.search(state, Effort { win: f32::INFINITY, loss: f32::INFINITY }) {
            Status::Solved(verdict) => Some(verdict),
            Status::Open { .. } => None,
        }
    }

    fn table(&self) -> MutexGuard<'_, Table<W>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works on a position until it is solved or either effort reaches its limit.
    fn search(&mut self, state: &State<W>, limit: Effort) -> Status<W> {
        let known = self.table().get(state).map(|entry| entry.status.clone());
        let status = known.unwrap_or_else(|| {
            let status = self.expand(state);
            self.table().store(state, status.clone(), 1);
            status
        });
        let Status::Open { expansion, effort } = &status else { return status };
        if effort.win >= limit.win || effort.loss >= limit.loss {
            return status;
        }

        self.count_visitor(state, 1);
        let positions_before = self.positions;
        let branch = |&choice: &Choice| Branch {
            choice,
            after: Filled::new(&self.grid, &state.after(choice.cell)),
            effort: choice.guess,
        };
        let branches = expansion.choices.iter().map(branch).collect();
        let visit = Visit { state: *state, branches, mustplay: expansion.mustplay, threatened: expansion.threatened };
        let status = match self.deepen(visit, limit) {
            Ok(verdict) => Status::Solved(verdict),
            Err(effort) => Status::Open { effort, expansion: Arc::clone(expansion) },
        };
        let work = u32::try_from(self.positions - positions_before).unwrap_or(u32::MAX);
        self.count_visitor(state, -1);
        self.table().store(state, status.clone(), work);
        status
    }

    fn count_visitor(&self, state: &State<W>, change: i16) {
        if let Some(entry) = self.table().get_mut(state) {
            entry.visitors = entry.visitors.saturating_add_signed(change);
        }
    }

    fn deepen(&mut self, mut visit: Visit<W>, limit: Effort) -> Result<Verdict<W>, Effort> {
        loop {
            let (mut best, mut least, mut second_least) = (0, f32::INFINITY, f32::INFINITY);
            let mut solved = None;
            let table = self.table();
            for (number, branch) in visit.branches.iter_mut().enumerate() {
                let entry = table.get(&branch.after.state);
                match entry.map(|entry| &entry.status) {
                    Some(Status::Solved(verdict)) if solved.is_none() || !verdict.mover_wins => {
                        solved = Some((number, *verdict));
                    }
                    Some(Status::Open { effort, .. }) => branch.effort = *effort,
                    _ => {}
                }
                // A branch that another thread is in looks harder, which spreads the threads out.
                let cost = branch.effort.loss * f32::from(1 + 3 * entry.map_or(0, |entry| entry.visitors));
                second_least = second_least.min(cost.max(least));
                if cost < least {
                    (best, least) = (number, cost);
                }
            }
            drop(table);

            if solved.is_none() {
                if visit.branches.is_empty() {
                    return Ok(self.loss(&visit.state, visit.mustplay, visit.threatened));
                }
                let effort = combined(visit.branches.iter().map(|branch| branch.effort));
                if effort.win >= limit.win || effort.loss >= limit.loss || self.positions >= self.most_positions || (self.must_stop)() {
                    return Err(effort);
                }
                let branch = &mut visit.branches[best];
                // A branch keeps the turn until it is well past its rival, or the search would dither.
                // The floors guarantee progress whatever the rounding.
                let branch_limit = Effort {
                    win: (limit.loss - effort.loss + branch.effort.win).max(branch.effort.win * 1.01),
                    loss: limit.win.min(second_least * tune(0, 1.5)).max(branch.effort.loss * 1.01),
                };
                match self.search(&branch.after.state, branch_limit) {
                    Status::Open { effort, .. } => branch.effort = effort,
                    Status::Solved(verdict) => solved = Some((best, verdict)),
                }
            }
            if let Some(win) = solved.and_then(|(number, verdict)| self.settle(&mut visit, number, verdict)) {
                return Ok(win);
            }
        }
    }

    /// Takes in the verdict on a branch. Returns the win if the move wins.
    fn settle(&self, visit: &mut Visit<W>, number: usize, verdict: Verdict<W>) -> Option<Verdict<W>> {
        let (mover, branch) = (visit.state.turn, &visit.branches[number]);
        let cell = branch.choice.cell;
        if !verdict.mover_wins {
            let needs = verdict.needs | branch.after.captured(mover) | Cells::one(cell);
            return Some(Verdict { mover_wins: true, key: Some(cell), needs });
        }
        let needs = verdict.needs | branch.after.captured(mover.other());
        visit.mustplay &= needs - dominated_by(&self.grid, &visit.state, cell);
        visit.threatened |= needs;
        let mustplay = visit.mustplay;
        visit.branches.retain(|branch| mustplay.has(branch.choice.cell));
        None
    }

    /// The verdict when only inferior moves are left in the mustplay.
    fn loss(&self, state: &State<W>, mustplay: Cells<W>, threatened: Cells<W>) -> Verdict<W> {
        let killers = Vulnerable::new(&self.grid, state).killers(&self.grid, mustplay);
        Verdict { mover_wins: false, key: None, needs: threatened | killers }
    }

    fn expand(&mut self, state: &State<W>) -> Status<W> {
        self.positions += 1;
        let grid = &self.grid;
        let won = |key, needs| Status::Solved(Verdict { mover_wins: true, key, needs });
        if grid.joins(state.stones(state.turn), state.turn) {
            return won(None, Cells::NONE);
        }
        let value = self.evaluator.evaluate(grid, state, false);
        if value > tune(1, 0.6)
            && let Some(win) = self.examiner.first_player_win(grid, state)
        {
            return won(win.key, win.carrier);
        }
        let defence = match self.examiner.defence(grid, state) {
            Ok(defence) => defence,
            Err(needs) => return Status::Solved(Verdict { mover_wins: false, key: None, needs }),
        };
        let ranked = self.evaluator.priors(defence.moves(), usize::MAX);
        let kept = undominated(grid, state, ranked.iter().map(|prior| prior.cell));
        if kept.is_empty() {
            return Status::Solved(self.loss(state, defence.mustplay, defence.threatened));
        }
        let ranked = self.evaluator.priors(kept, usize::MAX);
        let odds = ((1.0 + tune(2, 0.99) * value) / (1.0 - tune(2, 0.99) * value)).powf(tune(3, 0.7));
        let guess = |chance: f32| {
            let handicap = (ranked[0].chance / chance).powf(tune(4, 0.5));
            Effort { win: 1.0 + odds / handicap.powf(tune(5, 1.0)), loss: (1.0 + 1.0 / odds) * handicap }
        };
        let choices: Box<[Choice]> =
            ranked.iter().map(|prior| Choice { cell: prior.cell, guess: guess(prior.chance) }).collect();
        let effort = combined(choices.iter().map(|choice| choice.guess));
        let expansion = Expansion { mustplay: defence.mustplay, threatened: defence.threatened, choices };
        Status::Open { effort, expansion: Arc::new(expansion) }
    }
}

/// A win needs one move that makes the opponent lose, and a loss needs the opponent to win after all.
fn combined(branches: impl Iterator<Item = Effort>) -> Effort {
    const GREATEST: f32 = 1e30;
    branches.fold(Effort { win: GREATEST, loss: 0.0 }, |effort, branch| Effort {
        win: effort.win.min(branch.loss),
        loss: (effort.loss + branch.win).min(GREATEST),
    })
}
