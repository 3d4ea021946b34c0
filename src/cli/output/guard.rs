//! The files that a run must not write.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use super::messages;
use super::target::{Target, folder_of};
use crate::text::Text;

/// Endings that promise something other than a position file.
const OTHER_FORMATS: &str =
    "checkpoint csv doc docx htm html jpeg jpg json jsonl odt pdf png psq rtf sgf svg tex xlsx zip";
/// How a checkpoint starts, so that it is neither read as a position nor overwritten.
pub const MAGIC: &[u8] = b"ludus checkpoint\n";

/// The default one knows of no inputs.
#[derive(Default)]
pub struct Guard {
    inputs: HashSet<Identity>,
    /// This run's, which may not exist yet.
    checkpoint: Option<PathBuf>,
}

impl Guard {
    /// Guards the files that the run reads, its standard input, and its `checkpoint`.
    pub fn new(inputs: &[PathBuf], checkpoint: Option<&Path>) -> Self {
        Self {
            inputs: inputs.iter().filter_map(|path| identity(path)).chain(standard_input()).collect(),
            checkpoint: checkpoint.and_then(|path| resolved(path).ok()),
        }
    }

    pub fn is_input(&self, path: &Path) -> bool {
        identity(path).is_some_and(|file| self.inputs.contains(&file))
    }

    /// Accepts `path` if it can be written now, and has one of the `endings`.
    pub fn target(&self, path: &Path, endings: &[&str]) -> Result<Target, Text> {
        let target = self.writable(path)?;
        if target.is_stream() || has_ending(path, endings) {
            return Ok(target);
        }
        Err(messages::cannot_write(&target.name, &messages::wrong_ending(endings)))
    }

    /// Likewise for a position file or a certificate, which may have any ending but another format's.
    pub fn text_file(&self, path: &Path) -> Result<Target, Text> {
        if OTHER_FORMATS.split(' ').any(|ending| has_ending(path, &[ending])) {
            return Err(messages::cannot_write(&path.to_string_lossy(), &messages::ending_of_another_format()));
        }
        self.writable(path)
    }

    fn writable(&self, path: &Path) -> Result<Target, Text> {
        let target = self.another_target(path)?;
        if !target.is_stream() {
            target.scratch().and_then(|mut file| file.write_all(&[0])).map_err(|error| target.failure(&error))?;
        }
        Ok(target)
    }

    /// For one of many files beside an accepted target, whose folder and ending need not be tested again.
    pub fn another_target(&self, path: &Path) -> Result<Target, Text> {
        let name = path.to_string_lossy().into_owned();
        self.examine(path, &name).map_err(|cause| messages::cannot_write(&name, &cause))
    }

    fn examine(&self, given: &Path, name: &str) -> Result<Target, Text> {
        let reason = |error: io::Error| messages::reason(&error);
        let existing = match fs::metadata(given) {
            Ok(existing) if existing.is_dir() => return Err(messages::is_a_folder()),
            Ok(existing) if !existing.is_file() => {
                return Ok(Target { name: name.into(), path: given.into(), existing: Some(existing) });
            }
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            existing => Some(existing.map_err(reason)?),
        };
        let path = resolved(given).map_err(reason)?;
        if self.checkpoint.as_ref() == Some(&path) || is_checkpoint(&path) {
            return Err(messages::is_a_checkpoint());
        }
        if let Some(existing) = &existing {
            if self.is_input(&path) {
                return Err(messages::is_an_input());
            }
            // Renaming over a file needs only the folder's permission, so the file's own is tested here.
            if existing.permissions().readonly() {
                return Err(messages::is_read_only());
            }
            File::options().write(true).open(&path).map_err(reason)?;
        }
        Ok(Target { name: name.into(), path, existing })
    }
}

pub fn is_checkpoint(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == MAGIC
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|given| endings.iter().any(|ending| given.eq_ignore_ascii_case(ending)))
}

/// Where the links lead, even if nothing is there yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let followed = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let end = std::iter::successors(Some(path.to_owned()), followed).take(MOST_LINKS).last().unwrap_or_default();
    Ok(fs::canonicalize(folder_of(&end))?.join(end.file_name().ok_or(ErrorKind::NotFound)?))
}

// What all the names of one file share.
cfg_select! {
    unix => {
        use std::os::{fd::AsFd, unix::fs::MetadataExt};

        type Identity = (u64, u64);

        fn identity(path: &Path) -> Option<Identity> {
            fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
        }

        fn standard_input() -> Option<Identity> {
            let file = File::from(io::stdin().as_fd().try_clone_to_owned().ok()?).metadata().ok()?;
            Some((file.dev(), file.ino()))
        }
    }
    _ => {
        type Identity = PathBuf;

        fn identity(path: &Path) -> Option<Identity> {
            fs::canonicalize(path).ok()
        }

        /// Windows itself lets nothing replace the file that a shell has opened for it.
        fn standard_input() -> Option<Identity> {
            None
        }
    }
}
