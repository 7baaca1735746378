//! What the solver knows of each position. Positions are compared whole, never by a hash alone.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::proof_numbers::ProofNumbers;
use crate::board::{Cells, Index, State};

#[derive(Clone, Copy, Debug)]
pub struct Verdict<const W: usize> {
    pub mover_wins: bool,
    /// With a win, the move; `None` if every move wins.
    pub key: Option<Index>,
    /// The winner would still win if the loser had every other empty cell.
    pub needs: Cells<W>,
}

impl<const W: usize> Verdict<W> {
    pub const fn win(key: Option<Index>, needs: Cells<W>) -> Self {
        Self { mover_wins: true, key, needs }
    }

    pub const fn loss(needs: Cells<W>) -> Self {
        Self { mover_wins: false, key: None, needs }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub cell: Index,
    /// For the position after the move, until that has been looked at.
    pub initial: ProofNumbers,
    /// The square root of the move's prior, beside the best one's.
    pub promise: f32,
}

/// What is worked out once for an unsolved position.
#[derive(Debug)]
pub struct Expansion<const W: usize> {
    pub mustplay: Cells<W>,
    pub threatened: Cells<W>,
    pub choices: Box<[Choice]>,
}

#[derive(Clone, Debug)]
pub enum Status<const W: usize> {
    Open { numbers: ProofNumbers, expansion: Arc<Expansion<W>> },
    Solved(Verdict<W>),
}

#[derive(Clone, Debug)]
pub struct Entry<const W: usize> {
    pub status: Status<W>,
    /// The positions that were looked at for this one: what it would cost to forget it.
    pub work: u32,
    /// The threads that are below it now.
    pub threads: u16,
}

pub struct Table<const W: usize> {
    entries: FxHashMap<State<W>, Entry<W>>,
    most_entries: usize,
    expansion_bytes: usize,
    most_expansion_bytes: usize,
}

impl<const W: usize> Table<W> {
    /// A table that stays within `bytes`.
    pub fn new(bytes: usize) -> Self {
        // The map has a power of two of slots, and holds its old ones too while it doubles.
        let slots = (bytes / 2 / size_of::<(State<W>, Entry<W>)>()).max(1024);
        let most_entries = (1 << slots.ilog2()) / 4 * 3;
        Self {
            entries: FxHashMap::default(),
            most_entries,
            expansion_bytes: 0,
            most_expansion_bytes: (bytes / 4).max(1 << 20),
        }
    }

    pub fn clear(&mut self) {
        self.entries.clear();
        self.expansion_bytes = 0;
    }

    pub fn get(&self, state: &State<W>) -> Option<&Entry<W>> {
        self.entries.get(state)
    }

    pub fn get_mut(&mut self, state: &State<W>) -> Option<&mut Entry<W>> {
        self.entries.get_mut(state)
    }

    /// Records a status, unless the position is already solved.
    pub fn store(&mut self, state: &State<W>, status: Status<W>, work: u32) {
        if let Some(entry) = self.entries.get_mut(state) {
            entry.work = entry.work.saturating_add(work);
            if !matches!(entry.status, Status::Solved(_)) {
                self.expansion_bytes = self.expansion_bytes + bytes_of(&status) - bytes_of(&entry.status);
                entry.status = status;
            }
            return;
        }
        if self.entries.len() >= self.most_entries || self.expansion_bytes >= self.most_expansion_bytes {
            self.forget_the_cheapest();
        }
        self.expansion_bytes += bytes_of(&status);
        self.entries.insert(*state, Entry { status, work, threads: 0 });
    }

    fn forget_the_cheapest(&mut self) {
        let mut works: Vec<u32> = self.entries.values().map(|entry| entry.work).collect();
        let middle = works.len() / 2;
        let cheap = *works.select_nth_unstable(middle).1;
        // Emptying the map leaves no marks of removed entries, which would make it grow.
        let kept: Vec<_> =
            self.entries.drain().filter(|(_, entry)| entry.work > cheap || entry.threads > 0).collect();
        self.expansion_bytes = kept.iter().map(|(_, entry)| bytes_of(&entry.status)).sum();
        self.entries.extend(kept);
    }
}

fn bytes_of<const W: usize>(status: &Status<W>) -> usize {
    const ALLOCATIONS: usize = 48;
    match status {
        Status::Open { expansion, .. } => {
            ALLOCATIONS + size_of::<Expansion<W>>() + size_of_val(&*expansion.choices)
        }
        Status::Solved(_) => 0,
    }
}
