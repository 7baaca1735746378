//! The engine as a judge of games.

use std::sync::atomic::AtomicBool;

use hex_core::{Game, Opening, Rules};
use hex_engine::{Engine, Level, Limits, coach::PlayedMove};

static NEVER: AtomicBool = AtomicBool::new(false);

#[test]
fn a_move_that_the_search_overlooked_counts_against_the_move_before() {
    for seed in [1, 9, 18] {
        let mut game = Game::new(Rules::new("9".parse().unwrap(), Opening::None).unwrap());
        let mut engine = Engine::new(seed);
        while game.position().to_move().is_some() {
            let chosen = engine.choose(game.position(), Level::new(6).ok(), &Limits::default(), &NEVER);
            game.play(chosen.unwrap()).unwrap();
        }
        let (moves, mut chances) = (PlayedMove::along(game.tree(), game.node()), Vec::new());
        let hasty = Limits::default().playouts(60);
        Engine::new(0).review(&moves, &hasty, &NEVER, &mut |_, judged| chances.push(judged.chance)).unwrap();
        // A move and its answer cannot both leave their players well ahead.
        assert!(chances.windows(2).all(|pair| pair[0] + pair[1] < 1.101), "{seed}: {chances:?}");
    }
}
