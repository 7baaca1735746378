//! `hex-cli bench`: the engine's speed, and a count of nodes that changes whenever its search does.

use std::io::{self, Write};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::Result;
use hex_core::{Opening, Position, Rules, Size};
use hex_engine::{Engine, Limits};

use crate::network;

const SEARCHED: [(u32, &str); 4] = [
    (9, "a3 e5 f3"),
    (11, "a2 e7 d6 e5"),
    (11, "c2 f6 h5 g5 h4 d8 c7 d6 g7 f8 e7 f7"),
    (13, "a12 d10 j4 e4"),
];
const SOLVED: [(u32, &str); 3] = [(6, "a3"), (7, "c5"), (7, "a1")];
const PLAYOUTS: u64 = 6000;

fn position(side: u32, moves: &str) -> Result<Position> {
    let mut position = Position::new(Rules::new(Size::square(side)?, Opening::None)?);
    for cell in moves.split_whitespace() {
        position.play(cell.parse()?)?;
    }
    Ok(position)
}

#[expect(clippy::cast_precision_loss, reason = "it is only printed")]
fn rate(count: u64, started: Instant) -> f64 {
    count as f64 / started.elapsed().as_secs_f64()
}

pub fn run(network: &network::Choice) -> Result<()> {
    let network = network.load()?;
    let engine = || Engine::with_network(0, network.clone());
    let (mut out, never) = (io::stdout().lock(), AtomicBool::new(false));
    writeln!(out, "Network {network} on {}, evaluations a second:", Size::default())?;
    let speeds = network.kernel_speeds(Size::default(), Duration::from_millis(500))?;
    for speed in &speeds {
        let ratio = speed.evaluations_per_second / speeds[0].evaluations_per_second;
        writeln!(out, "  {:<18}{:>8.0}  {ratio:.1}x", speed.name, speed.evaluations_per_second)?;
    }

    // The playouts are fixed, so it is the share of the best move that tells searches apart.
    let (started, mut playouts, mut best_visits) = (Instant::now(), 0, 0);
    for (side, moves) in SEARCHED {
        let (position, limits) = (position(side, moves)?, Limits::default().playouts(PLAYOUTS));
        let analysis = engine().analyse(position.board(), position.turn(), &limits, &never, &mut |_| ())?;
        playouts += analysis.playouts;
        best_visits += u64::from(analysis.candidates[0].visits);
    }
    writeln!(out, "Search: {:.0} playouts a second", rate(playouts, started))?;

    let (started, mut positions) = (Instant::now(), 0);
    for (side, moves) in SOLVED {
        let position = position(side, moves)?;
        positions += engine().solve(position.board(), position.turn(), &Limits::default(), &never)?.positions;
    }
    writeln!(out, "Solver: {:.0} positions a second", rate(positions, started))?;
    Ok(writeln!(out, "Nodes: {}", best_visits + positions)?)
}
