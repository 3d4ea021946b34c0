//! One line of text as a row of cells, whatever stands between them.

use super::cells::{is_blank, marks, read_cell, value};
use super::fields::uncommented;
use super::frame::{BARS, Border, is_frame};
use crate::games::puzzles::sudoku::{Alphabet, Shape};
use crate::notation::Word;
use crate::notation::cleanup::DELIMITERS;

/// What stands between the cells of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Nothing that matters: each symbol or number is a cell.
    Free,
    /// A spreadsheet's delimiter. An empty field is a blank.
    Fields(char),
    /// A table's bars. An empty field is a blank.
    Table,
}

pub struct Row<'a> {
    pub text: Word<'a>,
    pub cells: Vec<Word<'a>>,
    pub layout: Layout,
    /// What separates it from the row before.
    pub above: Border,
}

impl<'a> Row<'a> {
    /// No line with more cells than this is part of a puzzle, so the rest are not kept.
    pub const LONGEST: usize = 1000;
    /// The widest row has 25 cells, a label and a last delimiter.
    pub const WIDEST: usize = 27;

    /// Returns `None` for a line that is blank, or only part of a frame, or the names of a spreadsheet's columns.
    pub fn new(line: Word<'a>) -> Option<Self> {
        let text = uncommented(line);
        let is_rule =
            text.text.contains(['-', '=']) && text.text.chars().all(|symbol| is_frame(symbol) || "-*".contains(symbol));
        let is_outline = text.text.contains("---") && !text.text.contains(char::is_alphanumeric);
        if is_rule || is_outline || names_columns(text) {
            return None;
        }
        let (cells, layout) = fields(text).or_else(|| table(text)).unwrap_or_else(|| (free(text), Layout::Free));
        (!cells.is_empty()).then_some(Self { text, cells, layout, above: Border::default() })
    }

    /// Reads a line that looks like a rule, but has just a dash for each cell of an empty row.
    pub fn of_dashes(text: Word<'a>, side: usize) -> Option<Self> {
        let cells = free(text);
        let is_row = cells.len() == side && cells.iter().all(|cell| cell.text.starts_with('-'));
        let row = Self { text, cells, layout: Layout::Free, above: Border::default() };
        (is_row && !text.text.contains('+')).then_some(row)
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.text.is_empty())
    }

    /// Whether this is meant as cells, perhaps with a typo, and not as words.
    pub fn is_cells(&self) -> bool {
        let all = self.cells.len();
        let is_letter = |cell: &str| cell.starts_with(char::is_alphabetic) && !is_blank(cell);
        let letters = self.cells.iter().filter(|cell| is_letter(cell.text)).count();
        let unreadable = self.cells.iter().filter(|cell| !is_cell(cell)).count();
        // Beside figures, letters are digits only in the large grids.
        let most_letters = if all < 12 { all / 4 } else { all * 3 / 4 };
        let is_usual = letters <= most_letters && unreadable <= 1 + all / 10;
        (all >= 3 || self.layout == Layout::Fields('\t')) && is_usual || self.is_lettered() || are_marks(&self.cells)
    }

    /// Whether its digits are all letters, which are not just `A B C…` over the columns.
    fn is_lettered(&self) -> bool {
        unlabelled(&self.cells).is_some_and(|(side, cells)| {
            let digits = || cells.iter().map(|cell| read_cell(cell.text, Alphabet::LETTERS, side));
            let are_labels = digits().is_sorted_by(|earlier, later| earlier.flatten().is_some() && earlier < later);
            digits().all(|digit| digit.is_some()) && !are_labels
        })
    }
}

fn is_cell(word: &Word) -> bool {
    value(word.text).is_some() || marks(word.text, Alphabet::USUAL, 9).is_some()
}

/// The side of the grid that these cells are a row or the whole of, and the cells without any label.
fn unlabelled<'a>(cells: &'a [Word<'a>]) -> Option<(usize, &'a [Word<'a>])> {
    let side =
        |cells: &'a [Word]| Some((Shape::with_side(cells.len()).or(Shape::with_area(cells.len()))?.side(), cells));
    side(cells).or_else(|| side(cells.get(1..)?))
}

/// Whether these are the cells of a pencil-mark grid, each a list of candidates.
fn are_marks(cells: &[Word]) -> bool {
    unlabelled(cells).is_some_and(|(side, cells)| {
        let are_all = |alphabet| cells.iter().all(|cell| marks(cell.text, alphabet, side).is_some());
        cells.iter().any(|cell| cell.text.len() > 1) && Alphabet::ALL.into_iter().any(are_all)
    })
}

/// Whether the line has names such as `c1, c2…` or `r1c1, r1c2…`, perhaps after an `id`, or more consecutive numbers
/// than a row has cells.
pub fn names_columns(line: Word) -> bool {
    let names = || line.split(is_frame).map(|name| name.text).filter(|name| !name.is_empty());
    let is_name =
        |name: &&str| name.len() < 16 && name.starts_with(char::is_alphabetic) && name.ends_with(char::is_numeric);
    let (all, named) = (names().count(), names().filter(is_name).count());
    let counts_from = |first| names().map(|name| name.parse().ok()).eq((first..first + all).map(Some));
    let are_names = all >= 4 && named + 2 >= all && names().all(|name| name.starts_with(char::is_alphabetic));
    are_names && line.text.contains(DELIMITERS) || all > Row::WIDEST && (counts_from(0) || counts_from(1))
}

/// Reads a spreadsheet's row, or a program's array.
fn fields(line: Word) -> Option<(Vec<Word>, Layout)> {
    let is_array = line.text.contains(['[', '{', '(']);
    let line = if is_array { line.part(line.text.trim().trim_end_matches(',')) } else { line };
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| line.text.matches(delimiter).count())?;
    let cells = separate(line.split(|symbol| symbol == delimiter))?;
    (cells.len() > 1).then_some((cells, Layout::Fields(delimiter)))
}

/// Reads a row with a bar between every two cells.
fn table(line: Word) -> Option<(Vec<Word>, Layout)> {
    let is_bar = |symbol| BARS.contains(symbol);
    let inside = line.text.trim().strip_prefix(is_bar).and_then(|rest| rest.strip_suffix(is_bar));
    let cells = separate(inside.map_or(line, |inside| line.part(inside)).split(is_bar))?;
    // Two symbols between the bars of a small grid are a box, not a number or a wide blank.
    let has_boxes = cells.len() < 6 && cells.iter().any(|cell| cell.text.len() == 2);
    (cells.len() >= 4 && !has_boxes).then_some((cells, Layout::Table))
}

/// The fields, if each is one cell. One that is not may stand among digits, to be reported as a typo.
fn separate<'a>(fields: impl Iterator<Item = Word<'a>>) -> Option<Vec<Word<'a>>> {
    let cells: Vec<Word> =
        fields.take(Row::LONGEST).map(|field| field.part(field.text.trim_matches(is_frame))).collect();
    let long = cells.iter().filter(|cell| value(cell.text).is_none() && cell.text.chars().count() > 1).count();
    let may_be_typo = cells.len() >= 6 && cells.iter().any(|cell| value(cell.text).flatten().is_some());
    (long <= usize::from(may_be_typo)).then_some(cells)
}

/// Reads a row with no delimiters. Each word is a cell if that makes a row of numbers or of pencil marks, and otherwise
/// each symbol is.
fn free(line: Word) -> Vec<Word> {
    let words: Vec<Word> = line.split(is_frame).filter(|word| !word.text.is_empty()).take(Row::LONGEST).collect();
    let symbols: Vec<Word> =
        words.iter().flat_map(|word| word.chars()).map(|(_, word)| word).take(Row::LONGEST).collect();
    // Beside a narrow blank, a wide one is a typo. In a large grid, `0` may be a digit.
    let blanks = || words.iter().filter(|word| is_blank(word.text) && (word.text != "0" || words.len() < 12));
    let has_blank = |width| blanks().any(|word| word.text.chars().count() == width);
    let is_wide = words.len() == 9 || words.iter().all(|word| word.text.len() == 2 || is_blank(word.text));
    let fills_a_row = Shape::with_side(words.len()).is_some() && is_wide && words.iter().all(is_cell);
    let are_numbers = words.len() >= 12 && words.iter().all(|word| value(word.text).is_some());
    if are_marks(&words) || (fills_a_row || are_numbers) && !(has_blank(1) && has_blank(2)) { words } else { symbols }
}
