//! Depth-first proof-number search. Every position in it has its dead and captured cells filled in.
//!
//! The network only steers it. A move is dropped on a proof alone: it is outside the mustplay, it is
//! inferior, or it misses the cells that the refutation of another move needs.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::joints;
use super::lemmas::Lemmas;
use super::proof_numbers::ProofNumbers;
use super::simpler::FIRST_TRY;
use super::table::{Choice, Expansion, Status, Table, Verdict};
use crate::board::{Cells, Grid, State};
use crate::knowledge::{Examiner, Filled, Vulnerable, dominated_by, undominated};
use crate::network::{Evaluator, Network};

/// The 1 + ε trick: a branch is searched until it is this much harder than the second best, so that
/// the search seldom switches between the two.
const ONE_PLUS_EPSILON: f32 = 1.5;
/// Above this value, the mover's own connections are searched too.
const WIN_SEARCH_VALUE: f32 = 0.9;
/// The factor between the work at one try of a simpler position and at the next.
const TRY_SPACING: u64 = 4;

pub struct Prover<'a, const W: usize> {
    pub grid: Grid<W>,
    pub evaluator: Evaluator,
    pub examiner: Examiner<W>,
    pub table: &'a Mutex<Table<W>>,
    pub must_stop: &'a (dyn Fn() -> bool + Sync),
    /// The positions that this thread has looked at.
    pub positions: u64,
    pub most_positions: u64,
    lemmas: Lemmas<W>,
}

/// A move that is not yet refuted.
struct Branch<const W: usize> {
    choice: Choice,
    after: Filled<W>,
    /// The latest that this thread knows, in case the table forgets it.
    numbers: ProofNumbers,
}

impl<const W: usize> Branch<W> {
    fn weighted(&self) -> ProofNumbers {
        self.numbers.weighted(self.choice.promise)
    }
}

/// The search of one position, while it is on the stack.
struct Frame<const W: usize> {
    state: State<W>,
    branches: Vec<Branch<W>>,
    mustplay: Cells<W>,
    /// The cells that the opponent needs in order to refute every move outside the mustplay.
    threatened: Cells<W>,
}

impl<const W: usize> Frame<W> {
    fn new(grid: &Grid<W>, state: &State<W>, expansion: &Expansion<W>) -> Self {
        let branch = |&choice: &Choice| Branch {
            choice,
            after: Filled::new(grid, &state.after(choice.cell)),
            numbers: choice.initial,
        };
        let Expansion { mustplay, threatened, .. } = *expansion;
        Self { state: *state, branches: expansion.choices.iter().map(branch).collect(), mustplay, threatened }
    }

    /// Drops the moves outside `mustplay`, which the opponent punishes with the cells `needs`.
    fn narrow(&mut self, mustplay: Cells<W>, needs: Cells<W>) {
        self.mustplay &= mustplay;
        self.threatened |= needs;
        self.branches.retain(|branch| mustplay.has(branch.choice.cell));
    }
}

impl<'a, const W: usize> Prover<'a, W> {
    pub fn new(
        network: &Network,
        grid: &Grid<W>,
        examiner: Examiner<W>,
        table: &'a Mutex<Table<W>>,
        must_stop: &'a (dyn Fn() -> bool + Sync),
    ) -> Self {
        Self {
            grid: grid.clone(),
            evaluator: Evaluator::new(network, grid.size),
            examiner,
            table,
            must_stop,
            positions: 0,
            most_positions: u64::MAX,
            lemmas: Lemmas::default(),
        }
    }

    pub fn solve(&mut self, state: &State<W>) -> Option<Verdict<W>> {
        match self.search(state, ProofNumbers::UNLIMITED) {
            Status::Solved(verdict) => Some(verdict),
            Status::Open { .. } => None,
        }
    }

    /// Empties the table, so that the next proof is measured from nothing.
    pub fn forget(&mut self) {
        self.table().clear();
        self.lemmas = Lemmas::default();
    }

    pub(super) fn is_spent(&self) -> bool {
        self.positions >= self.most_positions || (self.must_stop)()
    }

    /// Does some work with at most `positions` more.
    pub fn within<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.most_positions;
        self.most_positions = outer.min(self.positions + positions);
        let result = work(self);
        self.most_positions = outer;
        result
    }

    fn table(&self) -> MutexGuard<'_, Table<W>> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Works on a position until it is solved or either number reaches its threshold. Each time that
    /// the work on it has grown by a fixed factor, it tries a simpler position.
    pub(super) fn search(&mut self, state: &State<W>, threshold: ProofNumbers) -> Status<W> {
        let known = self.table().get(state).map(|entry| (entry.status.clone(), entry.work));
        let (mut status, work) = known.unwrap_or_else(|| {
            let status = self.expand(state);
            self.table().store(state, status.clone(), 1);
            (status, 1)
        });
        let mut work = u64::from(work);
        while let Status::Open { expansion, numbers } = &status
            && !numbers.reaches(threshold)
            && !self.is_spent()
        {
            self.count_thread(state, 1);
            let positions_before = self.positions;
            let mut next_try = FIRST_TRY;
            while next_try <= work {
                next_try *= TRY_SPACING;
            }
            let frame = Frame::new(&self.grid, state, expansion);
            let mut result = self.within(next_try - work, |prover| prover.deepen(frame, threshold));
            if result.is_err() && work + self.positions - positions_before >= next_try {
                result = self
                    .within(2 * next_try, |prover| prover.loss_in_simpler(state, next_try))
                    .map_or(result, Ok);
            }
            status = match result {
                Ok(verdict) => {
                    self.lemmas.learn(&self.grid, state, &verdict);
                    Status::Solved(verdict)
                }
                Err(numbers) => Status::Open { numbers, expansion: Arc::clone(expansion) },
            };
            let spent = self.positions - positions_before;
            work += spent;
            self.count_thread(state, -1);
            self.table().store(state, status.clone(), u32::try_from(spent).unwrap_or(u32::MAX));
        }
        status
    }

    fn count_thread(&self, state: &State<W>, change: i16) {
        if let Some(entry) = self.table().get_mut(state) {
            entry.threads = entry.threads.saturating_add_signed(change);
        }
    }

    fn deepen(&mut self, mut frame: Frame<W>, threshold: ProofNumbers) -> Result<Verdict<W>, ProofNumbers> {
        // Something may have been learned since the position was expanded.
        if let Some(verdict) = self.lemmas.verdict(&frame.state) {
            return Ok(verdict);
        }
        for needs in self.lemmas.threats(&frame.state) {
            if frame.branches.iter().any(|branch| !needs.has(branch.choice.cell)) {
                frame.narrow(needs, needs);
            }
        }
        loop {
            let (mut best, mut least, mut second_least) = (0, f32::INFINITY, f32::INFINITY);
            let mut solved = None;
            let table = self.table();
            for (number, branch) in frame.branches.iter_mut().enumerate() {
                let entry = table.get(&branch.after.state);
                match entry.map(|entry| &entry.status) {
                    Some(Status::Solved(verdict)) if solved.is_none() || !verdict.mover_wins => {
                        solved = Some((number, *verdict));
                    }
                    Some(Status::Open { numbers, .. }) => branch.numbers = *numbers,
                    _ => {}
                }
                // A branch that another thread is in looks harder, which spreads the threads out.
                let cost =
                    branch.weighted().disproof * f32::from(1 + 3 * entry.map_or(0, |entry| entry.threads));
                second_least = second_least.min(cost.max(least));
                if cost < least {
                    (best, least) = (number, cost);
                }
            }
            drop(table);

            if solved.is_none() {
                if frame.branches.is_empty() {
                    return Ok(self.loss(&frame.state, frame.mustplay, frame.threatened));
                }
                let numbers = ProofNumbers::combined(frame.branches.iter().map(Branch::weighted));
                if numbers.reaches(threshold) || self.is_spent() {
                    return Err(numbers);
                }
                let branch = &mut frame.branches[best];
                // The floors guarantee progress whatever the rounding.
                let branch_threshold = ProofNumbers {
                    proof: (threshold.disproof - numbers.disproof + branch.numbers.proof)
                        .max(branch.numbers.proof * 1.01),
                    disproof: (threshold.proof.min(second_least * ONE_PLUS_EPSILON) * branch.choice.promise)
                        .max(branch.numbers.disproof * 1.01),
                };
                match self.search(&branch.after.state, branch_threshold) {
                    Status::Open { numbers, .. } => branch.numbers = numbers,
                    Status::Solved(verdict) => solved = Some((best, verdict)),
                }
            }
            if let Some(verdict) =
                solved.and_then(|(number, verdict)| self.settle(&mut frame, number, verdict))
            {
                return Ok(verdict);
            }
        }
    }

    /// Takes in the verdict on a branch. Returns the verdict on the position, if that decides it.
    fn settle(&self, frame: &mut Frame<W>, number: usize, verdict: Verdict<W>) -> Option<Verdict<W>> {
        let (mover, branch) = (frame.state.turn, &frame.branches[number]);
        let cell = branch.choice.cell;
        if !verdict.mover_wins {
            let needs = verdict.needs | branch.after.captured(mover) | Cells::one(cell);
            return Some(Verdict::win(Some(cell), needs));
        }
        let needs = verdict.needs | branch.after.captured(mover.other());
        if verdict.key.is_none_or(|reply| joints::is_mirrored(&self.grid, &frame.state, cell, reply, needs)) {
            return Some(Verdict::loss(needs | Cells::one(cell)));
        }
        frame.narrow(needs - dominated_by(&self.grid, &frame.state, cell), needs);
        None
    }

    /// The verdict when only inferior moves are left in the mustplay.
    fn loss(&self, state: &State<W>, mustplay: Cells<W>, threatened: Cells<W>) -> Verdict<W> {
        let killers = Vulnerable::new(&self.grid, state).killers(&self.grid, mustplay);
        Verdict::loss(threatened | killers | mustplay)
    }

    fn expand(&mut self, state: &State<W>) -> Status<W> {
        self.positions += 1;
        let grid = &self.grid;
        if grid.joins(state.stones(state.turn), state.turn) {
            return Status::Solved(Verdict::win(None, Cells::NONE));
        }
        if let Some(verdict) = self.lemmas.verdict(state) {
            return Status::Solved(verdict);
        }
        let mut defence = match self.examiner.defence(grid, state) {
            Ok(defence) => defence,
            Err(needs) => return Status::Solved(Verdict::loss(needs)),
        };
        for needs in self.lemmas.threats(state) {
            if !defence.moves().is_within(needs) {
                defence.mustplay &= needs;
                defence.threatened |= needs;
            }
        }
        if defence.moves().is_empty() {
            return Status::Solved(self.loss(state, defence.mustplay, defence.threatened));
        }
        let value = self.evaluator.evaluate(grid, state, false);
        if value > WIN_SEARCH_VALUE
            && let Some(win) = self.examiner.first_player_win(grid, state)
        {
            return Status::Solved(Verdict::win(win.key, win.carrier));
        }
        let ranked = self.evaluator.priors(defence.moves(), usize::MAX);
        let kept = undominated(grid, state, ranked.iter().map(|prior| prior.cell));
        let ranked = self.evaluator.priors(kept, usize::MAX);
        let choices: Box<[Choice]> = ranked
            .iter()
            .map(|prior| {
                let promise = (prior.chance / ranked[0].chance).sqrt();
                Choice { cell: prior.cell, initial: ProofNumbers::initial(value, promise), promise }
            })
            .collect();
        let numbers =
            ProofNumbers::combined(choices.iter().map(|choice| choice.initial.weighted(choice.promise)));
        let expansion = Expansion { mustplay: defence.mustplay, threatened: defence.threatened, choices };
        Status::Open { numbers, expansion: Arc::new(expansion) }
    }
}
