//! Work on several threads.

use std::thread;

/// Runs `lead` on this thread and `help` on `count - 1` others, or on as many as the system allows.
pub fn run<T: Send>(count: usize, lead: impl FnOnce() -> T, help: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let helpers: Vec<_> =
            (1..count).filter_map(|_| thread::Builder::new().spawn_scoped(scope, &help).ok()).collect();
        let mut results = vec![lead()];
        results.extend(
            helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))),
        );
        results
    })
}
