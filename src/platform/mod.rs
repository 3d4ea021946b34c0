//! All that differs from one system to another: memory, threads and vector instructions.

pub mod machine;
mod memory;
pub mod vectors;

pub use memory::Words;
