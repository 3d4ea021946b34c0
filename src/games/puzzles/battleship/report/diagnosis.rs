//! Why a puzzle has no solution.

use serde_json::Map;

use super::{messages, wording};
use crate::games::puzzles::battleship::{Battleship, Clue, solver};
use crate::games::puzzles::conflict::diagnose;
use crate::report::PuzzleReport;
use crate::search::Budget;
use crate::text::Text;

/// The work for one subset of the clues. Some are far harder than the whole puzzle, and a conflict can do without them.
const WORK_PER_TEST: u64 = 4_000_000;
/// The most clues that `solve` names as a conflict.
const MOST_NAMED: usize = 8;

/// A reason that counting or propagation can give, with no search.
pub fn quick_reason(puzzle: &Battleship, budget: &Budget) -> Text {
    if let Some(miscount) = puzzle.miscount() {
        return wording::miscount(puzzle, miscount);
    }
    if !solver::propagation_refutes(puzzle) {
        return messages::no_layout();
    }
    let clues: Vec<Clue> = puzzle.clues().collect();
    let may_be_solvable = |subset: &[Clue]| {
        budget.check().map(|()| !solver::propagation_refutes(&puzzle.with_clues(subset.iter().copied())))
    };
    let conflict = diagnose(&clues, may_be_solvable).conflict;
    if conflict.len() <= MOST_NAMED { wording::conflict(puzzle.size(), &conflict) } else { messages::no_layout() }
}

/// Names a conflict, and each clue whose removal mends the puzzle. Those that leave one solution come first, as the
/// likeliest misprints.
pub fn explain(puzzle: &Battleship, report: &mut PuzzleReport, budget: &Budget) {
    let size = puzzle.size();
    let clues: Vec<Clue> = puzzle.clues().collect();
    let count = |subset: &[Clue], limit| {
        solver::count(&puzzle.with_clues(subset.iter().copied()), limit, &budget.slice(WORK_PER_TEST))
    };
    let diagnosis =
        diagnose(&clues, |subset| budget.check().and_then(|()| count(subset, 1).first()).map(|found| found.is_some()));
    let without = |clue: Clue| count(&clues.iter().copied().filter(|&other| other != clue).collect::<Vec<_>>(), 2);
    // A mend has a correction, which is what it should say, if the other clues have exactly one solution.
    let correction = |clue: Clue| without(clue).unique().map(|layout| clue.corrected(layout));
    let mut mends: Vec<(Clue, Option<Clue>)> = diagnosis.mends.iter().map(|&clue| (clue, correction(clue))).collect();
    mends.sort_by_key(|(_, correction)| correction.is_none());

    report.reason = Some(match puzzle.miscount() {
        Some(miscount) => wording::miscount(puzzle, miscount),
        None => wording::conflict(size, &diagnosis.conflict),
    });
    report.notes.extend(mends.iter().map(|&(clue, correction)| match correction {
        Some(correction) => messages::misprint(&wording::clue(size, clue), &wording::value(correction)),
        None => messages::mend(&wording::clue(size, clue)),
    }));
    if !diagnosis.complete {
        report.notes.push(messages::diagnosis_incomplete());
    } else if mends.is_empty() && !diagnosis.conflict.is_empty() {
        report.notes.push(messages::no_single_mend());
    }
    report.stopped = !diagnosis.complete && budget.check().is_err();
    let place = |&clue: &Clue| wording::place(size, clue).to_string();
    let corrections =
        mends.iter().filter_map(|&(clue, correction)| Some((place(&clue), wording::value(correction?).into())));
    report.extra.insert("conflict", Vec::from_iter(diagnosis.conflict.iter().map(place)));
    report.extra.insert("mends", Vec::from_iter(mends.iter().map(|(clue, _)| place(clue))));
    report.extra.insert("corrections", Map::from_iter(corrections));
}
