//! Choosing, in one pass over a table, the entries that took the most work.

use super::Storable;

/// The records of highest priority that fit in a given number of words.
pub struct TopEntries {
    /// One for each priority.
    levels: Vec<Level>,
    /// No level below this one has a record.
    lowest: usize,
    words: usize,
    most_words: usize,
    is_full: bool,
}

#[derive(Clone, Default)]
struct Level {
    words: Vec<u64>,
    /// Where each record starts.
    starts: Vec<u32>,
}

impl TopEntries {
    pub fn new(most_words: usize) -> Self {
        Self { levels: vec![Level::default(); 256], lowest: 0, words: 0, most_words, is_full: false }
    }

    /// Whether a record of this priority would be kept, for now.
    #[inline]
    pub fn wants(&self, priority: u8) -> bool {
        !self.is_full || usize::from(priority) > self.lowest
    }

    pub fn offer(&mut self, priority: u8, record: &impl Storable) {
        if !self.wants(priority) {
            return;
        }
        let level = &mut self.levels[usize::from(priority)];
        let start = level.words.len();
        level.starts.push(start as u32);
        record.write(&mut level.words);
        self.words += level.words.len() - start;
        while self.words > self.most_words {
            self.drop_lowest();
        }
    }

    /// The records end to end, the lowest priority first, so that a table too small for all keeps the highest.
    pub fn into_words(self) -> Vec<u64> {
        let mut words = Vec::with_capacity(self.words);
        self.levels.into_iter().for_each(|level| words.extend(level.words));
        words
    }

    fn drop_lowest(&mut self) {
        self.is_full = true;
        let level = &mut self.levels[self.lowest];
        match level.starts.pop() {
            Some(start) => {
                self.words -= level.words.len() - start as usize;
                level.words.truncate(start as usize);
            }
            None => {
                *level = Level::default();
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
    fn the_records_of_highest_priority_are_kept() {
        let mut priorities: Vec<u8> = (0..5_000).map(|number| (number % 200) as u8).collect();
        Rng::with_seed(1).shuffle(&mut priorities);
        let mut top_entries = TopEntries::new(110);
        priorities.iter().for_each(|&priority| top_entries.offer(priority, &u64::from(priority)));
        priorities.sort();
        assert!(top_entries.into_words().into_iter().eq(priorities[4_890..].iter().copied().map(u64::from)));
    }
}
