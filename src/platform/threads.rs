//! Threads. Where the system gives none, as in a browser, the caller's own thread does the work.

use std::cell::Cell;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

/// Deep searches recurse. The memory is only reserved.
pub(super) const STACK_BYTES: usize = 16 << 20;

/// A pool of `threads`, or of half as many, and so on, where the system refuses.
pub fn pool(threads: usize) -> Result<ThreadPool, ThreadPoolBuildError> {
    let built = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    built.or_else(|error| if threads > 1 { pool(threads / 2) } else { Err(error) })
}

/// Runs `search` in the caller's pool, if there is one. Any other thread, whose stack may be small, keeps a pool
/// of its own, so that no caller waits for another.
pub fn on_deep_stacks<T: Send>(threads: usize, search: impl FnOnce() -> T + Send) -> T {
    thread_local!(static OWN_POOL: Cell<Option<ThreadPool>> = const { Cell::new(None) });
    if rayon::current_thread_index().is_some() {
        return search();
    }
    let kept = OWN_POOL.take().filter(|pool| pool.current_num_threads() == threads);
    let Ok(pool) = kept.map_or_else(|| pool(threads), Ok) else { return search() };
    let result = pool.install(search);
    OWN_POOL.set(Some(pool));
    result
}

/// Frees `value` on another thread, so that no answer waits for that.
pub fn drop_in_background(value: impl Send + 'static) {
    // A refused thread drops its closure here.
    let _ = std::thread::Builder::new().spawn(move || drop(value));
}

/// Does `job` on another thread, and waits until it ends or `gives_up` says so.
pub fn run_and_wait(job: impl FnOnce() + Clone + Send + 'static, gives_up: impl Fn() -> bool) {
    let Ok(thread) = std::thread::Builder::new().spawn(job.clone()) else { return job() };
    while !thread.is_finished() && !gives_up() {
        std::thread::sleep(Duration::from_micros(200));
    }
}
