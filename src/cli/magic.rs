//! Telling a checkpoint by its first bytes, so that it is neither read as a position nor overwritten.

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub const MAGIC: &[u8] = b"ludus checkpoint\n";

pub fn is_checkpoint(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == MAGIC
}
