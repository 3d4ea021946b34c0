//! The inner loops in plain Rust, written so that the compiler can vectorise them.

use super::BLOCK;
use super::marks::Marks;
use super::splits::{RareSplits, Splits};

/// The sets of values below this fit side by side in the first cache.
const FEW_VALUES: usize = 512;
/// A line more than a power of two, so that the sets do not compete for the same lines of that cache.
const SET_BYTES: usize = FEW_VALUES + 64;

pub fn mark_rare(splits: RareSplits, block: &mut [Marks; BLOCK]) {
    if splits.bound > FEW_VALUES || splits.rare_heaps.len() < BLOCK {
        return mark_rare_in_place(splits, block);
    }
    let mut sets = [[0; SET_BYTES]; BLOCK];
    for (value, others) in splits.iter() {
        sets.iter_mut().zip(others).for_each(|(set, other)| set[usize::from(other ^ value) % FEW_VALUES] = 1);
    }
    for (marks, set) in block.iter_mut().zip(&sets) {
        marks.bytes_mut()[..splits.bound].iter_mut().zip(set).for_each(|(mark, found)| *mark |= found);
    }
}

fn mark_rare_in_place(splits: RareSplits, block: &mut [Marks; BLOCK]) {
    // Eight sets at a time, so that their addresses stay in registers.
    for (group, sets) in block.as_chunks_mut::<8>().0.iter_mut().enumerate() {
        for (value, others) in splits.iter() {
            sets.iter_mut().zip(others.as_chunks::<8>().0[group]).for_each(|(marks, other)| marks.set(other ^ value));
        }
    }
}

/// Marks the values of the first splits, most of which are new, and then searches the rest for each value still
/// unmarked.
pub fn least_missing(marks: &mut Marks, splits: &[Splits], bound: usize) -> usize {
    let marked = 4 * bound;
    splits.iter().for_each(|&(mut splits)| splits.take(marked).mark_all(marks));
    let mut from = 0;
    'gaps: while let Some(gap) = marks.first_gap(from..bound) {
        from = gap + 1;
        for splits in splits {
            if splits.after(marked).reach(gap as u16) {
                continue 'gaps;
            }
        }
        return gap;
    }
    bound
}
