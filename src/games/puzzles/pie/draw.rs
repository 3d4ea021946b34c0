//! The pie and its cuts, roughly in characters, and as shapes.

use std::f64::consts::PI;

use super::cut::Cut;
use crate::scene::{Colour, Diagram, Glyph, Ink, Paint, Picture, at};

/// In rows. A character is about twice as high as it is wide.
const RADIUS: f64 = 10.0;
const PICTURE_RADIUS: f32 = 3.5;

pub fn diagram(cuts: &[Cut]) -> Diagram {
    let mut diagram = Diagram::default();
    let mut plot = |x: f64, y: f64, glyph| {
        diagram.put(((1.0 - y) * RADIUS).round() as usize, ((1.0 + x) * 2.0 * RADIUS).round() as usize, glyph)
    };
    for along in steps(RADIUS).filter(|along| along.abs() < 0.75) {
        let across = (1.0 - along * along).sqrt();
        for (x, y) in [(along, across), (along, -across), (across, along), (-across, along)] {
            plot(x, y, Glyph::new('.', Ink::Faint));
        }
    }
    for [a, b, c] in cuts.iter().filter(|cut| cut.crosses_the_pie()).map(Cut::approximate) {
        let eighths = (b.atan2(a).rem_euclid(PI) * 4.0 / PI).round() as usize;
        let stroke = Glyph::new(['|', '\\', '-', '/'][eighths % 4], Ink::Yellow);
        // A stroke in each row if the cut is steep, and in each column if it is not.
        let steep = 2.0 * a.abs() > b.abs();
        for along in steps(if steep { RADIUS } else { 2.0 * RADIUS }) {
            let (x, y) = if steep { ((c - b * along) / a, along) } else { (along, (c - a * along) / b) };
            if x.hypot(y) <= 1.0 {
                plot(x, y, stroke);
            }
        }
    }
    diagram
}

/// From -1 to 1, in `per_unit` steps to a unit.
fn steps(per_unit: f64) -> impl Iterator<Item = f64> {
    (-per_unit as i32..=per_unit as i32).map(move |step| f64::from(step) / per_unit)
}

/// Each cut is two points, `x1 y1 x2 y2`, on a pie of radius 1.
pub fn picture(cuts: impl Iterator<Item = [String; 4]>) -> Picture {
    let mut picture = Picture::default();
    picture.disc(at(0.0, 0.0), PICTURE_RADIUS, Paint::fill(Colour::CREAM).outlined(Colour::BLACK, Paint::THICK));
    for ends in cuts.filter_map(|cut| chord(cut.map(|number| number.parse().unwrap_or(f64::NAN)))) {
        picture.line(ends.map(|(x, y)| at(x as f32, -y as f32) * PICTURE_RADIUS), Colour::BLACK, Paint::MEDIUM);
    }
    picture
}

/// Where the line meets the rim, unless it misses.
fn chord([x1, y1, x2, y2]: [f64; 4]) -> Option<[(f64, f64); 2]> {
    let length = (x2 - x1).hypot(y2 - y1);
    let (along_x, along_y) = ((x2 - x1) / length, (y2 - y1) / length);
    let offset = x1 * along_y - y1 * along_x;
    let half = (offset.abs() < 1.0).then(|| (1.0 - offset * offset).sqrt())?;
    Some([-half, half].map(|step| (offset * along_y + step * along_x, step * along_y - offset * along_x)))
}
