use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use super::*;
use crate::board::index_of;
use crate::testing::{Exhaustive, board_of, position, small_positions};

fn solved(grid: &Grid<2>, state: &State<2>, limits: &Limits) -> Solution {
    solve(&board_of(grid, state), state.turn, limits, &AtomicBool::new(false)).unwrap()
}

pub fn verdict(grid: &Grid<2>, state: &State<2>, examiner: Examiner<2>) -> (table::Verdict<2>, u64) {
    let table = Mutex::new(Table::new(1 << 24));
    let mut prover = Prover::new(&Network::shipped(), grid, examiner, &table, &|| false);
    (prover.solve(&Filled::new(grid, state).state).unwrap(), prover.positions)
}

#[test]
fn it_lists_the_winning_moves_and_draws_a_connection_that_holds() {
    for (grid, state) in small_positions(10, 400) {
        let (mut truth, board, never) =
            (Exhaustive::new(&grid), board_of(&grid, &state), AtomicBool::new(false));
        let mut moves =
            winning_moves(&board, state.turn, usize::MAX, &Limits::default(), &never).unwrap().unwrap();
        moves.sort_by_key(|&cell| index_of(grid.size, cell));
        assert_eq!(moves, grid.cells(truth.winning_moves(&state)), "{} {state:?}", grid.size);

        let Connection { colour, cells, path } =
            solved(&grid, &state, &Limits::default()).connection.unwrap();
        let [cells, path] =
            [cells, path].map(|cells| cells.into_iter().map(|cell| index_of(grid.size, cell)).collect());
        assert!(truth.wins_within(&state, colour, cells), "{} {state:?}", grid.size);
        assert!(grid.joins(path, colour) && path.is_within(cells | state.stones(colour)));
    }
}

#[test]
fn it_agrees_with_exhaustive_search() {
    for (grid, state) in small_positions(4, 1000) {
        let (mut truth, solution) = (Exhaustive::new(&grid), solved(&grid, &state, &Limits::default()));
        assert_eq!(solution.winner, Some(truth.winner(&state)), "{} {state:?}", grid.size);
        let after = solution.winning_move.map(|cell| truth.winner(&state.after(index_of(grid.size, cell))));
        assert_eq!(after, solution.winner.filter(|&winner| winner == state.turn));
    }
}

/// Exhaustive search cannot reach positions that need a deep proof, so those are checked against
/// themselves: a proof must hold with the rest of the board given away, and seen from the other end.
#[test]
fn deep_proofs_hold_within_the_cells_that_they_name() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut deep = 0;
    for _ in 0..200 {
        let (grid, mut state) = position("6", "");
        for _ in 0..random.random_range(2..8) {
            state = state.after(state.empty(&grid).into_iter().choose(&mut random).unwrap());
        }
        let mut state = Filled::new(&grid, &state).state;
        let (verdict, positions) = verdict(&grid, &state, Examiner::thorough(&grid));
        deep += u32::from(positions > 5);
        let winner = if verdict.mover_wins { state.turn } else { state.turn.other() };
        state.add(state.empty(&grid) - verdict.needs, winner.other());
        assert_eq!(solved(&grid, &state.turned(&grid), &Limits::default()).winner, Some(winner), "{state:?}");
    }
    assert!(deep > 20, "{deep}");
}

#[test]
fn threads_and_a_small_table_change_nothing() {
    for (opening, winner) in [("a3", Colour::Red), ("b1", Colour::Blue)] {
        let (grid, state) = position("6", opening);
        for limits in
            [Limits::default(), Limits::default().threads(3), Limits { memory: 0, ..Limits::default() }]
        {
            assert_eq!(solved(&grid, &state, &limits).winner, Some(winner), "{opening} {limits:?}");
        }
    }
}

#[test]
fn a_limit_gives_no_winner() {
    let (grid, state) = position("11", "a2");
    let solution = solved(&grid, &state, &Limits::default().playouts(50));
    assert_eq!((solution.winner, solution.winning_move, solution.positions), (None, None, 50));
    let stopped = solve(&board_of(&grid, &state), state.turn, &Limits::default(), &AtomicBool::new(true));
    assert_eq!(stopped.unwrap().winner, None);
}
