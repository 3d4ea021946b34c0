//! Proving that a sequence of Grundy values repeats for ever.

use crate::games::sums::nim::takes::Takes;

/// From the heap `start` on, values repeat every `length` heaps. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: u64,
    pub length: u64,
}

impl Period {
    /// The period that `values` suffice to prove, if any.
    pub fn proved_by(values: &[u16], takes: &Takes) -> Option<Self> {
        if !takes.is_octal() {
            return None;
        }
        let longest = if takes.can_split() { values.len() / 2 } else { values.len() - 1 };
        let mut periods = tail_matches(values, longest)
            .map(|(length, matched)| Self { start: (values.len() - length - matched) as u64, length: length as u64 });
        periods.find(|period| period.heaps_to_prove(takes) <= values.len() as u64)
    }

    /// The first heap that must have the same value as `heap`.
    pub fn first_like(self, heap: u64) -> u64 {
        if heap < self.start { heap } else { self.start + (heap - self.start) % self.length }
    }

    /// Without splits, a value depends only on as many before it as the largest take, so one repeated window repeats for
    /// ever. With them (Guy and Smith), once the larger part of every split lies in the periodic stretch, taking
    /// a period from it matches the options of a heap with those of the heap a period before.
    /// Heap 0 stays out of both arguments, since leaving nothing has a rule of its own.
    pub fn heaps_to_prove(self, takes: &Takes) -> u64 {
        let stretch = self.start.max(1) + self.length;
        takes.largest().saturating_add(if takes.can_split() { 2 * stretch } else { stretch })
    }
}

/// For each shift up to `longest`, how many of the last values equal those that much earlier.
/// This is the Z-algorithm on the reversed sequence, so the time is linear.
fn tail_matches(values: &[u16], longest: usize) -> impl Iterator<Item = (usize, usize)> {
    let from_end = |place: usize| values[values.len() - 1 - place];
    let mut matches: Vec<u32> = Vec::with_capacity(longest + 1);
    matches.push(0);
    // The match that reaches furthest back so far.
    let mut furthest = 0..0;
    (1..=longest).map(move |shift| {
        let mut matched = 0;
        if furthest.contains(&shift) {
            matched = (matches[shift - furthest.start] as usize).min(furthest.end - shift);
        }
        while shift + matched < values.len() && from_end(matched) == from_end(shift + matched) {
            matched += 1;
        }
        if shift + matched > furthest.end {
            furthest = shift..shift + matched;
        }
        matches.push(matched as u32);
        (shift, matched)
    })
}
