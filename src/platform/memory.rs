//! Memory for tables: reserved at once, but taken from the system only as it is touched.

use std::ops::Deref;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::{MmapOptions, MmapRaw};

#[cfg(target_os = "linux")]
const HUGE_PAGE: usize = 2 << 20;

/// Windows charges a whole mapping to the system's commit limit, touched or not, so there a table starts in a
/// small one and moves as it grows.
const FIRST_BYTES: usize = if cfg!(windows) { 64 << 10 } else { usize::MAX };

/// Zeroed, page-aligned words that threads share.
pub struct Words {
    map: MmapRaw,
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
        let map = sizes.filter_map(map).next().expect("the system has a page of memory left");
        Self { most_bytes: if map.len() < wanted { map.len() } else { most_bytes }, map }
    }

    /// Grows to `words`, or as near as it may, and says whether it has them.
    pub fn make_room(&mut self, words: usize) -> bool {
        // The last move comes early, so that the two copies together are never larger than the whole.
        let bytes = if words > self.most_bytes / 8 / 4 { self.most_bytes } else { (8 * words).next_power_of_two() };
        if bytes > self.map.len()
            && let Some(map) = map(bytes)
        {
            let old = std::mem::replace(self, Self { map, most_bytes: self.most_bytes });
            old.iter().zip(&**self).for_each(|(old, new)| new.store(old.load(Relaxed), Relaxed));
        }
        words <= self.len()
    }

    /// Asks for huge pages. They spare a big table most of its address look-ups, but each takes a tenth of a
    /// millisecond to clear, so a search that may be tiny should not ask.
    pub fn use_huge_pages(&self) {
        #[cfg(target_os = "linux")]
        if self.map.len() >= HUGE_PAGE {
            // Only advice: the table works the same without it.
            let _ = self.map.advise(memmap2::Advice::HugePage);
        }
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

fn map(bytes: usize) -> Option<MmapRaw> {
    MmapOptions::new().len(bytes).no_reserve_swap().map_anon().ok().map(MmapRaw::from)
}

impl Deref for Words {
    type Target = [AtomicU64];

    #[inline]
    fn deref(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is ours, page-aligned, zeroed and writable, and is reached only through these atomics.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), self.map.len() / 8) }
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
