//! PDF, written a page at a time.

mod objects;
mod subset;

use std::io::{self, Write};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::Catalog;
use pdf_writer::{Content, Filter, Name, Rect, Str};

use self::objects::Objects;
use self::subset::FontSubset;
use super::{BASELINE, Sheet, font, short, worksheet};
use crate::scene::{Colour, Figure, Paint, Point, at};

const FONT: Name = Name(b"F");

pub fn write(sheet: Sheet, out: &mut dyn Write) -> io::Result<()> {
    let (mut objects, mut subset, mut pages) = (Objects::new(out)?, FontSubset::default(), Vec::new());
    let [catalog, tree, font] = objects.reserve();
    worksheet::each_page(sheet, &mut |picture, size| {
        let ([page, stream], mut content) = (objects.reserve(), Content::new());
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        picture.figures.iter().for_each(|figure| draw(&mut content, &mut subset, figure));
        objects.write(|pdf| _ = pdf.stream(stream, &compressed(&content.finish())).filter(Filter::FlateDecode))?;
        pages.push(page);
        let frame = Rect::new(0.0, 0.0, size.x, size.y);
        objects.write(|pdf| {
            pdf.page(page).parent(tree).media_box(frame).contents(stream).resources().fonts().pair(FONT, font);
        })
    })?;
    objects.write(|pdf| _ = pdf.indirect(catalog).start::<Catalog>().pages(tree))?;
    objects.write(|pdf| _ = pdf.pages(tree).count(pages.len() as i32).kids(pages))?;
    subset.embed(&mut objects, font)?;
    objects.finish(catalog)
}

fn compressed(bytes: &[u8]) -> Vec<u8> {
    const LEVEL: u8 = 5;
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, LEVEL)
}

fn draw(content: &mut Content, subset: &mut FontSubset, figure: &Figure) {
    match figure {
        Figure::Path { points, closed, paint } => painted(content, paint, |content| {
            points.first().into_iter().for_each(|start| _ = content.move_to(short(start.x), short(start.y)));
            points.iter().skip(1).for_each(|point| _ = content.line_to(short(point.x), short(point.y)));
            if *closed {
                content.close_path();
            }
        }),
        Figure::Disc { centre, radius, paint } => painted(content, paint, |content| circle(content, *centre, *radius)),
        Figure::Label { centre, text, size, colour } => {
            let codes: Vec<u8> = text.chars().flat_map(|symbol| subset.code(symbol).to_be_bytes()).collect();
            let ([red, green, blue], left) = (shares(*colour), centre.x - size * font::width(text) / 2.0);
            content.set_fill_rgb(red, green, blue).begin_text().set_font(FONT, short(*size));
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, short(left), short(centre.y + BASELINE * size)]);
            content.show(Str(&codes)).end_text();
        }
    }
}

fn shares(Colour(parts): Colour) -> [f32; 3] {
    parts.map(|part| short(f32::from(part) / 255.0))
}

fn painted(content: &mut Content, paint: &Paint, trace: impl FnOnce(&mut Content)) {
    if let Some([red, green, blue]) = paint.fill.map(shares) {
        content.set_fill_rgb(red, green, blue);
    }
    if let Some((colour, width)) = paint.stroke {
        let [red, green, blue] = shares(colour);
        content.set_stroke_rgb(red, green, blue).set_line_width(short(width));
    }
    trace(content);
    match (paint.fill, paint.stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, Some(_)) => content.stroke(),
        (None, None) => content.end_path(),
    };
}

/// PDF has no circles; four cubic arcs are within a thousandth of one.
fn circle(content: &mut Content, centre: Point, radius: f32) {
    const HANDLE: f32 = 0.552_284_8;
    let mut from = at(radius, 0.0);
    content.move_to(short(centre.x + radius), short(centre.y));
    for _ in 0..4 {
        let to = at(-from.y, from.x);
        let [first, second, end] = [from + to * HANDLE, to + from * HANDLE, to].map(|point| centre + point);
        content.cubic_to(short(first.x), short(first.y), short(second.x), short(second.y), short(end.x), short(end.y));
        from = to;
    }
    content.close_path();
}
