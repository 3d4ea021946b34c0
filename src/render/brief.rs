//! The lines of `--brief`, which never change with the language.

use super::harmless;
use crate::position::{Entry, GamePosition};
use crate::report::{GameReport, PuzzleReport, Solution};

/// Fields between tabs, with `-` for what is not known.
pub fn line(source: &str, fields: &[Option<String>]) -> String {
    fields.iter().fold(harmless(source).into_owned(), |line, field| line + "\t" + field.as_deref().unwrap_or("-"))
}

pub fn game(source: &str, game: &GamePosition, report: &GameReport) -> String {
    let verdict = &report.verdict;
    let score = verdict.score.map(|score| score.to_string());
    let measure = score.or(verdict.value.clone()).or(verdict.length.map(|length| length.to_string()));
    let winner = verdict.outcome.map(|outcome| game.outcome_name(outcome).to_owned());
    line(source, &[winner, report.line.first().map(|mv| mv.name.clone()), measure])
}

pub fn puzzle(report: &PuzzleReport) -> String {
    match &report.solution {
        Some(Solution::Cuts { pieces, .. }) => pieces.to_string(),
        _ if report.solutions > 1 => "multiple".to_owned(),
        _ if report.stopped && !report.complete => "undecided".to_owned(),
        Some(Solution::Digits(digits)) => digits.clone(),
        Some(Solution::Rows(rows)) => rows.join("/"),
        None => "none".to_owned(),
    }
}

/// In the place of a result of `solve`.
pub fn error(source: &str, entry: Option<&Entry>) -> String {
    let error = "error".to_owned();
    if entry.is_some_and(Entry::is_puzzle) { error } else { line(source, &[Some(error), None, None]) }
}
