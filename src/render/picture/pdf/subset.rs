//! The part of the font that a PDF uses, embedded so that its text can be searched and copied.

use std::collections::BTreeMap;
use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Chunk, Filter, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::compressed;
use super::objects::Objects;
use crate::render::picture::{BASELINE, font};

const FONT_NAME: Name = Name(b"LUDUSF+DejaVuSans");
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub struct FontSubset {
    glyphs: GlyphRemapper,
    /// What each glyph of the embedded font stands for.
    meanings: BTreeMap<u16, char>,
}

impl FontSubset {
    /// Adds a character to the subset, and returns its code there.
    pub fn code(&mut self, symbol: char) -> u16 {
        let code = self.glyphs.remap(font::glyph(symbol).0);
        self.meanings.insert(code, if code == 0 { char::REPLACEMENT_CHARACTER } else { symbol });
        code
    }

    pub fn embed(&self, objects: &mut Objects, font: Ref) -> io::Result<()> {
        let [descendant, descriptor, to_unicode, file] = objects.reserve();
        objects.write(|pdf| {
            pdf.type0_font(font)
                .base_font(FONT_NAME)
                .encoding_predefined(Name(b"Identity-H"))
                .descendant_font(descendant)
                .to_unicode(to_unicode);
        })?;
        let widths = self.glyphs.remapped_gids().map(|glyph| 1000.0 * font::advance(GlyphId(glyph)));
        objects.write(|pdf| {
            pdf.cid_font(descendant)
                .subtype(CidFontType::Type2)
                .base_font(FONT_NAME)
                .system_info(IDENTITY)
                .font_descriptor(descriptor)
                .cid_to_gid_map_predefined(Name(b"Identity"))
                .widths()
                .consecutive(0, widths);
        })?;
        objects.write(|pdf| describe(pdf, descriptor, file))?;
        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        self.meanings.iter().for_each(|(&code, &symbol)| meanings.pair(code, symbol));
        objects.write(|pdf| _ = pdf.cmap(to_unicode, &meanings.finish()))?;
        let data = subsetter::subset(font::data(), 0, &self.glyphs).expect("the built-in font is valid");
        objects.write(|pdf| {
            pdf.stream(file, &compressed(&data)).filter(Filter::FlateDecode).pair(Name(b"Length1"), data.len() as i32);
        })
    }
}

fn describe(pdf: &mut Chunk, descriptor: Ref, file: Ref) {
    let thousandths = |units: i16| 1000.0 * f32::from(units) / f32::from(font::FACE.units_per_em());
    let bounds = font::FACE.global_bounding_box();
    let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
    pdf.font_descriptor(descriptor)
        .name(FONT_NAME)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(0.0)
        .ascent(thousandths(font::FACE.ascender()))
        .descent(thousandths(font::FACE.descender()))
        .cap_height(2000.0 * BASELINE)
        .stem_v(90.0)
        .font_file2(file);
}
