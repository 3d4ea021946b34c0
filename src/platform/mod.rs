//! All that differs on Windows, in a cgroup or in a browser: the clock, memory, threads, random numbers, vector
//! instructions and the files of weights. The rest of the library asks here, and so runs unchanged on each.

mod allotment;
mod random;
pub mod threads;
pub mod vectors;
pub mod weights;
mod words;

#[cfg(target_family = "wasm")]
#[path = "browser.rs"]
pub mod system;
#[cfg(not(target_family = "wasm"))]
#[path = "native.rs"]
pub mod system;

pub use allotment::{Allotment, allot, line_bytes};
pub use random::Rng;
/// The standard library's, except in a browser, where that one panics.
pub use web_time::Instant;
pub use words::Words;
