//! Pictures: a numbered game as curves that never cross, and a `regions:` string as rings of spots.

mod plane;
mod relax;
mod rings;
mod scaffold;

pub use rings::of_regions;

use super::drawing::Drawing;
use super::moves::number;
use crate::scene::{Colour, Paint, Picture, Point};

const SPOT_RADIUS: f32 = 0.3;

/// Where the spots lie, and the course of each line between two of them.
struct Layout {
    spots: Vec<Point>,
    curves: Vec<Curve>,
}

struct Curve {
    ends: [usize; 2],
    /// The points between its ends.
    beads: Vec<Point>,
}

impl Layout {
    fn of(drawing: &Drawing) -> Self {
        relax::relaxed(scaffold::lay_out(&plane::Plane::of(drawing)))
    }

    fn course(&self, curve: &Curve) -> Vec<Point> {
        [&[self.spots[curve.ends[0]]], &curve.beads[..], &[self.spots[curve.ends[1]]]].concat()
    }
}

/// Live spots are white and dead ones black. `drawing` must have been played from bare spots.
pub fn of_game(drawing: &Drawing) -> Picture {
    let (layout, mut picture) = (Layout::of(drawing), Picture::default());
    for curve in &layout.curves {
        picture.line(rounded(&layout.course(curve)), Colour::BLACK, Paint::MEDIUM);
    }
    for (spot, &centre) in layout.spots.iter().enumerate() {
        let colour = if drawing.lives[spot] > 0 { Colour::WHITE } else { Colour::BLACK };
        draw_spot(&mut picture, centre, &number(spot).to_string(), colour);
        picture.add_spot(number(spot), centre, SPOT_RADIUS);
    }
    picture
}

fn draw_spot(picture: &mut Picture, centre: Point, name: &str, colour: Colour) {
    picture.stone(centre, SPOT_RADIUS, colour);
    picture.label(centre, name, (0.7 / name.len() as f32).min(0.32), colour.contrast());
}

/// Cuts every corner.
fn rounded(course: &[Point]) -> Vec<Point> {
    let cuts = course.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| pair[0] + (pair[1] - pair[0]) * share));
    course.first().copied().into_iter().chain(cuts).chain(course.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    fn cross(a: &[Point], b: &[Point]) -> bool {
        let side = |line: &[Point], point: Point| {
            let (along, across) = (line[1] - line[0], point - line[0]);
            along.x * across.y - along.y * across.x
        };
        side(a, b[0]) * side(a, b[1]) < -1e-9 && side(b, a[0]) * side(b, a[1]) < -1e-9
    }

    #[test]
    fn no_curves_cross() {
        for seed in 0..8 {
            let (mut drawing, mut random) = (Drawing::with_bare_spots(1 + seed as u16 % 4), Rng::with_seed(seed));
            while drawing.has_move() {
                drawing.draw(&drawing.random_line(&mut random));
            }
            let layout = Layout::of(&drawing);
            let line_ends: usize = drawing.lives.iter().map(|&lives| 3 - usize::from(lives)).sum();
            assert_eq!(2 * layout.curves.len(), line_ends);
            let courses: Vec<Vec<Point>> = layout.curves.iter().map(|curve| layout.course(curve)).collect();
            let segments: Vec<&[Point]> = courses.iter().flat_map(|course| course.windows(2)).collect();
            assert!(segments.iter().all(|a| segments.iter().all(|b| !cross(a, b))), "seed {seed}");
        }
    }
}
