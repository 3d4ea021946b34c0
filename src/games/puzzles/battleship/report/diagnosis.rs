//! Why a puzzle has no solution.

use serde_json::Map;

use super::{messages, wording};
use crate::games::puzzles::battleship::census::Census;
use crate::games::puzzles::battleship::{Battleship, Clue, solver};
use crate::games::puzzles::conflict::diagnose;
use crate::report::PuzzleReport;
use crate::search::Budget;
use crate::text::Text;

/// The work for one subset of the clues. Some are far harder than the whole puzzle, and a conflict can do without them.
const WORK_PER_TEST: u64 = 4_000_000;
/// The most clues that `solve` names as a clash.
const GLARING: usize = 8;

/// A reason that takes no search.
pub fn quick_reason(puzzle: &Battleship, budget: &Budget) -> Text {
    if let Some(miscount) = puzzle.miscount() {
        return wording::miscount(puzzle, miscount);
    }
    if !solver::is_plainly_unsolvable(puzzle) {
        return messages::no_layout();
    }
    let clues: Vec<Clue> = puzzle.clues().collect();
    let may_be_solvable = |subset: &[Clue]| {
        budget.check().map(|()| !solver::is_plainly_unsolvable(&puzzle.with_clues(subset.iter().copied())))
    };
    let conflict = diagnose(&clues, may_be_solvable).conflict;
    if conflict.len() <= GLARING { wording::conflict(puzzle.size(), &conflict) } else { messages::no_layout() }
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
    let mut mends: Vec<Mend> = diagnosis.mends.iter().map(|&clue| Mend::new(clue, &without(clue))).collect();
    mends.sort_by_key(|mend| mend.correction.is_none());

    report.reason = Some(match puzzle.miscount() {
        Some(miscount) => wording::miscount(puzzle, miscount),
        None => wording::conflict(size, &diagnosis.conflict),
    });
    report.notes.extend(mends.iter().map(|mend| match mend.correction {
        Some(correction) => messages::misprint(&wording::clue(size, mend.clue), &wording::value(correction)),
        None => messages::mend(&wording::clue(size, mend.clue)),
    }));
    if !diagnosis.complete {
        report.notes.push(messages::diagnosis_incomplete());
    } else if mends.is_empty() && !diagnosis.conflict.is_empty() {
        report.notes.push(messages::no_single_mend());
    }
    report.stopped = !diagnosis.complete && budget.check().is_err();
    let place = |&clue: &Clue| wording::place(size, clue).to_string();
    let corrections =
        mends.iter().filter_map(|mend| Some((place(&mend.clue), wording::value(mend.correction?).into())));
    report.extra.insert("conflict", Vec::from_iter(diagnosis.conflict.iter().map(place)));
    report.extra.insert("mends", Vec::from_iter(mends.iter().map(|mend| place(&mend.clue))));
    report.extra.insert("corrections", Map::from_iter(corrections));
}

struct Mend {
    clue: Clue,
    /// What the clue should say, if the other clues have exactly one solution.
    correction: Option<Clue>,
}

impl Mend {
    fn new(clue: Clue, without: &Census) -> Self {
        let only = without.examples.first().filter(|_| without.count == 1 && without.stop.is_none());
        Self { clue, correction: only.map(|layout| clue.corrected(layout)) }
    }
}
