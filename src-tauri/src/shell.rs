//! Holds the [`App`] behind a lock, and runs its timer and long jobs on a background thread.

use std::{
    io::{self, Write},
    sync::Arc,
    thread,
    time::Instant,
};

use hex_app::{App, Host, Refusal, Sink, Storage, Update};
use parking_lot::{Condvar, Mutex, MutexGuard};
use tauri::{AppHandle, Manager, Runtime, ipc::Channel};

use crate::{Message, clock::SystemClock, thinker::Thinker, transcript::Printer};

pub struct Shell {
    /// `None` once the app is exiting.
    app: Mutex<Option<App>>,
    changed: Condvar,
    outputs: Outputs,
}

#[derive(Clone)]
struct Outputs {
    page: Arc<Mutex<Option<Channel<Message>>>>,
    printer: Printer,
}

impl Outputs {
    fn send(&self, message: Message) {
        // A page that is not listening is being loaded, and will ask for everything.
        if let Some(page) = &*self.page.lock() {
            _ = page.send(message);
        }
    }
}

impl Sink for Outputs {
    fn update(&self, update: Update) {
        self.send(Message::Update(update));
    }

    fn transcript(&self, lines: String) {
        self.printer.print(lines);
    }
}

impl Shell {
    /// Opens the stored state and hands it to Tauri to manage.
    pub fn start<R: Runtime>(
        handle: &AppHandle<R>,
        storage: impl Storage + 'static,
        transcript: impl Write + Send + 'static,
    ) -> io::Result<()> {
        let outputs = Outputs { page: Arc::default(), printer: Printer::start(transcript)? };
        let app = App::open(Host {
            storage: Box::new(storage),
            time: Box::new(SystemClock { started: Instant::now() }),
            sink: Box::new(outputs.clone()),
            seed: rand::random(),
        });
        handle.manage(Self { app: Mutex::new(Some(app)), changed: Condvar::new(), outputs });
        let handle = handle.clone();
        thread::Builder::new()
            .name("ticks".to_owned())
            .spawn(move || handle.state::<Self>().tick_until_closed(Thinker::new(handle.clone())))?;
        Ok(())
    }

    /// Runs something on the state. It may wait for the disk, so keep it off the main thread.
    pub fn with<T>(&self, work: impl FnOnce(&mut App) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let result = work(self.app.lock().as_mut().ok_or_else(|| Refusal::system("the app is closing"))?);
        self.changed.notify_one();
        result
    }

    /// Sends the whole state to a freshly loaded page, and every change from now on.
    pub fn connect(&self, page: Channel<Message>) -> Result<(), Refusal> {
        self.with(|app| {
            *self.outputs.page.lock() = Some(page);
            app.publish_all();
            Ok(())
        })
    }

    pub fn send(&self, message: Message) {
        self.outputs.send(message);
    }

    /// Saves, and lets nothing touch the store again: the store plugin's exit hook can deadlock
    /// with a store that is being opened or closed.
    pub fn close(&self) {
        let app = self.app.lock().take();
        if let Some(mut app) = app {
            app.suspend();
            self.outputs.printer.drain();
        }
        self.changed.notify_one();
    }

    /// Sleeps without a timer whenever the app has nothing due.
    fn tick_until_closed<R: Runtime>(&self, mut thinker: Thinker<R>) {
        let mut guard = self.app.lock();
        while let Some(app) = guard.as_mut() {
            if let Some(task) = app.take_task() {
                thinker.start(task);
            }
            match app.next_tick() {
                Some(wait) if wait.is_zero() => {
                    app.tick();
                    // Lets a waiting command in between the pieces of a long job.
                    MutexGuard::bump(&mut guard);
                }
                Some(wait) => _ = self.changed.wait_for(&mut guard, wait),
                None => self.changed.wait(&mut guard),
            }
        }
    }
}
