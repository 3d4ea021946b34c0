//! Decimal numbers, kept exactly.

use std::fmt::{self, Display};

use num_bigint::BigInt;
use num_traits::Signed;

/// `digits` times ten to the minus `places`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decimal {
    digits: BigInt,
    pub places: u32,
}

impl Decimal {
    /// The most digits, and the greatest exponent, that a number may be written with.
    pub const LONGEST: usize = 100;

    /// Reads `-0.25`, `.5`, `0,5` or `1e-3`.
    pub fn parse(text: &str) -> Option<Self> {
        let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let exponent =
            exponent.parse::<i32>().ok().filter(|exponent| exponent.unsigned_abs() as usize <= Self::LONGEST)?;
        let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
        let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
        let digits = [whole, fraction].concat();
        if digits.len() > Self::LONGEST || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let digits: BigInt = digits.parse().ok()?;
        let digits = if mantissa.starts_with('-') { -digits } else { digits };
        let places = fraction.len() as i32 - exponent;
        Some(Self { digits: digits * power_of_ten(places.min(0).unsigned_abs()), places: places.max(0).unsigned_abs() })
    }

    /// The nearest to `value`, which is from -1 to 1, with at most 15 `places`.
    pub fn rounded(value: f64, mut places: u32) -> Self {
        let mut digits = (value * 10_f64.powi(places as i32)).round() as i64;
        while places > 0 && digits % 10 == 0 {
            (digits, places) = (digits / 10, places - 1);
        }
        Self { digits: digits.into(), places }
    }

    /// This number times ten to the `places`, which are at least its own.
    pub fn scaled(&self, places: u32) -> BigInt {
        &self.digits * power_of_ten(places - self.places)
    }
}

pub fn power_of_ten(exponent: u32) -> BigInt {
    BigInt::from(10).pow(exponent)
}

impl Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places = self.places as usize;
        let digits = format!("{:0>width$}", self.digits.magnitude().to_string(), width = places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let (sign, point) = (if self.digits.is_negative() { "-" } else { "" }, if places == 0 { "" } else { "." });
        write!(f, "{sign}{whole}{point}{fraction}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_write_them() {
        let pairs = [("-.05", "-0.05"), ("+3.", "3"), ("0,5", "0.5"), ("25e-3", "0.025"), ("1.5E2", "150")];
        for (text, expected) in pairs {
            assert_eq!(Decimal::parse(text).unwrap().to_string(), expected);
        }
        for text in ["", ".", "-", "1/3", "--1", "1.2.3", "1_0", "nan", "1e", "1e999"] {
            assert_eq!(Decimal::parse(text), None, "{text}");
        }
    }
}
