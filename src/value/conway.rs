//! Conway values of the form `z` and `z*`, where `z` is a [dyadic
//! rational](https://en.wikipedia.org/wiki/Dyadic_rational). Col has no other values.

use std::cmp::Ordering;
use std::fmt::{self, Display};
use std::ops::Neg;

use super::Player;

/// Denominators go up to 2 to this power, which leaves room for integers up to 1,024.
pub const FRACTION_BITS: u32 = 50;
const ONE: i64 = 1 << FRACTION_BITS;
const LARGEST: i64 = 1024 * ONE;

/// A value that is too large, or whose denominator is, to be held exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overflow;

/// A fraction whose denominator is a power of two, with or without a star. Positive is good for Left, the
/// player listed first. `z*` is neither above nor below `z`, so the order is partial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(Rust, packed)] // Caches hold millions of these.
pub struct Conway {
    /// In units of 2 to the power of minus [`FRACTION_BITS`], and at most [`LARGEST`] either way.
    units: i64,
    star: bool,
}

impl Conway {
    pub const ZERO: Self = Self { units: 0, star: false };
    pub const STAR: Self = Self { units: 0, star: true };

    /// `count` halves, plus `stars` stars.
    #[inline]
    pub fn of_halves(count: i32, stars: usize) -> Result<Self, Overflow> {
        Self::new(i64::from(count).saturating_mul(ONE / 2), stars % 2 == 1)
    }

    #[inline]
    pub(super) fn new(units: i64, star: bool) -> Result<Self, Overflow> {
        if (-LARGEST..=LARGEST).contains(&units) { Ok(Self { units, star }) } else { Err(Overflow) }
    }

    #[inline]
    pub fn plus(self, other: Self) -> Result<Self, Overflow> {
        Self::new(self.units + other.units, self.star != other.star)
    }

    #[inline]
    pub fn has_star(self) -> bool {
        self.star
    }

    /// The value without its star.
    #[inline]
    pub fn number(self) -> Self {
        Self { star: false, ..self }
    }

    /// The value plus a star. Two stars cancel.
    #[inline]
    pub fn starred(self) -> Self {
        Self { star: !self.star, ..self }
    }

    /// The value with `player` in the place of Left.
    #[inline]
    pub fn for_player(self, player: Player) -> Self {
        if player == Player::FIRST { self } else { -self }
    }

    /// The nearest floating-point value of the number, for ordering moves and for estimates.
    pub fn approximate(self) -> f64 {
        self.units as f64 / ONE as f64
    }

    /// Whether Left wins, moving first.
    #[inline]
    pub fn left_wins_first(self) -> bool {
        self.units > 0 || self == Self::STAR
    }

    /// Where Left's best move in the simplest game of this value leads. Left has none in 0, -1, -2...
    #[inline]
    pub fn left_option(self) -> Option<Self> {
        let step = match self.units % ONE {
            _ if self.star => 0,
            0 if self.units > 0 => ONE,
            0 => return None,
            _ => self.units & -self.units,
        };
        Some(Self { units: self.units - step, star: false })
    }

    /// The next number down the tree of numbers (0; -1 and 1; -2, -1/2, 1/2 and 2...), on the `side` given.
    pub fn next_simplest(self, side: Ordering) -> Result<Self, Overflow> {
        let sign = side as i64;
        let step = match self.units % ONE {
            0 if self.units * sign >= 0 => ONE,
            0 => ONE / 2,
            _ => (self.units & -self.units) / 2,
        };
        if step == 0 { Err(Overflow) } else { Self::new(self.units + sign * step, false) }
    }

    /// The value of a Col position with these options: the simplest number that no option of Left's reaches and
    /// none of Right's gets down to, or `z*` where both can move to `z`.
    pub fn of_options(left: &[Self], right: &[Self]) -> Result<Self, Overflow> {
        let mut number = Self::ZERO;
        loop {
            number = match (left.iter().any(|&option| option >= number), right.iter().any(|&option| option <= number)) {
                (false, false) => return Ok(number),
                (true, true) => return Ok(number.starred()),
                (true, false) => number.next_simplest(Ordering::Greater)?,
                (false, true) => number.next_simplest(Ordering::Less)?,
            };
        }
    }

    /// An integer that rises with the number, and then with the star.
    #[inline]
    pub fn rank(self) -> i64 {
        2 * self.units + i64::from(self.star)
    }

    pub fn of_rank(rank: i64) -> Result<Self, Overflow> {
        Self::new(rank >> 1, rank & 1 == 1)
    }
}

impl Neg for Conway {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { units: -self.units, ..self }
    }
}

impl PartialOrd for Conway {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.units != other.units || self.star == other.star).then(|| self.rank().cmp(&other.rank()))
    }
}

/// `0`, `*`, `1*`, `-1/2`, `3/4*`.
impl Display for Conway {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let common = self.units.trailing_zeros().min(FRACTION_BITS);
        let star = if self.star { "*" } else { "" };
        match (self.units >> common, ONE >> common) {
            (0, _) if self.star => f.write_str(star),
            (whole, 1) => write!(f, "{whole}{star}"),
            (numerator, denominator) => write!(f, "{numerator}/{denominator}{star}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Conway {
        text.parse().unwrap()
    }

    fn of_options(left: &str, right: &str) -> Result<String, Overflow> {
        let values = |text: &str| text.split_whitespace().map(value).collect::<Vec<_>>();
        Conway::of_options(&values(left), &values(right)).map(|value| value.to_string())
    }

    #[test]
    fn values_read_back() {
        for text in ["0", "*", "1*", "-1/2", "3/4*", "-256", "1/1125899906842624"] {
            assert_eq!(value(text).to_string(), text);
        }
        assert_eq!(value("+2/4+*"), value("1/2*"));
        assert!(["", "1/3", "1/0", "*2", "1/-2", "5000"].iter().all(|text| text.parse::<Conway>().is_err()));
    }

    #[test]
    fn options_give_the_simplest_value() {
        let cases = [("", "", "0"), ("2", "", "3"), ("0", "0", "*"), ("-1", "0 1", "-1/2"), ("1/2", "1", "3/4")];
        let starred = [("*", "*", "0"), ("1*", "5", "1"), ("-1/2 -1", "-1/2", "-1/2*"), ("0 *", "1/2*", "1/2")];
        for (left, right, expected) in cases.into_iter().chain(starred) {
            assert_eq!(of_options(left, right).as_deref(), Ok(expected), "{left} | {right}");
        }
    }

    #[test]
    fn a_value_is_the_game_of_its_own_options() {
        for whole in (-40..40).flat_map(|eighths| ["", "*"].map(|star| value(&format!("{eighths}/8{star}")))) {
            let right = (-whole).left_option().map(Neg::neg);
            assert_eq!(Conway::of_options(whole.left_option().as_slice(), right.as_slice()), Ok(whole));
        }
    }

    #[test]
    fn overflow_is_never_silent() {
        assert_eq!(of_options("0", "1/1125899906842624"), Err(Overflow));
        assert_eq!(value("1000").plus(value("1000")), Err(Overflow));
        assert_eq!(Conway::of_halves(i32::MIN, 0), Err(Overflow));
    }
}
