//! A number whose denominator is a power of two, plus a nimber.

use std::fmt::{self, Display};
use std::ops::{Add, Sub};

use crate::error::{Result, require};
use crate::game::Player;
use crate::reader::number;

/// Numbers are counted in parts of the largest denominator. One that is read is below 2^114, and a listed one is true,
/// so at most 256 ones. No sum comes near overflow.
const ONE: i128 = 1 << 50;

/// The derived order only sorts values. The order of play is `suits`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value {
    number: i128,
    pub nimber: u64,
}

impl Value {
    pub const ZERO: Value = Value::star(0);

    pub const fn star(nimber: u64) -> Value {
        Value { number: 0, nimber }
    }

    pub fn read(text: &str) -> Result<Value> {
        let (fraction, nimber) = match text.split_once('*') {
            None => (text, 0),
            Some((fraction, nimber)) => {
                (if fraction.is_empty() { "0" } else { fraction }, if nimber.is_empty() { 1 } else { number(nimber)? })
            }
        };
        let (p, q) = fraction.split_once('/').unwrap_or((fraction, "1"));
        let (p, q) = (i128::from(number::<i64>(p)?), number::<u64>(q)?);
        require(q.is_power_of_two() && i128::from(q) <= ONE, "a denominator is a power of two, up to 2^50")?;
        Ok(Value { number: p * (ONE / i128::from(q)), nimber })
    }

    /// Whether this is at least the other value, for Left, or at most it, for Right.
    pub fn suits(self, player: Player, other: Value) -> bool {
        self == other || if player == 0 { self.number > other.number } else { self.number < other.number }
    }

    pub fn options(self, player: Player) -> impl Iterator<Item = Value> {
        let step = if player == 0 { -self.unit() } else { self.unit() };
        // A whole number has just one option, which is nearer to 0.
        let moves = self.nimber == 0 && (self.unit() < ONE || self.number.signum() == -step.signum());
        let numbers = moves.then_some(Value { number: self.number + step, nimber: 0 });
        (0..self.nimber).map(move |nimber| Value { nimber, ..self }).chain(numbers)
    }

    /// 1/q, where the number is p/q in lowest terms.
    fn unit(self) -> i128 {
        1 << (self.number | ONE).trailing_zeros()
    }
}

impl Add for Value {
    type Output = Value;

    fn add(self, other: Value) -> Value {
        Value { number: self.number + other.number, nimber: self.nimber ^ other.nimber }
    }
}

impl Sub for Value {
    type Output = Value;

    fn sub(self, other: Value) -> Value {
        Value { number: self.number - other.number, nimber: self.nimber ^ other.nimber }
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.number / self.unit(), ONE / self.unit()) {
            (0, _) if self.nimber > 0 => {}
            (p, 1) => write!(out, "{p}")?,
            (p, q) => write!(out, "{p}/{q}")?,
        }
        match self.nimber {
            0 => Ok(()),
            1 => write!(out, "*"),
            nimber => write!(out, "*{nimber}"),
        }
    }
}
