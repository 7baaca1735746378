//! Finds connections to the top edge that H-search misses, pares each down, and keeps the most useful.

use std::sync::Mutex;

use anyhow::Result;
use hex_core::{Cell, Colour, Size};
use hex_engine::internals::{
    Cells, Examiner, Filled, Grid, Index, Placed, Prover, State, Table, Template, cell_at,
};

use super::games;

/// The rows, from 0, that a template's end may be on.
const ROWS: std::ops::RangeInclusive<u8> = 1..=4;
/// The positions for one proof.
const BUDGET: u64 = 300;
/// No proof is tried where the network gives the defender more than this.
const HOPELESS: f32 = 0.2;
/// Saving a stone counts as this many times saving an empty cell.
const STONE_WEIGHT: u32 = 5;

#[derive(clap::Args)]
pub struct Options {
    /// The games on 11x11 to look in.
    #[arg(long, default_value_t = 250)]
    games: u64,
    /// The templates to keep. Each costs every search a little time.
    #[arg(long, default_value_t = 300)]
    keep: usize,
}

/// A position, and the cells in it that H-search cannot join to the top.
struct Sample {
    state: State<2>,
    open: Cells<2>,
}

pub fn make(options: &Options) -> Result<Vec<String>> {
    let grid = Grid::<2>::new(Size::default());
    let table = Mutex::new(Table::new(1 << 27));
    let mut prover =
        Prover::new(&hex_engine::Network::shipped(), &grid, Examiner::new(&grid), &table, &|| false);
    let mut samples = Vec::new();
    let mut found: Vec<(Template, Vec<Placed<2>>)> = Vec::new();
    for game in 0..options.games {
        for board in games::play(grid.size.width().into(), 2, game)?.iter().skip(6).step_by(5) {
            let state = State::of(board, Colour::Blue);
            for state in [state, state.turned(&grid)] {
                let sample = sample(&mut prover, state);
                let mut open =
                    found.iter().fold(sample.open, |open, (_, placings)| open - ends(placings, &state));
                while let Some(end) = open.first() {
                    open -= Cells::one(end);
                    if let Some(template) = discover(&mut prover, &state, end) {
                        let placings = template.placings(&grid, Colour::Red);
                        open -= ends(&placings, &state);
                        found.push((template, placings));
                    }
                }
                samples.push(sample);
            }
        }
        eprint!("\rGame {} of {}: {} templates", game + 1, options.games, found.len());
    }
    Ok(most_useful(found, samples, options.keep))
}

fn ends(placings: &[Placed<2>], state: &State<2>) -> Cells<2> {
    let holds = |placed: &&Placed<2>| {
        placed.edge == 0 && placed.holds(state.stones(Colour::Red), state.stones(Colour::Blue))
    };
    placings.iter().filter(holds).map(|placed| placed.end).collect()
}

fn cells_where(grid: &Grid<2>, wanted: impl Fn(Cell) -> bool) -> Cells<2> {
    grid.all.into_iter().filter(|&cell| wanted(cell_at(grid.size, cell))).collect()
}

/// The cells that a template to `end` may use.
fn zone(grid: &Grid<2>, end: Index) -> Cells<2> {
    cells_where(grid, |cell| cell.row <= cell_at(grid.size, end).row) - Cells::one(end)
}

/// The game that Red wins just if `end` reaches the top: a line ties it to the bottom, and Blue has the rest.
fn duel(grid: &Grid<2>, end: Index, helpers: Cells<2>, carrier: Cells<2>) -> State<2> {
    let end = cell_at(grid.size, end);
    let red = helpers | cells_where(grid, |cell| cell.col == end.col && cell.row >= end.row);
    let mut state = State::START;
    state.turn = Colour::Blue;
    state.add(red, Colour::Red);
    state.add(grid.all - red - carrier, Colour::Blue);
    state
}

fn sample(prover: &mut Prover<2>, state: State<2>) -> Sample {
    let grid = &prover.grid;
    let ends = cells_where(grid, |cell| ROWS.contains(&cell.row)) - state.stones(Colour::Blue);
    let is_open = |&end: &Index| {
        let zone = zone(grid, end);
        let duel = duel(grid, end, state.stones(Colour::Red) & zone, state.empty(grid) & zone);
        prover.examiner.defence(grid, &duel).is_ok()
    };
    Sample { state, open: ends.into_iter().filter(is_open).collect() }
}

/// The part of `carrier` with which `end` reaches the top, if that can be proved.
fn prove(prover: &mut Prover<2>, end: Index, helpers: Cells<2>, carrier: Cells<2>) -> Option<Cells<2>> {
    let duel = duel(&prover.grid, end, helpers, carrier);
    if prover.evaluator.evaluate(&prover.grid, &Filled::new(&prover.grid, &duel).state, false) > HOPELESS {
        return None;
    }
    prover.within(BUDGET, |prover| prover.opponent_needs(&duel)).map(|needs| needs & carrier)
}

fn discover(prover: &mut Prover<2>, state: &State<2>, end: Index) -> Option<Template> {
    let grid = prover.grid.clone();
    let near = state.stones(Colour::Red) & zone(&grid, end);
    let mut carrier = prove(prover, end, near, state.empty(&grid) & zone(&grid, end))?;
    let mut helpers = grid.flood(grid.around(carrier | Cells::one(end)), near);
    for stone in helpers.into_iter().map(Cells::one) {
        if let Some(needs) = prove(prover, end, helpers - stone, carrier | stone) {
            (helpers, carrier) = (helpers - stone, needs);
        }
    }
    let mut outermost_first: Vec<_> = carrier.into_iter().collect();
    outermost_first.sort_by_key(|&cell| (grid.neighbours(cell) & (carrier | helpers)).len());
    for cell in outermost_first {
        if carrier.has(cell) {
            carrier = prove(prover, end, helpers, carrier - Cells::one(cell)).unwrap_or(carrier);
        }
    }
    let spot =
        |index| (cell_at(grid.size, index).col.cast_signed(), cell_at(grid.size, index).row.cast_signed());
    let [helpers, carrier] = [helpers, carrier].map(|cells| cells.into_iter().map(spot).collect());
    Template { end: spot(end), helpers, carrier }.both_ways().into_iter().next()
}

/// Again and again, the template that joins most of what is still open in the samples.
fn most_useful(found: Vec<(Template, Vec<Placed<2>>)>, mut samples: Vec<Sample>, keep: usize) -> Vec<String> {
    let uses = |placings: &[Placed<2>]| -> Vec<(usize, Cells<2>)> {
        let joined = samples.iter().map(|sample| ends(placings, &sample.state) & sample.open).enumerate();
        joined.filter(|(_, cells)| !cells.is_empty()).collect()
    };
    let mut candidates: Vec<_> =
        found.into_iter().map(|(template, placings)| (template, uses(&placings))).collect();
    let mut kept = Vec::new();
    while kept.len() < keep {
        let gain = |&(sample, cells): &(usize, Cells<2>)| {
            let Sample { state, open } = &samples[sample];
            (cells & *open).len() + (STONE_WEIGHT - 1) * (cells & *open & state.stones(Colour::Red)).len()
        };
        let Some(best) =
            (0..candidates.len()).max_by_key(|&at| candidates[at].1.iter().map(gain).sum::<u32>())
        else {
            break;
        };
        let (template, uses) = candidates.swap_remove(best);
        for (sample, cells) in uses {
            samples[sample].open -= cells;
        }
        kept.push(template.to_string());
    }
    kept
}
