//! How many lines of a file a grid takes.

use std::ops::Range;

use super::cells::value;
use super::frame::likeliest_shape;
use super::line_kind::{LineKind, classify};
use super::row::Row;
use super::sukaku;
use crate::games::puzzles::sudoku::Shape;
use crate::notation::{Line, Lines};

/// The most lines that a grid takes, with its frames and the first rows of the next.
const LONGEST_GRID: usize = 160;

/// The lines from `start`, if they are the 729 places of a grid's candidates. Alone, each could pass for a puzzle.
pub fn of_sukaku(lines: &mut Lines, start: usize) -> Option<Range<usize>> {
    let (shape, mut end, mut rows, mut cells, mut has_choice) = (Shape::NINE, start, 0, 0, false);
    for at in start..start + LONGEST_GRID {
        let Some(line) = lines.peek(at).filter(|line| !line.is_separator()) else { break };
        match sukaku::cells_in(line.word(), shape.side()) {
            Some(row) if !row.is_empty() && row.iter().map(|digits| digits.len()).sum::<usize>() >= row.len() => {
                (end, rows, cells) = (at + 1, rows + 1, cells + row.len());
                has_choice |= row.iter().any(|digits| digits.len() > 1);
            }
            _ if rows > 0 && matches!(classify(line), LineKind::Frame | LineKind::Blank) => {}
            _ => break,
        }
        if cells >= shape.area() {
            return (rows > 1).then_some(start..end);
        }
    }
    // Whole rows of candidates are taken even if they are too few, so that the error can say so.
    (has_choice && rows > 1 && cells == rows * shape.side()).then_some(start..end)
}

/// Whether a line of 16 cells is a row of a 16x16 grid, and not a 4x4 puzzle.
pub fn starts_sixteen_rows(lines: &mut Lines, start: usize) -> bool {
    let is_row = |line: &Line| Row::new(line.word()).is_some_and(|row| row.cells.len() == 16);
    if !lines.peek(start).is_some_and(|line| line.text.len() < 81 && is_row(line)) {
        return false;
    }
    let ahead: Vec<Line> = (start..start + 16).map_while(|at| lines.peek(at).cloned()).collect();
    let rows: Vec<Row> =
        ahead.iter().filter_map(|line| Row::new(line.word())).take_while(|row| row.cells.len() == 16).collect();
    let digits = || rows.iter().flat_map(|row| &row.cells).filter_map(|cell| value(cell.text).flatten());
    rows.len() > 1 && digits().any(|digit| digit.index() >= 4) || rows.len() == 16 && digits().next().is_none()
}

/// The lines of the grid whose first row is at `start`.
pub fn of_grid(lines: &mut Lines, start: usize) -> Range<usize> {
    let (mut rows, mut side) = (Vec::<(usize, Line)>::new(), 0);
    let (mut after_blank, mut is_double_spaced) = (false, false);
    for at in start..start + LONGEST_GRID {
        let Some(line) = lines.peek(at).filter(|_| rows.len() < 2 * side.max(4)) else { break };
        match classify(line) {
            LineKind::Blank => after_blank |= !line.is_comment(),
            LineKind::Frame => {}
            part if part == LineKind::Row || (part == LineKind::Puzzle && line.text.len() < 36) => {
                is_double_spaced |= after_blank && rows.len() == 1;
                if std::mem::take(&mut after_blank) && !continues_after_blank(&rows, is_double_spaced) {
                    break;
                }
                rows.push((at, line.clone()));
                side = shape_of(&rows).side();
            }
            _ => break,
        }
    }
    // A row or two too many are labels or a typo; a whole grid too many is the next puzzle.
    let length = if rows.len() >= 2 * side { side } else { rows.len() };
    let end = rows.get(length.wrapping_sub(1)).map_or(start, |&(at, _)| at) + 1;
    // Where rows are missing, the first or the last may be all dashes.
    let mut is_dashes =
        |&at: &usize| length < side && lines.peek(at).is_some_and(|line| Row::of_dashes(line.word(), side).is_some());
    let first = (0..start).rev().take_while(&mut is_dashes).last().unwrap_or(start);
    first..end + (end..end + side).take_while(is_dashes).count()
}

/// Whether the grid goes on after a blank line, which may stand between bands or between all rows.
fn continues_after_blank(rows: &[(usize, Line)], is_double_spaced: bool) -> bool {
    let shape = shape_of(rows);
    let has_heading = is_double_spaced && Row::new(rows[0].1.word()).is_some_and(|row| row.is_empty());
    let ends_band = [shape.box_height(), shape.box_width()].into_iter().any(|height| rows.len().is_multiple_of(height));
    rows.len() < shape.side() + usize::from(has_heading) && (is_double_spaced || ends_band)
}

fn shape_of(rows: &[(usize, Line)]) -> Shape {
    /// This many rows are enough to outvote one with a typo.
    const SAMPLE: usize = 5;
    likeliest_shape(&rows.iter().take(SAMPLE).filter_map(|(_, line)| Row::new(line.word())).collect::<Vec<_>>())
}
