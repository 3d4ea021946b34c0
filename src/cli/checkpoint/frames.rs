//! The bytes of a checkpoint: a heading with the format's version, then frames that each carry a checksum.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};

pub use crate::cli::output::MAGIC;

pub const VERSION: u32 = 1;
pub const HEADING_BYTES: usize = MAGIC.len() + 4;

pub fn heading() -> Vec<u8> {
    [MAGIC, &VERSION.to_le_bytes()].concat()
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The first position of the run. It has no name and no body.
    Subject = 1,
    /// A table of an engine, by name. The body is its words.
    Table = 2,
    /// A finished answer, named by the request, or with a digest of both for its position. The body is an exit
    /// status, then the output.
    Answer = 3,
}

/// In the file, all little-endian: the length of the rest, in 8 bytes; the kind, in 1; the index, in 8; the position
/// and the name, each after its length in 8; the body; and the CRC-32 of all that, in 4.
pub struct Frame<'a> {
    pub kind: Kind,
    /// The position's place in the input, and its one-line form.
    pub index: u64,
    pub position: &'a str,
    pub name: &'a str,
}

impl<'a> Frame<'a> {
    /// All that comes before a body of `length` bytes, with room for `more`.
    fn head(&self, length: usize, more: usize) -> Vec<u8> {
        let own = 33 + self.position.len() + self.name.len();
        let mut head = Vec::with_capacity(own + more);
        head.extend(((own - 8 + length + 4) as u64).to_le_bytes());
        head.push(self.kind as u8);
        head.extend(self.index.to_le_bytes());
        for text in [self.position, self.name] {
            head.extend((text.len() as u64).to_le_bytes());
            head.extend(text.as_bytes());
        }
        head
    }

    /// The whole frame, with the pieces of its body.
    pub fn with_body(&self, body: &[&[u8]]) -> Vec<u8> {
        let length = body.iter().map(|piece| piece.len()).sum();
        let mut bytes = self.head(length, length + 4);
        body.iter().for_each(|piece| bytes.extend_from_slice(piece));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// In pieces, so that the table is not copied whole.
    pub fn write_table(&self, out: &mut impl Write, words: &[u64]) -> io::Result<()> {
        let body = words.chunks(1 << 15).map(|piece| piece.iter().flat_map(|word| word.to_le_bytes()).collect());
        let mut checksum = crc32fast::Hasher::new();
        for piece in [self.head(size_of_val(words), 0)].into_iter().chain(body) {
            checksum.update(&piece);
            out.write_all(&piece)?;
        }
        out.write_all(&checksum.finalize().to_le_bytes())
    }

    /// The frame and its body, unless the bytes are torn or damaged.
    pub fn parse(bytes: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (content, &checksum) = bytes.split_last_chunk()?;
        let mut rest = content.get(8..).filter(|_| crc32fast::hash(content) == u32::from_le_bytes(checksum))?;
        let kind = *rest.split_off_first()?;
        let kind = [Kind::Subject, Kind::Table, Kind::Answer].into_iter().find(|&known| known as u8 == kind)?;
        let number = |rest: &mut &[u8]| Some(u64::from_le_bytes(rest.split_off(..8)?.try_into().ok()?));
        let text = |rest: &mut &'a [u8]| {
            let length = number(rest)?.try_into().ok()?;
            str::from_utf8(rest.split_off(..length)?).ok()
        };
        let frame = Self { kind, index: number(&mut rest)?, position: text(&mut rest)?, name: text(&mut rest)? };
        Some((frame, rest))
    }
}

/// Gives `visit` each frame of a file's first `length` bytes, with its start and all its bytes, up to the first that
/// is torn or damaged. Returns where the last one ends.
pub fn scan(file: &File, length: u64, mut visit: impl FnMut(&Frame, u64, &[u8]) -> io::Result<()>) -> io::Result<u64> {
    let (mut input, mut bytes) = (BufReader::with_capacity(1 << 16, file), Vec::new());
    let mut start = input.seek(SeekFrom::Start(HEADING_BYTES as u64))?;
    while let Some(most) = length.checked_sub(start + 8) {
        let mut prefix = [0; 8];
        input.read_exact(&mut prefix)?;
        let Some(rest) = Some(u64::from_le_bytes(prefix)).filter(|&rest| rest <= most) else { break };
        bytes.resize(8 + rest as usize, 0);
        bytes[..8].copy_from_slice(&prefix);
        input.read_exact(&mut bytes[8..])?;
        let Some((frame, _)) = Frame::parse(&bytes) else { break };
        visit(&frame, start, &bytes)?;
        start += bytes.len() as u64;
    }
    Ok(start)
}
