//! Who wins a sum of heaps, and with which moves, from the Grundy values of the single heaps.

use super::messages;
use super::rules::Move;
use super::sequence::{Period, Sequence};
use super::takes::{Left, Rule};
use crate::search::{Budget, Saved, Stop};
use crate::text::Text;
use crate::value::nimber::Nimber;

/// With more splits of one total than this, those past one period are left out: they repeat the earlier ones.
const MOST_SPLITS: u64 = 1 << 19;

/// The values of all heaps up to some size.
pub enum HeapValues {
    /// A Nim heap is its own value.
    Nim,
    Computed(Box<Saved<Sequence>>),
}

impl HeapValues {
    pub fn up_to(largest: u64, rule: &Rule, budget: &Budget) -> (Self, Result<(), Stop>) {
        let Rule::Limited(takes) = rule else { return (Self::Nim, Ok(())) };
        let mut sequence = Saved::new("heap values", Sequence::new(takes.clone()), budget);
        // No theorem proves a period for Grundy's game, so a heap whose values do not fit in memory cannot be valued.
        let hopeless = !takes.is_octal() && largest > Sequence::room(budget) as u64;
        let finished = if hopeless { Err(Stop::Memory) } else { extend_and_save(&mut sequence, largest, budget) };
        if finished.is_ok() {
            sequence.test_period();
        }
        (Self::Computed(sequence.into()), finished)
    }

    pub fn get(&self, heap: u64) -> Option<Nimber> {
        match self {
            Self::Nim => Some(Nimber(heap)),
            Self::Computed(sequence) => sequence.value(heap),
        }
    }

    /// The largest heap that has a value, of those up to `largest`.
    pub fn last_known(&self, largest: u64) -> u64 {
        self.sequence().filter(|_| self.get(largest).is_none()).map_or(largest, |sequence| sequence.computed() - 1)
    }

    /// The highest value of a heap up to `largest`.
    pub fn highest(&self, largest: u64) -> Nimber {
        let Some(sequence) = self.sequence() else { return Nimber(largest) };
        (0..sequence.computed().min(largest.saturating_add(1))).map(|heap| self.of(heap)).max().unwrap_or_default()
    }

    /// The period, if the heaps up to `largest` prove it.
    pub fn period_within(&self, largest: u64) -> Option<Period> {
        let sequence = self.sequence()?;
        sequence.period().filter(|period| period.heaps_to_prove(sequence.takes()) - 1 <= largest)
    }

    /// The period that was proved, or how far the values got before a limit.
    pub fn summary(&self, largest: u64, finished: Result<(), Stop>) -> Option<Text> {
        match finished {
            Ok(()) => self.period_within(largest).map(|period| messages::period_proved(period.length, period.start)),
            Err(Stop::Memory) => Some(messages::heap_past_memory()),
            Err(_) => Some(messages::values_reached(self.last_known(largest))),
        }
    }

    fn sequence(&self) -> Option<&Sequence> {
        match self {
            Self::Nim => None,
            Self::Computed(sequence) => Some(sequence),
        }
    }

    pub fn of(&self, heap: u64) -> Nimber {
        self.get(heap).expect("a move leaves no heap larger than the one that it is made in")
    }

    /// The options of `heap` whose value is `target`.
    fn options_of_value(&self, heap: u64, target: Nimber) -> impl Iterator<Item = Left> {
        let in_nim = (matches!(self, Self::Nim) && target.0 < heap).then_some(Left::whole(target.0));
        let otherwise = self.sequence().into_iter().flat_map(move |sequence| {
            let takes = sequence.takes();
            let splits = move |total| (1..=distinct_splits(sequence, total)).map(move |part| Left::split(total, part));
            takes.unsplit(heap).map(Left::whole).chain(takes.split_totals(heap).flat_map(splits))
        });
        in_nim.into_iter().chain(otherwise.filter(move |left| self.of(left.smaller) ^ self.of(left.larger) == target))
    }
}

/// The values cannot be copied while they grow, so the computing pauses when a save is due.
fn extend_and_save(sequence: &mut Saved<Sequence>, largest: u64, budget: &Budget) -> Result<(), Stop> {
    loop {
        let finished = sequence.extend_to(largest, &budget.until_save());
        if finished != Err(Stop::Time) || budget.check().is_err() {
            budget.save_at_end(|| vec![sequence]);
            return finished;
        }
        budget.saving(|| vec![sequence], || ());
    }
}

fn distinct_splits(sequence: &Sequence, total: u64) -> u64 {
    let count = sequence.takes().count_splits(total);
    sequence.period().filter(|_| count > MOST_SPLITS).map_or(count, |period| count.min(period.start + period.length))
}

/// All that the winner depends on: the XOR of the heaps' values, and how many of them are above 1.
#[derive(Clone, Copy, Default)]
pub struct HeapTotals {
    pub sum: Nimber,
    pub above_one: usize,
}

impl HeapTotals {
    fn with(self, value: Nimber) -> Self {
        Self { sum: self.sum ^ value, above_one: self.above_one + usize::from(value.0 > 1) }
    }

    fn without(self, value: Nimber) -> Self {
        Self { sum: self.sum ^ value, above_one: self.above_one - usize::from(value.0 > 1) }
    }

    /// The value that one more heap must have for the mover to lose. Bouton: in misère Nim the usual rule is
    /// reversed just when no heap is above 1. Ferguson: so it is in any subtraction game, by the heaps' values.
    fn losing_complement(self, misere: bool) -> Nimber {
        self.sum ^ Nimber((misere && self.above_one == 0).into())
    }

    pub fn is_lost(self, misere: bool) -> bool {
        self.losing_complement(misere) == Nimber::ZERO
    }
}

/// Heaps whose values are all known.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    values: &'a HeapValues,
    sizes: &'a [u64],
    pub totals: HeapTotals,
}

impl<'a> Position<'a> {
    pub fn new(values: &'a HeapValues, sizes: &'a [u64]) -> Option<Self> {
        let totals =
            sizes.iter().try_fold(HeapTotals::default(), |totals, &size| Some(totals.with(values.get(size)?)))?;
        Some(Self { values, sizes, totals })
    }

    pub fn after(&self, Move { heap, left }: Move) -> HeapTotals {
        self.others(heap).with(self.values.of(left.smaller)).with(self.values.of(left.larger))
    }

    /// In one heap. Under `misere` they are right only for Nim and subtraction games.
    pub fn winning_moves(self, heap: usize, misere: bool) -> impl Iterator<Item = Move> {
        let target = self.others(heap).losing_complement(misere);
        self.values.options_of_value(self.sizes[heap], target).map(move |left| Move { heap, left })
    }

    /// Whether the move is a split that repeats with the period, where [`Self::winning_moves`] leaves those out.
    pub fn stands_for_more(&self, Move { left, .. }: Move) -> bool {
        self.values.sequence().is_some_and(|sequence| {
            let (takes, total) = (sequence.takes(), left.smaller + left.larger);
            sequence.period().is_some_and(|period| left.smaller > period.start)
                && distinct_splits(sequence, total) < takes.count_splits(total)
        })
    }

    /// A heap in which normal play is sure to have a winning move: its value can go down to what is needed.
    pub fn heap_to_lower(&self) -> Option<usize> {
        (0..self.sizes.len()).find(|&heap| self.others(heap).sum < self.values.of(self.sizes[heap]))
    }

    fn others(&self, heap: usize) -> HeapTotals {
        self.totals.without(self.values.of(self.sizes[heap]))
    }
}
