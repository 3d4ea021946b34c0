//! What a checkpoint keeps of the solver: both pattern databases, then its costliest proved positions, then its open
//! ones, whose proof numbers lead the search back to where it was.

use super::super::analysis::{Pattern, Position, Proof};
use super::Solver;
use super::patterns::Seen;
use super::table::Open;
use crate::board::PerCell;
use crate::search::{Budget, Persist, Reader, Storable, TopEntries, storable};

storable!(Pattern<N> { stones, carrier });
storable!(Position<N> { stones, mover });
storable!(Proof<N> { winner, carrier, key });
storable!(Open<N> { numbers, initial, threats, costs, seen, stones, captured, nodes });

/// Restored databases number their patterns afresh, so nothing of this is kept.
impl Storable for Seen {
    fn write(&self, words: &mut Vec<u64>) {
        words.push(0);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.read::<u64>().map(|_| Self::default())
    }
}

impl<const N: usize> Storable for PerCell<u8, N> {
    fn write(&self, words: &mut Vec<u64>) {
        words.extend((0..8 * N).map(|word| u64::from_le_bytes(std::array::from_fn(|byte| self[8 * word + byte]))));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let (words, mut cells) = (reader.read::<[[u64; 8]; N]>()?, Self::default());
        let bytes = words.as_flattened().iter().flat_map(|word| word.to_le_bytes());
        bytes.enumerate().for_each(|(cell, byte)| cells[cell] = byte);
        Some(cells)
    }
}

impl<const N: usize> Persist for Solver<'_, N> {
    fn save(&self, most_words: usize) -> Vec<u64> {
        let priority = |nodes: u64| (nodes + 1).ilog2() as u8;
        let (mut proved, mut open) = (TopEntries::new(most_words / 2), TopEntries::new(most_words / 2));
        for shard in self.table.shards.iter().map(|shard| shard.lock()) {
            shard.proved.iter().for_each(|(&position, &entry)| proved.offer(priority(entry.1), &(position, entry)));
            for (&position, node) in shard.open.iter() {
                if open.wants(priority(node.nodes)) {
                    open.offer(priority(node.nodes), &(position, node.clone()));
                }
            }
        }
        let mut words = Vec::new();
        self.patterns.iter().for_each(|database| database.patterns().write(&mut words));
        [proved, open].into_iter().for_each(|section| section.into_words().write(&mut words));
        words
    }

    fn restore(&mut self, mut saved: Reader, _: &Budget) {
        for database in &self.patterns {
            database.restore(&saved.read::<Vec<Pattern<N>>>().unwrap_or_default());
        }
        for (position, (proof, nodes)) in saved.section().records() {
            self.table.store_proved(position, proof, nodes);
        }
        saved.section().records().for_each(|(position, open)| self.table.store_open(position, open));
    }
}
