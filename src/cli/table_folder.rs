//! The folder of endgame tables.
//!
//! A file is [`MAGIC`], the number of words, the words, and a CRC-32 for each block of them, all little-endian. It is
//! mapped into memory, and each block is checked when it is first read, so that a search starts at once.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Once, OnceLock};

use etcetera::BaseStrategy;
use memmap2::Mmap;

use super::console::Console;
use super::output::replace;
use crate::search::{StoredTable, TableStore};
use crate::text::messages;

/// It ends with the version of the format.
const MAGIC: &[u8; 16] = b"ludus table\0\0\0\0\x01";
const HEADER_BYTES: usize = MAGIC.len() + 8;
const BLOCK_WORDS: usize = 1 << 12;

pub struct Folder {
    pub path: PathBuf,
    /// Warns of a damaged file, once.
    alarm: Option<Arc<(Console, Once)>>,
}

impl Folder {
    /// `None` if the user has no home.
    pub fn of_user() -> Option<Self> {
        let usual = || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("ludus"));
        let chosen = std::env::var_os("LUDUS_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
        Some(Self { path: chosen.or_else(usual)?, alarm: None })
    }

    pub fn warning_on(self, console: &Console) -> Self {
        Self { alarm: Some(Arc::new((console.clone(), Once::new()))), ..self }
    }

    fn file(&self, name: &str) -> PathBuf {
        self.path.join(name).with_extension("table")
    }

    /// Reads all of a table to see that it is sound.
    pub fn has_whole(&self, name: &str, words: usize) -> bool {
        self.open(name, words).is_some_and(|table| table.words(0..words).is_some())
    }

    pub fn write(&self, name: &str, words: &[u64]) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        let written = replace(&self.file(name), None, |file| {
            let (mut out, mut checksums) = (BufWriter::new(file), Vec::new());
            out.write_all(&header(words.len()))?;
            for (number, block) in words.chunks(BLOCK_WORDS).enumerate() {
                let bytes: Vec<u8> = block.iter().flat_map(|word| word.to_le_bytes()).collect();
                checksums.extend(checksum(name, number, &bytes));
                out.write_all(&bytes)?;
            }
            out.write_all(&checksums).and_then(|()| out.flush())
        });
        written.map(drop)
    }
}

pub fn file_bytes(words: usize) -> usize {
    HEADER_BYTES + 8 * words + 4 * words.div_ceil(BLOCK_WORDS)
}

fn header(words: usize) -> Vec<u8> {
    [&MAGIC[..], &(words as u64).to_le_bytes()].concat()
}

/// It covers the name and the block's number, so that no block passes in another's place.
fn checksum(name: &str, number: usize, block: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    [name.as_bytes(), &(number as u64).to_le_bytes(), block].into_iter().for_each(|bytes| hasher.update(bytes));
    hasher.finalize().to_le_bytes()
}

impl TableStore for Folder {
    fn open(&self, name: &str, words: usize) -> Option<Box<dyn StoredTable>> {
        let path = self.file(name);
        // SAFETY: ludus never changes a table's file, and only replaces it with another.
        let map = unsafe { Mmap::map(&File::open(&path).ok()?) }.ok()?;
        let is_sound = (0..words.div_ceil(BLOCK_WORDS)).map(|_| OnceLock::new()).collect();
        let table = TableFile { name: name.to_owned(), path, map, words, is_sound, alarm: self.alarm.clone() };
        if table.map.len() != file_bytes(words) || !table.map.starts_with(&header(words)) {
            table.raise_alarm();
            return None;
        }
        cfg!(target_endian = "little").then(|| Box::new(table) as _)
    }
}

struct TableFile {
    name: String,
    path: PathBuf,
    map: Mmap,
    words: usize,
    /// For each block, once it is read.
    is_sound: Vec<OnceLock<bool>>,
    alarm: Option<Arc<(Console, Once)>>,
}

impl TableFile {
    fn parts(&self) -> (&[u8], &[u8]) {
        self.map[HEADER_BYTES..].split_at(8 * self.words)
    }

    #[cold]
    fn check(&self, number: usize) -> bool {
        let (data, checksums) = self.parts();
        let block = data.chunks(8 * BLOCK_WORDS).nth(number).unwrap_or_default();
        let is_sound = checksums.as_chunks().0.get(number) == Some(&checksum(&self.name, number, block));
        if !is_sound {
            self.raise_alarm();
        }
        is_sound
    }

    fn raise_alarm(&self) {
        if let Some((console, once)) = self.alarm.as_deref() {
            once.call_once(|| console.warn(&damaged(&self.path.to_string_lossy())));
        }
    }
}

impl StoredTable for TableFile {
    fn words(&self, range: Range<usize>) -> Option<&[u64]> {
        let words = bytemuck::cast_slice(self.parts().0).get(range.clone())?;
        let mut blocks = range.start / BLOCK_WORDS..range.end.div_ceil(BLOCK_WORDS);
        blocks.all(|number| *self.is_sound[number].get_or_init(|| self.check(number))).then_some(words)
    }
}

messages! {
    damaged(file: &str) {
        en: "the endgame table {file} is damaged, so it is searched around; `ludus tables` builds it again",
        pt: "a tabela de finais {file} está danificada, pelo que a pesquisa passa sem ela; `ludus tables` volta a construí-la",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(name: &str, words: &[u64]) -> (tempfile::TempDir, Folder) {
        let root = tempfile::tempdir().unwrap();
        let folder = Folder { path: root.path().join("cache"), alarm: None };
        folder.write(name, words).unwrap();
        (root, folder)
    }

    #[test]
    fn the_format_stays_as_released() {
        let (_root, folder) = folder_with("two", &[1, 2 << 56]);
        let expected = b"ludus table\0\0\0\0\x01\x02\0\0\0\0\0\0\0\x01\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x02\x57\xd2\xa5\xab";
        assert_eq!(fs::read(folder.file("two")).unwrap(), expected);
    }

    #[test]
    fn only_the_sound_blocks_of_the_right_file_are_read() {
        let words = Vec::from_iter(0..2 * BLOCK_WORDS as u64 + 5);
        let (_root, folder) = folder_with("one", &words);
        assert_eq!(folder.open("one", words.len()).unwrap().words(0..words.len()), Some(&words[..]));
        assert!(folder.open("one", words.len() - 1).is_none());

        let mut bytes = fs::read(folder.file("one")).unwrap();
        fs::write(folder.file("other"), &bytes).unwrap();
        assert!(!folder.has_whole("other", words.len()));

        bytes[HEADER_BYTES + 8 * BLOCK_WORDS] ^= 1;
        fs::write(folder.file("one"), &bytes).unwrap();
        let table = folder.open("one", words.len()).unwrap();
        let word = |block: usize| table.words(block * BLOCK_WORDS..block * BLOCK_WORDS + 1).map(|words| words[0]);
        assert_eq!([0, 1, 2].map(word), [Some(0), None, Some(2 * BLOCK_WORDS as u64)]);
    }
}
