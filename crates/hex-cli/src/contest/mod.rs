//! `hex-cli match`: two GTP programs play each opening with both colours.

mod game;
mod ledger;
mod openings;
mod program;
mod score;
mod sprt;

use std::io::{self, Write};
use std::{path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use hex_core::{Game, Seat, Size};
use hex_records::{Info, Record, write_sgf};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{report, thinking::seconds};
use game::Arena;
use ledger::{Board, Ledger, Settings};
use program::{Program, Recipe};
use score::Score;
use sprt::Sprt;

const EXAMPLES: &str = "\
Examples:
  hex-cli match 'hex-cli gtp --level 5' 'hex-cli gtp --level 4' --games 20 --folder five-four
  hex-cli match 'hex-cli gtp' mohex --second-setup 'param_mohex max_time 1' --referee mohex --folder mohex
  hex-cli match 'hex-cli gtp --network new.bin' 'hex-cli gtp' --size 11 --size 13 --sprt 35 --folder new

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
    /// The board: a side, or columns and rows such as 11x9; if repeated, the boards take turns
    #[arg(long, value_name = "N", default_values_t = [Size::default()])]
    size: Vec<Size>,
    /// How many games to play in all [default: 100, or at most 2000 with --sprt]
    #[arg(long, value_name = "N")]
    games: Option<u16>,
    /// Stop once it is clear whether the first program is this much stronger, or no stronger
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..=400))]
    sprt: Option<u16>,
    /// A record whose games are the openings; one for each --size [default: 50 even openings of three stones]
    #[arg(long, value_name = "FILE")]
    openings: Vec<PathBuf>,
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
        let name = |recipe| Program::start(recipe, self.timeout).map(|program| program.name.clone());
        let names = [name(&programs[0])?, name(&programs[1])?];
        referee.as_ref().map(name).transpose()?;
        let earlier = ledger.settings()?;
        // A folder from before names were kept still resumes.
        let names = earlier.as_ref().is_none_or(|earlier| earlier.names.is_some()).then_some(names);
        let mut boards = self.boards(earlier.as_ref())?;
        Ok(Settings { programs, names, referee, first_board: boards.remove(0), more_boards: boards })
    }

    fn boards(&self, earlier: Option<&Settings>) -> Result<Vec<Board>> {
        let board = |(number, &size): (usize, &Size)| {
            let earlier = earlier.and_then(|settings| settings.boards().nth(number));
            let openings = match (self.openings.get(number), earlier) {
                (Some(file), _) => openings::read(file, size)?,
                (None, Some(earlier)) => earlier.openings.clone(),
                (None, None) => {
                    openings::fair(size).context("cannot choose openings; give them with --openings")?
                }
            };
            ensure!(!openings.is_empty(), "there are no openings");
            Ok(Board { size: size.to_string(), openings })
        };
        let (files, sizes) = (self.openings.len(), self.size.len());
        ensure!(files == 0 || files == sizes, "give --openings once for each --size, or not at all");
        self.size.iter().enumerate().map(board).collect()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let ledger = Ledger(options.folder.clone());
    let settings = options.settings(&ledger)?;
    let mut arena = Arena::new(&settings, &options.size, options.timeout)?;
    ledger.open(&settings)?;

    let games = options.games.unwrap_or(if options.sprt.is_some() { 2000 } else { 100 });
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")?;
    let bar = ProgressBar::new(games.into()).with_style(style);
    let (mut score, mut sprt, mut winners) = (Score::default(), options.sprt.map(Sprt::new), [None; 2]);
    for number in 0..usize::from(games) {
        let (red, earlier) = (number % 2, ledger.outcome(number)?);
        let is_new = earlier.is_none();
        let outcome = if let Some(outcome) = earlier {
            bar.reset_eta();
            outcome
        } else {
            let (size, cells) = settings.opening(number / 2)?;
            let (game, outcome) = arena.play(size, &cells, red)?;
            ledger.record(number, &sgf(&game, number, &arena.names, red), &outcome)?;
            outcome
        };
        score.add(&outcome);
        winners[red] = outcome.winner;
        if let Some(sprt) = sprt.as_mut().filter(|_| red == 1) {
            sprt.add(winners);
        }
        if is_new {
            let result = outcome
                .winner
                .map_or("undecided".to_owned(), |winner| format!("{} won", arena.names[winner]));
            let ratio = sprt.as_ref().map(|sprt| format!("; LLR {:+.2}", sprt.log_likelihood_ratio()));
            let ([first, second], ratio) = (score.wins, ratio.unwrap_or_default());
            bar.suspend(|| {
                outcome.faults.iter().for_each(report);
                report(format_args!("Game {} of {games}: {result}; {first} to {second}{ratio}", number + 1));
            });
        }
        bar.inc(1);
        if sprt.as_ref().is_some_and(|sprt| sprt.verdict().is_some()) {
            break;
        }
    }
    bar.finish_and_clear();
    let mut out = io::stdout().lock();
    score.write(&mut out, &arena.names)?;
    Ok(sprt.map_or(Ok(()), |sprt| writeln!(out, "{sprt}"))?)
}

fn sgf(game: &Game, number: usize, names: &[String; 2], red: usize) -> String {
    let mut info = Info::default();
    info.title = format!("Game {}", number + 1);
    info.names[Seat::First].clone_from(&names[red]);
    info.names[Seat::Second].clone_from(&names[1 - red]);
    write_sgf(&Record::new(game.tree().clone(), info))
}
