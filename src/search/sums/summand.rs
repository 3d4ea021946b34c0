//! What a search needs of a value, whether it is a nimber or a Conway value.

use crate::rules::StableHash;
use crate::search::Stop;
use crate::value::conway::{Conway, Overflow};
use crate::value::nimber::Nimber;
use crate::value::{Player, Value};

/// The default is 0, the value of a position with no moves.
pub trait Summand: Copy + Default + Into<Value> + StableHash + Send + Sync + 'static {
    /// Whether both players always have the same moves.
    const IMPARTIAL: bool;

    fn plus(self, other: Self) -> Result<Self, Overflow>;

    fn negated(self) -> Self;

    /// Where `mover` can move to in the simplest game of this value.
    fn options(self, mover: Player) -> impl Iterator<Item = Self>;

    /// The value of a position in which the first player can move to `left`, and the second to `right`.
    fn of_options(left: &[Self], right: &[Self]) -> Result<Self, Overflow>;
}

/// A value that cannot be held exactly is past a limit of the engine, so nothing that rests on it is proved.
impl From<Overflow> for Stop {
    fn from(Overflow: Overflow) -> Self {
        Self::Memory
    }
}

impl Summand for Nimber {
    const IMPARTIAL: bool = true;

    fn plus(self, other: Self) -> Result<Self, Overflow> {
        Ok(self ^ other)
    }

    fn negated(self) -> Self {
        self
    }

    fn options(self, _: Player) -> impl Iterator<Item = Self> {
        (0..self.0).map(Self)
    }

    fn of_options(left: &[Self], _: &[Self]) -> Result<Self, Overflow> {
        Ok(Self::mex(left.iter().copied()))
    }
}

impl Summand for Conway {
    const IMPARTIAL: bool = false;

    fn plus(self, other: Self) -> Result<Self, Overflow> {
        Conway::plus(self, other)
    }

    fn negated(self) -> Self {
        -self
    }

    fn options(self, mover: Player) -> impl Iterator<Item = Self> {
        self.for_player(mover).left_option().map(|option| option.for_player(mover)).into_iter()
    }

    fn of_options(left: &[Self], right: &[Self]) -> Result<Self, Overflow> {
        Conway::of_options(left, right)
    }
}
