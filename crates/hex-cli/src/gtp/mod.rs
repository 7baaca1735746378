//! `hex-cli gtp`: the Go Text Protocol, version 2, in the dialect of `HexGui` and Benzene.

mod clock;
mod load;
mod session;

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::{thread, time::Duration};

use anyhow::{Context, Result};
use hex_engine::Level;

use crate::lines::read_line;
use crate::network;
use crate::terminal::printable;
use crate::thinking::{Resources, seconds};
use session::Session;
pub use session::{colour_name, parse_colour};

#[derive(clap::Args)]
pub struct Options {
    /// The most time to spend on a move [default: 1, or what time_settings allows]
    #[expect(clippy::doc_markdown, reason = "it is help text")]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    move_time: Option<Duration>,
    /// The most playouts to spend on a move. Alone, it lifts the default time
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    playouts: Option<u64>,
    #[command(flatten)]
    resources: Resources,
    #[command(flatten)]
    network: network::Choice,
    /// Play at one of the app's levels, from 1 to 10 [default: as well as the time allows]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

/// A line of input, and the flag that a later `# interrupt` sets.
type Request = Result<(String, Arc<AtomicBool>)>;

pub fn run(options: &Options) -> Result<()> {
    let mut session = Session::new(options, options.network.load()?);
    let mut out = io::stdout().lock();
    for request in requests()? {
        let (line, interrupted) = request?;
        let mut words = line.split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default();
        let name = words.next().unwrap_or_default();
        match session.answer(name, &words.collect::<Vec<_>>(), &interrupted) {
            Ok(answer) => write!(out, "={id} {}\n\n", answer.trim_end())?,
            Err(error) => write!(out, "?{id} {}\n\n", printable(&format!("{error:#}")))?,
        }
        out.flush()?;
        if name == "quit" {
            break;
        }
    }
    Ok(())
}

/// Reads on a thread of its own, so that an interrupt is seen in the middle of a search.
fn requests() -> Result<mpsc::Receiver<Request>> {
    let (sender, receiver) = mpsc::sync_channel(16);
    let reader = thread::Builder::new().spawn(move || {
        let mut input = io::stdin().lock();
        let mut latest = Arc::new(AtomicBool::new(false));
        while let Some(line) = read_line(&mut input).transpose() {
            let line = match line {
                Ok(line) => line.replace(|letter: char| letter.is_control() || letter == '\u{feff}', " "),
                Err(error) => {
                    _ = sender.send(Err(error));
                    return;
                }
            };
            let (command, comment) = line.split_once('#').unwrap_or((&line, ""));
            if !command.trim().is_empty() {
                latest = Arc::default();
                if sender.send(Ok((command.to_owned(), Arc::clone(&latest)))).is_err() {
                    return;
                }
            } else if comment.trim() == "interrupt" {
                latest.store(true, Ordering::Relaxed);
            }
        }
    });
    reader.context("the system refuses a thread to read the commands")?;
    Ok(receiver)
}
