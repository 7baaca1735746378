//! Plays each level against the one below on 11x11, and level 1 against a player that only extends
//! its shortest path. `levels GAMES LEVEL...` plays just those levels.

use std::collections::{HashMap, VecDeque};
use std::{error::Error, sync::atomic::AtomicBool};

use hex_core::{Board, Cell, Colour, Opening, Position, Rules, Size};
use hex_engine::{Engine, Level, Limits};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Games are seeded by their numbers, and the levels were tuned on earlier ones.
const FIRST_GAME: u32 = 10_000;

fn main() -> Outcome<()> {
    let mut arguments = std::env::args().skip(1);
    let games: u32 = arguments.next().map_or(Ok(200), |games| games.parse())?;
    let mut levels = arguments.map(|level| level.parse()).collect::<Result<Vec<Level>, _>>()?;
    if levels.is_empty() {
        levels = (1..=Level::STRONGEST.number()).map(Level::new).collect::<Result<_, _>>()?;
    }
    for level in levels {
        let below = Level::new(level.number() - 1).ok();
        let mut wins = 0;
        for game in 0..games {
            wins += u32::from(wins_game(level, below, FIRST_GAME + game)?);
            eprint!("\r{wins} of {}\r", game + 1);
        }
        let rival = below.map_or("the shortest path".to_owned(), |below| format!("level {below}"));
        println!("level {level} beat {rival} in {wins} of {games} games");
    }
    Ok(())
}

/// Each random first stone is played with both colours.
fn wins_game(level: Level, below: Option<Level>, game: u32) -> Outcome<bool> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64((game / 2).into());
    let mut position = Position::new(Rules::new(Size::default(), Opening::None)?);
    position.play(Size::default().cells().choose(&mut random).ok_or("no cell")?)?;
    let own = Colour::BOTH[game as usize % 2];
    let mut engines = [0, 1].map(|side| Engine::new(u64::from(game) * 2 + side));
    while let Some(colour) = position.to_move() {
        let (board, engine) = (position.board(), &mut engines[colour as usize]);
        let cell = match if colour == own { Some(level) } else { below } {
            None => shortest_paths(board, colour).choose(&mut random).ok_or("no path")?,
            level => {
                engine.choose_stone(board, colour, level, &Limits::default(), &AtomicBool::new(false))?
            }
        };
        position.play(cell)?;
    }
    Ok(position.winner() == Some(own))
}

/// The empty cells that lie on a shortest path between the colour's edges.
fn shortest_paths(board: &Board, colour: Colour) -> impl Iterator<Item = Cell> {
    let size = board.size();
    let last = if colour == Colour::Red { size.height() } else { size.width() } - 1;
    let [near, far] = [0, last].map(|line| distances(board, colour, line));
    let through =
        move |cell: &Cell| near.get(cell).zip(far.get(cell)).map_or(u32::MAX, |(near, far)| near + far);
    let empty = move || size.cells().filter(|&cell| board.stone(cell).is_none());
    let least = empty().map(|cell| through(&cell)).min();
    empty().filter(move |cell| Some(through(cell)) == least)
}

fn distances(board: &Board, colour: Colour, edge: u8) -> HashMap<Cell, u32> {
    let is_on_edge = |cell: &Cell| edge == if colour == Colour::Red { cell.row } else { cell.col };
    let mut queue: VecDeque<_> = board.size().cells().filter(is_on_edge).map(|cell| (cell, 0)).collect();
    let mut found = HashMap::new();
    while let Some((cell, distance)) = queue.pop_front() {
        if board.stone(cell) == Some(colour.other()) || found.contains_key(&cell) {
            continue;
        }
        found.insert(cell, distance);
        for next in board.size().neighbours(cell) {
            match board.stone(cell) {
                Some(_) => queue.push_front((next, distance)),
                None => queue.push_back((next, distance + 1)),
            }
        }
    }
    found
}
