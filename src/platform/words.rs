//! Memory for tables, which is taken from the system only as they grow.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::system::Pages;

/// Where untouched pages are not free, a table starts small and moves as it grows.
const FIRST_BYTES: usize = if Pages::ARE_FREE_UNTIL_TOUCHED { usize::MAX } else { 64 << 10 };

/// Zeroed words that threads share.
pub struct Words {
    pages: Pages,
    most_bytes: usize,
}

impl Words {
    /// Words that can grow to `bytes`, or to half as much, and so on, where the system refuses.
    pub fn reserve(bytes: usize) -> Self {
        Self::starting_with(FIRST_BYTES, bytes)
    }

    fn starting_with(first_bytes: usize, most_bytes: usize) -> Self {
        let wanted = first_bytes.min(most_bytes).max(4096);
        let sizes = std::iter::successors(Some(wanted), |&bytes| (bytes > 4096).then_some(bytes / 2));
        let pages = sizes.filter_map(Pages::new).next().expect("the system has a page of memory left");
        let granted = size_of_val(pages.words());
        Self { most_bytes: if granted < wanted { granted } else { most_bytes }, pages }
    }

    /// Grows to `words`, or as near as it may, and says whether it has them.
    pub fn make_room(&mut self, words: usize) -> bool {
        // The last move comes early, so that the two copies together are never larger than the whole.
        let bytes = if words > self.most_bytes / 8 / 4 { self.most_bytes } else { (8 * words).next_power_of_two() };
        if bytes / 8 > self.len()
            && let Some(pages) = Pages::new(bytes)
        {
            let old = std::mem::replace(self, Self { pages, most_bytes: self.most_bytes });
            old.iter().zip(&**self).for_each(|(old, new)| new.store(old.load(Relaxed), Relaxed));
        }
        words <= self.len()
    }

    /// Asks for huge pages. They spare a big table most of its address look-ups, but each takes a tenth of a
    /// millisecond to clear, so a search that may be tiny should not ask.
    pub fn use_huge_pages(&self) {
        self.pages.use_huge_pages();
    }

    /// Starts loading the cache line of word `index`.
    #[inline]
    pub fn prefetch(&self, index: usize) {
        let address = self.as_ptr().wrapping_add(index);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a prefetch never faults, whatever the address, and every x86-64 processor has SSE.
        unsafe {
            std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
        }
        #[cfg(not(target_arch = "x86_64"))]
        let _ = address;
    }
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline]
    fn deref(&self) -> &[AtomicU64] {
        self.pages.words()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_that_move_as_they_grow_keep_their_values_and_their_cap() {
        let mut words = Words::starting_with(4096, 1 << 20);
        words[511].store(7, Relaxed);
        for (wanted, granted) in [(100, 512), (1_000, 1_024), (40_000, 1 << 17), (1 << 18, 1 << 17)] {
            assert_eq!((words.make_room(wanted), words.len()), (wanted <= granted, granted));
            assert_eq!(words.iter().map(|word| word.load(Relaxed)).sum::<u64>(), 7);
        }
    }
}
