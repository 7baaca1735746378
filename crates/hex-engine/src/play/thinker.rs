//! The engine at work on one move.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use hex_core::{Cell, Size};
use rand::RngExt;

use super::{Level, Random, ending, instinct};
use crate::board::{Grid, State, cell_at, index_of};
use crate::knowledge::Examiner;
use crate::network::{Evaluator, Kernel, Network};
use crate::search::{Appraiser, Graph, Search, Walker, lock};
use crate::{Analysis, Limits};

pub struct Thinker<'a, const W: usize> {
    pub walker: Walker<W>,
    pub limits: Limits,
    pub random: &'a mut Random,
    graph: &'a Mutex<Graph>,
    stop: &'a AtomicBool,
}

fn walker<const W: usize>(size: Size, salt: u64) -> Walker<W> {
    let grid = Grid::new(size);
    let examiner = Some(Examiner::new(&grid));
    let evaluator = Evaluator::new(Network::shipped(), Kernel::fastest(), size);
    Walker::new(Appraiser { grid, evaluator, examiner }, salt)
}

impl<'a, const W: usize> Thinker<'a, W> {
    pub fn new(
        size: Size,
        graph: &'a Mutex<Graph>,
        salt: u64,
        limits: Limits,
        stop: &'a AtomicBool,
        random: &'a mut Random,
    ) -> Self {
        Self { walker: walker(size, salt), limits, random, graph, stop }
    }

    pub fn size(&self) -> Size {
        self.walker.appraiser.grid.size
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn analyse(
        &mut self,
        state: &State<W>,
        limits: Limits,
        only_the_move: bool,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (size, salt, stop) = (self.size(), self.walker.salt, self.stop);
        let search = Search { graph: self.graph, state: *state, limits, stop, only_the_move };
        let mut analysis = search.run(&mut self.walker, || walker(size, salt), progress);
        if let Some(winner) = analysis.winner {
            let (appraiser, must_stop) = (&mut self.walker.appraiser, || stop.load(Ordering::Relaxed));
            let cell = match analysis.candidates.first().map(|best| index_of(size, best.cell)) {
                Some(proven) if winner == state.turn => ending::quickest(appraiser, state, proven, must_stop),
                hardest => ending::most_stubborn(appraiser, state, hardest, must_stop),
            };
            analysis.prefer(cell_at(size, cell));
        }
        analysis
    }

    pub fn stone(&mut self, state: &State<W>, level: Option<Level>) -> Cell {
        let Some(style) = level.map(Level::style) else {
            return self.analyse(state, self.limits, true, &mut |_| ()).best();
        };
        let appraiser = &mut self.walker.appraiser;
        let is_blind = self.random.random_bool(style.blindness);
        let blind = is_blind.then(|| instinct::blindly(appraiser, state, self.random)).flatten();
        // Shape alone does not finish a game, since every move looks as good as the next.
        let is_on_instinct = |appraiser: &mut Appraiser<W>| {
            let filled = crate::knowledge::Filled::new(&appraiser.grid, state).state;
            let bridged = crate::board::Distances::new(
                &appraiser.grid,
                &filled,
                state.turn,
                crate::board::Measure::Bridged,
            );
            style.playouts == 0 && bridged.across > 0
        };
        let unread = blind.or_else(|| {
            is_on_instinct(appraiser)
                .then(|| instinct::by_shape(appraiser, state, style.whim, self.random))
                .flatten()
        });
        if let Some(cell) = unread {
            return cell_at(self.size(), cell);
        }

        if level != Some(Level::STRONGEST) {
            // What a hint has worked out must not make a weak level strong.
            lock(self.graph).clear();
        }
        let analysis =
            self.analyse(state, self.limits.at_most(style.playouts), style.whim == 0.0, &mut |_| ());
        if analysis.winner.is_some() || style.whim == 0.0 {
            return analysis.best();
        }
        let most_visits = f64::from(analysis.candidates[0].visits.max(1));
        #[expect(clippy::cast_possible_truncation, reason = "it is only a weight")]
        let weight = |visits: u32| (f64::from(visits) / most_visits) as f32;
        let unrefuted = analysis.candidates.iter().filter(|candidate| candidate.winner.is_none());
        let weights = unrefuted.map(|candidate| (candidate.cell, weight(candidate.visits))).collect();
        instinct::pick(weights, style.whim, self.random).unwrap_or(analysis.best())
    }
}
