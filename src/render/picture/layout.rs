//! A picture with its title and caption.

use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use crate::render::harmless;
use crate::render::page::wrapped;
use crate::scene::{Colour, Figure, Paint, Picture, Point, at};

/// A little more than the width of an average letter, as a share of the font's size.
const LETTER_WIDTH: f32 = 0.58;
const LINE_HEIGHT: f32 = 1.35;
const MOST_LINES: usize = 4;

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Illustration {
    pub title: String,
    pub caption: String,
    pub picture: Picture,
}

impl Illustration {
    /// A compact form, in which the illustrations of a long sheet wait on the disk.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("encoding into memory cannot fail")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }

    /// The picture with its title, caption and margin, moved to the origin, and the size of the whole.
    pub fn framed(&self) -> (Picture, Point) {
        const MARGIN: f32 = 0.3;
        let (low, high) = self.picture.extent();
        let has_text = !self.title.is_empty() || !self.caption.is_empty();
        let width = (high.x - low.x).max(if has_text { 6.5 } else { 0.0 });
        let mut framed = Picture::default();
        let (middle, size) = (MARGIN + width / 2.0, 0.3 + width / 70.0);
        let top = framed.paragraph(&self.title, at(middle, MARGIN), width, size, Colour::BLACK);
        framed.include(&self.picture, 1.0, at(middle - (low.x + high.x) / 2.0, top - low.y));
        let gap = if self.caption.is_empty() { 0.0 } else { size / 2.0 };
        let bottom =
            framed.paragraph(&self.caption, at(middle, top + high.y - low.y + gap), width, 0.85 * size, Colour::SLATE);
        (framed, at(width + 2.0 * MARGIN, bottom + MARGIN))
    }
}

impl Picture {
    /// Adds centred lines below `top`, and returns where the next thing may start.
    pub(super) fn paragraph(&mut self, text: &str, top: Point, width: f32, size: f32, colour: Colour) -> f32 {
        let letters = (width / (LETTER_WIDTH * size)) as usize;
        let mut lines = wrapped(&harmless(text), letters);
        if lines.len() > MOST_LINES {
            lines.truncate(MOST_LINES);
            lines[MOST_LINES - 1] += "…";
        }
        for (index, line) in lines.iter().enumerate() {
            // One long word is shrunk rather than cut.
            let fitted = size * (letters as f32 / line.width().max(1) as f32).min(1.0);
            self.label(top + at(0.0, size * (0.5 + LINE_HEIGHT * index as f32)), line, fitted, colour);
        }
        top.y + size * (LINE_HEIGHT * lines.len() as f32 + if lines.is_empty() { 0.0 } else { 0.3 })
    }

    /// Adds the figures of `other`, enlarged by `scale` and then moved by `offset`.
    pub(super) fn include(&mut self, other: &Picture, scale: f32, offset: Point) {
        let place = |point: &Point| *point * scale + offset;
        let scaled =
            |paint: &Paint| Paint { stroke: paint.stroke.map(|(colour, width)| (colour, width * scale)), ..*paint };
        self.figures.extend(other.figures.iter().map(|figure| match figure {
            Figure::Path { points, closed, paint } => {
                Figure::Path { points: points.iter().map(place).collect(), closed: *closed, paint: scaled(paint) }
            }
            Figure::Disc { centre, radius, paint } => {
                Figure::Disc { centre: place(centre), radius: radius * scale, paint: scaled(paint) }
            }
            Figure::Label { centre, text, size, colour } => {
                Figure::Label { centre: place(centre), text: text.clone(), size: size * scale, colour: *colour }
            }
        }));
    }
}
