//! Particular situations, as move lists.

use std::time::Duration;

use hex_core::{
    Action, BySeat, Cell, Clock, Colour, Game, Move, NodeId, Opening, Position, RuleError, Rules, Seat, Size,
    SwapStyle, TimeControl, Tree,
};

const SIDES: Opening = Opening::Swap(SwapStyle::Sides);
const PIECES: Opening = Opening::Swap(SwapStyle::Pieces);

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn played(size: &str, opening: Opening, moves: &str) -> Game {
    let mut game = Game::new(Rules::new(size.parse().unwrap(), opening).unwrap());
    for word in moves.split_whitespace() {
        match word {
            "swap" => game.play(Move::Swap),
            "keep" => game.play(Move::Keep),
            "resign" => game.play(Move::Resign),
            "undo" => game.undo(),
            name => game.play(Move::Stone(cell(name))),
        }
        .unwrap();
    }
    game
}

#[test]
fn sizes_run_from_1_to_53() {
    assert_eq!(Size::default().to_string(), "11x11");
    assert_eq!("53x1".parse::<Size>().unwrap().area(), 53);
    for bad in ["0", "54", "3x0", "3x", "", "-1", "267", "3x3x3"] {
        assert!(bad.parse::<Size>().is_err(), "{bad}");
    }
}

#[test]
fn columns_run_like_a_spreadsheet() {
    assert_eq!(["i1", "aa1", "az1", "ba53"].map(|name| cell(name).col), [8, 26, 51, 52]);
    for bad in ["", "a", "1", "a0", "a+1", "aaa1", "é1", "a1b", "zz1", "a999999999999"] {
        assert!(bad.parse::<Cell>().is_err(), "{bad}");
    }
}

#[test]
fn the_classroom_grid_joins_the_diagonal_where_row_and_column_grow() {
    let size = Size::new(4, 3).unwrap();
    let centre = Cell::from_grid(1, 1, size).unwrap();
    let mut around: Vec<_> = size.neighbours(centre).filter_map(|cell| cell.to_grid(size)).collect();
    around.sort_unstable();
    assert_eq!(around, [(0, 0), (0, 1), (1, 0), (1, 2), (2, 1), (2, 2)]);
    assert_eq!(Cell::from_grid(3, 0, size), None);
}

#[test]
fn a_corner_belongs_to_both_edges() {
    assert_eq!(played("2", Opening::None, "b1 a1 a2").position().winner(), Some(Colour::Red));
    assert_eq!(played("2", Opening::None, "a1 b1 b2 a2").position().winner(), Some(Colour::Blue));
}

#[test]
fn a_game_won_within_the_opening_cannot_be_swapped() {
    for (size, opening, moves) in [("1", SIDES, "a1"), ("2", Opening::Pie, "b1 a1 a2")] {
        assert_eq!(played(size, opening, moves).play(Move::Swap), Err(RuleError::GameOver));
    }
}

#[test]
fn swapping_sides_leaves_the_stone_and_the_opener_plays_blue() {
    let game = played("3", SIDES, "a2 swap");
    let position = game.position();
    assert_eq!(position.board().stones().collect::<Vec<_>>(), [(cell("a2"), Colour::Red)]);
    assert_eq!((position.to_move(), position.seat_to_move()), (Some(Colour::Blue), Some(Seat::First)));
}

#[test]
fn swapping_pieces_mirrors_the_stone_and_the_opener_plays_red() {
    let game = played("3", PIECES, "a2 swap");
    let position = game.position();
    assert_eq!(position.board().stones().collect::<Vec<_>>(), [(cell("b1"), Colour::Blue)]);
    assert_eq!((position.to_move(), position.seat_to_move()), (Some(Colour::Red), Some(Seat::First)));
}

#[test]
fn the_swap_is_offered_once() {
    for (opening, moves) in [
        (SIDES, ""),
        (SIDES, "a1 b1"),
        (SIDES, "a1 swap"),
        (SIDES, "a1 keep"),
        (Opening::None, "a1"),
        (Opening::Pie, "a1"),
        (Opening::Pie, "a1 b1 c1 keep"),
        (Opening::Pie, "a1 b1 c1 d1"),
    ] {
        assert_eq!(played("5", opening, moves).play(Move::Swap), Err(RuleError::CannotSwap), "{moves}");
    }
}

#[test]
fn under_the_pie_rule_the_opener_places_three_stones_and_blue_moves_next_either_way() {
    let turn = |moves| {
        let game = played("5", Opening::Pie, moves);
        (game.position().to_move().unwrap(), game.position().seat_to_move().unwrap())
    };
    assert_eq!(turn("a1"), (Colour::Blue, Seat::First));
    assert_eq!(turn("a1 b1"), (Colour::Red, Seat::First));
    assert_eq!(turn("a1 b1 c1"), (Colour::Blue, Seat::Second));
    assert_eq!(turn("a1 b1 c1 keep"), (Colour::Blue, Seat::Second));
    assert_eq!(turn("a1 b1 c1 swap"), (Colour::Blue, Seat::First));
}

#[test]
fn an_opener_who_resigns_while_placing_the_blue_pie_stone_loses() {
    assert_eq!(played("5", Opening::Pie, "a1 resign").position().winner(), Some(Colour::Blue));
}

#[test]
fn only_a_record_swaps_pieces_on_a_rectangle() {
    let size = Size::new(4, 3).unwrap();
    assert_eq!(Rules::new(size, PIECES), Err(RuleError::PiecesNeedSquare));
    assert_eq!(SIDES.unless_handicap(size), Opening::None);

    let mut position = Position::new(Rules::recorded(size, PIECES));
    position.play(cell("d1")).unwrap();
    position.apply(&Action::Swap(SwapStyle::Pieces)).unwrap();
    assert_eq!(position.board().size().to_string(), "3x4");
    assert_eq!(position.board().stone(cell("a4")), Some(Colour::Blue));
}

#[test]
fn a_new_move_after_undo_becomes_the_main_line_and_keeps_the_old() {
    let game = played("5", Opening::None, "a1 b1 undo c1");
    assert_eq!(game.tree().end().node(), game.node());
    assert_eq!(game.tree().node_count(), 4);
    assert!(!game.can_redo());
    assert_eq!(played("5", Opening::None, "a1 undo a1").tree().node_count(), 2);
}

#[test]
fn removing_a_line_leaves_other_ids_alone() {
    let game = played("5", Opening::None, "a1 b1 undo undo c1");
    let mut tree = game.tree().clone();
    let old_line = tree.node(NodeId::ROOT).unwrap().children()[1];
    tree.remove(old_line).unwrap();
    assert_eq!(tree.node_count(), 2);
    assert_eq!(tree.cursor(game.node()).unwrap().position(), game.position());
    assert_eq!(tree.cursor(old_line), Err(RuleError::NoSuchNode));
    assert_eq!(tree.remove(NodeId::ROOT), Err(RuleError::NoSuchNode));
}

#[test]
fn the_deepest_tree_is_compared_and_dropped_without_recursion() {
    let mut tree = Tree::new(Rules::default());
    let mut cursor = tree.start();
    for _ in 1..Tree::MAX_NODES {
        tree.append(&mut cursor, Action::Pass(Colour::Red)).unwrap();
    }
    assert_eq!(tree.append(&mut cursor, Action::Pass(Colour::Red)), Err(RuleError::TreeFull));
    assert!(tree.clone() == tree);
}

#[test]
fn a_clock_charges_the_mover_and_pays_the_increment_on_handing_over() {
    let seconds = Duration::from_secs;
    let mut clock = Clock::stopped(TimeControl::new(seconds(60), seconds(5)).unwrap(), BySeat::default());
    clock.moved(Some(Seat::Second), seconds(100));
    clock.moved(Some(Seat::Second), seconds(110));
    clock.moved(Some(Seat::First), seconds(120));
    assert_eq!(clock.left(seconds(121)), BySeat { first: seconds(59), second: seconds(45) });
    assert_eq!(clock.deadline(), Some(seconds(180)));
    clock.moved(None, seconds(130));
    assert_eq!(clock.left(seconds(999)), BySeat { first: seconds(50), second: seconds(45) });
}
