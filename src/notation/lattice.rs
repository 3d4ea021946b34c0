//! Diagrams of points with lines drawn between them. What a stroke joins is found by its column.

use super::cells::{Run, take_columns, without_row_labels};
use super::{Field, ParseError, Word, messages};

const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 1_000;

/// Where a symbol stands, by the point at or before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Point,
    /// Between the point and the next in its row.
    Across,
    /// Between the point and the one below.
    Down,
    /// In the box below and to the right of the point.
    Inside,
    Outside,
}

pub struct Mark<'a> {
    pub symbol: char,
    pub word: Word<'a>,
    pub place: Place,
    pub x: usize,
    /// From the top.
    pub y: usize,
}

pub struct Lattice<'a> {
    /// Each row's first point, and its number of points. A short row is taken as centred.
    pub rows: Vec<(Word<'a>, usize)>,
    pub marks: Vec<Mark<'a>>,
    pub row_labels: Option<Run>,
    /// Whether the labels of the columns, if any, are a letter for each point.
    pub has_our_letters: bool,
}

impl<'a> Lattice<'a> {
    pub fn read(field: &'a Field, is_point: &dyn Fn(char) -> bool) -> Result<Self, ParseError> {
        let on_one_line = field.rows().nth(1).is_none();
        let lines = field.rows().map(|row| if on_one_line { row.trim() } else { row });
        let mut lines: Vec<Word> =
            lines.flat_map(|row| row.split(move |symbol| on_one_line && symbol == '/')).take(MOST_LINES + 1).collect();
        if lines.len() > MOST_LINES || lines.iter().any(|line| line.text.len() > LONGEST_LINE) {
            return Err(field.error(messages::diagram_too_big()));
        }
        // Between the rows of points, `A B` is the owners of two boxes.
        let first = lines.iter().position(|line| line.text.contains(is_point)).unwrap_or(0);
        let last = lines.iter().rposition(|line| line.text.contains(is_point)).unwrap_or(0);
        let (mut below, mut above) = (lines.split_off((last + 1).min(lines.len())), lines.drain(..first).collect());
        let columns = [take_columns(&mut above, &|_| false), take_columns(&mut below, &|_| false)].concat();
        let mut lines = [above, lines, below].concat();
        let at: Vec<usize> = (0..lines.len()).filter(|&line| lines[line].text.contains(is_point)).collect();
        let indents: Vec<usize> = lines.iter().map(|line| if on_one_line { line.column() } else { 0 }).collect();
        let labelled = without_row_labels(&at.iter().map(|&line| lines[line]).collect::<Vec<_>>())
            .filter(|(_, rows)| rows.iter().all(|row| row.text.contains(is_point)));
        labelled.iter().flat_map(|(_, rows)| rows).zip(&at).for_each(|(&row, &line)| lines[line] = row);
        let symbols = |line: usize| {
            let symbols = (lines[line].column() - indents[line]..).zip(lines[line].chars());
            symbols.filter(|(_, (symbol, _))| !symbol.is_whitespace())
        };
        let points = |&line: &usize| symbols(line).filter(|&(_, (symbol, _))| is_point(symbol)).collect::<Vec<_>>();
        let rows: Vec<_> = at.iter().map(points).collect();
        let width = rows.iter().map(Vec::len).max().ok_or_else(|| field.error(messages::diagram_empty()))?;
        let mut marks = Vec::new();
        for line in 0..lines.len() {
            let y = at.partition_point(|&row| row <= line).saturating_sub(1);
            let is_between = at[y] < line && y + 1 < rows.len();
            let guide = if is_between && rows[y + 1].len() >= rows[y].len() { &rows[y + 1] } else { &rows[y] };
            marks.extend(symbols(line).map(|(column, (symbol, word))| {
                let before = guide.partition_point(|&(point, _)| point <= column);
                let place = match (at[y] == line, before > 0 && guide[before - 1].0 == column) {
                    (true, true) => Place::Point,
                    (false, _) if !is_between => Place::Outside,
                    (false, true) => Place::Down,
                    _ if before == 0 || before == guide.len() => Place::Outside,
                    (true, false) => Place::Across,
                    (false, false) => Place::Inside,
                };
                Mark { symbol, word, place, x: before.saturating_sub(1) + (width - guide.len()) / 2, y }
            }));
        }
        Ok(Self {
            rows: rows.iter().map(|row| (row[0].1.1, row.len())).collect(),
            marks,
            row_labels: labelled.map(|(run, _)| run),
            has_our_letters: columns.iter().all(|columns| columns.run == Run::Letters && columns.count == width),
        })
    }

    /// Refuses a row that has not as many points as `expected` says, given its place from the top.
    pub fn check_rows(&self, expected: impl Fn(usize) -> usize) -> Result<(), ParseError> {
        match self.rows.iter().enumerate().find(|&(y, &(_, count))| count != expected(y)) {
            Some((y, &(first, count))) => Err(first.error(messages::row_length(count, expected(y)))),
            None => Ok(()),
        }
    }
}
