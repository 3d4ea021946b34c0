//! The zones of finished nodes, which later ones may cite.
//!
//! A zone fits only positions that have all its attacking stones, so it is shelved under those. A position looks on
//! its own shelf, and on the shelves without some of the stones that merely blocked counter-fours. Forgetting a zone
//! only makes the certificate longer.

use ahash::AHashMap;
use arrayvec::ArrayVec;

use super::room::Windows;
use super::tree::Node;
use super::zone::{Stones, Zone};
use crate::games::lines::gomoku::patterns::{Cell, Cells, Geometry};

const MOST_REPLIES: usize = 12;
const MOST_ON_SHELF: usize = 128;
/// A position looks on the shelves without any of its last so many blocks.
const BLOCKS_LEFT_OUT: usize = 2;
/// A zone that has been cited is likely to be again.
const WORTH_OF_USE: u32 = 16;
/// A zone with its share of the two maps.
const ENTRY_BYTES: usize = size_of::<Zone>() + 320;

struct Entry {
    zone: Box<Zone>,
    node: Node,
    /// About the lines that citing it would save. This fades as the library is thinned.
    worth: u32,
}

pub struct Library<'a> {
    geometry: &'a Geometry,
    /// By the key of the attacking stones, the latest to be used first.
    shelves: AHashMap<u64, Vec<Entry>>,
    /// By the key of the *unforced* attacking stones, which were not blocks, the latest replies that followed them.
    replies: AHashMap<u64, ArrayVec<u16, MOST_REPLIES>>,
    entries: usize,
    most_entries: usize,
}

impl<'a> Library<'a> {
    pub fn new(geometry: &'a Geometry, memory: usize) -> Self {
        let most_entries = memory / ENTRY_BYTES;
        Self { geometry, shelves: AHashMap::new(), replies: AHashMap::new(), entries: 0, most_entries }
    }

    /// Keeps the zone of a node whose subtree has so many `lines`.
    pub fn add(&mut self, zone: &Zone, node: Node, lines: u32) {
        if self.entries >= self.most_entries {
            self.thin();
        }
        let key = self.key(zone.stones.attacking);
        let shelf = self.shelves.entry(key).or_default();
        shelf.insert(0, Entry { zone: Box::new(zone.clone()), node, worth: lines });
        if shelf.len() > MOST_ON_SHELF {
            shelf.pop();
        } else {
            self.entries += 1;
        }
    }

    /// Notes that `reply` followed the `unforced` stones.
    pub fn add_reply(&mut self, unforced: Cells, reply: Cell) {
        let key = self.key(unforced);
        let replies = self.replies.entry(key).or_default();
        replies.retain(|&mut other| Cell::from(other) != reply);
        replies.truncate(MOST_REPLIES - 1);
        replies.insert(0, reply as u16);
    }

    pub fn replies(&self, unforced: Cells) -> impl Iterator<Item = Cell> + use<> {
        self.replies.get(&self.key(unforced)).cloned().unwrap_or_default().into_iter().map(Cell::from)
    }

    /// A node whose zone fits `stones`, and the zone that they get from it. `blocks` are in order of play.
    pub fn find(&mut self, stones: &Stones, blocks: &[Cell], through: &[Windows]) -> Option<(Node, Zone)> {
        let whole = self.key(stones.attacking);
        let latest = &blocks[blocks.len().saturating_sub(BLOCKS_LEFT_OUT)..];
        for left_out in 0..1 << latest.len() {
            let left_out = latest.iter().enumerate().filter(|(index, _)| left_out >> index & 1 == 1);
            let key = whole ^ self.key(left_out.map(|(_, &cell)| cell));
            let Some(shelf) = self.shelves.get_mut(&key) else { continue };
            let fit = |(place, entry): (usize, &Entry)| Some((place, entry.zone.fitted_to(stones, through)?));
            if let Some((place, zone)) = shelf.iter().enumerate().find_map(fit) {
                shelf[..=place].rotate_right(1);
                shelf[0].worth = shelf[0].worth.saturating_add(WORTH_OF_USE);
                return Some((shelf[0].node, zone));
            }
        }
        None
    }

    /// Halves the worth of every zone, and forgets those with none left, until a quarter of the memory is free.
    fn thin(&mut self) {
        while self.entries > self.most_entries / 4 * 3 {
            self.shelves.retain(|_, shelf| {
                shelf.iter_mut().for_each(|entry| entry.worth /= 2);
                shelf.retain(|entry| entry.worth > 0);
                !shelf.is_empty()
            });
            self.entries = self.shelves.values().map(Vec::len).sum();
        }
        if self.replies.len() > self.most_entries {
            self.replies.clear();
        }
    }

    /// Keys may collide, since a fit compares the stones themselves.
    fn key(&self, cells: impl IntoIterator<Item = Cell>) -> u64 {
        cells.into_iter().fold(0, |key, cell| key ^ self.geometry.sites[cell].keys[0] as u64)
    }
}
