//! Telling a diagram's rows from the lines drawn round and between them, and cutting a table into its boxes.

use crate::notation::{Field, ParseError, Word, messages};

pub const DOTS: &str = ".·";
/// The symbols at which lines meet. Within a row, each stands for an empty point.
pub const CROSSINGS: &str = "+┌┬┐├┼┤└┴┘";
pub const DASHES: &str = "-–—─";
const STROKES: &str = "-–—─═━=_:";
const BARS: &str = "|│";
const MOST_ROWS: usize = 200;
const LONGEST_ROW: usize = 4_000;

pub fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '|' | '/' | '\\' | '[' | ']' | '(' | ')' | ',' | ';' | '"')
        || ('─'..='╿').contains(&symbol) && !CROSSINGS.contains(symbol)
}

fn holds(line: &Word, symbols: &str) -> bool {
    line.text.contains(|symbol| symbols.contains(symbol))
}

pub fn any_holds(lines: &[Word], symbols: &str) -> bool {
    lines.iter().any(|line| holds(line, symbols))
}

/// Whether a line has no piece, dot or label, and so may be a frame.
pub fn is_drawn(line: &Word) -> bool {
    let is_ink = |symbol| symbol == '*' || STROKES.contains(symbol) || CROSSINGS.contains(symbol);
    line.text.chars().all(|symbol| is_frame(symbol) || is_ink(symbol))
}

pub fn is_blank(line: &Word) -> bool {
    line.text.chars().all(is_frame)
}

/// The lines of a diagram. On one line, `/` separates them.
pub fn lines(field: &Field) -> Result<Vec<Word<'_>>, ParseError> {
    let on_one_line = field.rows().nth(1).is_none();
    let tabs = tabs_of_table(field);
    let is_row = |row: &Word| !row.text.trim().is_empty() || Some(row.text.matches('\t').count()) == tabs;
    let rows = field.parts.iter().flat_map(|row| row.word().split(move |symbol| on_one_line && symbol == '/'));
    let rows: Vec<Word> = rows.filter(is_row).take(2 * MOST_ROWS + 1).collect();
    if rows.len() > 2 * MOST_ROWS || rows.iter().any(|row| row.text.len() > LONGEST_ROW) {
        return Err(field.error(messages::diagram_too_big()));
    }
    Ok(rows)
}

/// The tabs in each row of a table whose empty cells are blank. There, a line of tabs alone is an empty row.
fn tabs_of_table(field: &Field) -> Option<usize> {
    let tabs = |row: Word| row.text.matches('\t').count();
    let usual = tabs(field.rows().next()?);
    let is_table = field.rows().all(|row| tabs(row) == usual && !holds(&row, "._·+-"));
    (is_table && (usual >= 2 || usual == 1 && field.rows().any(|row| row.text.trim_end().contains('\t'))))
        .then_some(usual)
}

/// Whether dashes join the points, as on a Go board, and are not empty cells.
pub fn is_joined(lines: &[Word], plus_is_a_piece: bool) -> bool {
    let (drawn, sure): (Vec<Word>, Vec<Word>) = lines.iter().copied().partition(is_drawn);
    let has_points = any_holds(&sure, DOTS) || any_holds(&sure, CROSSINGS) && !plus_is_a_piece;
    any_holds(&sure, DASHES) && (has_points || !any_holds(&sure, BARS) && any_holds(&drawn, "+|│"))
}

/// Whether two of its symbols run together into a line.
fn has_stroke(line: &Word) -> bool {
    let is_ink = |symbol: char| symbol == '─' || !is_frame(symbol);
    let mut pairs = line.text.chars().zip(line.text.chars().skip(1));
    pairs.any(|(one, next)| is_ink(one) && is_ink(next) && (STROKES.contains(one) || STROKES.contains(next)))
}

/// Those of `lines` that are rows of cells. A line of dashes or underscores counts only if the other rows show their
/// empty cells in the same way.
pub fn rows<'a>(lines: &[Word<'a>], joined: bool) -> Vec<Word<'a>> {
    let sure: Vec<Word> =
        lines.iter().copied().filter(|line| !is_drawn(line) || !has_stroke(line) && !is_blank(line)).collect();
    let count = |line: &Word| line.text.chars().filter(|symbol| !symbol.is_whitespace()).count();
    let is_packed = sure.iter().all(|row| !row.text.trim_matches(is_frame).contains(is_frame));
    let has_bars = any_holds(lines, BARS);
    let is_row = |line: &Word| {
        let as_cells = |stroke: &str| {
            let packed_alike = is_packed && holds(line, BARS) == has_bars;
            line.text.chars().all(|symbol| is_frame(symbol) || stroke.contains(symbol))
                && match any_holds(&sure, stroke) {
                    true => packed_alike || sure.iter().any(|row| count(row) == count(line)),
                    false => packed_alike && !any_holds(&sure, "._·+*"),
                }
        };
        match is_drawn(line) {
            false => true,
            true if joined => (holds(line, CROSSINGS) || holds(line, "*_")) && !any_holds(&sure, DOTS),
            true if holds(line, "─═━\\") => false,
            true => !has_stroke(line) || as_cells("-") || as_cells("_"),
        }
    };
    let bands: Vec<&[Word]> = lines.split(|line| !is_row(line)).collect();
    // Boxes may be several lines high, and the heading of a Markdown table may be left blank.
    let is_boxed = bands.len() > 2 && bands.iter().filter(|band| !band.is_empty()).count() > 1;
    let has_blank_heading = matches!(bands[..], [[heading], [_, _, ..]] if is_blank(heading));
    let rows_of = |band: &&[Word<'a>]| {
        let filled: Vec<Word> = band.iter().copied().filter(|line| !is_boxed || !is_blank(line)).collect();
        if filled.is_empty() { band.first().copied().into_iter().collect() } else { filled }
    };
    bands.iter().skip(usize::from(has_blank_heading)).flat_map(rows_of).collect()
}

/// In a table, a blank box is an empty cell.
type Table<'a> = Vec<Vec<Word<'a>>>;

/// Whether the grid has no frame at its sides, as `---+---+---` shows.
pub fn is_open(lines: &[Word]) -> bool {
    let is_dash = |symbol| DASHES.contains(symbol);
    let mut rules = lines.iter().filter(|line| is_drawn(line)).map(|line| line.text.trim());
    rules.any(|rule| {
        rule.starts_with(is_dash) && rule.ends_with(is_dash) && rule.contains(|symbol| CROSSINGS.contains(symbol))
    })
}

/// The rows cut into boxes, if they form a table. Boxes matter only where no symbol stands for an empty cell.
pub fn boxes<'a>(rows: &[Word<'a>], is_open: bool) -> Option<Table<'a>> {
    // Underscores may be the boxes' floors.
    let has_floors = any_holds(rows, "_");
    let separators: &[char] = if has_floors { &['|', '│'] } else { &[',', ';', '\t', '|', '│', ']'] };
    let has_one_symbol = |word: &Word| {
        word.text.split(is_frame).filter(|part| !part.is_empty()).count() < 2
            && word.text.chars().filter(|&symbol| !is_frame(symbol) && symbol != '_').count() < 2
    };
    let tables =
        separators.iter().filter(|_| !any_holds(rows, ".·+-")).filter_map(|&separator| cut(rows, separator, is_open));
    tables.filter(|table| table[0].len() > 1 || !has_floors).find(|table| table.iter().flatten().all(has_one_symbol))
}

/// The rows cut at `separator`, if each has as many. Bars at both ends of every row are a frame, unless there are
/// just two, as in noughts and crosses.
fn cut<'a>(rows: &[Word<'a>], separator: char, is_open: bool) -> Option<Table<'a>> {
    let table: Table = rows.iter().map(|row| row.split(|symbol| symbol == separator).collect()).collect();
    let width = table.first()?.len();
    let is_margin = |column: usize| table.iter().all(|row| row[column].text.trim().is_empty());
    let may_be_framed = width > 3 && !is_open || width == 3 && (rows.len() != 3 || any_holds(rows, "_"));
    let inside = match separator {
        _ if width < 2 || table.iter().any(|row| row.len() != width) => return None,
        ']' => is_margin(width - 1).then_some(0..width - 1)?,
        '|' | '│' if may_be_framed && is_margin(0) && is_margin(width - 1) => 1..width - 1,
        _ => 0..width,
    };
    Some(table.iter().map(|row| row[inside.clone()].to_vec()).collect())
}
