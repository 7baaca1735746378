//! The engine as a player.

use std::sync::atomic::{AtomicBool, Ordering};

use hex_core::{Board, Cell, Colour, Game, Move, Opening, Position, Rules, Size, SwapStyle};
use hex_engine::{Analysis, Engine, EngineError, Level, Limits};

static NEVER: AtomicBool = AtomicBool::new(false);

fn position(size: &str, opening: Opening, moves: &str) -> Position {
    let mut position = Position::new(Rules::new(size.parse().unwrap(), opening).unwrap());
    moves.split_whitespace().for_each(|cell| position.play(cell.parse().unwrap()).unwrap());
    position
}

fn analyse(engine: &mut Engine, position: &Position, limits: Limits) -> Analysis {
    engine.analyse(position.board(), position.turn(), &limits, &NEVER, &mut |_| ()).unwrap()
}

#[test]
fn every_level_finishes_legal_games_on_every_shape_and_opening() {
    let openings = [Opening::None, Opening::Swap(SwapStyle::Sides), Opening::Pie];
    let mut engine = Engine::new(1);
    for (number, size) in ["1", "2", "1x6", "6x1", "3", "2x19", "7x4", "6"].into_iter().enumerate() {
        for level in (1..=Level::STRONGEST.number()).map(|level| Level::new(level).unwrap()) {
            let opening = openings[(number + usize::from(level.number())) % 3];
            let mut game = Game::new(Rules::new(size.parse().unwrap(), opening).unwrap());
            while game.position().to_move().is_some() {
                let limits = Limits::default().playouts(100).memory(2);
                game.play(engine.choose(game.position(), Some(level), &limits, &NEVER).unwrap()).unwrap();
            }
            assert!(game.position().board().winner().is_some(), "{size} {level}");
        }
    }
}

#[test]
fn a_won_game_is_finished_promptly() {
    // Red is joined by bridges and needs four more stones. Blue plays in a corner, or else resists.
    for resists in [false, true] {
        let mut position = position("7", Opening::None, "e2 a1 d4 a2 c6");
        let mut corner = ["a3", "a4", "b1", "b2", "b3", "a5", "g7"].into_iter();
        let (mut engine, mut stones) = (Engine::new(1), 0);
        while let Some(colour) = position.to_move() {
            stones += u32::from(colour == Colour::Red);
            let cell = match colour {
                Colour::Blue if !resists => corner.next().unwrap().parse().unwrap(),
                _ => analyse(&mut engine, &position, Limits::default().playouts(200)).best(),
            };
            position.play(cell).unwrap();
        }
        assert_eq!((position.winner(), stones), (Some(Colour::Red), 4), "{resists}");
    }
}

#[test]
fn a_lost_game_is_still_defended() {
    let position = position("5", Opening::None, "c1 a1 c2 a2 c3 a3 c4");
    let analysis = analyse(&mut Engine::new(1), &position, Limits::default());
    assert_eq!(analysis.winner, Some(Colour::Red));
    assert!(["b5", "c5"].contains(&analysis.best().to_string().as_str()));
}

#[test]
fn offers_are_even_and_varied() {
    let limits = Limits::default().playouts(1600);
    for opening in [Opening::Swap(SwapStyle::Sides), Opening::Pie] {
        let mut boards = Vec::new();
        for seed in 0..4 {
            let (mut engine, mut position) = (Engine::new(seed), position("11", opening, ""));
            while !position.can_swap() {
                let Move::Stone(cell) = engine.choose(&position, None, &limits, &NEVER).unwrap() else {
                    panic!()
                };
                position.play(cell).unwrap();
            }
            let chance = analyse(&mut Engine::new(9), &position, limits).win_chance;
            assert!((0.3..0.7).contains(&chance), "{opening:?} {seed}: {chance}");
            boards.push(position.board().clone());
        }
        assert!(boards.iter().any(|board| *board != boards[0]), "{opening:?}");
    }
}

#[test]
fn a_search_repeats_exactly_and_carries_over() {
    let (mut position, limits) = (position("9", Opening::None, "a3 e5"), Limits::default().playouts(600));
    let mut engine = Engine::new(1);
    let first = analyse(&mut engine, &position, limits);
    assert_eq!(first, analyse(&mut Engine::new(1), &position, limits));
    position.play(first.best()).unwrap();
    let next = analyse(&mut engine, &position, limits.playouts(0));
    assert_eq!(next.best(), first.candidates[0].line[0]);
    assert!(next.candidates[0].visits > 10);
}

#[test]
fn threads_and_a_full_graph_still_prove_the_result() {
    for limits in [Limits::default().threads(4), Limits::default().memory(2)] {
        let analysis = analyse(&mut Engine::new(1), &position("6", Opening::None, "b1"), limits);
        assert_eq!(analysis.winner, Some(Colour::Blue), "{limits:?}");
    }
    let limits = Limits::default().memory(2).threads(2).playouts(20_000);
    let analysis = analyse(&mut Engine::new(1), &position("9", Opening::None, "a3"), limits);
    assert!(analysis.playouts >= 20_000 && analysis.candidates[0].visits > 3000, "{analysis:?}");
}

#[test]
fn a_search_with_no_limit_ends_when_it_is_stopped() {
    let (board, stop) = (Board::new(Size::square(19).unwrap()), AtomicBool::new(false));
    let mut engine = Engine::new(1);
    let limits = Limits::default().threads(2);
    let analysis =
        engine.analyse(&board, Colour::Red, &limits, &stop, &mut |_| stop.store(true, Ordering::Relaxed));
    assert!(analysis.unwrap().playouts > 0);
    assert_eq!(engine.choose_stone(&board, Colour::Red, None, &limits, &stop), Err(EngineError::Stopped));
}

#[test]
fn a_large_or_finished_board_is_refused() {
    let choose =
        |board: &Board| Engine::new(1).choose_stone(board, Colour::Red, None, &Limits::default(), &NEVER);
    let size = Size::new(2, 20).unwrap();
    assert_eq!(choose(&Board::new(size)), Err(EngineError::BoardTooLarge(size)));
    let mut board = Board::new(Size::square(1).unwrap());
    board.place(Cell::new(0, 0), Colour::Blue).unwrap();
    assert_eq!(choose(&board), Err(EngineError::GameOver));
}
