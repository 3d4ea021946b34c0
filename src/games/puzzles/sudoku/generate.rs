//! New puzzles: fill a grid at random, take clues away while one solution remains, and keep what has the right level.

use super::solver::are_unique;
use super::solver::cover::Cover;
use super::techniques::Grader;
use super::{Candidate, Grid, Shape};
use crate::platform::Rng;
use crate::report::Level;
use crate::search::{Budget, Stop};

/// A puzzle with one solution, at `level`. A 4x4 one can only be easy.
pub fn generate(shape: Shape, level: Level, rng: &mut Rng, budget: &Budget) -> Result<Grid, Stop> {
    let grader = Grader { max_level: level.min(Level::Expert), is_unique: true };
    loop {
        let solution = full_grid(shape, rng, budget)?;
        let puzzles = match level {
            _ if shape == Shape::NINE => dig_together(&solution, rng, budget)?,
            // Clues that singles restore go first. If search alone chose them, a 25x25 would get too hard to prove.
            Level::Beyond => vec![dig_by_search(dig_by_techniques(solution, Level::Easy, rng, budget)?, rng, budget)?],
            _ => vec![dig_by_techniques(solution, level, rng, budget)?],
        };
        for puzzle in puzzles {
            if grader.grade(&puzzle, &mut budget.meter())?.level() == level {
                return Ok(puzzle);
            }
        }
        budget.check()?;
    }
}

/// This uses one thread, so that a seed gives the same grid on every machine.
fn full_grid(shape: Shape, rng: &mut Rng, budget: &Budget) -> Result<Grid, Stop> {
    let empty = Grid::empty(shape);
    let cover = Cover::new(&empty, shuffled(empty.candidates(), rng));
    Ok(cover.count(1, &budget.with_threads(1)).finished()?.examples.remove(0))
}

/// Takes out each clue that the techniques up to `max_level` can restore. Their steps are sound, so one solution
/// remains.
fn dig_by_techniques(puzzle: Grid, max_level: Level, rng: &mut Rng, budget: &Budget) -> Result<Grid, Stop> {
    let grader = Grader { max_level, is_unique: false };
    dig(puzzle, rng, budget, |rest, clue| grader.fills(rest, clue.cell, &mut budget.meter()))
}

/// Takes out each clue that every solution of the rest has anyway, which leaves a minimal puzzle.
fn dig_by_search(puzzle: Grid, rng: &mut Rng, budget: &Budget) -> Result<Grid, Stop> {
    dig(puzzle, rng, budget, |rest, clue| {
        let otherwise = Cover::new(rest, rest.candidates().filter(|&candidate| candidate != clue).collect());
        Ok(otherwise.count(1, budget).finished()?.solutions == 0)
    })
}

/// Takes out each clue in turn, and puts it back unless the rest imply it.
fn dig(
    mut puzzle: Grid,
    rng: &mut Rng,
    budget: &Budget,
    is_implied: impl Fn(&Grid, Candidate) -> Result<bool, Stop>,
) -> Result<Grid, Stop> {
    for clue in shuffled(puzzle.clues(), rng) {
        budget.check()?;
        puzzle.set(clue.cell, None);
        if !is_implied(&puzzle, clue)? {
            puzzle.set(clue.cell, Some(clue.digit));
        }
    }
    Ok(puzzle)
}

/// Several minimal 9x9 puzzles with one `solution`, whose clues are taken out in step so as to keep the vector search's
/// lanes busy.
fn dig_together(solution: &Grid, rng: &mut Rng, budget: &Budget) -> Result<Vec<Grid>, Stop> {
    const TRIES: usize = 20;
    /// About half of the random choices of this many clues have one solution.
    const FIRST_CLUES: usize = 40;
    let start = |_| Grid::empty(Shape::NINE).with(shuffled(solution.clues(), rng).into_iter().take(FIRST_CLUES));
    let mut puzzles: Vec<Grid> = (0..TRIES).map(start).collect();
    let mut is_unique = are_unique(&puzzles, budget)?.into_iter();
    puzzles.retain(|_| is_unique.next() == Some(true));
    let orders: Vec<Vec<Candidate>> = puzzles.iter().map(|puzzle| shuffled(puzzle.clues(), rng)).collect();
    for step in 0..FIRST_CLUES {
        let clues = || orders.iter().map(|order| order[step]);
        puzzles.iter_mut().zip(clues()).for_each(|(puzzle, clue)| puzzle.set(clue.cell, None));
        let are_spare = are_unique(&puzzles, budget)?;
        for ((puzzle, clue), _) in puzzles.iter_mut().zip(clues()).zip(are_spare).filter(|&(_, is_spare)| !is_spare) {
            puzzle.set(clue.cell, Some(clue.digit));
        }
    }
    Ok(puzzles)
}

fn shuffled(candidates: impl Iterator<Item = Candidate>, rng: &mut Rng) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = candidates.collect();
    rng.shuffle(&mut candidates);
    candidates
}
