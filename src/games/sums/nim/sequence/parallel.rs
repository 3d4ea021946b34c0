//! Two ways to put more threads on a sequence, in which each value depends on the one before.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use arrayvec::ArrayVec;
use parking_lot::Mutex;

use super::marks::Marks;
use super::{BLOCK, Sequence, Solver};
use crate::search::{Budget, Meter, Stop};

/// The heaps guessed in one round, a millisecond or two of work.
const GUESSED: usize = 4096;

/// The heaps whose far splits are scanned in one round.
const SCANNED: usize = 512;

/// In a shorter sequence a round is too brief to be worth waking a thread for.
const FEWEST_HEAPS: usize = 20_000;

/// The least values that none of a heap's far splits has.
struct Gaps {
    least: ArrayVec<u16, 24>,
    /// Every other value below this is that of a split.
    end: usize,
}

impl Sequence {
    /// Adds some heaps on all threads. Returns false if, for now, one thread would do as well.
    pub(super) fn add_in_parallel(
        &mut self,
        block: &mut [Marks; BLOCK],
        budget: &Budget,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let (known, solver) = (self.values.len(), &self.solver);
        if budget.threads() == 1 || known < FEWEST_HEAPS || !solver.takes.can_split() {
            return Ok(false);
        }
        match solver.sparse.last_rare_heap() {
            Some(last) if last + GUESSED < known => {
                let went_well = self.guess_and_check(block, budget);
                (known..self.values.len()).try_for_each(|heap| self.solver.count(heap, meter))?;
                Ok(went_well)
            }
            Some(_) => Ok(false),
            None => self.scan_ahead(&mut block[0], budget, meter).map(|()| true),
        }
    }

    /// Once rare heaps have all but stopped, a value is nearly always the least common one that no option has.
    /// One thread guesses so, while the others check its earlier guesses. Returns whether all went well.
    fn guess_and_check(&mut self, block: &mut [Marks; BLOCK], budget: &Budget) -> bool {
        let Self { solver, values, guesses, .. } = self;
        guesses.extend_from_slice(&values[guesses.len().min(values.len())..]);
        let (next, first_wrong) = (AtomicUsize::new(values.len()), AtomicUsize::new(usize::MAX));
        values.extend_from_slice(&guesses[values.len()..]);
        let guesser = Mutex::new(Some((&mut *guesses, block)));
        budget.on_every_thread(&|_| {
            let first_to_come = guesser.lock().take();
            if let Some((guesses, block)) = first_to_come {
                (0..GUESSED / BLOCK).all(|_| solver.guess_block(guesses, block));
            }
            let mut marks = Marks::new();
            for heap in shares(&next, values.len()) {
                if !solver.confirms(values, heap, &mut marks) {
                    first_wrong.fetch_min(heap, Relaxed);
                }
            }
        });
        let first_wrong = first_wrong.into_inner();
        values.truncate(first_wrong);
        guesses.truncate(first_wrong);
        guesses.len() > values.len()
    }

    /// Nearly all splits of the next heaps have both parts known already, so threads scan those side by side.
    /// What is left for one thread is the few splits with a small part.
    fn scan_ahead(&mut self, marks: &mut Marks, budget: &Budget, meter: &mut Meter) -> Result<(), Stop> {
        let solver = &self.solver;
        let all_gaps = [const { OnceLock::new() }; SCANNED];
        let next = AtomicUsize::new(0);
        budget.on_every_thread(&|_| {
            let mut marks = Marks::new();
            for index in shares(&next, SCANNED) {
                all_gaps[index].get_or_init(|| solver.far_gaps(&self.values, index, &mut marks));
            }
        });
        for (near, gaps) in all_gaps.iter().map(|gaps| gaps.get().expect("every share was taken")).enumerate() {
            marks.clear_below(self.solver.ceiling);
            self.solver.mark_near(&self.values, near, marks);
            let unfilled = gaps.least.iter().map(|&gap| gap.into()).find(|&gap| !marks.has(gap));
            let value = unfilled.unwrap_or_else(|| {
                marks.bytes_mut()[..gaps.end].fill(1);
                self.solver.scan(&self.values, near, marks, self.solver.ceiling)
            });
            self.push(value, meter)?;
        }
        Ok(())
    }
}

/// One thread's share of the numbers from `next` to `end`.
fn shares(next: &AtomicUsize, end: usize) -> impl Iterator<Item = usize> {
    const AT_A_TIME: usize = 8;
    let starts = std::iter::repeat_with(move || next.fetch_add(AT_A_TIME, Relaxed));
    starts.take_while(move |&start| start < end).flat_map(move |start| start..end.min(start + AT_A_TIME))
}

impl Solver {
    /// For the heap that is `ahead` places past the next. Its splits are far if the smaller part is above `ahead`,
    /// since the larger is then known.
    fn far_gaps(&self, values: &[u16], ahead: usize, marks: &mut Marks) -> Gaps {
        marks.clear_below(self.ceiling);
        let far: Vec<_> = self.splits(values, values.len() + ahead, ahead..usize::MAX).collect();
        let mut settled = self.kernel.settle_gaps(marks, &far, self.ceiling);
        let mut gaps = Gaps { least: ArrayVec::new(), end: settled.end };
        while let Some(gap) = marks.first_gap(settled.clone()) {
            if gaps.least.try_push(gap as u16).is_err() {
                return Gaps { end: gap, ..gaps };
            }
            settled.start = gap + 1;
        }
        gaps
    }

    /// Returns false if some heap has no guess, since its value would be the largest yet.
    fn guess_block(&self, values: &mut Vec<u16>, block: &mut [Marks; BLOCK]) -> bool {
        self.mark_rare(values, block);
        block.iter_mut().all(|marks| {
            self.mark_near(values, BLOCK, marks);
            self.sparse.least_common_gap(values.len(), marks).map(|guess| values.push(guess as u16)).is_some()
        })
    }

    /// A guess is right if those before it are, and every rare value below it is that of an option.
    fn confirms(&self, values: &[u16], heap: usize, marks: &mut Marks) -> bool {
        marks.clear_below(self.ceiling);
        self.sparse.mark_common_values(heap, marks);
        self.mark_near(&values[..heap], 0, marks);
        self.scan(&values[..heap], 0, marks, values[heap].into()) == usize::from(values[heap])
    }
}
