//! The letters and numbers round a diagram. They count as labels only if the whole sequence is there.

use super::frames::{is_drawn, is_frame};
use crate::notation::Word;
use crate::notation::cleanup::DELIMITERS;

/// How labels run, from the top or from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    DownToOne,
    FromOne,
    FromZero,
    Letters,
    /// As in Go.
    LettersWithoutI,
}

impl Run {
    fn label(self, index: usize, count: usize) -> String {
        let letter = |index: usize| ('a'..='z').nth(index).unwrap_or('\0').to_string();
        match self {
            Self::DownToOne => (count - index).to_string(),
            Self::FromOne => (index + 1).to_string(),
            Self::FromZero => index.to_string(),
            Self::Letters => letter(index),
            Self::LettersWithoutI => letter(index + usize::from(index >= 8)),
        }
    }
}

/// A line of labels above or below the rows.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub run: Run,
    pub count: usize,
    pub line: Word<'a>,
}

/// Removes the first and last lines with text, where they are labels and could not be pieces.
pub fn take_columns<'a>(lines: &mut Vec<Word<'a>>, is_piece: &dyn Fn(char) -> bool) -> Vec<Columns<'a>> {
    const MOST: usize = 40;
    let read = |line: Word<'a>| {
        let text: String = line.folded().chars().filter(|&symbol| !is_frame(symbol)).collect();
        let columns = |run: Run| {
            let mut rest = text.as_str();
            let labels = (0..MOST).map_while(|index| rest.strip_prefix(&run.label(index, 0)).map(|after| rest = after));
            Some(Columns { run, count: labels.count(), line }).filter(|_| rest.is_empty())
        };
        // A lone digit is the label of an empty row.
        let is_row = matches!(&*text, "0" | "1") || text.chars().all(is_piece);
        let runs = [Run::Letters, Run::LettersWithoutI, Run::FromOne, Run::FromZero];
        if is_row { None } else { runs.into_iter().find_map(columns) }
    };
    let mut take = |from_the_end: bool| {
        let mut with_text = (0..lines.len()).filter(|&index| !is_drawn(&lines[index]));
        let index = if from_the_end { with_text.next_back() } else { with_text.next() }?;
        read(lines[index]).inspect(|_| _ = lines.remove(index))
    };
    [take(true), take(false)].into_iter().flatten().collect()
}

/// The rows without their labels, if these make a whole run on either side or both.
pub fn without_row_labels<'a>(rows: &[Word<'a>]) -> Option<(Run, Vec<Word<'a>>)> {
    let strip = |run: Run, rows: &[Word<'a>], cut: fn(&'a str, &str) -> Option<&'a str>| {
        let cut = |(index, row): (usize, &Word<'a>)| {
            let label = run.label(index, rows.len());
            cut(row.text, &label).or_else(|| cut(row.text, &label.to_uppercase())).map(|rest| row.part(rest))
        };
        rows.iter().enumerate().map(cut).collect::<Option<Vec<_>>>()
    };
    let runs = [Run::DownToOne, Run::FromOne, Run::FromZero, Run::Letters];
    runs.into_iter().take(if rows.len() > 1 { 4 } else { 1 }).find_map(|run| {
        let left = strip(run, rows, |row, label| {
            let rest = row.trim_start_matches(is_frame).strip_prefix(label)?;
            // In `1. X O .` the first dot is no cell.
            Some(rest.strip_prefix([',', ';', '\t', ':']).or(rest.strip_prefix(". ")).unwrap_or(rest))
        });
        let right = strip(run, left.as_deref().unwrap_or(rows), |row, label| {
            row.trim_end_matches(is_frame).strip_suffix(label).map(|rest| rest.strip_suffix(DELIMITERS).unwrap_or(rest))
        });
        right.or(left).map(|rows| (run, rows))
    })
}
