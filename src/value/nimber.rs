//! [Nimbers](https://en.wikipedia.org/wiki/Nimber): the values of impartial games, in which both players have the same
//! moves.

use std::fmt::{self, Display};
use std::ops::BitXor;

/// The size of the Nim heap that a position plays like. Nimbers add by XOR, so a sum cannot overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Nimber(pub u64);

impl Nimber {
    pub const ZERO: Self = Self(0);

    /// The value of a position with these options. It is their *minimum excludant*: the least nimber not among them.
    pub fn mex(options: impl IntoIterator<Item = Self>) -> Self {
        let options: Vec<Self> = options.into_iter().collect();
        let mut seen = vec![false; options.len() + 1];
        for option in options.iter().filter(|option| option.0 < options.len() as u64) {
            seen[option.0 as usize] = true;
        }
        Self(seen.iter().take_while(|&&seen| seen).count() as u64)
    }
}

impl BitXor for Nimber {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

/// `0`, `*`, `*2`.
impl Display for Nimber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            0 => f.write_str("0"),
            1 => f.write_str("*"),
            size => write!(f, "*{size}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mex_is_the_first_gap() {
        assert_eq!(Nimber::mex([]), Nimber::ZERO);
        assert_eq!(Nimber::mex([1, 0, u64::MAX, 0, 3].map(Nimber)), Nimber(2));
        assert_eq!(Nimber::mex([2, 1, 0].map(Nimber)), Nimber(3));
    }

    #[test]
    fn nimbers_read_back() {
        for text in ["0", "*", "*2", "*18446744073709551615"] {
            assert_eq!(text.parse::<Nimber>().unwrap().to_string(), text);
        }
        assert!(["2", "*-1", "**", "*18446744073709551616"].iter().all(|text| text.parse::<Nimber>().is_err()));
    }
}
