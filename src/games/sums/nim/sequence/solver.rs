//! The steps that find the value of one heap from the values before it.

use std::ops::Range;

use super::BLOCK;
use super::kernel::Kernel;
use super::marks::Marks;
use super::sparse::SparseSpace;
use super::splits::Splits;
use crate::games::sums::nim::takes::Takes;
use crate::search::{Meter, Stop};

/// In each step, the heap in question is the one after the last of `values`.
pub struct Solver {
    pub takes: Takes,
    /// A power of two above every value so far, and so above the XOR of any two.
    pub ceiling: usize,
    pub sparse: SparseSpace,
    pub kernel: Kernel,
}

impl Solver {
    /// Starts a block: for each of its heaps, marks the splits with a rare part and none below [`BLOCK`].
    pub fn mark_rare(&self, values: &[u16], block: &mut [Marks; BLOCK]) {
        block.iter_mut().for_each(|marks| marks.clear_below(self.ceiling));
        for total in self.takes.split_totals(values.len() as u64) {
            self.kernel.mark_rare(self.sparse.rare_splits(values, total as usize), block);
        }
        if !self.takes.is_octal() {
            // Equal parts were marked too, as 0. That value is never common here, so the scan decides it.
            block.iter_mut().for_each(|marks| marks.bytes_mut()[0] = 0);
        }
    }

    /// Marks the moves that leave one heap or none, and the splits whose smaller part is at most `near`.
    #[inline]
    pub fn mark_near(&self, values: &[u16], near: usize, marks: &mut Marks) {
        self.takes.unsplit(values.len() as u64).for_each(|rest| marks.set(values[rest as usize]));
        self.splits(values, values.len(), 0..near).for_each(|splits| splits.mark_all(marks));
    }

    /// The least value below `bound` that is neither marked nor that of a split past `near`, or else `bound`.
    #[inline]
    pub fn scan(&self, values: &[u16], near: usize, marks: &mut Marks, bound: usize) -> usize {
        self.kernel.least_missing(marks, &Vec::from_iter(self.splits(values, values.len(), near..usize::MAX)), bound)
    }

    /// For each take, the splits of `heap` that are in `range`, counting from the smallest part.
    #[inline]
    pub fn splits<'a>(&self, values: &'a [u16], heap: usize, range: Range<usize>) -> impl Iterator<Item = Splits<'a>> {
        self.takes.split_totals(heap as u64).filter_map(move |total| {
            let range = range.start..range.end.min(self.takes.count_splits(total) as usize);
            (!range.is_empty()).then(|| Splits::new(values, total as usize, range))
        })
    }

    /// Counts a heap as a node, with roughly its work.
    #[inline]
    pub fn count(&self, heap: usize, meter: &mut Meter) -> Result<(), Stop> {
        let splits = self.takes.splitting().len() * self.sparse.work(heap / 2);
        meter.node()?;
        meter.charge((self.takes.counts().len() / 16 + splits) as u64)
    }
}
