//! What stands round a grid's cells: the frame, which shows its boxes, and the labels and spare fields of its margins.

use super::cells::value;
use super::messages;
use super::row::{Layout, Row};
use crate::games::puzzles::sudoku::Shape;
use crate::notation::{self, Keys, ParseError, Word};

pub const BARS: &str = "|!¦│┃║";

pub fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace()
        || BARS.contains(symbol)
        || "+=:,;/[](){}\"'`".contains(symbol)
        || ('\u{2500}'..='\u{257F}').contains(&symbol)
}

/// What stands between two cells, or two rows.
#[derive(Clone, Copy, Default)]
pub struct Border {
    /// How heavy a line is drawn there.
    weight: usize,
    /// How many spaces, or blank lines.
    space: usize,
}

impl Border {
    /// Adds a line that stands between two rows.
    pub fn add(&mut self, line: &str) {
        if !line.contains(char::is_alphanumeric) && !line.starts_with('#') {
            self.weight += weight(line, ["·┄┈╌", "-─", "=═━"]);
            self.space += usize::from(line.trim().is_empty());
        }
    }

    fn between(row: Word, cells: &[Word]) -> Self {
        let start = |cell: Word| cell.text.as_ptr() as usize - row.text.as_ptr() as usize;
        let gap = row.text.get(start(cells[0]) + cells[0].text.len()..start(cells[1])).unwrap_or_default();
        let weight = weight(gap, [":¦┆┊", "|!│", "┃║"]) + usize::from(gap.contains("||"));
        Self { weight, space: gap.len() }
    }
}

fn weight(text: &str, light_to_heavy: [&str; 3]) -> usize {
    let is_drawn = |strokes: &&str| text.contains(|symbol| strokes.contains(symbol));
    light_to_heavy.iter().rposition(is_drawn).map_or(0, |rank| rank + 1)
}

/// The positions of the borders of greatest `size`, counted in cells or rows. There are none if all are alike.
fn cuts(borders: &[Border], size: fn(&Border) -> usize) -> Vec<usize> {
    let (least, most) = (borders.iter().map(size).min(), borders.iter().map(size).max());
    (1..=borders.len()).filter(|&cut| least != most && Some(size(&borders[cut - 1])) == most).collect()
}

/// The borders in a square grid: along each row, and between the rows.
pub struct Frame<'a> {
    rows: &'a [Row<'a>],
    across: Vec<Vec<Border>>,
    down: Vec<Border>,
}

impl<'a> Frame<'a> {
    pub fn new(rows: &'a [Row]) -> Self {
        let along = |row: &Row| row.cells.windows(2).map(|pair| Border::between(row.text, pair)).collect();
        Self { rows, across: rows.iter().map(along).collect(), down: rows[1..].iter().map(|row| row.above).collect() }
    }

    /// The boxes that its lines draw, if it has lines. Some may be left out, but each must run between boxes.
    pub fn drawn(&self) -> Result<Option<Shape>, ParseError> {
        let side = self.rows.len();
        let period = |cuts: &[usize]| {
            let divides = |period: &usize| cuts.iter().chain([&side]).all(|cut| cut.is_multiple_of(*period));
            (1..=*cuts.first()?).rfind(divides)
        };
        let across: Vec<Vec<usize>> = self.across.iter().map(|row| cuts(row, |border| border.weight)).collect();
        let mut down = cuts(&self.down, |border| border.weight);
        // A Markdown table has a rule under its first row.
        down.retain(|&cut| cut > 1);
        let (width, height) = (period(&across.concat()), period(&down));
        let suits = |shape: &Shape| {
            shape.side() == side
                && width.is_none_or(|width| width == shape.box_width())
                && height.is_none_or(|height| height == shape.box_height())
        };
        let odd_row = self.rows[across.iter().position(|cuts| *cuts != across[0]).unwrap_or(0)].text;
        let shape = Shape::all().find(suits).ok_or_else(|| odd_row.trim().error(messages::odd_frame()))?;
        Ok(width.or(height).map(|_| shape))
    }

    /// The boxes that spaces or blank lines set apart. Those are often typos, so only a perfect pattern counts.
    pub fn spaced(&self) -> Option<Shape> {
        let side = self.rows.len();
        let parts_every =
            |step, borders| cuts(borders, |border| border.space).into_iter().eq((step..side).step_by(step));
        let shapes = || Shape::all().filter(|shape| shape.side() == side);
        let by_columns = shapes().find(|shape| self.across.iter().all(|row| parts_every(shape.box_width(), row)));
        by_columns.or_else(|| shapes().find(|shape| parts_every(shape.box_height(), &self.down)))
    }
}

/// The shape that these rows show, allowing for a column of labels and for a typo in some row.
pub fn likeliest_shape(rows: &[Row]) -> Shape {
    let widths = || rows.iter().map(|row| row.cells.len());
    let width = match rows[0].layout {
        Layout::Fields('\t') => widths().max(),
        _ => widths().max_by_key(|&width| widths().filter(|&other| other == width).count()),
    };
    let width = width.unwrap_or(0);
    Shape::with_side(width).unwrap_or_else(|| nearest(|shape| shape.side().abs_diff(width)))
}

pub fn nearest(distance: impl Fn(&Shape) -> usize) -> Shape {
    Shape::USUAL.into_iter().min_by_key(distance).unwrap_or(Shape::NINE)
}

/// Takes off labels, and the spare empty rows of a spreadsheet or the empty heading of a table.
pub fn drop_margins(rows: &mut Vec<Row>, side: usize) {
    if rows.len() > side && is_run_of_labels(rows[0].cells.iter().filter(|cell| !cell.text.is_empty()), side) {
        rows.remove(0);
    }
    while rows.len() > side && rows[0].layout != Layout::Table && rows.pop_if(|row| row.is_empty()).is_some() {}
    while rows.len() > side && rows[0].is_empty() {
        rows.remove(0);
    }
    if rows.iter().all(|row| row.cells.len() > side) && is_run_of_labels(rows.iter().map(|row| &row.cells[0]), side) {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// Whether these are `1 2 3…`, `0 1 2…` or `a b c…`, as many as `side`. Players often leave out `i`.
fn is_run_of_labels<'a>(cells: impl Iterator<Item = &'a Word<'a>> + Clone, side: usize) -> bool {
    let numbers = cells.map(|cell| value(cell.text).map(|digit| digit.map_or(0, |digit| digit.index() + 1)));
    const I: usize = 18;
    let without_i = (10..).filter(|&letter| letter != I).take(side).map(Some);
    numbers.clone().eq(without_i)
        || [0, 1, 10].into_iter().any(|first| numbers.clone().eq((first..first + side).map(Some)))
}

/// Makes a row `side` cells long, where only empty fields at its end are spare or missing.
pub fn fit(row: &mut Row, side: usize, keys: &Keys) -> Result<(), ParseError> {
    while row.cells.len() > side && row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
    if row.cells.len() < side && row.layout == Layout::Fields('\t') {
        // Editors strip the tabs that end a line.
        keys.warn(messages::short_row_filled(row.cells.len(), side));
        row.cells.resize(side, row.text.slice(0..0));
    }
    match row.cells.len() {
        length if length == side => Ok(()),
        length => Err(row.cells[side.min(length - 1)].error(notation::messages::row_length(length, side))),
    }
}
