//! Spells a line with just the marks that it needs to be read back.

use super::super::drawing::{Drawing, Line, Spot, Spots};
use super::fit::line_meant;
use super::written::Written;

pub fn spell(drawing: &Drawing, line: &Line) -> String {
    let line = &from_lower_spot(drawing, line);
    let corners = [line.from, line.to];
    let higher_on_left = corners.map(|corner| drawing.is_higher_on_left(line.region, corner));
    let (list, list_on_left) = if line.is_cut() { listed_side(drawing, line) } else { (Spots::EMPTY, false) };
    let (ends, boundaries) = (drawing.ends(line), corners.map(|corner| &drawing.regions[line.region][corner.boundary]));
    let has_two_ways_in = |end: usize| boundaries[end].iter().filter(|&&spot| spot == ends[end]).count() == 2;
    let mut written = Written {
        ends,
        higher_on_left: [0, 1].map(|end| higher_on_left[end] && has_two_ways_in(end)),
        new: drawing.next_spot(),
        beside: drawing.spots_that_tell_apart(line).first().map(|spot| spot as Spot),
        list,
        list_on_left,
    };
    // Two regions with the same live spots are mirror images: only the ways in say which of them was played in.
    if written.beside.is_none()
        && written.higher_on_left != higher_on_left
        && line_meant(drawing, &written).is_ok_and(|meant| meant.region != line.region)
    {
        written.higher_on_left = higher_on_left;
    }
    written.to_string()
}

/// The same line, turned round if it starts at its higher spot.
fn from_lower_spot(drawing: &Drawing, line: &Line) -> Line {
    let [from, to] = drawing.ends(line);
    if from <= to {
        return *line;
    }
    let others = (0..drawing.regions[line.region].len()).filter(|&boundary| boundary != line.from.boundary);
    let left = others.filter(|&boundary| !line.left.contains(boundary)).collect();
    Line { from: line.to, to: line.from, left, ..*line }
}

/// The spots of a cut's smaller side, and whether the text must say that it is the left one.
fn listed_side(drawing: &Drawing, cut: &Line) -> (Spots, bool) {
    let [left, right] = drawing.sides(cut);
    if (right.len(), right.first()) <= (left.len(), left.first()) {
        return (right, false);
    }
    let [from, to] = drawing.ends(cut);
    let own_spots = drawing.live_spots([&drawing.regions[cut.region][cut.from.boundary]]);
    (left, from != to && !own_spots.intersects(left | right))
}
