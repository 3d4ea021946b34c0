use std::collections::BTreeSet;

use super::*;
use crate::games::puzzles::sudoku::generate::generate;
use crate::games::puzzles::sudoku::solver::Counter;
use crate::games::puzzles::sudoku::tests::{ESCARGOT, grid};
use crate::games::puzzles::sudoku::{Candidate, Shape};
use crate::platform::Rng;
use crate::search::Budget;

const WHOLE: Grader = Grader { max_level: Level::Beyond, is_unique: true };

fn hard_puzzles(side: usize, count: usize) -> impl Iterator<Item = Grid> {
    let (shape, mut rng) = (Shape::with_side(side).unwrap(), Rng::with_seed(side as u64));
    let levels = [Level::Hard, Level::Expert, Level::Beyond].into_iter().cycle().take(count);
    levels.map(move |level| generate(shape, level, &mut rng, &Budget::for_tests()).unwrap())
}

fn assert_sound(step: &Step, solution: &Grid) {
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    match &step.effect {
        Effect::Place(candidate) => assert!(is_true(candidate), "{step:?} against {solution}"),
        Effect::Eliminate(eliminated) => assert!(!eliminated.iter().any(is_true), "{step:?} against {solution}"),
    }
}

/// Every technique is tried wherever singles run out, so that the rare ones are tested too.
#[test]
fn every_technique_agrees_with_the_solution() {
    let (budget, mut seen) = (Budget::for_tests(), BTreeSet::new());
    for puzzle in hard_puzzles(9, 150).chain(hard_puzzles(6, 3)).chain(hard_puzzles(12, 3)) {
        let solution = Counter::DancingLinks.count(&puzzle, 1, &budget).examples.remove(0);
        let mut marks = Marks::new(&puzzle);
        while let Some((taken, step)) = WHOLE.advance(&mut marks, &mut budget.meter()).unwrap() {
            assert_sound(&step, &solution);
            seen.insert(taken);
            for technique in Technique::all().filter(|_| taken.level() > Level::Easy) {
                if let Some(step) = technique.find(&marks, &mut budget.meter()).unwrap() {
                    assert_sound(&step, &solution);
                    seen.insert(technique);
                }
            }
        }
    }
    assert_eq!(seen, Technique::all().collect());
}

#[test]
fn without_uniqueness_the_steps_hold_in_every_solution() {
    let (budget, cautious) = (Budget::for_tests(), Grader { is_unique: false, ..WHOLE });
    for mut puzzle in hard_puzzles(9, 30) {
        let clue = puzzle.clues().next().unwrap();
        puzzle.set(clue.cell, None);
        let (solutions, mut marks) = (Counter::usual().count(&puzzle, 2, &budget).examples, Marks::new(&puzzle));
        assert_eq!(solutions.len(), 2);
        while let Some((_, step)) = cautious.advance(&mut marks, &mut budget.meter()).unwrap() {
            solutions.iter().for_each(|solution| assert_sound(&step, solution));
        }
    }
}

/// The steps of a hint, with nothing else eliminated, leave a single just where the last one says.
#[test]
fn a_hint_keeps_the_steps_that_it_needs() {
    let (budget, mut long_hints) = (Budget::for_tests(), 0);
    for mut puzzle in hard_puzzles(9, 30) {
        loop {
            let mut steps = WHOLE.next_digit(&puzzle, &mut budget.meter()).unwrap();
            let Some((_, Step { effect: Effect::Place(placed), pattern })) = steps.pop() else { break };
            let mut marks = Marks::new(&puzzle);
            for (_, step) in &steps {
                let Effect::Eliminate(eliminated) = &step.effect else { panic!("a hint places one digit") };
                eliminated.iter().for_each(|&candidate| marks.eliminate(candidate));
            }
            match pattern {
                step::Pattern::HiddenSingle { unit, digit } => assert_eq!(marks.places(unit, digit).len(), 1),
                step::Pattern::NakedSingle { cell } => assert_eq!(marks.digits(cell).len(), 1),
                _ => assert_eq!(marks.digits(placed.cell).len(), 3),
            }
            long_hints += usize::from(steps.len() > 1);
            puzzle.set(placed.cell, Some(placed.digit));
        }
    }
    assert!(long_hints > 10);
}

#[test]
fn escargot_is_beyond_the_techniques() {
    assert_eq!(WHOLE.grade(&grid(ESCARGOT), &mut Budget::for_tests().meter()).unwrap().level(), Level::Beyond);
}
