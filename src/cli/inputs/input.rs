//! One source of positions, and the files that a folder stands for.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::cli::output::is_checkpoint;
use crate::cli::waiting::redirected_file;

pub enum Input {
    Path(PathBuf),
    Unreadable(PathBuf, io::Error),
    EmptyFolder(PathBuf),
    Standard,
    StandardIfAny,
    InPlace(String),
    Options,
}

impl Input {
    pub fn may_wait(&self) -> bool {
        match self {
            Self::Path(path) => path.metadata().is_ok_and(|about| !about.is_file() && !about.is_dir()),
            Self::Standard | Self::StandardIfAny => redirected_file().is_none(),
            _ => false,
        }
    }

    /// A folder stands for its files, by name, hidden ones and checkpoints aside.
    pub fn expanded(self) -> Box<dyn Iterator<Item = Self> + Send> {
        let folder = match &self {
            Self::Path(path) if path.is_dir() => path,
            _ => return Box::new(std::iter::once(self)),
        };
        let visible = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry);
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(visible);
        let input = |entry: Result<DirEntry, walkdir::Error>| match entry {
            Ok(entry) if !entry.file_type().is_file() || is_checkpoint(entry.path()) => None,
            Ok(entry) => Some(Self::Path(entry.into_path())),
            Err(error) => Some(Self::Unreadable(error.path().unwrap_or(Path::new("")).to_owned(), error.into())),
        };
        let mut files = entries.filter_map(input).peekable();
        let empty = files.peek().is_none().then(|| Self::EmptyFolder(folder.clone()));
        Box::new(files.chain(empty))
    }
}

/// What Windows, Office and macOS leave in a folder is hidden there, and stays so when the folder is copied.
fn is_hidden(entry: &DirEntry) -> bool {
    #[cfg(windows)]
    {
        const HIDDEN: u32 = 2;
        if entry.metadata().is_ok_and(|about| walkdir::os::windows::MetadataExt::file_attributes(&about) & HIDDEN != 0)
        {
            return true;
        }
    }
    let name = entry.file_name().to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}
