//! Depth-first proof-number search. Every position in it has its dead and captured cells filled in.
//!
//! The network only steers it. A move is dropped on a proof alone: it is outside the mustplay, it is
//! inferior, or it misses the cells that the refutation of another move needs.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::effort::Effort;
use super::halves;
use super::table::{Choice, Expansion, Status, Table, Verdict};
use crate::board::{Cells, Grid, State};
use crate::knowledge::{Examiner, Filled, Vulnerable, dominated_by, undominated};
use crate::network::Evaluator;

/// A branch keeps the turn until it is this much harder than its rival, or the search would dither.
const PATIENCE: f32 = 1.5;
/// Above this value, the mover's own connections are searched too.
const WORTH_A_PROOF: f32 = 0.6;
/// The work on a position before it is first cut in two, and the factor between later tries.
const FIRST_CUT: u64 = 16;
const CUT_SPACING: u64 = 4;
/// A half is tried only if the effort to win it, for the mover, is at least this.
const UNLIKELY_WIN: f32 = 1.7;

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

impl<const W: usize> Visit<W> {
    fn new(grid: &Grid<W>, state: &State<W>, expansion: &Expansion<W>) -> Self {
        let branch = |&choice: &Choice| Branch {
            choice,
            after: Filled::new(grid, &state.after(choice.cell)),
            effort: choice.guess,
        };
        let Expansion { mustplay, threatened, .. } = *expansion;
        Self { state: *state, branches: expansion.choices.iter().map(branch).collect(), mustplay, threatened }
    }
}

impl<const W: usize> Prover<'_, W> {
    pub fn solve(&mut self, state: &State<W>) -> Option<Verdict<W>> {
        match self.search(state, Effort::UNLIMITED) {
            Status::Solved(verdict) => Some(verdict),
            Status::Open { .. } => None,
        }
    }

    fn is_spent(&self) -> bool {
        self.positions >= self.most_positions || (self.must_stop)()
    }

    /// Does some work with at most `positions` more.
    fn within<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.most_positions;
        self.most_positions = outer.min(self.positions + positions);
        let result = work(self);
        self.most_positions = outer;
        result
    }

    fn table(&self) -> MutexGuard<'_, Table<W>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works on a position until it is solved or either effort reaches its limit. Each time that
    /// the work on it has grown by a fixed factor, it tries to cut the position in two.
    fn search(&mut self, state: &State<W>, limit: Effort) -> Status<W> {
        let known = self.table().get(state).map(|entry| (entry.status.clone(), entry.work));
        let (mut status, work) = known.unwrap_or_else(|| {
            let status = self.expand(state);
            self.table().store(state, status.clone(), 1);
            (status, 1)
        });
        let mut work = u64::from(work);
        while let Status::Open { expansion, effort } = &status
            && !effort.reaches(limit)
            && !self.is_spent()
        {
            self.count_visitor(state, 1);
            let positions_before = self.positions;
            let mut next_cut = FIRST_CUT;
            while next_cut <= work {
                next_cut *= CUT_SPACING;
            }
            let visit = Visit::new(&self.grid, state, expansion);
            let result =
                self.within(next_cut - work, |prover| prover.deepen(visit, limit)).or_else(|effort| {
                    let is_due = work + self.positions - positions_before >= next_cut;

                    is_due
                        .then(|| self.within(2 * next_cut, |prover| prover.win_by_halves(state)))
                        .flatten()
                        .ok_or(effort)
                });
            status = match result {
                Ok(verdict) => Status::Solved(verdict),
                Err(effort) => Status::Open { effort, expansion: Arc::clone(expansion) },
            };
            let spent = self.positions - positions_before;
            work += spent;
            self.count_visitor(state, -1);
            self.table().store(state, status.clone(), u32::try_from(spent).unwrap_or(u32::MAX));
        }
        status
    }

    /// Tries to prove a loss for the mover by the most promising cuts.
    fn win_by_halves(&mut self, state: &State<W>) -> Option<Verdict<W>> {
        let mut cuts = Vec::new();
        for mut cut in halves::cuts(&self.grid, state) {
            if self.is_spent() {
                return None;
            }
            let Some(first) = self.prospects(&cut[0]) else { continue };
            let Some(second) = self.prospects(&cut[1]) else { continue };
            // The half that may well fail goes first.
            if second.win < first.win {
                cut.reverse();
            }
            cuts.push(((first.loss + second.loss) / first.win.min(second.win).min(1e6), cut));
        }
        cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
        cuts.into_iter().find_map(|(_, [first, mut second])| {
            let first_needs = self.opponent_needs(&first)?;
            let mut second_needs = self.opponent_needs(&second)?;
            if second_needs.meets(first_needs) {
                second.add(first_needs & second.empty(&self.grid), state.turn);
                second_needs = self.opponent_needs(&second)?;
            }
            Some(Verdict { mover_wins: false, key: None, needs: first_needs | second_needs })
        })
    }

    /// The efforts for a half, unless the mover looks likely to win it.
    fn prospects(&mut self, half: &State<W>) -> Option<Effort> {
        match self.search(&Filled::new(&self.grid, half).state, Effort { win: 0.0, loss: 0.0 }) {
            Status::Solved(verdict) => {
                (!verdict.mover_wins).then_some(Effort { win: f32::INFINITY, loss: 0.0 })
            }
            Status::Open { effort, .. } => Some(effort).filter(|effort| effort.win >= UNLIKELY_WIN),
        }
    }

    /// The cells with which the mover's opponent wins, if that can be proved.
    fn opponent_needs(&mut self, state: &State<W>) -> Option<Cells<W>> {
        let filled = Filled::new(&self.grid, state);
        let verdict = self.solve(&filled.state).filter(|verdict| !verdict.mover_wins)?;
        Some(verdict.needs | filled.captured(state.turn.other()))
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
                let effort = Effort::combined(visit.branches.iter().map(|branch| branch.effort));
                if effort.reaches(limit) || self.is_spent() {
                    return Err(effort);
                }
                let branch = &mut visit.branches[best];
                // The floors guarantee progress whatever the rounding.

                let branch_limit = Effort {
                    win: (limit.loss - effort.loss + branch.effort.win).max(branch.effort.win * 1.01),
                    loss: limit.win.min(second_least * PATIENCE).max(branch.effort.loss * 1.01),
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
        Verdict { mover_wins: false, key: None, needs: threatened | killers | mustplay }
    }

    fn expand(&mut self, state: &State<W>) -> Status<W> {
        self.positions += 1;
        let grid = &self.grid;
        let won = |key, needs| Status::Solved(Verdict { mover_wins: true, key, needs });
        if grid.joins(state.stones(state.turn), state.turn) {
            return won(None, Cells::NONE);
        }
        let value = self.evaluator.evaluate(grid, state, false);
        if value > WORTH_A_PROOF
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
        let choices: Box<[Choice]> = ranked
            .iter()
            .map(|prior| Choice {
                cell: prior.cell,
                guess: Effort::guess(value, prior.chance / ranked[0].chance),
            })
            .collect();
        let effort = Effort::combined(choices.iter().map(|choice| choice.guess));
        let expansion = Expansion { mustplay: defence.mustplay, threatened: defence.threatened, choices };
        Status::Open { effort, expansion: Arc::new(expansion) }
    }
}
