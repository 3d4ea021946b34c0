//! Reading a value, as a claim or a stored result writes it: `*2`, `-1/2*`, `2/4`, `0.5` or `1 1/2 + *`.

use std::str::FromStr;

use num_bigint::BigInt;
use num_rational::Ratio;
use num_traits::{Pow, ToPrimitive, Zero};

use super::conway::{Conway, FRACTION_BITS};
use super::nimber::Nimber;

/// No value that ludus can hold takes so many characters.
const LONGEST: usize = 100;

/// Any fraction plus any nimber, even if no game has that value. Equal values are equal however they are written.
#[derive(Debug, PartialEq)]
pub struct WrittenValue {
    number: Ratio<BigInt>,
    nimber: BigInt,
}

impl WrittenValue {
    pub fn read(text: &str) -> Option<Self> {
        let text = (text.len() <= LONGEST).then(|| text.replace('∗', "*"))?;
        match text.split_once('*').map(|(number, nimber)| (number.trim().trim_end_matches('+'), nimber.trim())) {
            None => Some(Self { number: signed(&text)?, nimber: BigInt::zero() }),
            Some((number, nimber)) => Some(Self {
                // A nimber is its own negative.
                number: if matches!(number, "" | "-") { Ratio::zero() } else { signed(number)? },
                nimber: if nimber.is_empty() { 1.into() } else { digits(nimber)? },
            }),
        }
    }
}

impl FromStr for Nimber {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let value = WrittenValue::read(text).filter(|value| value.number.is_zero());
        value.and_then(|value| value.nimber.to_u64()).map(Self).ok_or(())
    }
}

impl FromStr for Conway {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let value = WrittenValue::read(text).filter(|value| value.nimber.bits() <= 1).ok_or(())?;
        let units = Some(value.number * BigInt::from(1_u64 << FRACTION_BITS)).filter(Ratio::is_integer);
        Self::new(units.and_then(|units| units.numer().to_i64()).ok_or(())?, !value.nimber.is_zero()).map_err(drop)
    }
}

fn signed(text: &str) -> Option<Ratio<BigInt>> {
    match text.strip_prefix('-') {
        Some(size) => unsigned(size.trim()).map(|size| -size),
        None => unsigned(text.strip_prefix('+').unwrap_or(text).trim()),
    }
}

fn unsigned(text: &str) -> Option<Ratio<BigInt>> {
    if let Some((above, below)) = text.split_once('/') {
        let (whole, above) = above.trim().split_once(' ').unwrap_or(("0", above.trim()));
        let below = digits(below.trim()).filter(|below| !below.is_zero())?;
        return Some(Ratio::new(digits(above)?, below) + digits(whole)?);
    }
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    Some(Ratio::new(digits(&format!("{whole}{decimals}"))?, BigInt::from(10).pow(decimals.len())))
}

fn digits(text: &str) -> Option<BigInt> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_values_are_equal_however_written() {
        let groups: [&[&str]; 7] = [
            &["0", "-0", "*0", "0/8", "0.0", "0*0"],
            &["*", "*1", "0*", "0 + *", "+*", "-*", "∗"],
            &["*2", "* 2", "*02"],
            &["1/2", "2/4", "3/6", "+1/2", "0.5", "0.50", ".5", "1 / 2"],
            &["-3/2*", "-1 1/2 *", "-1.5+*", "- 6/4 + *1"],
            &["11/2"],
            &["1 1/2"],
        ];
        let values = (0..).zip(groups).flat_map(|(group, texts)| texts.iter().map(move |text| (group, text)));
        for (group, text) in values.clone() {
            for (other_group, other) in values.clone() {
                let equal = WrittenValue::read(text).unwrap() == WrittenValue::read(other).unwrap();
                assert_eq!(equal, group == other_group, "{text} and {other}");
            }
        }
    }

    #[test]
    fn what_is_no_value_is_refused() {
        for text in ["", "half", "1/0", "1 2", "--1", "**", "*-1", "1/2/3", "1e3", "*2+*3", "1_0"] {
            assert_eq!(WrittenValue::read(text), None, "{text}");
        }
    }
}
