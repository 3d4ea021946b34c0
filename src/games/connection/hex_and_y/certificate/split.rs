//! The rule `split`, which is the OR rule, and the choice of its branches.
//!
//! A cell may be common to all the branches if one reply kills it. That reply is one more branch: its fact is the same
//! split with both cells as stones, from which the dead one is then released.

use super::super::analysis::{Pattern, everything};
use super::fact::{Branch, Ends, Fact, FactId, Rule};
use super::store::Facts;
use crate::board::Bits;
use crate::search::Stop;

/// A few of the `semis`, whose zones have no more in common than all do. The choice is greedy, for a small union.
pub fn cover<T: Copy, const N: usize>(semis: &[T], zone: impl Fn(&T) -> Bits<N>) -> Vec<T> {
    let shared = common(semis.iter().map(&zone));
    let (mut chosen, mut union, mut open) = (Vec::new(), Bits::EMPTY, everything() - shared);
    loop {
        let useful = semis.iter().filter(|semi| !open.is_subset(zone(semi)));
        let Some(best) = useful.min_by_key(|semi| (zone(semi) - union).len() + (zone(semi) & open).len()) else {
            break;
        };
        chosen.push(*best);
        union |= zone(best);
        open &= zone(best);
    }
    for place in (0..chosen.len()).rev() {
        if common(chosen[..place].iter().chain(&chosen[place + 1..]).map(&zone)) == shared {
            chosen.remove(place);
        }
    }
    chosen
}

fn common<const N: usize>(zones: impl Iterator<Item = Bits<N>>) -> Bits<N> {
    zones.fold(everything(), |common, zone| common & zone)
}

impl<const N: usize> Facts<'_, N> {
    /// Connects `ends` in `position`, where every empty cell that all the `branches` need is dead or has a killer.
    pub fn split(&mut self, ends: Ends<N>, position: Pattern<N>, mut branches: Vec<Branch>) -> Result<FactId, Stop> {
        loop {
            self.check_budget()?;
            if let Some(branch) = branches.iter().find(|branch| self[branch.fact].stones.is_subset(position.stones)) {
                return Ok(branch.fact);
            }
            let needs = |branch: &Branch| self.zone(branch) & position.carrier;
            let Some(cell) = common(branches.iter().map(needs)).first() else {
                let branches = cover(&branches, needs);
                let held = common(branches.iter().map(|branch| self.zone(branch)));
                return Ok(self.split_with(ends, branches, held));
            };
            let reply = (!self.is_dead(cell, position)).then(|| {
                let uses = |&killer: &usize| branches.iter().filter(|branch| needs(branch).contains(killer)).count();
                self.killers(cell, position).iter().max_by_key(uses).expect("a common cell has a killer")
            });
            let after = position.with_stones(Bits::from_iter(reply).with(cell));
            let fact = self.find(ends, after).map_or_else(|| self.split(ends, after, branches.clone()), Ok)?;
            let fact = self.release(fact, Bits::single(cell), after.stones);
            let Some(reply) = reply else { return Ok(fact) };
            branches.push(Branch { reply, fact });
        }
    }

    /// The split of `branches` that has the cells `held` as stones, unless it does without them.
    pub fn split_with(&mut self, ends: Ends<N>, mut branches: Vec<Branch>, held: Bits<N>) -> FactId {
        if let Some(branch) = branches.iter().find(|branch| held.contains(branch.reply)) {
            return self.with_stones(branch.fact, held);
        }
        loop {
            let (mut stones, mut carrier) = (ends.cells, Bits::EMPTY);
            for branch in &branches {
                stones |= self[branch.fact].stones.without(branch.reply);
                carrier |= self.zone(branch);
            }
            let missing = (held & carrier) - stones;
            // Any rule but a split takes more stones in one line.
            let cost = |fact: &Fact<N>| (matches!(fact.rule, Rule::Split(_)), fact.carrier.len());
            let takers = branches.iter_mut().filter(|branch| self[branch.fact].carrier.intersects(missing));
            match takers.min_by_key(|branch| cost(&self[branch.fact])) {
                Some(branch) => branch.fact = self.with_stones(branch.fact, missing),
                None => return self.add(ends, stones, carrier, Rule::Split(branches.into())),
            }
        }
    }

    fn zone(&self, branch: &Branch) -> Bits<N> {
        self[branch.fact].carrier.with(branch.reply)
    }
}
