//! The rules `dead` and `pair`, which release stones that a fact has assumed. A cell is dead if every path through it
//! can go round it, and stays so as the player gains stones and the carrier loses cells.

use super::super::analysis::Pattern;
use super::fact::{FactId, Rule};
use super::join::fewest;
use super::store::Facts;
use crate::board::Bits;

impl<const N: usize> Facts<'_, N> {
    /// Whether every two neighbours of `cell` within `position` touch, or are joined by other stones.
    pub fn is_dead(&self, cell: usize, position: Pattern<N>) -> bool {
        let (board, stones) = (self.board, position.stones.without(cell));
        let neighbours = board.neighbours(cell) & position.zone();
        let mut own_sides = self.sides().iter().map(|side| side.cells).filter(|side| side.contains(cell));
        let reaches_all = |neighbour: usize| {
            let mut chain = board.flood(board.neighbours(neighbour), stones).with(neighbour);
            let mut reach = Bits::EMPTY;
            for side in self.sides() {
                if board.is_hex() && side.cells.intersects(chain) {
                    chain |= board.flood(side.cells, stones);
                    reach |= side.cells;
                }
            }
            neighbours.is_subset(reach | board.spread(chain)) && own_sides.clone().all(|side| side.intersects(chain))
        };
        neighbours.iter().all(reaches_all)
            && own_sides.next().is_none_or(|first| own_sides.all(|side| board.flood(first, stones).intersects(side)))
    }

    /// The cells of the carrier on which a stone would leave `cell` dead.
    pub fn killers(&self, cell: usize, position: Pattern<N>) -> Bits<N> {
        let kills = |&killer: &usize| self.is_dead(cell, position.with_stones(Bits::single(killer)));
        (self.board.spread(self.board.neighbours(cell)) & position.carrier).without(cell).iter().filter(kills).collect()
    }

    /// Releases a dead cell or a captured pair from `fact`, with the help of stones that are `held`. A dead cell
    /// leaves the zone, and a pair ends up in the carrier.
    pub fn release(&mut self, mut fact: FactId, cells: Bits<N>, held: Bits<N>) -> FactId {
        let is_pair = cells.len() == 2;
        if !is_pair && self[fact].carrier.intersects(cells) {
            fact = self.with_stones(fact, cells);
        }
        if !self[fact].stones.intersects(cells) {
            return fact;
        }
        let (ends, stones, carrier) = (self[fact].ends, self[fact].stones | cells, self[fact].carrier);
        let are_dead = |more| cells.iter().all(|cell| self.is_dead(cell, Pattern { stones: stones | more, carrier }));
        let stones = (stones | fewest(held - stones, are_dead)) - cells;
        self.add(ends, stones, if is_pair { carrier | cells } else { carrier }, Rule::Release(cells, fact))
    }

    /// A fact that has `cells` of the carrier of `fact` as stones, unless it does without them. A `split` lists no
    /// stones of its own, so they go into one of its branches.
    pub fn with_stones(&mut self, id: FactId, cells: Bits<N>) -> FactId {
        let fact = self[id].clone();
        let (cells, stones) = (cells & fact.carrier, fact.stones | cells & fact.carrier);
        match fact.rule {
            _ if cells.is_empty() => id,
            Rule::Split(branches) => self.split_with(fact.ends, branches.into(), cells),
            Rule::Release(pair, inner) if pair.intersects(cells) => {
                let inner = self.with_stones(inner, cells);
                if pair.is_subset(cells) { inner } else { self.release(inner, pair - cells, stones) }
            }
            rule => self.add(fact.ends, stones, fact.carrier, rule),
        }
    }
}
