//! Another program that speaks GTP.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{iter, thread};

use anyhow::{Context, Result, bail};
use hex_core::{Cell, Colour, Size};
use serde::{Deserialize, Serialize};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::gtp::colour_name;
use crate::lines::read_line;

const MOST_LINES_IN_AN_ANSWER: usize = 1000;
/// How long to wait for the standard error of a program that would not start.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// How to start a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    /// Split into words as a shell would, but never given to one.
    pub command: String,
    /// GTP commands to send first.
    pub setup: Vec<String>,
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    timeout: Duration,
    system: System,
    /// The process and those that it started, as a wrapper script does.
    family: Vec<Pid>,
    pub name: String,
}

impl Program {
    pub fn start(recipe: &Recipe, timeout: Duration) -> Result<Self> {
        let context = || format!("cannot start {:?}", recipe.command);
        let words = shell_words::split(&recipe.command).with_context(context)?;
        let (program, arguments) = words.split_first().context("the command is empty")?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(context)?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).with_context(context)?;
        let (sender, lines) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            while read_line(&mut output).ok().flatten().is_some_and(|line| sender.send(line).is_ok()) {}
        });
        let mut errors = BufReader::new(child.stderr.take().with_context(context)?);
        let (sender, last_words) = mpsc::channel();
        thread::spawn(move || {
            let lines = iter::from_fn(|| read_line(&mut errors).transpose());
            lines.flatten().filter(|line| !line.trim().is_empty()).last().map(|line| sender.send(line))
        });
        let mut program = Self {
            child,
            input,
            lines,
            timeout,
            system: System::new(),
            family: Vec::new(),
            name: String::new(),
        };
        program.name = program.ask("name").with_context(|| match last_words.recv_timeout(LAST_WORDS) {
            Ok(line) => format!("{}, which said {:?}", context(), line.trim()),
            Err(_) => context(),
        })?;
        program.find_family();
        for command in &recipe.setup {
            program.ask(command).with_context(context)?;
        }
        Ok(program)
    }

    pub fn ask(&mut self, command: &str) -> Result<String> {
        let asked = Instant::now();
        // The error is dropped: a broken pipe here is not our own reader leaving.
        if writeln!(self.input, "{command}").and_then(|()| self.input.flush()).is_err() {
            bail!("it had stopped before {command}");
        }
        let mut answer: Vec<String> = Vec::new();
        while answer.len() < MOST_LINES_IN_AN_ANSWER {
            let line = match self.lines.recv_timeout(self.timeout.saturating_sub(asked.elapsed())) {
                Ok(line) if asked.elapsed() <= self.timeout => line,
                Ok(_) | Err(RecvTimeoutError::Timeout) => {
                    bail!("no answer to {command} in {:?}", self.timeout)
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it stopped at {command}"),
            };
            if !line.trim().is_empty() {
                answer.push(line.trim().replace(char::is_control, " "));
            } else if !answer.is_empty() {
                break;
            }
        }
        match answer.join(" ").strip_prefix('=') {
            Some(answer) => Ok(answer.trim().to_owned()),
            None => bail!("it answered {command} with {:?}", answer[0]),
        }
    }

    pub fn set_up(&mut self, size: Size, moves: &[(Colour, Cell)]) -> Result<()> {
        let (width, height) = (size.width(), size.height());
        self.ask(&if size.is_square() {
            format!("boardsize {width}")
        } else {
            format!("boardsize {width} {height}")
        })?;
        self.ask("clear_board")?;
        moves.iter().try_for_each(|&(colour, cell)| self.tell(colour, cell))
    }

    pub fn tell(&mut self, colour: Colour, cell: Cell) -> Result<()> {
        self.ask(&format!("play {} {cell}", colour_name(colour))).map(drop)
    }

    /// The CPU time of its processes so far, as the system counts it.
    pub fn cpu_time(&mut self) -> Duration {
        let cpu = ProcessRefreshKind::nothing().without_tasks().with_cpu();
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), false, cpu);
        let processes = self.family.iter().filter_map(|&pid| self.system.process(pid));
        Duration::from_millis(processes.map(Process::accumulated_cpu_time).sum())
    }

    fn find_family(&mut self) {
        let parents = ProcessRefreshKind::nothing().without_tasks();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, parents);
        self.family = vec![Pid::from_u32(self.child.id())];
        let mut next = 0;
        while let Some(parent) = self.family.get(next).and_then(|&pid| self.system.process(pid)) {
            next += 1;
            // An id can be reused, so a process that is older than its parent is not its child.
            let is_child = |process: &&Process| {
                process.parent() == Some(parent.pid()) && process.start_time() >= parent.start_time()
            };
            let children = self.system.processes().values().filter(is_child).map(Process::pid);
            let new: Vec<_> = children.filter(|pid| !self.family.contains(pid)).collect();
            self.family.extend(new);
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.find_family();
        for process in self.family.iter().skip(1).filter_map(|&pid| self.system.process(pid)) {
            process.kill();
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
