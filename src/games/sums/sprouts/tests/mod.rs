//! Tests of Sprouts against a plain version that simplifies nothing, and against the rules of its notations.

mod notation;
mod plain;

use super::drawing::Drawing;
use super::regions;
pub use super::regions::of_drawing as written;
use crate::notation::{self as input, ParseError};
use crate::platform::Rng;

fn try_regions(text: &str) -> Result<Drawing, ParseError> {
    regions::read(input::Line::new(1, text).word())
}

pub fn drawn(text: &str) -> Drawing {
    try_regions(text).unwrap_or_else(|error| panic!("{text}: {}", error.cause))
}

/// The unfinished positions of a random game.
pub fn random_game(spots: u16, seed: u64) -> impl Iterator<Item = Drawing> {
    let mut random = Rng::with_seed(seed);
    let next =
        move |drawing: &Drawing| Some(drawing.after(&drawing.random_line(&mut random))).filter(Drawing::has_move);
    std::iter::successors(Some(Drawing::with_bare_spots(spots)), next)
}

crate::conformance::suite!(
    crate::games::sums::sprouts::GAME,
    small: ["spots: 3", "spots: 4; misere: on", "regions: 0*2.AB|AB+12", "regions: 0.1a1a; misere: on"],
    large: ["spots: 9", "regions: 0*7"],
);
