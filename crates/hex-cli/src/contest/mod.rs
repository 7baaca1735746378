//! `hex-cli match`: two GTP programs play each opening with both colours.

mod game;
mod ledger;
mod openings;
mod program;
mod score;

use std::{io, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use hex_core::{Cell, Seat, Size};
use hex_records::{Info, Record, write_sgf};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{report, thinking::seconds};
use game::Arena;
use ledger::{Ledger, Settings};
use program::{Program, Recipe};
use score::Score;

const EXAMPLES: &str = "\
Examples:
  hex-cli match 'hex-cli gtp --level 5' 'hex-cli gtp --level 4' --games 20 --folder five-four
  hex-cli match 'hex-cli gtp' mohex --second-setup 'param_mohex max_time 1' --referee mohex --folder mohex

Run the same command again to resume a match, or with more --games to extend it.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Options {
    /// The command that starts the first program
    first: String,
    /// The command that starts the second
    second: String,
    /// Where the games and results go
    #[arg(long, value_name = "PATH")]
    folder: PathBuf,
    /// The board: a side, or columns and rows such as 11x9
    #[arg(long, value_name = "N", default_value_t = Size::default())]
    size: Size,
    /// How many games to play in all
    #[arg(long, value_name = "N", default_value_t = 100)]
    games: u16,
    /// A record whose games are the openings [default: 50 even openings of three stones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// A GTP command for the first program when it starts; may be repeated
    #[arg(long, value_name = "GTP")]
    first_setup: Vec<String>,
    /// The same for the second program
    #[arg(long, value_name = "GTP")]
    second_setup: Vec<String>,
    /// A program whose dfpn-solve-state decides a game after a crash [default: our solver]
    #[arg(long, value_name = "COMMAND")]
    referee: Option<String>,
    /// How long to wait for any answer
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    timeout: Duration,
}

impl Options {
    fn settings(&self, ledger: &Ledger) -> Result<Settings> {
        let recipe =
            |command: &String, setup: &[String]| Recipe { command: command.clone(), setup: setup.to_vec() };
        let programs = [recipe(&self.first, &self.first_setup), recipe(&self.second, &self.second_setup)];
        let referee = self.referee.as_ref().map(|command| recipe(command, &[]));
        // A mistyped command is reported before any time goes on openings.
        for recipe in programs.iter().chain(&referee) {
            Program::start(recipe, self.timeout)?;
        }
        let openings = match (&self.openings, ledger.settings()?) {
            (Some(file), _) => openings::read(file, self.size)?,
            (None, Some(earlier)) => earlier.openings,
            (None, None) => {
                openings::fair(self.size).context("cannot choose openings; give them with --openings")?
            }
        };
        ensure!(!openings.is_empty(), "there are no openings");
        Ok(Settings { programs, referee, size: self.size.to_string(), openings })
    }
}

pub fn run(options: &Options) -> Result<()> {
    let ledger = Ledger(options.folder.clone());
    let settings = options.settings(&ledger)?;
    let mut arena = Arena::new(&settings, options.size, options.timeout)?;
    ledger.open(&settings)?;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(options.games.into()).with_style(style);
    let mut score = Score::default();
    for number in 0..usize::from(options.games) {
        if let Some(outcome) = ledger.outcome(number)? {
            score.add(&outcome);
            bar.inc(1);
            bar.reset_eta();
            continue;
        }
        let (opening, red) = (&settings.openings[number / 2 % settings.openings.len()], number % 2);
        let cells: Vec<Cell> = opening.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let (game, outcome) = arena.play(&cells, red)?;
        let mut info = Info::default();
        info.title = format!("Game {}", number + 1);
        info.names[Seat::First].clone_from(&arena.names[red]);
        info.names[Seat::Second].clone_from(&arena.names[1 - red]);
        ledger.record(number, &write_sgf(&Record::new(game.tree().clone(), info)), &outcome)?;
        score.add(&outcome);

        let result =
            outcome.winner.map_or("undecided".to_owned(), |winner| format!("{} won", arena.names[winner]));
        bar.suspend(|| {
            outcome.faults.iter().for_each(report);
            let [first, second] = score.wins;
            report(format_args!("Game {} of {}: {result}; {first} to {second}", number + 1, options.games));
        });
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(score.write(&mut io::stdout().lock(), &arena.names)?)
}
