//! Laying positions out on pages, in points.

use std::io;

use super::{Contents, Illustration, Sheet};
use crate::render::messages;
use crate::scene::{Colour, Picture, Point, at};

const A4: Point = at(595.28, 841.89);
const MARGIN: f32 = 46.0;
const GAP: f32 = 18.0;
const COLUMNS: usize = 2;
/// This makes a cell a centimetre wide.
const POINTS_A_UNIT: f32 = 28.35;
/// The cells of a small board are enlarged no further than this.
const LARGEST_UNIT: f32 = 40.0;
/// Boards more units across than this would be cramped three to a column.
const LARGE_BOARD: f32 = 13.0;

/// Gives `print` each page with its size. A lone position is cropped, to be placed in another document.
pub fn each_page(sheet: Sheet, print: &mut dyn FnMut(Picture, Point) -> io::Result<()>) -> io::Result<()> {
    let Sheet { contents: Contents { problems, answers, tallest }, illustrations, lang } = sheet;
    if (problems, answers) == (1, 0)
        && let Some(alone) = illustrations.next()
    {
        let ((framed, size), mut page) = (alone?.framed(), Picture::default());
        page.include(&framed, POINTS_A_UNIT, Point::default());
        return print(page, size * POINTS_A_UNIT);
    }
    let rows = if problems <= 4 || tallest > LARGE_BOARD { 2 } else { 3 };
    let mut number = 0;
    for (count, heading) in [(problems, ""), (answers, messages::answers().get(lang))] {
        for before in (0..count).step_by(COLUMNS * rows) {
            let shown = illustrations.take((COLUMNS * rows).min(count - before)).collect::<io::Result<Vec<_>>>()?;
            let mut page = page(&shown, before, rows, heading);
            number += 1;
            page.label(at(A4.x / 2.0, A4.y - MARGIN / 1.6), number, 9.0, Colour::SLATE);
            print(page, A4)?;
        }
    }
    Ok(())
}

fn page(shown: &[Illustration], before: usize, rows: usize, heading: &str) -> Picture {
    const TITLE_SIZE: f32 = 11.0;
    const CAPTION_SIZE: f32 = 9.0;
    let mut page = Picture::default();
    page.paragraph(heading, at(A4.x / 2.0, MARGIN / 2.5), A4.x, 15.0, Colour::BLACK);
    let pitch = at((A4.x - 2.0 * MARGIN + GAP) / COLUMNS as f32, (A4.y - 2.0 * MARGIN + GAP) / rows as f32);
    let room = pitch - at(GAP, GAP);
    for (index, Illustration { title, caption, picture }) in shown.iter().enumerate() {
        let top =
            at(MARGIN + pitch.x * (index % COLUMNS) as f32 + room.x / 2.0, MARGIN + pitch.y * (index / COLUMNS) as f32);
        let below_title =
            page.paragraph(&format!("{}. {title}", before + index + 1), top, room.x, TITLE_SIZE, Colour::BLACK);
        let caption_height =
            Picture::default().paragraph(caption, Point::default(), room.x, CAPTION_SIZE, Colour::SLATE);
        let (low, high) = picture.extent();
        let height = top.y + room.y - below_title - (caption_height + CAPTION_SIZE / 2.0);
        let scale = LARGEST_UNIT.min(room.x / (high.x - low.x)).min(height / (high.y - low.y));
        page.include(picture, scale, at(top.x, below_title) - at((low.x + high.x) / 2.0, low.y) * scale);
        let below_picture = below_title + (high.y - low.y) * scale + CAPTION_SIZE / 2.0;
        page.paragraph(caption, at(top.x, below_picture), room.x, CAPTION_SIZE, Colour::SLATE);
    }
    page
}
