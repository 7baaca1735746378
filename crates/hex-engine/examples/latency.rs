//! How soon the engine gives its first figures, and how soon it stops when it is told to.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{error::Error, thread};

use hex_core::{Opening, Position, Rules, Size};
use hex_engine::{Engine, Level, Limits, coach::explain, solve};

/// Runs some work, stops it after a while, and returns how long it went on from then.
fn overrun<T: Send>(after: Duration, work: impl FnOnce(&AtomicBool) -> T + Send) -> Duration {
    let stop = AtomicBool::new(false);
    let stopped = thread::scope(|scope| {
        scope.spawn(|| work(&stop));
        thread::sleep(after);
        stop.store(true, Ordering::Relaxed);
        Instant::now()
    });
    stopped.elapsed()
}

fn main() -> Result<(), Box<dyn Error>> {
    let (limits, never) = (Limits::default(), AtomicBool::new(false));
    for side in [11, 19] {
        let mut position = Position::new(Rules::new(Size::square(side)?, Opening::None)?);
        let mut longest = [Duration::ZERO; 3];
        while let Some(turn) = position.to_move() {
            let (board, mut engine) = (position.board(), Engine::new(0));
            let after = Duration::from_millis(u64::from(position.move_number() % 7) * 5);
            let (started, has_figures) = (Instant::now(), AtomicBool::new(false));
            explain(board, turn)?;
            engine.analyse(board, turn, &limits, &has_figures, &mut |_| {
                has_figures.store(true, Ordering::Relaxed);
            })?;
            let times = [
                started.elapsed(),
                overrun(after, |stop| engine.choose(&position, None, &limits, stop)),
                overrun(after, |stop| solve(board, turn, &limits, stop)),
            ];
            longest = [0, 1, 2].map(|at| longest[at].max(times[at]));
            position.play(engine.choose_stone(board, turn, Some(Level::new(5)?), &limits, &never)?)?;
        }
        let [first, player, solver] = longest.map(|time| time.as_millis());
        let moves = position.move_number();
        println!(
            "{side}x{side}, the worst of {moves} positions: first figures in {first} ms; the player stops in {player} ms, the solver in {solver} ms"
        );
    }
    Ok(())
}
