//! One game of a match. A crash or an illegal move is never a loss: the position is solved, or the
//! program is started again and asked once more.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use hex_core::{Action, Cell, Colour, Ending, Game, Move, Opening, Rules, Size};
use hex_engine::Limits;

use super::ledger::{Outcome, Settings};
use super::program::{Program, Recipe};
use crate::gtp::{colour_name, parse_colour};

/// After this many faults a game counts for nobody.
const MOST_FAULTS: usize = 3;

/// A program, which is started whenever it is needed and not running.
struct Contestant<'a> {
    recipe: &'a Recipe,
    program: Option<Program>,
    /// The moves of this game that it has been told; `None` until its board is set up.
    knows: Option<usize>,
}

pub struct Arena<'a> {
    settings: &'a Settings,
    timeout: Duration,
    contestants: [Contestant<'a>; 2],
    pub names: [String; 2],
}

impl<'a> Arena<'a> {
    pub fn new(settings: &'a Settings, sizes: &[Size], timeout: Duration) -> Result<Self> {
        let mut contestants =
            settings.programs.each_ref().map(|recipe| Contestant { recipe, program: None, knows: None });
        let mut names = [String::new(), String::new()];
        for (contestant, name) in contestants.iter_mut().zip(&mut names) {
            let mut program = Program::start(contestant.recipe, timeout)?;
            for &size in sizes {
                program
                    .set_up(size, &[])
                    .with_context(|| format!("{} cannot play on {size}", program.name))?;
            }
            name.clone_from(&program.name);
            contestant.program = Some(program);
        }
        if names[0] == names[1] {
            names = [1, 2].map(|number| format!("{} ({number})", names[0]));
        }

        Ok(Self { settings, timeout, contestants, names })
    }

    /// Plays a game in which program number `red` has the first colour.
    pub fn play(&mut self, size: Size, opening: &[Cell], red: usize) -> Result<(Game, Outcome)> {
        let mut game = Game::new(Rules::new(size, Opening::None)?);
        let mut moves = Vec::new();
        for &cell in opening {
            moves.push((game.position().turn(), cell));
            game.play(Move::Stone(cell))?;
        }
        let holder = |colour: Colour| if colour == Colour::Red { red } else { 1 - red };
        let mut outcome = Outcome::default();
        self.contestants.iter_mut().for_each(|contestant| contestant.knows = None);
        while let Some(colour) = game.position().to_move() {
            let mover = holder(colour);
            let attempt = self.ask_for_move(mover, size, colour, &moves, &mut outcome).and_then(|chosen| {
                game.play(chosen).context("it made an illegal move")?;
                Ok(chosen)
            });
            match attempt {
                Ok(Move::Stone(cell)) => moves.push((colour, cell)),
                Ok(_) => {}
                Err(fault) => {
                    self.contestants[mover].program = None;
                    outcome.faults.push(format!(
                        "{}, move {}: {fault:#}",
                        self.names[mover],
                        moves.len() + 1
                    ));
                    if let Some(winner) = self.adjudicate(&game, &moves) {
                        outcome.adjudicated = true;
                        game.apply(Action::End(Ending::Loss(winner.other())))?;
                    } else if outcome.faults.len() >= MOST_FAULTS {
                        game.play(Move::Abandon)?;
                    }
                }
            }
        }
        outcome.winner = game.position().winner().map(holder);
        Ok((game, outcome))
    }

    fn ask_for_move(
        &mut self,
        mover: usize,
        size: Size,
        colour: Colour,
        moves: &[(Colour, Cell)],
        outcome: &mut Outcome,
    ) -> Result<Move> {
        let contestant = &mut self.contestants[mover];
        let program = match &mut contestant.program {
            Some(program) => program,
            stopped => {
                contestant.knows = None;
                stopped.insert(Program::start(contestant.recipe, self.timeout)?)
            }
        };
        match contestant.knows {
            Some(known) => {
                moves[known..].iter().try_for_each(|&(colour, cell)| program.tell(colour, cell))?;
            }
            None => program.set_up(size, moves)?,
        }
        contestant.knows = Some(moves.len() + 1);
        let before = program.cpu_time();
        let answer = program.ask(&format!("genmove {}", colour_name(colour)))?.to_lowercase();
        outcome.cpu_seconds[mover] += program.cpu_time().saturating_sub(before).as_secs_f64();
        outcome.moves[mover] += 1;
        if answer == "resign" {
            return Ok(Move::Resign);
        }
        Ok(Move::Stone(answer.parse().with_context(|| format!("it played {answer:?}"))?))
    }

    fn adjudicate(&self, game: &Game, moves: &[(Colour, Cell)]) -> Option<Colour> {
        let (board, turn) = (game.position().board(), game.position().turn());
        let Some(referee) = &self.settings.referee else {
            let limits = Limits::default().time(self.timeout);
            return hex_engine::solve(board, turn, &limits, &AtomicBool::new(false)).ok()?.winner;
        };
        let mut referee = Program::start(referee, self.timeout).ok()?;
        referee.set_up(board.size(), moves).ok()?;
        parse_colour(&referee.ask(&format!("dfpn-solve-state {}", colour_name(turn))).ok()?).ok()
    }
}
