//! Reading a diagram as rows of cells, whatever its frame and labels.

mod frames;
mod labels;
mod legend;

use std::ops::RangeInclusive;

use self::labels::Columns;
pub use self::labels::{Run, take_columns, without_row_labels};
use self::legend::{own_kind, read_rows};
use super::cleanup::{reads_as_title, shows_cells};
use super::{Field, ParseError, Word, messages};
use crate::scene::{Glyph, Ink};

/// A kind of piece: the key that lists its cells, and the symbols that show it, the usual one first.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub key: &'static str,
    pub symbols: &'static str,
    pub ink: Ink,
}

impl Kind {
    pub fn glyph(&self) -> Glyph {
        Glyph::new(self.symbols.chars().next().unwrap_or('?'), self.ink)
    }
}

/// A cell of a diagram: which kind of piece it holds, if any, and where it stood.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    pub kind: Option<usize>,
    pub word: Word<'a>,
}

impl Cell<'_> {
    /// Whether it is an empty field of a table, with no symbol.
    pub fn is_blank(&self) -> bool {
        frames::is_blank(&self.word)
    }
}

type Rows<'a> = Vec<Vec<Cell<'a>>>;

/// A diagram's cells, top row first, and its labels.
pub struct Drawn<'a> {
    pub rows: Rows<'a>,
    pub row_labels: Option<Run>,
    pub(super) columns: Vec<Columns<'a>>,
}

impl<'a> Drawn<'a> {
    pub fn widths(&self) -> Vec<usize> {
        self.rows.iter().map(Vec::len).collect()
    }

    /// The rows from the first label to the last.
    pub fn in_order(mut self) -> Rows<'a> {
        if self.row_labels == Some(Run::DownToOne) {
            self.rows.reverse();
        }
        self.rows
    }

    /// Refuses labels for more or fewer columns than there are.
    pub fn check_columns(&self, widths: RangeInclusive<usize>) -> Result<(), ParseError> {
        match self.columns.iter().find(|columns| !widths.contains(&columns.count)) {
            Some(columns) => Err(columns.line.trim().error(messages::columns_differ(columns.count, *widths.start()))),
            None => Ok(()),
        }
    }

    fn spell(&self, kinds: &[Kind]) -> String {
        let symbol = |cell: &Cell| cell.kind.map_or('.', |kind| kinds[kind].glyph().symbol);
        self.rows.iter().map(|row| row.iter().map(symbol).collect::<String>()).collect::<Vec<_>>().join("/")
    }
}

/// Reads a diagram. On a board `of_lines`, dashes always join points and are never cells. Where the labels could also
/// be cells, `fits` picks the reading: it is given the number of cells in each row.
pub fn read_cells<'a>(
    field: &'a Field,
    kinds: &[Kind],
    of_lines: bool,
    fits: &dyn Fn(&[usize]) -> bool,
) -> Result<Drawn<'a>, ParseError> {
    let mut lines = frames::lines(field)?;
    let columns = take_columns(&mut lines, &|symbol| own_kind(kinds, symbol).is_some());
    let joined = of_lines || frames::is_joined(&lines, own_kind(kinds, '+').is_some());
    let rows = frames::rows(&lines, joined);
    if rows.is_empty() {
        return Err(field.error(messages::diagram_empty()));
    }
    let read = |row_labels: Option<Run>, rows: &[Word<'a>]| {
        let (count, mut rows) = (rows.len(), read_rows(field, rows, kinds, joined, frames::is_open(&lines))?);
        if row_labels.is_some() && rows.len() < count {
            return Err(field.error(messages::spaces_for_cells()));
        }
        // The bar after a row's label opens no box.
        let has_spare_box =
            |columns: &Columns| rows.iter().all(|row| row.len() == columns.count + 1 && row[0].is_blank());
        if row_labels.is_some() && columns.first().is_some_and(has_spare_box) {
            rows.iter_mut().for_each(|row| _ = row.remove(0));
        }
        Ok(Drawn { rows, row_labels, columns: columns.clone() })
    };
    let suits =
        |drawn: &Drawn| fits(&drawn.widths()) && columns.iter().all(|columns| drawn.widths().contains(&columns.count));
    let drawn = match (without_row_labels(&rows).map(|(run, rows)| read(Some(run), &rows)), read(None, &rows)) {
        (Some(Ok(labelled)), Ok(bare)) if suits(&labelled) && suits(&bare) => {
            Err(field.error(messages::two_readings(&labelled.spell(kinds), &bare.spell(kinds))))
        }
        (Some(_), Ok(bare)) if suits(&bare) => Ok(bare),
        (Some(labelled), _) => labelled,
        (None, bare) => bare,
    };
    let is_text = |row: &&Word| reads_as_title(row.text) && row.text.trim().contains(' ') && !shows_cells(row);
    drawn.map_err(|error| rows.iter().find(is_text).map_or(error, |row| row.trim().error(messages::text_in_diagram())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::{BLACK, Lines, Records, WHITE};

    fn read(diagram: &str, kinds: &[Kind]) -> Result<String, String> {
        let keys = Records::new(Lines::of_text(&format!("board:\n{diagram}")), None).next().unwrap().keys.unwrap();
        let drawn = read_cells(&keys.fields[0], kinds, false, &|_| true).map_err(|error| error.cause.to_string())?;
        Ok(drawn.spell(kinds))
    }

    #[test]
    fn frames_labels_and_symbols_make_no_difference() {
        for diagram in [
            "X.O/.X./...",
            "  A B C\n3 ● _ ○ 3\n2 _ ● _ 2\n1 _ _ _ 1\n  A B C",
            "+-------+\n| B . W |\n| . B . |\n| . . . |\n+-------+\n  1 2 3",
            "p.b\n.p.\n...",
            " x |   | o \n---+---+---\n   | x |   \n---+---+---\n   |   |   ",
            ",a,b,c\n3,X,,O\n2,,X,\n1,,,",
        ] {
            assert_eq!(read(diagram, &[BLACK, WHITE]).as_deref(), Ok("X.O/.X./..."), "{diagram}");
        }
    }

    #[test]
    fn labels_that_could_be_cells_show_both_readings() {
        let lights = ["G1", "Y2", "R3"].map(|symbols| Kind { symbols, ..BLACK });
        let error = read("3 . . .\n2 . . .\n1 . . .", &lights).unwrap_err();
        assert!(error.contains(".../.../...") && error.contains("R.../Y.../G..."), "{error}");
        assert_eq!(read("3 . . .\n2 . . .\n1 . . .\na b c", &lights).as_deref(), Ok(".../.../..."));
    }
}
