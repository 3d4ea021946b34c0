//! The next step, in words.

use super::{diagnosis, wording};
use crate::games::puzzles::battleship::techniques::{Mark, PartialGrid, Trial, easiest};
use crate::games::puzzles::battleship::{Battleship, Count, Piece, Size, messages, solver};
use crate::report::{Hint, Level, PuzzleReport};
use crate::search::{Budget, Stop};
use crate::text::Text;

pub fn next(puzzle: &Battleship, budget: &Budget) -> Result<Hint, Stop> {
    // A step holds in every solution, so it can be given even if the count runs out of its share of the time.
    let share = budget.time_left().map_or_else(|| budget.clone(), |left| budget.within(left / 2));
    let count = solver::count(puzzle, 2, &share);
    if count.solutions == 0 && count.outcome.is_ok() {
        let mut report = PuzzleReport::default();
        diagnosis::explain(puzzle, &mut report, budget);
        let reason = messages::nothing_to_find(&report.reason.unwrap_or_default());
        return Ok(Hint { extra: report.extra, ..no_step(Text::join([reason].into_iter().chain(report.notes), "\n")) });
    }
    let (grid, size) = (PartialGrid::new(puzzle), puzzle.size);
    if grid.is_full() {
        return Ok(no_step(messages::already_solved()));
    }
    if let Some(deduction) = easiest(&grid, Level::Hard) {
        let (rule, reason) = (deduction.technique, wording::deduction(&grid, &deduction));
        return Ok(step(size, &deduction.marks, reason, wording::technique(rule), rule.level()));
    }
    let Some(trial) = Trial::shortest(&grid, &mut budget.meter())? else { return beyond_technique(&grid, &count) };
    Ok(step(size, &[trial.conclusion()], wording::trial(&grid, &trial), "trial", Level::Expert))
}

fn beyond_technique(grid: &PartialGrid, count: &Count) -> Result<Hint, Stop> {
    let size = grid.size();
    if let [first, second] = &count.examples[..] {
        let names: Vec<String> = first.differences(second).map(|cell| size.name(cell)).collect();
        return Ok(Hint { spots: names.clone(), ..no_step(messages::stuck_and_ambiguous(&names.join(" "))) });
    }
    count.outcome?;
    let marks = grid.unknown_cells().map(|cell| Mark { cell, ship: count.examples[0].is_ship(cell) });
    let mark: Vec<Mark> = marks.min_by_key(|mark| !mark.ship).into_iter().collect();
    Ok(step(size, &mark, messages::only_search(&wording::marks(size, &mark)), "search", Level::Beyond))
}

fn no_step(reason: Text) -> Hint {
    Hint { reason, ..Hint::default() }
}

fn step(size: Size, marks: &[Mark], reason: Text, technique: &str, level: Level) -> Hint {
    let names =
        |ship: bool| marks.iter().filter(|mark| mark.ship == ship).map(|mark| size.name(mark.cell)).collect::<Vec<_>>();
    let (ship, water) = (names(true), names(false));
    let filled = [(Piece::Any, &ship), (Piece::Water, &water)].into_iter().filter(|(_, cells)| !cells.is_empty());
    let step =
        filled.map(|(piece, cells)| format!("{} {}", piece.symbol(), cells.join(" "))).collect::<Vec<_>>().join(", ");
    let spots = marks.iter().map(|mark| size.name(mark.cell)).collect();
    let mut hint = Hint { step: Some(step), spots, ..no_step(reason) };
    hint.extra.insert("technique", technique);
    hint.extra.insert("level", level.name());
    hint.extra.insert("ship", ship);
    hint.extra.insert("water", water);
    hint
}
