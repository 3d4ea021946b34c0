//! Choosing, in one pass over a table, the entries that took the most work.

use super::Storable;

/// The records of highest worth that fit in so many words.
pub struct TopEntries {
    /// By worth.
    shelves: Vec<Shelf>,
    /// No shelf below this one has a record.
    lowest: usize,
    words: usize,
    most_words: usize,
    is_full: bool,
}

#[derive(Clone, Default)]
struct Shelf {
    words: Vec<u64>,
    starts: Vec<u32>,
}

impl TopEntries {
    pub fn new(most_words: usize) -> Self {
        Self { shelves: vec![Shelf::default(); 256], lowest: 0, words: 0, most_words, is_full: false }
    }

    /// Whether a record of this worth would be kept, for now.
    #[inline]
    pub fn wants(&self, worth: u8) -> bool {
        !self.is_full || usize::from(worth) > self.lowest
    }

    pub fn offer(&mut self, worth: u8, record: &impl Storable) {
        if !self.wants(worth) {
            return;
        }
        let shelf = &mut self.shelves[usize::from(worth)];
        let start = shelf.words.len();
        shelf.starts.push(start as u32);
        record.write(&mut shelf.words);
        self.words += shelf.words.len() - start;
        while self.words > self.most_words {
            self.drop_cheapest();
        }
    }

    /// The records end to end, the cheapest first, so that a table too small for all is left with the dearest.
    pub fn into_words(self) -> Vec<u64> {
        let mut words = Vec::with_capacity(self.words);
        self.shelves.into_iter().for_each(|shelf| words.extend(shelf.words));
        words
    }

    fn drop_cheapest(&mut self) {
        self.is_full = true;
        let shelf = &mut self.shelves[self.lowest];
        match shelf.starts.pop() {
            Some(start) => {
                self.words -= shelf.words.len() - start as usize;
                shelf.words.truncate(start as usize);
            }
            None => {
                *shelf = Shelf::default();
                self.lowest += 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    #[test]
    fn the_records_of_highest_worth_are_kept() {
        let mut worths: Vec<u8> = (0..5_000).map(|number| (number % 200) as u8).collect();
        Rng::with_seed(1).shuffle(&mut worths);
        let mut top_entries = TopEntries::new(110);
        worths.iter().for_each(|&worth| top_entries.offer(worth, &u64::from(worth)));
        worths.sort();
        assert_eq!(top_entries.into_words(), Vec::from_iter(worths[4_890..].iter().map(|&worth| u64::from(worth))));
    }
}
