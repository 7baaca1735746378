//! Laws that hold for every game, checked against slow and obvious code.

use std::collections::HashSet;

use hex_core::{Board, Cell, Colour, Game, Move, Opening, Position, Rules, Seat, Size, SwapStyle};
use proptest::{prelude::*, test_runner::RngSeed};

fn touches(a: Cell, b: Cell) -> bool {
    let step = (i32::from(a.col) - i32::from(b.col), i32::from(a.row) - i32::from(b.row));
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)].contains(&step)
}

/// How far a cell is from the colour's first edge, and from its second.
fn edge_distances(cell: Cell, colour: Colour, size: Size) -> (u8, u8) {
    match colour {
        Colour::Red => (cell.row, size.height() - 1 - cell.row),
        Colour::Blue => (cell.col, size.width() - 1 - cell.col),
    }
}

/// The length of the colour's shortest chain, found by growing a set one ring at a time.
fn slow_chain_length(board: &Board, colour: Colour) -> Option<usize> {
    let ours: Vec<Cell> = board.stones().filter(|stone| stone.1 == colour).map(|stone| stone.0).collect();
    let edges = |cell| edge_distances(cell, colour, board.size());
    let mut ring: Vec<Cell> = ours.iter().copied().filter(|&cell| edges(cell).0 == 0).collect();
    let mut seen = HashSet::new();
    for length in 1..=ours.len() {
        if ring.iter().any(|&cell| edges(cell).1 == 0) {
            return Some(length);
        }
        seen.extend(ring.iter().copied());
        let fresh = |cell: &Cell| !seen.contains(cell) && ring.iter().any(|&old| touches(old, *cell));
        ring = ours.iter().copied().filter(fresh).collect();
    }
    None
}

fn slow_winners(board: &Board) -> Vec<Colour> {
    Colour::BOTH.into_iter().filter(|&colour| slow_chain_length(board, colour).is_some()).collect()
}

fn shuffled(size: Size) -> impl Strategy<Value = (Size, Vec<Cell>)> {
    (Just(size), Just(size.cells().collect::<Vec<_>>()).prop_shuffle())
}

fn any_filling() -> impl Strategy<Value = (Size, Vec<Cell>)> {
    let sides = prop_oneof![6 => (1..=9u32, 1..=9u32), 1 => (Just(53), 1..=3u32), 1 => (1..=3u32, Just(53))];
    sides.prop_flat_map(|(width, height)| shuffled(Size::new(width, height).unwrap()))
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        12 => (0..4u8, 0..4u8).prop_map(|(col, row)| Move::Stone(Cell::new(col, row))),
        4 => Just(Move::Swap),
        2 => Just(Move::Keep),
        1 => proptest::sample::select(vec![Move::Resign, Move::Timeout, Move::Abandon]),
    ]
}

fn any_opening() -> impl Strategy<Value = Opening> {
    let (sides, pieces) = (Opening::Swap(SwapStyle::Sides), Opening::Swap(SwapStyle::Pieces));
    proptest::sample::select(vec![Opening::None, sides, pieces, Opening::Pie])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1942),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_full_board_has_exactly_one_winner((size, cells) in any_filling(), red_share in 0..=100usize) {
        let mut board = Board::new(size);
        for (index, &cell) in cells.iter().enumerate() {
            let colour = if index * 100 < red_share * cells.len() { Colour::Red } else { Colour::Blue };
            board.place(cell, colour).unwrap();
        }
        prop_assert_eq!(slow_winners(&board), vec![board.winner().unwrap()]);
    }

    #[test]
    fn a_win_is_found_at_once_with_a_shortest_chain((size, cells) in any_filling()) {
        let mut position = Position::new(Rules::new(size, Opening::None).unwrap());
        for cell in cells {
            position.play(cell).unwrap();
            prop_assert_eq!(slow_winners(position.board()).pop(), position.winner());
            if position.winner().is_some() {
                break;
            }
        }
        let (board, winner) = (position.board(), position.winner().unwrap());
        let chain = board.winning_chain();
        prop_assert_eq!(Some(chain.len()), slow_chain_length(board, winner));
        prop_assert!(chain.iter().all(|&cell| board.stone(cell) == Some(winner)));
        prop_assert!(chain.windows(2).all(|pair| touches(pair[0], pair[1])));
        prop_assert_eq!(edge_distances(chain[0], winner, size).0, 0);
        prop_assert_eq!(edge_distances(chain[chain.len() - 1], winner, size).1, 0);
    }

    #[test]
    fn overwriting_stones_keeps_the_winner_right(
        changes in proptest::collection::vec((0..4u8, 0..3u8, 0..3usize), 0..60),
    ) {
        let mut board = Board::new(Size::new(4, 3).unwrap());
        for (col, row, stone) in changes {
            let (cell, stone) = (Cell::new(col, row), Colour::BOTH.get(stone).copied());
            board.set_up(&[(cell, stone)]).unwrap();
            prop_assert_eq!(board.stone(cell), stone);
            prop_assert_eq!(slow_winners(&board).pop(), board.winner());
        }
    }

    #[test]
    fn undo_and_redo_restore_the_exact_state(
        opening in any_opening(),
        moves in proptest::collection::vec(any_move(), 0..30),
    ) {
        let mut game = Game::new(Rules::new(Size::square(3).unwrap(), opening).unwrap());
        let mut history = vec![game.position().clone()];
        for chosen in moves {
            let tree = game.tree().clone();
            if game.play(chosen).is_ok() {
                history.push(game.position().clone());
            } else {
                prop_assert_eq!(game.tree(), &tree);
                prop_assert_eq!(Some(game.position()), history.last());
            }
        }
        for earlier in history.iter().rev().skip(1) {
            game.undo().unwrap();
            prop_assert_eq!(game.position(), earlier);
        }
        prop_assert!(game.undo().is_err());
        for later in history.iter().skip(1) {
            game.redo().unwrap();
            prop_assert_eq!(game.position(), later);
        }
        prop_assert!(game.redo().is_err());
    }

    #[test]
    fn each_swap_convention_mirrors_the_other(
        (size, cells) in (2..=8u32).prop_flat_map(|side| shuffled(Size::square(side).unwrap())),
    ) {
        let [mut sides, mut pieces] = [SwapStyle::Sides, SwapStyle::Pieces].map(|style| {
            let mut game = Game::new(Rules::new(size, Opening::Swap(style)).unwrap());
            game.play(Move::Stone(cells[0])).unwrap();
            game.play(Move::Swap).unwrap();
            game
        });
        prop_assert_eq!(sides.position().seat_to_move(), Some(Seat::First));
        for &cell in &cells[1..] {
            sides.play(Move::Stone(cell)).unwrap();
            pieces.play(Move::Stone(cell.transposed())).unwrap();
            let (one, other) = (sides.position(), pieces.position());
            for cell in size.cells() {
                let mirrored = other.board().stone(cell.transposed()).map(Colour::other);
                prop_assert_eq!(one.board().stone(cell), mirrored);
            }
            prop_assert_eq!(one.seat_to_move(), other.seat_to_move());
            let winning_seat = |position: &Position| position.winner().map(|colour| position.seat_of(colour));
            prop_assert_eq!(winning_seat(one), winning_seat(other));
            if one.winner().is_some() {
                break;
            }
        }
    }

    #[test]
    fn a_cell_reads_back_from_its_name(col: u8, row: u8) {
        let cell = Cell::new(col, row);
        prop_assert_eq!(cell.to_string().parse(), Ok(cell));
        prop_assert_eq!(cell.to_string().to_uppercase().parse(), Ok(cell));
    }
}
