//! The next digit that a person would write, and why.

use super::diagnosis::{Misprints, obvious_contradiction};
use crate::games::puzzles::sudoku::notation::write::cell_names;
use crate::games::puzzles::sudoku::solver::Counter;
use crate::games::puzzles::sudoku::techniques::{Effect, Grader};
use crate::games::puzzles::sudoku::{Alphabet, Candidate, Grid, messages};
use crate::report::{Hint, Level};
use crate::search::{Budget, Stop};
use crate::text::Text;

/// A hint always ends in a digit. Most puzzles have no pencil marks, so a hint that only eliminated candidates would
/// come again and again.
pub fn hint(puzzle: &Grid, budget: &Budget) -> Result<Hint, Stop> {
    let solutions = Counter::usual().count(puzzle, 2, budget).finished()?.examples;
    let Some(solution) = solutions.first() else { return Ok(about_the_contradiction(puzzle, budget)) };
    let steps =
        Grader { max_level: Level::Beyond, is_unique: solutions.len() == 1 }.next_digit(puzzle, &mut budget.meter())?;
    if let Some(Effect::Place(candidate)) = steps.last().map(|(_, step)| &step.effect) {
        let reasons = steps.iter().map(|(technique, step)| step.explain(*technique, puzzle.alphabet));
        let mut hint = placing(*candidate, puzzle.alphabet, Text::join(reasons, "\n"));
        let techniques = steps.iter().map(|(technique, _)| technique.name().to_string());
        hint.extra.insert("techniques", Vec::from_iter(techniques));
        return Ok(hint);
    }
    if let Some(other) = solutions.get(1) {
        let spots = cell_names(&solution.differences(other));
        return Ok(Hint { reason: messages::hint_ambiguous(), spots, ..Hint::default() });
    }
    Ok(by_trial(puzzle, solution).unwrap_or_else(|| Hint { reason: messages::already_solved(), ..Hint::default() }))
}

fn placing(Candidate { cell, digit }: Candidate, alphabet: Alphabet, reason: Text) -> Hint {
    let step = Some(format!("{cell}={}", alphabet.symbol(digit)));
    Hint { step, reason, spots: vec![cell.to_string()], ..Hint::default() }
}

/// Gives away the cell with the fewest candidates, if any cell is empty.
fn by_trial(puzzle: &Grid, solution: &Grid) -> Option<Hint> {
    let (candidates, alphabet) = (puzzle.candidates().collect::<Vec<_>>(), puzzle.alphabet);
    let choices = candidates.chunk_by(|first, second| first.cell == second.cell).min_by_key(|choices| choices.len())?;
    let (right, wrong): (Vec<Candidate>, Vec<Candidate>) =
        choices.iter().partition(|choice| solution.get(choice.cell) == Some(choice.digit));
    let (right, wrong) =
        (*right.first()?, Text::list(wrong.iter().map(|choice| Text::verbatim(alphabet.symbol(choice.digit)))));
    let reason = messages::hint_by_trial(&Text::verbatim(right.cell), &wrong, alphabet.symbol(right.digit));
    Some(placing(right, alphabet, reason))
}

fn about_the_contradiction(puzzle: &Grid, budget: &Budget) -> Hint {
    let misprints = Misprints::find(puzzle, budget);
    let cause = messages::hint_unsolvable(&obvious_contradiction(puzzle).unwrap_or_else(messages::no_way_to_finish));
    let reason = Text::join([cause].into_iter().chain(misprints.notes()), "\n");
    Hint { reason, spots: cell_names(&misprints.conflict), ..Hint::default() }
}
