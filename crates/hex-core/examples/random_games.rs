//! Prints how many random 11x11 games a second the public rules API plays, move by move, checking
//! for a win after each. The one argument is how many seconds to run.

use std::time::Instant;

use hex_core::{Cell, Opening, Position, RuleError, Rules, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn main() -> Result<(), RuleError> {
    let seconds: f64 = std::env::args().nth(1).and_then(|text| text.parse().ok()).unwrap_or(3.0);
    let rules = Rules::new(Size::default(), Opening::None)?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut cells: Vec<Cell> = rules.size().cells().collect();
    let (mut games, mut moves) = (0_u32, 0.0);

    let start = Instant::now();
    while start.elapsed().as_secs_f64() < seconds {
        let mut position = Position::new(rules);
        // The cells before `played` are taken; each move draws one of the rest.
        for played in 0..cells.len() {
            let drawn = random.random_range(played..cells.len());
            cells.swap(played, drawn);
            position.play(cells[played])?;
            if position.winner().is_some() {
                break;
            }
        }
        games += 1;
        moves += f64::from(position.move_number());
    }
    let rate = f64::from(games) / start.elapsed().as_secs_f64();
    println!(r#"{{"gamesPerSecond": {rate:.0}, "movesPerGame": {:.1}}}"#, moves / f64::from(games));
    Ok(())
}
