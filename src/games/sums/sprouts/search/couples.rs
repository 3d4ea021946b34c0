//! Normal play, by couples: "does the mover lose this land beside a Nim heap of n?" A yes is the land's nimber.

use std::ops::Range;
use std::sync::Arc;

use super::super::land::{Land, LandView};
use super::options::{Lister, Options, Part, Shelf};
use super::proof::{Expansion, Explorer, Lead, Proofs};
use super::{effort, numbers::Numbers};
use crate::search::sums::Footprint;
use crate::search::{Budget, Meter, Stop};

/// A nimber is less than the lives of its land, and a sum of nimbers less than twice the largest.
pub type Heap = u16;

pub struct Couples {
    /// Holds each couple's numbers and, under the land's own key, its nimber.
    pub proofs: Proofs,
    shelf: Shelf,
}

impl Couples {
    pub fn new(budget: &Budget) -> Self {
        let memory = budget.memory();
        Self { proofs: Proofs::new("couples", budget), shelf: Shelf::new(&budget.with_memory(memory / 4)) }
    }

    /// Whether the mover wins `land` beside a heap.
    pub fn wins(&self, land: LandView, heap: Heap, budget: &Budget) -> Result<bool, Stop> {
        let root = Couple { land: land.to_land(), part: Part::of(land), heap };
        match self.known_nimber(root.part.key) {
            Some(nimber) => Ok(nimber != heap),
            None => self.proofs.prove(&root, || Walker { couples: self, lister: self.shelf.lister() }, budget),
        }
    }

    pub fn nimber(&self, land: LandView, budget: &Budget) -> Result<Heap, Stop> {
        let mut heap = 0;
        while self.wins(land, heap, budget)? {
            heap += 1;
        }
        Ok(heap)
    }

    #[inline]
    fn known_nimber(&self, land: u128) -> Option<Heap> {
        self.proofs.table.probe(land).map(|nimber| nimber as Heap)
    }

    /// `found` is what this thread last found, in case the table has lost it.
    #[inline]
    fn numbers(&self, part: &Part, heap: Heap, found: Option<Numbers>) -> Numbers {
        self.proofs.latest(couple_key(part.key, heap), found).unwrap_or_else(|| effort::beside_heap(part.guess, heap))
    }
}

fn couple_key(land: u128, heap: Heap) -> u128 {
    land ^ (u128::from(heap) + 1)
}

#[derive(Clone)]
struct Couple {
    land: Land,
    part: Part,
    heap: Heap,
}

struct Fork {
    couple: Couple,
    options: Arc<Options>,
}

/// A move in the land or in the heap. Its parts are folded into the heap as their nimbers become known.
struct Branch {
    /// `None` after a move in the heap, which leaves the land as it is.
    parts: Option<Range<usize>>,
    heap: Heap,
    /// While several parts are left, the least nimber that the first may still have.
    trial: Heap,
    found: Option<Numbers>,
}

struct Walker<'a> {
    couples: &'a Couples,
    lister: Lister<'a>,
}

impl Explorer for Walker<'_> {
    type Node = Couple;
    type Fork = Fork;
    type Branch = Branch;

    fn key(&self, couple: &Couple) -> u128 {
        couple_key(couple.part.key, couple.heap)
    }

    fn expand(&mut self, couple: &Couple, meter: &mut Meter) -> Result<Expansion<Self>, Stop> {
        let is_lost = |keys: &[u128]| {
            keys.iter().try_fold(couple.heap, |sum, &key| Some(sum ^ self.couples.known_nimber(key)?)) == Some(0)
        };
        let options = self.lister.options_unless(couple.land.view(), couple.part.key, meter, is_lost)?;
        Ok(options.map(|options| {
            options.parts.iter().for_each(|part| self.couples.proofs.table.prefetch(part.key));
            let in_land = options.iter().map(|parts| (Some(parts), couple.heap));
            let moves = in_land.chain((0..couple.heap).map(|heap| (None, heap)));
            let branches = moves.map(|(parts, heap)| Branch { parts, heap, trial: 0, found: None }).collect();
            (Fork { couple: couple.clone(), options }, branches)
        }))
    }

    fn bytes(fork: &Fork) -> usize {
        fork.options.heap_bytes()
    }

    fn assess(&self, fork: &Fork, branch: &mut Branch) -> Lead {
        let Branch { parts, heap, trial, found } = branch;
        let Some(parts) = parts else {
            let part = &fork.couple.part;
            let known = self.couples.known_nimber(part.key).map(|nimber| Numbers::settled(nimber != *heap));
            return Lead::to(
                couple_key(part.key, *heap),
                known.unwrap_or_else(|| self.couples.numbers(part, *heap, *found)),
            );
        };
        loop {
            let (first, last) = match &fork.options.parts[parts.clone()] {
                [] => return Lead::to(0, Numbers::settled(*heap != 0)),
                // A land and its copy cancel, since the second player can mirror the first.
                [first, second, ..] if first.key == second.key => {
                    parts.start += 2;
                    continue;
                }
                [only] => (only, only),
                [first, .., last] => (first, last),
            };
            if let Some(nimber) = self.couples.known_nimber(first.key) {
                (parts.start, *heap, *trial, *found) = (parts.start + 1, *heap ^ nimber, 0, None);
            } else if parts.len() == 1 {
                return Lead::to(couple_key(last.key, *heap), self.couples.numbers(last, *heap, *found));
            } else if let Some(nimber) = self.couples.known_nimber(last.key) {
                (parts.end, *heap, *found) = (parts.end - 1, *heap ^ nimber, None);
            } else {
                match self.couples.numbers(first, *trial, *found) {
                    Numbers::WON => (*trial, *found) = (*trial + 1, None),
                    Numbers::LOST => (parts.start, *heap, *trial, *found) = (parts.start + 1, *heap ^ *trial, 0, None),
                    step => {
                        let detour = effort::of_nimber(first.guess, step);
                        let rest = effort::beside_heap(last.guess, (*heap).max(1));
                        let numbers = Numbers::open(rest.win + detour, rest.loss + detour);
                        return Lead { key: couple_key(first.key, *trial), numbers, step: Some(step) };
                    }
                }
            }
        }
    }

    fn follow(&mut self, fork: &Fork, branch: &Branch, _: &mut Meter) -> Result<Couple, Stop> {
        let Some(parts) = &branch.parts else { return Ok(Couple { heap: branch.heap, ..fork.couple.clone() }) };
        let heap = if parts.len() == 1 { branch.heap } else { branch.trial };
        Ok(Couple { land: fork.options.lands.get(parts.start).to_land(), part: fork.options.parts[parts.start], heap })
    }

    fn learn(&self, branch: &mut Branch, numbers: Numbers) {
        branch.found = Some(numbers);
    }

    fn on_loss(&self, couple: &Couple, visits: u64) {
        // A nimber answers every couple of its land, so it should outlast them in the table.
        self.couples.proofs.table.store(couple.part.key, 64 * visits, |_| couple.heap.into());
    }
}
