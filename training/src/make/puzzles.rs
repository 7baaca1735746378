//! Picks positions with exactly one winning move from games, and measures how hard each is.

use std::collections::HashSet;

use anyhow::{Context, Result};
use hex_core::{Board, Cell, Colour};
use hex_engine::coach::{Puzzle, Theme, explain, is_plainly_joined};
use hex_engine::internals::{Evaluator, Grid, State, index_of};
use hex_engine::{Engine, Limits, solve, winning_moves};

use super::{NEVER, games, themes};

/// Each board's side, and its share of a hundred puzzles.
const SHARES: [(u32, usize); 7] = [(5, 14), (6, 18), (7, 20), (8, 16), (9, 14), (10, 8), (11, 10)];
/// The most positions for proving the win, so that a phone can judge a move at once.
const PROOF: u64 = 600;
/// The most for refuting all the other moves.
const REFUTATIONS: u64 = 2500;
const MOST_GAMES: u64 = 20_000;
const LONGEST_SOLUTION: usize = 15;
/// A move that the network gives more than this is too obvious to ask for, if it answers an intrusion.
const OBVIOUS: f32 = 0.9;

#[derive(clap::Args)]
pub struct Options {
    /// About how many to make.
    #[arg(long, default_value_t = 600)]
    count: usize,
}

struct Found {
    board: Board,
    solution: Vec<Cell>,
    difficulty: f32,
}

pub fn make(options: &Options) -> Result<Vec<String>> {
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    for (side, share) in SHARES {
        let wanted = all.len() + (options.count * share).div_ceil(100);
        for seed in 0.. {
            anyhow::ensure!(seed < MOST_GAMES, "{side}x{side} has too few puzzles for that count");
            // One from a game, since its positions are much alike.
            if let Some(found) = best_in_game(side, seed)? {
                let rows = rows(&found.board);
                if seen.insert(rows.chars().rev().collect::<String>().min(rows)) {
                    all.push(found);
                }
            }
            eprint!("\r{} puzzles; game {seed} on {side}x{side}   ", all.len());
            if all.len() == wanted {
                break;
            }
        }
    }
    all.sort_by(|a, b| a.difficulty.total_cmp(&b.difficulty));
    let rated = |(rank, found): (usize, &Found)| {
        let rating = usize::from(Puzzle::RATINGS.start) + Puzzle::RATINGS.len() * rank / all.len();
        line(&found.board, rating, &found.solution)
    };
    all.iter().enumerate().map(rated).collect()
}

pub fn retag() -> Result<Vec<String>> {
    Puzzle::all().iter().map(|puzzle| line(&puzzle.board, puzzle.rating.into(), &puzzle.solution)).collect()
}

fn line(board: &Board, rating: usize, solution: &[Cell]) -> Result<String> {
    let themes: Vec<_> = themes::of(board, solution)?.into_iter().map(Theme::name).collect();
    let solution: Vec<_> = solution.iter().map(Cell::to_string).collect();
    Ok(format!("{} {rating} {} {}", rows(board), themes.join(","), solution.join(" ")))
}

fn rows(board: &Board) -> String {
    let letter = |cell| board.stone(cell).map_or('.', |colour| if colour == Colour::Red { 'r' } else { 'b' });
    let row = |row| (0..board.size().width()).map(|col| letter(Cell::new(col, row))).collect::<String>();
    (0..board.size().height()).map(row).collect::<Vec<_>>().join("/")
}

/// Goes back from the end for as long as the solver can follow.
fn best_in_game(side: u32, seed: u64) -> Result<Option<Found>> {
    let mut best: Option<Found> = None;
    for board in games::play(side, 2 + (seed % 4) as u32, seed)?.into_iter().rev() {
        let solution = solve(&board, Puzzle::SOLVER, &Limits::default().playouts(PROOF), &NEVER)?;
        match solution.winner {
            None => break,
            Some(Puzzle::SOLVER) => {
                if let Some(found) = examine(board, solution.positions)? {
                    best = best.filter(|best| best.difficulty > found.difficulty).or(Some(found));
                }
            }
            Some(_) => {}
        }
    }
    Ok(best)
}

fn examine(board: Board, proof_size: u64) -> Result<Option<Found>> {
    let (grid, state) = (Grid::<2>::new(board.size()), State::of(&board, Puzzle::SOLVER));
    if Colour::BOTH.iter().any(|&colour| !state.winning_cells(&grid, colour).is_empty()) {
        return Ok(None);
    }
    let wins = winning_moves(&board, Puzzle::SOLVER, 2, &Limits::default().playouts(REFUTATIONS), &NEVER)?;
    let Some(&[key]) = wins.as_deref() else { return Ok(None) };

    let mut evaluator = Evaluator::new(&hex_engine::Network::shipped(), grid.size);
    evaluator.evaluate_both_ways(&grid, &state);
    let priors = evaluator.priors(state.empty(&grid), usize::MAX);
    let prior =
        priors.iter().find(|prior| prior.cell == index_of(grid.size, key)).context("no prior")?.chance;
    if prior > OBVIOUS && explain(&board, Puzzle::SOLVER)?.mustplay.len() == 1 {
        return Ok(None);
    }
    let Some(solution) = play_out(board.clone(), key)? else { return Ok(None) };
    #[expect(clippy::cast_precision_loss, reason = "both are small")]
    let difficulty = -prior.max(1e-3).ln() + 0.5 * (proof_size as f32).ln() + 0.2 * solution.len() as f32;
    Ok(Some(Found { board, solution, difficulty }))
}

/// The play that the app would give, until the win is plain.
fn play_out(mut board: Board, key: Cell) -> Result<Option<Vec<Cell>>> {
    let (mut engine, mut line) = (Engine::new(0), vec![key]);
    board.place(key, Puzzle::SOLVER)?;
    while !is_plainly_joined(&board, Puzzle::SOLVER)? {
        for turn in [Puzzle::SOLVER.other(), Puzzle::SOLVER] {
            let reply = engine.reply(&board, turn, &Limits::default().playouts(REFUTATIONS), &NEVER)?;
            if reply.connection.is_none() || line.len() == LONGEST_SOLUTION {
                return Ok(None);
            }
            board.place(reply.cell, turn)?;
            line.push(reply.cell);
        }
    }
    Ok(Some(line))
}
