//! The engine's thread. It is started by the first task, so two people never pay for it.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, atomic::AtomicBool};
use std::{thread, time::Duration};

use hex_app::{Answer, Engine, Task};

/// After this long without a task, the engine gives its memory back.
const MEMORY_KEPT: Duration = Duration::from_secs(90);

type Stoppable = (Task, Arc<AtomicBool>);

pub struct Thinker {
    deliver: Arc<dyn Fn(Answer) + Send + Sync>,
    tasks: Option<Sender<Stoppable>>,
}

impl Thinker {
    pub fn new(deliver: impl Fn(Answer) + Send + Sync + 'static) -> Self {
        Self { deliver: Arc::new(deliver), tasks: None }
    }

    /// Queues a task. Any before it has been stopped, so the wait is short.
    pub fn start(&mut self, task: Stoppable) {
        let unsent = match &self.tasks {
            Some(tasks) => tasks.send(task).err().map(|error| error.0),
            None => Some(task),
        };
        let Some(task) = unsent else { return };
        let (sender, receiver) = mpsc::channel();
        _ = sender.send(task);
        let deliver = Arc::clone(&self.deliver);
        let started =
            thread::Builder::new().name("engine".to_owned()).spawn(move || work(&receiver, &*deliver));
        self.tasks = started.is_ok().then_some(sender);
    }
}

fn work(tasks: &Receiver<Stoppable>, mut deliver: &dyn Fn(Answer)) {
    let mut engine = Engine::new(rand::random());
    loop {
        let task = match tasks.recv_timeout(MEMORY_KEPT) {
            Err(RecvTimeoutError::Timeout) => {
                engine.forget();
                tasks.recv().ok()
            }
            received => received.ok(),
        };
        let Some((task, stop)) = task else { return };
        task.run(&mut engine, &stop, &mut deliver);
    }
}
