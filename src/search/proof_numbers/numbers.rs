//! Proof and disproof numbers, their form in a table, and the choice of the most-proving child.

use crate::search::{Table, storable};

/// Two numbers share the 56 bits of a table's entry.
const FIELD_BITS: u32 = 28;

/// A count of positions (`u32`) or an estimate of work (`f32`).
pub trait Number: Copy + PartialOrd {
    const ZERO: Self;
    const INFINITE: Self;

    fn to_field(self) -> u32;
    fn from_field(field: u32) -> Self;
}

impl Number for u32 {
    const ZERO: Self = 0;
    const INFINITE: Self = (1 << FIELD_BITS) - 1;

    fn to_field(self) -> u32 {
        self
    }

    fn from_field(field: u32) -> Self {
        field
    }
}

/// A float is stored without its sign and its three lowest bits.
impl Number for f32 {
    const ZERO: Self = 0.0;
    const INFINITE: Self = f32::INFINITY;

    fn to_field(self) -> u32 {
        self.to_bits() >> 3
    }

    fn from_field(field: u32) -> Self {
        Self::from_bits(field << 3)
    }
}

/// The work left to prove that the mover wins, and to disprove it. A number is zero only once that is done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ProofNumbers<T = f32> {
    pub proof: T,
    pub disproof: T,
}

storable!(ProofNumbers { proof, disproof });

impl ProofNumbers {
    /// Numbers that no rounding or overflow can turn into a proof.
    #[inline]
    pub fn open(proof: f32, disproof: f32) -> Self {
        Self { proof: proof.clamp(1.0, 1e30), disproof: disproof.clamp(1.0, 1e30) }
    }
}

impl<T: Number> ProofNumbers<T> {
    pub const UNLIMITED: Self = Self { proof: T::INFINITE, disproof: T::INFINITE };

    pub fn settled(mover_wins: bool) -> Self {
        Self { proof: T::ZERO, disproof: T::INFINITE }.flipped_if(!mover_wins)
    }

    /// Whether the mover wins, if that is settled.
    pub fn outcome(self) -> Option<bool> {
        (self.proof == T::ZERO || self.disproof == T::ZERO).then_some(self.proof == T::ZERO)
    }

    /// For the other side if `flip`.
    pub fn flipped_if(self, flip: bool) -> Self {
        if flip { Self { proof: self.disproof, disproof: self.proof } } else { self }
    }

    pub fn reaches(self, thresholds: Self) -> bool {
        self.proof >= thresholds.proof || self.disproof >= thresholds.disproof
    }

    #[inline]
    pub fn probe(table: &Table, key: u128) -> Option<Self> {
        table.probe(key).map(Self::unpack)
    }

    /// Stores the numbers, which took `work` to find, unless another thread has settled the position.
    #[inline]
    pub fn store(self, table: &Table, key: u128, work: u64) {
        let packed = u64::from(self.proof.to_field()) << FIELD_BITS | u64::from(self.disproof.to_field());
        table.store(key, work, |old| old.filter(|&old| Self::unpack(old).outcome().is_some()).unwrap_or(packed));
    }

    fn unpack(data: u64) -> Self {
        let number = |bits: u64| T::from_field(bits as u32 % (1 << FIELD_BITS));
        Self { proof: number(data >> FIELD_BITS), disproof: number(data) }
    }
}

/// The child that is cheapest to prove, and the cost of the second cheapest, which sets the first one's threshold.
#[derive(Clone, Copy)]
pub struct Selection<T = f32> {
    pub best: usize,
    least: T,
    pub runner_up: T,
}

impl<T: Number> Selection<T> {
    pub const EMPTY: Self = Self { best: 0, least: T::INFINITE, runner_up: T::INFINITE };

    /// Returns whether `child` is the best so far. Of equal children, the first stays best.
    #[inline]
    pub fn offer(&mut self, child: usize, cost: T) -> bool {
        let is_best = cost < self.least;
        if is_best {
            *self = Self { best: child, least: cost, runner_up: self.least };
        } else if cost < self.runner_up {
            self.runner_up = cost;
        }
        is_best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_keeps_proofs_and_makes_none() {
        let (table, open) = (Table::new(0), ProofNumbers::open(0.0, f32::INFINITY));
        for (key, numbers) in [(1, ProofNumbers::settled(true)), (2, ProofNumbers::settled(false)), (3, open)] {
            numbers.store(&table, key, 1);
            open.store(&table, key, 1);
            assert_eq!(ProofNumbers::<f32>::probe(&table, key).unwrap().outcome(), numbers.outcome());
        }
    }
}
