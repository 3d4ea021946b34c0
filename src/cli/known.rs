//! The files of `--known`.

use std::path::PathBuf;

use super::console::Console;
use super::signals::is_interrupted;
use super::waiting::Interruptible;
use crate::notation::{Lines, messages::unreadable};
use crate::ops::KnownResults;
use crate::text::{Text, messages};

pub fn read_files(paths: &[PathBuf], console: &Console) -> Result<KnownResults, Text> {
    let mut known = KnownResults::default();
    for path in paths {
        let name = path.to_string_lossy();
        let file = Interruptible::open(path).map_err(|error| bad_file(&name, &unreadable(&error)))?;
        let mut lines = Lines::new(file);
        // Ctrl-C may have cut the last line short.
        let mut whole_lines = lines.by_ref().take_while(|_| !is_interrupted());
        known.read(&name, &mut whole_lines, &mut |warning| console.warn(&warning))?;
        if is_interrupted() {
            return Err(stopped_reading(&name));
        }
        lines.take_error().map_or(Ok(()), |error| Err(bad_file(&name, &error.cause)))?;
    }
    Ok(known)
}

messages! {
    bad_file(file: &str, cause: &Text) { en: "{file}: {cause}", pt: "{file}: {cause}" }
    stopped_reading(file: &str) {
        en: "the run was stopped while it read {file}",
        pt: "a execução foi interrompida durante a leitura de {file}",
    }
}
