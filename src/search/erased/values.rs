//! A state and a move of any game.

use std::any::{Any, TypeId};
use std::mem::MaybeUninit;
use std::sync::Arc;

const WRONG_GAME: &str = "states and moves are given back to the game that made them";

/// Clones share it until one of them changes.
#[derive(Clone)]
pub struct AnyState(Arc<dyn Any + Send + Sync>);

impl AnyState {
    pub fn new(state: impl Any + Send + Sync) -> Self {
        Self(Arc::new(state))
    }

    pub fn get<S: Any>(&self) -> &S {
        self.0.downcast_ref().expect(WRONG_GAME)
    }

    /// The bytes of the state itself, without any that it points to.
    pub fn size(&self) -> usize {
        size_of_val(&*self.0)
    }

    pub fn make_mut<S: Any + Clone + Send + Sync>(&mut self) -> &mut S {
        if Arc::strong_count(&self.0) > 1 {
            *self = Self::new(self.get::<S>().clone());
        }
        Arc::get_mut(&mut self.0).and_then(|state| state.downcast_mut()).expect(WRONG_GAME)
    }
}

/// Room for the largest move of any game, a line in Sprouts.
type Room = [u64; 9];

/// The move is held in place, since allocating one would double the time that it takes to read a game's record.
#[derive(Clone, Copy)]
pub struct AnyMove {
    bytes: MaybeUninit<Room>,
    kind: &'static MoveType,
}

struct MoveType {
    id: TypeId,
    equals: fn(&AnyMove, &AnyMove) -> bool,
}

impl AnyMove {
    pub fn new<M: Any + Copy + PartialEq + Send + Sync>(mv: M) -> Self {
        const { assert!(size_of::<M>() <= size_of::<Room>() && align_of::<M>() <= align_of::<Room>()) };
        let kind = const { &MoveType { id: TypeId::of::<M>(), equals: |a, b| a.get::<M>() == b.get::<M>() } };
        let mut bytes = MaybeUninit::<Room>::uninit();
        // SAFETY: `M` fits the size and the alignment of `Room`, as asserted above.
        unsafe { bytes.as_mut_ptr().cast::<M>().write(mv) };
        Self { bytes, kind }
    }

    pub fn get<M: Any + Copy>(&self) -> M {
        assert!(self.kind.id == TypeId::of::<M>(), "{WRONG_GAME}");
        // SAFETY: `new` wrote a value of this very type here, and it is `Copy`.
        unsafe { self.bytes.as_ptr().cast::<M>().read() }
    }
}

impl PartialEq for AnyMove {
    fn eq(&self, other: &Self) -> bool {
        (self.kind.equals)(self, other)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_a_state_leaves_its_clones_alone() {
        let original = AnyState::new(vec![1u8]);
        let mut changed = original.clone();
        changed.make_mut::<Vec<u8>>().push(2);
        assert_eq!((original.get::<Vec<u8>>().len(), changed.get::<Vec<u8>>().len()), (1, 2));
    }

    #[test]
    #[should_panic(expected = "the game that made them")]
    fn a_move_is_not_read_as_another_type() {
        assert!(AnyMove::new((1u8, 2u64)) == AnyMove::new((1u8, 2u64)));
        AnyMove::new(1u8).get::<u64>();
    }
}
