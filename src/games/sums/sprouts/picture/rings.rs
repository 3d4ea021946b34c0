//! A `regions:` string has forgotten its dead spots and lines, so each region is a frame and each boundary a ring.

use super::{SPOT_RADIUS, draw_spot};
use crate::scene::{Colour, Paint, Picture, Point, at};

const MARGIN: f32 = 0.3;
/// Regions go on in a new row past this width.
const ROW_WIDTH: f32 = 14.0;

/// Draws a string that ludus wrote, with each land on rows of its own.
pub fn of_regions(text: &str) -> Picture {
    let mut picture = Picture::default();
    let mut bottom = 0.0;
    for land in text.split('+') {
        let mut corner = at(0.0, bottom + 3.0 * MARGIN);
        for region in land.split('|') {
            if corner.x > ROW_WIDTH {
                corner = at(0.0, bottom + MARGIN);
            }
            let far = draw_region(&mut picture, region, corner);
            (corner.x, bottom) = (far.x + MARGIN, far.y.max(bottom));
        }
    }
    picture
}

/// Returns the corner opposite `corner`.
fn draw_region(picture: &mut Picture, region: &str, corner: Point) -> Point {
    let boundaries: Vec<Vec<&str>> = region.split('.').flat_map(boundaries).collect();
    let radius = |spots: &[&str]| if spots.len() == 1 { 0.0 } else { 0.2 + 0.15 * spots.len() as f32 };
    let reach = |spots: &[&str]| radius(spots) + SPOT_RADIUS + MARGIN;
    let half_height = boundaries.iter().map(|spots| reach(spots)).fold(0.0, f32::max);
    let far = corner + at(boundaries.iter().map(|spots| reach(spots)).sum(), half_height) * 2.0;
    picture.rectangle(corner, far, Paint::fill(Colour::CREAM).outlined(Colour::SLATE, Paint::THIN));
    let mut left = corner.x;
    for spots in &boundaries {
        let centre = at(left + reach(spots), corner.y + half_height);
        picture.disc(centre, radius(spots), Paint::fill(Colour::SHADE).outlined(Colour::BLACK, Paint::MEDIUM));
        for (index, name) in spots.iter().enumerate() {
            let place = centre + Point::round(index as f32 / spots.len() as f32, radius(spots));
            draw_spot(picture, place, name, Colour::WHITE);
        }
        left += 2.0 * reach(spots);
    }
    far
}

/// The symbols of a boundary, or of each of those that `0*5` stands for.
fn boundaries(text: &str) -> Vec<Vec<&str>> {
    if let Some(count) = text.strip_prefix("0*").and_then(|count| count.parse().ok()) {
        return vec![vec!["0"]; count];
    }
    let mut rest = text;
    let symbols = std::iter::from_fn(|| {
        let length = if rest.get(1..)?.starts_with('(') { rest.find(')')? + 1 } else { 1 };
        let symbol;
        (symbol, rest) = rest.split_at(length);
        Some(symbol)
    });
    vec![symbols.collect()]
}
