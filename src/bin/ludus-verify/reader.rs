//! The lines of the file, and the limits on what checking it may use.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

use crate::error::{Result, quote, require, unreadable};

const LONGEST_LINE: usize = 1 << 20;
const DEEPEST_NODE: usize = 100_000;
pub const MOST_MOVES: usize = 100_000;

pub struct Reader {
    source: Box<dyn BufRead>,
    /// The number of the last line read.
    pub number: u64,
    /// How many positions have been checked.
    pub positions: u64,
    pub memory: Memory,
}

impl Reader {
    pub fn new(mut source: Box<dyn Read>, memory: u64) -> Result<Reader> {
        let mut magic = Vec::new();
        source.by_ref().take(2).read_to_end(&mut magic).map_err(unreadable)?;
        let gzipped = magic == [0x1f, 0x8b];
        let whole = Cursor::new(magic).chain(source);
        let bytes: Box<dyn Read> = if gzipped { Box::new(MultiGzDecoder::new(whole)) } else { Box::new(whole) };
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
        Ok(Reader { source: Box::new(BufReader::new(text)), number: 0, positions: 0, memory: Memory::new(memory) })
    }

    /// The next line that is not blank, or `None` where the file ends.
    pub fn next(&mut self) -> Result<Option<String>> {
        loop {
            let mut bytes = Vec::new();
            let read = self.source.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes);
            if read.map_err(|error| unreadable(format!("the file is cut off or damaged: {error}")))? == 0 {
                return Ok(None);
            }
            self.number += 1;
            require(bytes.len() <= LONGEST_LINE, "the line is longer than 1 MiB")?;
            let line = str::from_utf8(bytes.trim_ascii()).map_err(|_| unreadable("this is not UTF-8 text"))?;
            if !line.is_empty() {
                // Half a line could pass for an illegal move, and so for a false proof.
                let whole = bytes.ends_with(b"\n") || line == "end" || self.number == 1;
                require(whole, "the file stops in the middle of a line")?;
                return Ok(Some(line.to_string()));
            }
        }
    }

    /// The heading of the next section.
    pub fn heading(&mut self) -> Result<String> {
        self.next()?.ok_or_else(|| unreadable("the file is cut off: the claim needs another section"))
    }

    /// The next line of a section, or `None` at its `end`.
    pub fn section_line(&mut self) -> Result<Option<String>> {
        let line = self.next()?.ok_or_else(|| unreadable("the file is cut off: `end` is missing"))?;
        Ok((line != "end").then_some(line))
    }
}

/// Counts the bytes that are kept.
pub struct Memory {
    pub used: u64,
    limit: u64,
}

impl Memory {
    pub fn new(limit: u64) -> Memory {
        Memory { used: 0, limit }
    }

    pub fn charge(&mut self, bytes: usize) -> Result<()> {
        self.used = self.used.saturating_add(bytes as u64);
        require(self.used <= self.limit, "checking this needs more memory than --memory allows")
    }

    pub fn release(&mut self, bytes: usize) {
        self.used = self.used.saturating_sub(bytes as u64);
    }
}

pub fn number<T: FromStr>(word: &str) -> Result<T> {
    word.parse().map_err(|_| unreadable(format!("{} is not a number that fits here", quote(word))))
}

/// The depth of a node, when `open` nodes lead from the root to the last one.
pub fn depth(word: &str, open: usize) -> Result<usize> {
    let depth = number(word)?;
    require(depth <= DEEPEST_NODE, "the tree is more than 100,000 deep")?;
    require((1..=open).contains(&depth), "a node of this depth has no parent")?;
    Ok(depth)
}
