//! The engine as a judge of games.

use std::sync::atomic::AtomicBool;

use hex_core::{Game, Opening, Rules};
use hex_engine::coach::{Judgement, PlayedMove};
use hex_engine::{Engine, Level, Limits};

static NEVER: AtomicBool = AtomicBool::new(false);

/// A hasty review of a game between levels that err, from its last move to its first.
fn reviewed(seed: u64) -> Vec<Judgement> {
    let mut game = Game::new(Rules::new("9".parse().unwrap(), Opening::None).unwrap());
    let mut engine = Engine::new(seed);
    while game.position().to_move().is_some() {
        let chosen = engine.choose(game.position(), Level::new(6).ok(), &Limits::default(), &NEVER);
        game.play(chosen.unwrap()).unwrap();
    }
    let (moves, mut judged) = (PlayedMove::along(game.tree(), game.node()), Vec::new());
    Engine::new(0)
        .review(&moves, &Limits::default().playouts(60), &NEVER, &mut |_, it| judged.push(it))
        .unwrap();
    judged
}

#[test]
fn a_move_leaves_the_opponent_the_chance_of_the_best_answer() {
    let mut gaps = Vec::new();
    for seed in [1, 9, 18] {
        gaps.extend(reviewed(seed).windows(2).map(|pair| 1.0 - pair[1].chance - pair[0].best_chance));
    }
    // An answer that the search overlooked counts against the move before.
    assert!(gaps.iter().all(|&gap| gap > -0.001), "{gaps:?}");
    // A search this hasty may hope for an answer that it never finds.
    assert!(gaps.iter().filter(|&&gap| gap > 0.05).count() <= gaps.len() / 50, "{gaps:?}");
}

#[test]
fn the_lines_of_a_proved_blunder_keep_the_win_at_every_move() {
    let mut game = Game::new(Rules::new("5".parse().unwrap(), Opening::None).unwrap());
    for cell in "c2 a1 b4 b3 e5".split(' ') {
        game.play(hex_core::Move::Stone(cell.parse().unwrap())).unwrap();
    }
    let (blunder, mut found) = (PlayedMove::along(game.tree(), game.node()).pop().unwrap(), Vec::new());
    let (before, after) = (blunder.position().clone(), game.position().clone());
    Engine::new(0).review(&[blunder], &Limits::default(), &NEVER, &mut |_, it| found.push(it)).unwrap();
    assert_eq!((found[0].network, found[0].was_lost()), (hex_engine::Network::SHIPPED_ID, false));
    for (mut position, line) in [(before, found[0].better_line), (after, found[0].refutation)] {
        let winner = Some(position.turn());
        assert!(line.cells().count() > 2);
        for cell in line.cells() {
            position.play(cell).unwrap();
            let solved = || hex_engine::solve(position.board(), position.turn(), &Limits::default(), &NEVER);
            assert_eq!(position.winner().or_else(|| solved().unwrap().winner), winner);
        }
    }
}
