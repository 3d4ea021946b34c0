//! The rules of Nim and its kin: a move changes one heap.

use super::takes::{Left, Rule};
use crate::rules::{Rules, stable_hash};
use crate::value::{Player, Status};

const FEW_HEAPS: usize = 16;

pub struct Nim {
    pub rule: Rule,
    /// Whether the last to move loses.
    pub misere: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Heaps {
    /// An emptied heap stays, as 0, so that the others keep their numbers.
    pub sizes: Vec<u64>,
    pub mover: Player,
}

stable_hash!(Heaps { sizes, mover });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// From 0.
    pub heap: usize,
    pub left: Left,
}

impl Heaps {
    pub fn largest(&self) -> u64 {
        self.sizes.iter().copied().max().unwrap_or(0)
    }
}

impl Rules for Nim {
    type State = Heaps;
    type Move = Move;

    fn status(&self, state: &Heaps) -> Status {
        if state.sizes.iter().any(|&size| self.rule.has_move(size)) {
            Status::Turn(state.mover)
        } else {
            Status::won_by(if self.misere { state.mover } else { state.mover.opponent() })
        }
    }

    fn moves(&self, state: &Heaps) -> impl Iterator<Item = Move> {
        let moves_in = |(heap, &size)| self.rule.options(size).map(move |left| Move { heap, left });
        state.sizes.iter().enumerate().flat_map(moves_in)
    }

    fn apply(&self, state: &mut Heaps, Move { heap, left }: Move) {
        state.sizes[heap] = left.larger;
        if left.smaller > 0 {
            state.sizes.insert(heap, left.smaller);
        }
        state.mover = state.mover.opponent();
    }

    /// Each position is a copy of every heap. This errs high, to bound the memory of those copies too.
    fn move_work(&self, state: &Heaps) -> u64 {
        4 * state.sizes.len().saturating_sub(FEW_HEAPS) as u64
    }

    /// A move changes one heap, so any other that has a move still has it.
    fn possible_endings(&self, state: &Heaps) -> impl Iterator<Item = Move> {
        let mut live = state.sizes.iter().copied().filter(|&size| self.rule.has_move(size));
        let most = match (&self.rule, live.next(), live.next()) {
            (_, _, Some(_)) => 0,
            // The first move takes the whole heap.
            (Rule::Nim, ..) => 1,
            // Of so large a heap, any move leaves a part that can be split again.
            (Rule::Limited(takes), Some(size), _) if takes.can_split() && size > 3 * takes.largest() + 6 => 0,
            _ => usize::MAX,
        };
        self.moves(state).take(most)
    }
}
