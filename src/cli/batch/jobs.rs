//! Cutting the input into jobs, and keeping those of this shard.

use crate::cli::flags::Shard;
use crate::cli::inputs::Stream;
use crate::cli::reply::Origin;
use crate::notation::{Keys, ParseError};
use crate::position::Bulk;

/// One position, or lines for a game's fast path. `index` is the place of the first line in the whole input.
pub enum Job {
    Position(Origin, Result<Keys, ParseError>),
    Lines { text: Vec<u8>, count: usize, index: usize },
}

impl Job {
    /// Roughly the bytes that it takes up.
    pub fn size(&self) -> usize {
        const PER_PIECE: usize = 128;
        let text_bytes = match self {
            Self::Lines { text, .. } => text.len(),
            Self::Position(origin, keys) => {
                let pieces = keys.iter().flat_map(|keys| &keys.fields).flat_map(|field| &field.parts);
                origin.first_line.text.len() + pieces.map(|piece| PER_PIECE + piece.word().text.len()).sum::<usize>()
            }
        };
        size_of::<Self>() + text_bytes
    }
}

pub struct Jobs {
    pub stream: Stream,
    pub bulk: Option<Bulk>,
    pub shard: Option<Shard>,
    pub positions_read: usize,
}

impl Iterator for Jobs {
    type Item = Job;

    fn next(&mut self) -> Option<Job> {
        loop {
            let index = self.positions_read + 1;
            let job = match self.bulk.and_then(|bulk| self.stream.take_raw(bulk.measure)) {
                Some((text, count)) => {
                    self.positions_read += count;
                    match self.shard {
                        Some(shard) => lines_of_shard(&text, index, shard),
                        None => Some(Job::Lines { text, count, index }),
                    }
                }
                None => {
                    let (file, record) = self.stream.next()?;
                    self.positions_read += 1;
                    let origin = Origin { index, file, first_line: record.first_line };
                    self.shard.is_none_or(|shard| shard.has(index)).then_some(Job::Position(origin, record.keys))
                }
            };
            if job.is_some() {
                return job;
            }
        }
    }
}

/// `first` is the place of the first line in the whole input.
fn lines_of_shard(text: &[u8], first: usize, shard: Shard) -> Option<Job> {
    let ends = memchr::memchr_iter(b'\n', text).map(|end| end + 1);
    let lines = ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]));
    let (kept, places): (Vec<&[u8]>, Vec<usize>) = lines.zip(first..).filter(|&(_, index)| shard.has(index)).unzip();
    Some(Job::Lines { text: kept.concat(), count: kept.len(), index: *places.first()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::flags::shard;

    #[test]
    fn a_shard_keeps_whole_lines_by_their_place_in_the_input() {
        let kept = lines_of_shard(b"four\nfive\r\nsix\nseven\neight\n", 4, shard("2/3").ok().unwrap());
        assert!(matches!(kept, Some(Job::Lines { text, count: 2, index: 5 }) if text == b"five\r\neight\n"));
    }
}
