//! Ctrl-C and SIGTERM end the searches, which then report and save.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::low_level;

use super::exit::Exit;
use crate::search::Cancel;

/// Stops every search of the run.
static INTERRUPT: LazyLock<Cancel> = LazyLock::new(Cancel::new);

/// `timeout` and other wrappers send one signal both to a program and to its group. Those come closer together
/// than this many milliseconds.
const DUPLICATE_WITHIN: u64 = 250;

pub fn interrupt() -> Cancel {
    INTERRUPT.clone()
}

pub fn is_interrupted() -> bool {
    INTERRUPT.is_cancelled()
}

/// Stops the run's searches, or lets them run again.
pub fn set_interrupted(interrupted: bool) {
    INTERRUPT.set(interrupted);
}

/// A second Ctrl-C ends the run at once.
pub fn handle_ctrl_c() {
    let (interrupt, started, first) = (interrupt(), Instant::now(), AtomicU64::new(u64::MAX));
    let handler = move || {
        let now = started.elapsed().as_millis() as u64;
        if !interrupt.is_cancelled() {
            first.store(now, Relaxed);
        } else if now.saturating_sub(first.fetch_min(now, Relaxed)) > DUPLICATE_WITHIN {
            low_level::exit(Exit::Interrupted.code().into());
        }
        interrupt.cancel();
    };
    // SAFETY: the handler only reads the clock, touches atomics and calls `_exit`, which a signal handler may do.
    let _ = unsafe { low_level::register(SIGINT, handler) };
}

/// A scheduler may repeat it, and follows it with SIGKILL, so it never cuts the last save short.
pub fn handle_sigterm() {
    let interrupt = interrupt();
    // SAFETY: the handler only stores to an atomic.
    let _ = unsafe { low_level::register(SIGTERM, move || interrupt.cancel()) };
}

/// Makes a write past `ulimit -f` fail, as one to a full disk does, where it would kill the process.
pub fn ignore_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
