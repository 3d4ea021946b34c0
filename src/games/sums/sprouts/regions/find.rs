//! Finding the line that leaves a given position.
//!
//! A line leaves the other boundaries of its region as they are, so the region that it makes holds those and one
//! more. Comparing their lives with the wanted position's rules out nearly all lines without drawing them.

use ahash::AHashSet;

use super::super::drawing::{Drawing, Line};
use super::super::messages::too_many_moves;
use crate::rules::MOST_MOVES;
use crate::text::Text;

/// Ruling out this many lines takes about 30 ms.
const MOST_LINES: usize = 1 << 18;
/// With the line's new spot, so few lives may make a region whose boundaries the notation joins.
const FEW_LIVES: u64 = 2;

/// The first line of `drawing` that leaves `wanted`, if any does. It is an error if there are too many to try.
pub fn line_to(drawing: &Drawing, wanted: &Drawing) -> Result<Option<Line>, Text> {
    let (lands, mut lines) = (wanted.canonical(), drawing.lines());
    let mut likely = likely(drawing, wanted, lines.by_ref().take(MOST_LINES));
    let found = likely.by_ref().take(MOST_MOVES).find(|line| drawing.after(line).canonical() == lands);
    let has_more = found.is_none() && likely.next().is_some();
    drop(likely);
    if has_more || found.is_none() && lines.next().is_some() { Err(too_many_moves()) } else { Ok(found) }
}

fn likely(drawing: &Drawing, wanted: &Drawing, lines: impl Iterator<Item = Line>) -> impl Iterator<Item = Line> {
    let mut all_but_one = AHashSet::new();
    for region in marks(wanted) {
        let all: u64 = region.iter().sum();
        all_but_one.extend(region.iter().map(|mark| all - mark));
    }
    let fits = move |side: u64| side % (1 << 16) <= FEW_LIVES || all_but_one.contains(&side);
    let marks = marks(drawing);
    lines.filter(move |line| {
        let region = &marks[line.region];
        let ends = region[line.from.boundary] + if line.is_cut() { 0 } else { region[line.to.boundary] };
        let left: u64 = line.left.iter().map(|boundary| region[boundary]).sum();
        fits(left) && fits(region.iter().sum::<u64>() - ends - left)
    })
}

/// For each boundary, its lives with their square and cube, so that a sum tells nearly any two sets of them apart.
fn marks(drawing: &Drawing) -> Vec<Vec<u64>> {
    let mark = |boundary| {
        let lives: u64 = drawing.live_spots([boundary]).iter().map(|spot| u64::from(drawing.lives[spot])).sum();
        lives + (lives.pow(2) << 16) + (lives.pow(3) << 36)
    };
    drawing.regions.iter().map(|region| region.iter().map(mark).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::sums::sprouts::tests::{drawn, random_game, written};

    #[test]
    fn every_move_is_found_from_the_position_that_it_leaves() {
        for drawing in (0..4).flat_map(|seed| random_game(5, seed)) {
            for line in drawing.lines() {
                let wanted = written(&drawing.after(&line));
                let found = line_to(&drawing, &drawn(&wanted)).unwrap();
                assert_eq!(found.map(|found| written(&drawing.after(&found))), Some(wanted));
            }
        }
    }

    #[test]
    fn few_lines_of_thousands_are_drawn() {
        let drawing = drawn("0*20.1.2.11.12.122.1112.11122");
        let wanted = drawing.after(&drawing.lines().nth(15_000).unwrap());
        assert!((1..200).contains(&likely(&drawing, &wanted, drawing.lines().take(15_001)).count()));
    }
}
