//! The engine's thread. It is started by the first task, so two people never pay for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{thread, time::Duration};

use hex_app::{Engine, Task};
use tauri::{AppHandle, Manager, Runtime};

use crate::Shell;

/// After this long without a task, the engine gives its memory back.
const MEMORY_KEPT: Duration = Duration::from_secs(90);

pub struct Thinker<R: Runtime> {
    handle: AppHandle<R>,
    tasks: Option<Sender<Task>>,
}

impl<R: Runtime> Thinker<R> {
    pub const fn new(handle: AppHandle<R>) -> Self {
        Self { handle, tasks: None }
    }

    /// Queues a task. Any before it has been stopped, so the wait is short.
    pub fn start(&mut self, task: Task) {
        let unsent = match &self.tasks {
            Some(tasks) => tasks.send(task).err().map(|error| error.0),
            None => Some(task),
        };
        let Some(task) = unsent else { return };
        let (sender, receiver) = mpsc::channel();
        _ = sender.send(task);
        let handle = self.handle.clone();
        let started =
            thread::Builder::new().name("engine".to_owned()).spawn(move || work(&handle, &receiver));
        self.tasks = started.is_ok().then_some(sender);
    }
}

fn work<R: Runtime>(handle: &AppHandle<R>, tasks: &Receiver<Task>) {
    let mut engine = Engine::new(rand::random());
    loop {
        let task = match tasks.recv_timeout(MEMORY_KEPT) {
            Err(RecvTimeoutError::Timeout) => {
                engine.forget();
                tasks.recv().ok()
            }
            received => received.ok(),
        };
        let Some(task) = task else { return };
        task.run(&mut engine, &mut |answer| {
            _ = handle.state::<Shell>().with(|app| {
                app.receive(answer);
                Ok(())
            });
        });
    }
}
