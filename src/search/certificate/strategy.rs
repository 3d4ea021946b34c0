use super::Certificate;
use crate::search::{AnyGame, AnyState, Budget, Stop};
use crate::value::Goal;

pub fn by_strategy(_: &dyn AnyGame, _: &AnyState, _: Goal, _: &Budget, _: &mut Certificate) -> Result<(), Stop> {
    Err(Stop::Memory)
}
