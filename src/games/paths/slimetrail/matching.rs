//! Matchings among the cells of a board, by Edmonds's [blossom
//! algorithm](https://en.wikipedia.org/wiki/Blossom_algorithm).

use crate::board::Bits;

const NOBODY: u8 = u8::MAX;
const MOST_CELLS: usize = 128;

/// Whether one matching covers all the `needed` cells, with the help of any `spare` ones.
///
/// `partners` gives the cells that a cell may be paired with, and is symmetric.
pub fn covers<const N: usize>(partners: impl Fn(usize) -> Bits<N>, needed: Bits<N>, spare: Bits<N>) -> bool {
    let mut matching = Matching::greedy(partners, needed, spare);
    // The sets that a matching can cover form a matroid, so a cell that cannot be added now never can.
    needed.iter().all(|cell| !matching.single.contains(cell) || matching.augment_from(cell))
}

/// Each cell's partner in a matching that covers as many of the `needed` cells as any does.
pub fn largest<const N: usize>(
    partners: impl Fn(usize) -> Bits<N>,
    needed: Bits<N>,
    spare: Bits<N>,
) -> impl Fn(usize) -> Option<usize> {
    let mut matching = Matching::greedy(partners, needed, spare);
    for cell in needed {
        if matching.single.contains(cell) {
            matching.augment_from(cell);
        }
    }
    move |cell| Some(matching.mate[cell]).filter(|&mate| mate != NOBODY).map(usize::from)
}

/// Whether every maximum matching of `cells` with `start` added uses `start`. No cell has `start` as a partner.
pub fn is_always_matched<const N: usize>(partners: impl Fn(usize) -> Bits<N>, cells: Bits<N>, start: usize) -> bool {
    let mut matching = Matching::greedy(partners, cells, Bits::EMPTY);
    for cell in matching.single {
        if matching.single.contains(cell) && matching.single.len() > 1 {
            matching.augment_from(cell);
        }
    }
    matching.cells.insert(start);
    !matching.single.is_empty() && matching.augment_from(start)
}

struct Matching<const N: usize, Partners> {
    partners: Partners,
    cells: Bits<N>,
    spare: Bits<N>,
    single: Bits<N>,
    mate: [u8; MOST_CELLS],
}

/// The alternating tree of one search. An odd cycle is shrunk to its base.
struct Tree<const N: usize> {
    parent: [u8; MOST_CELLS],
    base: [u8; MOST_CELLS],
    even: Bits<N>,
}

impl<const N: usize, Partners: Fn(usize) -> Bits<N>> Matching<N, Partners> {
    fn greedy(partners: Partners, needed: Bits<N>, spare: Bits<N>) -> Self {
        let cells = needed | spare;
        let mut matching = Self { partners, cells, spare, single: cells, mate: [NOBODY; MOST_CELLS] };
        for cell in needed {
            if matching.single.contains(cell)
                && let Some(other) = ((matching.partners)(cell) & matching.single).first()
            {
                matching.pair(cell, other);
            }
        }
        matching
    }

    fn pair(&mut self, one: usize, other: usize) {
        (self.mate[one], self.mate[other]) = (other as u8, one as u8);
        self.single = self.single.without(one).without(other);
    }

    /// Looks for an alternating path from the unmatched `root` to another unmatched cell, or to a spare one that
    /// can be let go, and flips it.
    fn augment_from(&mut self, root: usize) -> bool {
        let base = std::array::from_fn(|cell| cell as u8);
        let mut tree = Tree { parent: [NOBODY; MOST_CELLS], base, even: Bits::single(root) };
        let mut scanned = Bits::EMPTY;
        while let Some(cell) = (tree.even - scanned).first() {
            if self.spare.contains(cell) {
                let mate = std::mem::replace(&mut self.mate[cell], NOBODY);
                self.single.insert(cell);
                self.flip(&tree, mate.into());
                return true;
            }
            scanned.insert(cell);
            for next in (self.partners)(cell) {
                if tree.base[cell] == tree.base[next] || usize::from(self.mate[cell]) == next {
                    continue;
                }
                if tree.even.contains(next) {
                    self.shrink(&mut tree, cell, next);
                } else if tree.parent[next] == NOBODY {
                    tree.parent[next] = cell as u8;
                    if self.mate[next] == NOBODY {
                        self.flip(&tree, next);
                        return true;
                    }
                    tree.even.insert(self.mate[next].into());
                }
            }
        }
        false
    }

    fn flip(&mut self, tree: &Tree<N>, end: usize) {
        let mut cell = end as u8;
        while cell != NOBODY {
            let parent = usize::from(tree.parent[usize::from(cell)]);
            let next = self.mate[parent];
            self.pair(cell.into(), parent);
            cell = next;
        }
    }

    /// The bases on the way from an even cell up to the root.
    fn ancestors(&self, tree: &Tree<N>, cell: usize) -> impl Iterator<Item = usize> {
        let above = |&base: &usize| {
            tree.parent.get(usize::from(self.mate[base])).map(|&parent| tree.base[usize::from(parent)].into())
        };
        std::iter::successors(Some(tree.base[cell].into()), above)
    }

    /// Shrinks the odd cycle that an edge between two even cells closes.
    fn shrink(&self, tree: &mut Tree<N>, one: usize, other: usize) {
        let above_one: Bits<N> = self.ancestors(tree, one).collect();
        let base = self.ancestors(tree, other).find(|&base| above_one.contains(base)).unwrap_or(one);
        let mut cycle = Bits::<N>::EMPTY;
        for (mut cell, mut from) in [(one, other), (other, one)] {
            while usize::from(tree.base[cell]) != base {
                let mate = usize::from(self.mate[cell]);
                cycle = cycle.with(tree.base[cell].into()).with(tree.base[mate].into());
                tree.parent[cell] = from as u8;
                (cell, from) = (tree.parent[mate].into(), mate);
            }
        }
        for cell in self.cells {
            if cycle.contains(tree.base[cell].into()) {
                tree.base[cell] = base as u8;
                tree.even.insert(cell);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    fn covers_by_trial(partners: &[Bits<1>], needed: Bits<1>, left: Bits<1>) -> bool {
        let Some(cell) = (needed & left).first() else { return true };
        let rest = left.without(cell);
        (partners[cell] & left).iter().any(|other| covers_by_trial(partners, needed, rest.without(other)))
    }

    fn mover_wins(partners: &[Bits<1>], cells: Bits<1>, at: usize) -> bool {
        (partners[at] & cells).iter().any(|next| !mover_wins(partners, cells.without(next), next))
    }

    #[test]
    fn matchings_agree_with_trial_on_random_graphs() {
        let mut random = Rng::with_seed(1);
        for _ in 0..6_000 {
            let size = random.usize(2..14);
            let mut partners = vec![Bits::EMPTY; size];
            for _ in 0..random.usize(size..3 * size) {
                let (one, other) = (random.usize(..size), random.usize(..size));
                partners[one] |= Bits::single(other).without(one);
                partners[other] |= Bits::single(one).without(other);
            }
            let cells = Bits::below(size);
            let spare: Bits<1> = cells.iter().filter(|_| random.usize(..6) == 0).collect();
            let expected = covers_by_trial(&partners, cells - spare, cells);
            assert_eq!(covers(|cell| partners[cell], cells - spare, spare), expected, "{partners:?} {spare:?}");
            let rest = cells.without(0);
            let expected = mover_wins(&partners, rest, 0);
            assert_eq!(is_always_matched(|cell| partners[cell] & rest, rest, 0), expected, "{partners:?}");
        }
    }
}
