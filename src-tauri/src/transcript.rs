//! Prints the transcript from a thread of its own, so a closed, missing or stalled standard output
//! never holds up the game.

use std::{
    io::{self, Write},
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

/// How long an exit waits for a reader that has stopped reading.
const DRAIN_LIMIT: Duration = Duration::from_millis(300);

enum Job {
    Print(String),
    Report(Sender<()>),
}

#[derive(Clone)]
pub struct Printer(Sender<Job>);

impl Printer {
    pub fn start(mut output: impl Write + Send + 'static) -> io::Result<Self> {
        let (sender, jobs) = mpsc::channel();
        thread::Builder::new().name("transcript".to_owned()).spawn(move || {
            jobs.into_iter().try_for_each(|job| match job {
                Job::Print(lines) => output.write_all(lines.as_bytes()).and_then(|()| output.flush()).ok(),
                Job::Report(done) => done.send(()).ok(),
            })
        })?;
        Ok(Self(sender))
    }

    /// After the output has failed, lines are dropped.
    pub fn print(&self, lines: String) {
        _ = self.0.send(Job::Print(lines));
    }

    /// Gives what is queued a moment to get out.
    pub fn drain(&self) {
        let (done, printed) = mpsc::channel();
        if self.0.send(Job::Report(done)).is_ok() {
            _ = printed.recv_timeout(DRAIN_LIMIT);
        }
    }
}
