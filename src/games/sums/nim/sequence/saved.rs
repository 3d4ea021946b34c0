//! The values so far, as a checkpoint keeps them.

use super::Sequence;
use crate::search::{Budget, Persist, Reader, Storable};

const VALUES_A_WORD: usize = 4;

impl Persist for Sequence {
    /// All the values, since each is needed for the next.
    fn save(&self, _most_words: usize) -> Vec<u64> {
        let mut words = Vec::new();
        self.values.len().write(&mut words);
        let packed = |values: &[u16]| values.iter().rev().fold(0, |word, &value| word << 16 | u64::from(value));
        words.extend(self.values.chunks(VALUES_A_WORD).map(packed));
        words
    }

    fn restore(&mut self, mut saved: Reader, _: &Budget) {
        let Some(count) = saved.read::<usize>().filter(|&count| count > 1) else { return };
        let unpacked = |word: u64| (0..VALUES_A_WORD).map(move |place| (word >> (16 * place)) as u16);
        self.values = saved.records().flat_map(unpacked).take(count).collect();
        let highest = self.values.iter().max().map_or(0, |&value| usize::from(value));
        self.solver.ceiling = self.solver.ceiling.max((highest + 1).next_power_of_two());
        self.review();
    }
}
