//! Cuts, and the number of pieces that they make, in whole-number arithmetic.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::decimal::{Decimal, power_of_ten};
use crate::search::{Meter, Stop};

/// The whole line through two points.
#[derive(Clone, Debug)]
pub struct Cut {
    /// `x1 y1 x2 y2`.
    points: [Decimal; 4],
    /// The line is `a x + b y = c`.
    a: BigInt,
    b: BigInt,
    c: BigInt,
}

/// A fraction with a positive denominator. It is only compared, so it is never reduced.
struct Fraction(BigInt, BigInt);

impl Cut {
    /// Returns `None` if the two points are the same.
    pub fn through(points: [Decimal; 4]) -> Option<Self> {
        let places = points.iter().map(|coordinate| coordinate.places).max()?;
        let [x1, y1, x2, y2] = points.each_ref().map(|coordinate| coordinate.scaled(places));
        let (a, b) = (y2 - &y1, &x1 - x2);
        let (c, scale) = (&a * x1 + &b * y1, power_of_ten(places));
        (!a.is_zero() || !b.is_zero()).then(|| Self { points, a: a * &scale, b: b * scale, c })
    }

    pub fn coordinates(&self) -> [String; 4] {
        self.points.each_ref().map(Decimal::to_string)
    }

    /// A tangent does not cross the pie, which is an open disc.
    pub fn crosses_the_pie(&self) -> bool {
        &self.c * &self.c < &self.a * &self.a + &self.b * &self.b
    }

    /// `a`, `b` and `c` for a unit normal, near enough to draw a cut that crosses the pie.
    pub fn approximate(&self) -> [f64; 3] {
        let excess = self.a.bits().max(self.b.bits()).saturating_sub(64);
        let [a, b, c] = [&self.a, &self.b, &self.c].map(|exact| (exact >> excess).to_f64().unwrap_or(f64::MAX));
        [a, b, c].map(|coefficient| coefficient / a.hypot(b))
    }

    /// A new cut is divided into segments by the distinct points where it meets the `earlier` ones inside the pie,
    /// and each segment splits one piece in two.
    fn pieces_added(&self, earlier: &[Cut], meter: &mut Meter) -> Result<u64, Stop> {
        if !self.crosses_the_pie() {
            return Ok(0);
        }
        let mut crossings = Vec::new();
        for other in earlier {
            meter.node()?;
            meter.charge(20 + self.a.bits() / 8)?;
            // By Cramer's rule the lines meet at (x / w, y / w). All three are zero if they are the same line.
            let w = &self.a * &other.b - &other.a * &self.b;
            let x = &self.c * &other.b - &other.c * &self.b;
            let y = &self.a * &other.c - &other.a * &self.c;
            if w.is_zero() && x.is_zero() && y.is_zero() {
                return Ok(0);
            }
            if &x * &x + &y * &y < &w * &w {
                let along = if self.b.is_zero() { y } else { x };
                crossings.push(Fraction(if w.is_negative() { -along } else { along }, w.abs()));
            }
        }
        let compare = |a: &Fraction, b: &Fraction| (&a.0 * &b.1).cmp(&(&b.0 * &a.1));
        crossings.sort_by(compare);
        crossings.dedup_by(|a, b| compare(a, b).is_eq());
        Ok(crossings.len() as u64 + 1)
    }
}

/// The pieces that each cut adds to those before it. The pie starts as one.
pub fn pieces_added(cuts: &[Cut], meter: &mut Meter) -> Result<Vec<u64>, Stop> {
    cuts.iter().enumerate().map(|(index, cut)| cut.pieces_added(&cuts[..index], meter)).collect()
}

pub fn pieces(cuts: &[Cut], meter: &mut Meter) -> Result<u64, Stop> {
    Ok(1 + pieces_added(cuts, meter)?.iter().sum::<u64>())
}
