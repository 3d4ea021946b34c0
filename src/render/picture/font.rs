//! The font of PNG and PDF files, DejaVu Sans. It is built in, so that they look the same on every machine.

use std::sync::LazyLock;

pub use dejavu::sans::regular as data;
use ttf_parser::{Face, GlyphId};

pub static FACE: LazyLock<Face> = LazyLock::new(|| Face::parse(data(), 0).expect("the built-in font is valid"));

pub fn glyph(symbol: char) -> GlyphId {
    FACE.glyph_index(symbol).unwrap_or_default()
}

/// The width of a glyph, as a share of the font's size.
pub fn advance(glyph: GlyphId) -> f32 {
    f32::from(FACE.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(FACE.units_per_em())
}

/// The width of a text, as a share of the font's size.
pub fn width(text: &str) -> f32 {
    text.chars().map(glyph).map(advance).sum()
}
