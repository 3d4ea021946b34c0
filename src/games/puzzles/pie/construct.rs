//! Cuts that make a given number of pieces.
//!
//! N cuts with K crossings, no three at a point, make N + 1 + K pieces. So take a *star* of as many cuts as K
//! allows, each crossing all the others; one cut that crosses just enough of those; and for the rest, slices off
//! the rim that cross nothing. Floating point only proposes the cuts: they are rounded to decimals and then counted
//! exactly.

use std::f64::consts::{PI, TAU};
use std::ops::RangeInclusive;

use super::cut::{self, Cut};
use super::decimal::Decimal;
use crate::search::{Meter, Stop};

/// The angles of a cut's two ends on the rim.
type Chord = (f64, f64);

pub fn possible_pieces(cuts: u64) -> RangeInclusive<u64> {
    cuts + 1..=1 + cuts * (cuts + 1) / 2
}

/// Finds cuts that make `pieces`, which must be one of the [`possible_pieces`].
pub fn construct(cuts: u64, pieces: u64, meter: &mut Meter) -> Result<Vec<Cut>, Stop> {
    let crossings = pieces - cuts - 1;
    let fewest_places = 1 + (cuts * cuts).max(10).ilog10();
    // Rounding can lose a thin slice, or bring three cuts through one point: more places mend that.
    for (attempt, places) in (fewest_places..=15).enumerate() {
        let chords = if crossings == 0 { parallel(cuts) } else { star_and_slices(cuts, crossings, attempt) };
        let rounded: Option<Vec<Cut>> = chords.into_iter().map(|chord| rounded(chord, places)).collect();
        if let Some(rounded) = rounded.filter(|rounded| rounded.iter().all(Cut::crosses_the_pie))
            && cut::pieces(&rounded, meter)? == pieces
        {
            return Ok(rounded);
        }
    }
    Err(Stop::Memory)
}

fn rounded((from, to): Chord, places: u32) -> Option<Cut> {
    Cut::through([from.cos(), from.sin(), to.cos(), to.sin()].map(|coordinate| Decimal::rounded(coordinate, places)))
}

fn parallel(cuts: u64) -> Vec<Chord> {
    (1..=cuts).map(|index| (2.0 * index as f64 / (cuts + 1) as f64 - 1.0).acos()).map(|angle| (angle, -angle)).collect()
}

fn star_and_slices(cuts: u64, crossings: u64, attempt: usize) -> Vec<Chord> {
    let points = (1 + 8 * crossings).isqrt().div_ceil(2);
    let mut chords = star(points);
    let mut arcs = arcs_between(&chords);
    let further = (crossings - points * (points - 1) / 2) as usize;
    if further > 0 {
        // Up to half of the star's ends, taken in a row, belong to different cuts. Going off centre breaks the
        // symmetry.
        let (to, from) = (arcs.remove(further), arcs.remove(0));
        chords.push((between(from, 0.5), between(to, 0.37 + 0.02 * attempt as f64)));
    }
    arcs.sort_by(|a, b| (b.1 - b.0).total_cmp(&(a.1 - a.0)));
    let slices = cuts as usize - chords.len();
    let layers = slices.div_ceil(arcs.len());
    chords.extend((0..slices).map(|slice| {
        let (arc, inset) = (arcs[slice % arcs.len()], 0.05 + 0.35 * (slice / arcs.len()) as f64 / layers as f64);
        (between(arc, inset), between(arc, 1.0 - inset))
    }));
    chords
}

/// Sides of a regular polygon with an odd number of them, so that no two are parallel, and small enough for all to
/// meet inside the pie. They touch one circle, so no three meet at a point.
fn star(cuts: u64) -> Vec<Chord> {
    let sides = (cuts | 1) as f64;
    let half_span = (0.7 * (PI / (2.0 * sides)).sin()).acos();
    let normals = (0..cuts).map(|side| PI / 2.0 + TAU * side as f64 / sides);
    normals.map(|normal| (normal - half_span, normal + half_span)).collect()
}

/// The arcs into which the chords' ends divide the rim, in order.
fn arcs_between(chords: &[Chord]) -> Vec<(f64, f64)> {
    let mut ends: Vec<f64> =
        chords.iter().flat_map(|&(from, to)| [from, to]).map(|angle| angle.rem_euclid(TAU)).collect();
    ends.sort_by(f64::total_cmp);
    ends.push(ends[0] + TAU);
    ends.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

fn between((from, to): (f64, f64), share: f64) -> f64 {
    from + (to - from) * share
}
