//! Inferior cells: moves that need no search, because another move is at least as good.

use super::super::board::Board;
use super::graph::Graph;
use crate::board::Bits;

/// Calls `prune` with each inferior move, and the cell that makes it so. If the mover can win, a move that is
/// not pruned wins. `own` is the mover's graph.
///
/// A move is only ever pruned in favour of one that is still kept, so one move of each cycle stays.
pub fn find<const N: usize>(board: &Board<N>, own: &Graph<N>, other: &Graph<N>, mut prune: impl FnMut(usize, usize)) {
    let mut kept = own.empty;
    let mut apply = |rule: &dyn Fn(usize, Bits<N>) -> Option<usize>| {
        for cell in kept {
            if let Some(reason) = rule(cell, kept) {
                kept.remove(cell);
                prune(cell, reason);
            }
        }
    };
    let [own_view, other_view] = [own, other].map(|graph| Reach::new(board, graph));

    // A move that one reply kills only hands the opponent a stone.
    let by_ring = |cell| own.rings[cell].killers(other.colour).next().map(|direction| board.step(cell, direction));
    apply(&|cell, _| by_ring(cell).or_else(|| own_view.killer(cell)));

    // A move that captures a cell gets that cell as well.
    let captures = |better| own.vertices[own.id(better)].captures;
    let captors: Bits<N> = own.empty.iter().filter(|&better| !captures(better).is_empty()).collect();
    apply(&|cell, kept| (captors & kept).without(cell).iter().find(|&better| captures(better).contains(cell)));

    // If one cell can replace another in every chain of either colour, both players would rather have it.
    apply(&|cell, kept| ((own_view.substitutes(cell) | other_view.substitutes(cell)) & kept).first());
}

/// Where one colour's chains can go from each empty cell.
struct Reach<'a, const N: usize> {
    graph: &'a Graph<N>,
    /// For each side, the empty cells that touch it, directly or through a group.
    touching: arrayvec::ArrayVec<Bits<N>, 3>,
    sides_conduct: bool,
}

impl<'a, const N: usize> Reach<'a, N> {
    fn new(board: &Board<N>, graph: &'a Graph<N>) -> Self {
        let touching = |terminal: usize| {
            let on_side =
                graph.vertices[..graph.solid].iter().filter(|vertex| vertex.sides & (terminal as u8 + 1) != 0);
            on_side.fold(Bits::EMPTY, |all, vertex| all | vertex.liberties)
        };
        Self { graph, touching: graph.single_sides().map(touching).collect(), sides_conduct: board.is_hex() }
    }

    /// The cells that a chain through `cell` may go on to. From a side of Hex it need not go to that side again.
    #[inline(always)]
    fn onward(&self, cell: usize) -> Bits<N> {
        let shortcuts = self.touching.iter().filter(|side| self.sides_conduct && side.contains(cell));
        shortcuts.fold(self.graph.reach[cell].without(cell), |onward, &side| onward - side)
    }

    /// The cells that reach all of `targets`, and every side that `cell` does.
    #[inline(always)]
    fn standing_in(&self, cell: usize, targets: Bits<N>) -> Bits<N> {
        let sides = self.touching.iter().filter(|side| side.contains(cell));
        let on_sides = sides.fold(self.graph.empty, |all, &side| all & side);
        targets.iter().fold(on_sides, |all, target| all & self.graph.reach[target])
    }

    /// The cells that could replace `cell` in any winning chain.
    #[inline(always)]
    fn substitutes(&self, cell: usize) -> Bits<N> {
        self.standing_in(cell, self.onward(cell)).without(cell)
    }

    /// A cell without which no chain needs `cell`, since all else that it reaches could stand in for it.
    #[inline(always)]
    fn killer(&self, cell: usize) -> Option<usize> {
        if self.touching.iter().all(|side| side.contains(cell)) {
            return None;
        }
        let onward = self.onward(cell);
        // The killer is a cell that could not stand in, or one that this fails to reach.
        let odd = (onward - self.standing_in(cell, onward)).first()?;
        let unreached = (onward - self.graph.reach[odd]).first();
        [odd].into_iter().chain(unreached).find(|&killer| {
            let rest = onward.without(killer);
            rest.is_subset(self.standing_in(cell, rest))
        })
    }
}
