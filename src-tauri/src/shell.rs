//! Holds the app behind a lock, and runs its timer and long jobs on a background thread.

use std::{
    io::{self, Write},
    sync::{Arc, atomic::AtomicBool},
    thread,
    time::Instant,
};

use hex_app::{Command, Driver, Host, Input, Refusal, Sink, Storage, Task, Update};
use parking_lot::{Condvar, Mutex, MutexGuard};
use tauri::{AppHandle, Manager, Runtime, ipc::Channel};

use crate::{clock::SystemClock, message::Message, thinker::Thinker, transcript::Printer};

pub struct Shell {
    /// `None` once the app is exiting.
    driver: Mutex<Option<Driver>>,
    changed: Condvar,
    page: Page,
    printer: Printer,
}

#[derive(Clone, Default)]
struct Page(Arc<Mutex<Option<Channel<Message>>>>);

impl Page {
    fn send(&self, message: Message) {
        // A page that is not listening is being loaded, and will ask for everything.
        if let Some(channel) = &*self.0.lock() {
            _ = channel.send(message);
        }
    }
}

struct Outputs {
    page: Page,
    printer: Printer,
    thinker: Thinker,
}

impl Sink for Outputs {
    fn update(&mut self, update: Update) {
        self.page.send(Message::Update(update));
    }

    fn transcript(&mut self, lines: String) {
        self.printer.print(lines);
    }

    fn think(&mut self, task: Task, stop: Arc<AtomicBool>) {
        self.thinker.start((task, stop));
    }
}

impl Shell {
    /// Opens the stored state and hands it to Tauri to manage.
    pub fn start<R: Runtime>(
        handle: &AppHandle<R>,
        storage: impl Storage + 'static,
        transcript: impl Write + Send + 'static,
    ) -> io::Result<()> {
        let (page, printer) = (Page::default(), Printer::start(transcript)?);
        let (for_answers, for_ticks) = (handle.clone(), handle.clone());
        let thinker = Thinker::new(move |answer| {
            _ = for_answers.state::<Self>().with(|driver| driver.handle(Input::Answer(answer)));
        });
        let driver = Driver::launch(Host {
            storage: Box::new(storage),
            time: Arc::new(SystemClock { started: Instant::now() }),
            sink: Box::new(Outputs { page: page.clone(), printer: printer.clone(), thinker }),
            seed: rand::random(),
        });
        handle.manage(Self { driver: Mutex::new(Some(driver)), changed: Condvar::new(), page, printer });
        thread::Builder::new()
            .name("ticks".to_owned())
            .spawn(move || for_ticks.state::<Self>().tick_until_closed())?;
        Ok(())
    }

    /// Runs something on the app. It may wait for the disk, so keep it off the main thread.
    pub fn with<T>(&self, work: impl FnOnce(&mut Driver) -> T) -> Result<T, Refusal> {
        let result = work(self.driver.lock().as_mut().ok_or_else(|| Refusal::system("the app is closing"))?);
        self.changed.notify_one();
        Ok(result)
    }

    /// Sends the whole state to a freshly loaded page, and every change from now on.
    pub fn connect(&self, channel: Channel<Message>) -> Result<(), Refusal> {
        self.with(|driver| {
            *self.page.0.lock() = Some(channel);
            driver.handle(Input::Connect);
        })
    }

    pub fn send(&self, message: Message) {
        self.page.send(message);
    }

    /// Saves, and lets nothing touch the store again: the store plugin's exit hook can deadlock
    /// with a store that is being opened or closed.
    pub fn close(&self) {
        let driver = self.driver.lock().take();
        if let Some(mut driver) = driver {
            _ = driver.command(Command::suspend {});
            self.printer.drain();
        }
        self.changed.notify_one();
    }

    /// Sleeps without a timer whenever the app has nothing due.
    fn tick_until_closed(&self) {
        let mut guard = self.driver.lock();
        while let Some(driver) = guard.as_mut() {
            match driver.next_tick() {
                Some(wait) if wait.is_zero() => {
                    driver.handle(Input::Tick);
                    // Lets a waiting command in between the slices of a long job.
                    MutexGuard::bump(&mut guard);
                }
                Some(wait) => _ = self.changed.wait_for(&mut guard, wait),
                None => self.changed.wait(&mut guard),
            }
        }
    }
}
