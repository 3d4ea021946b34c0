use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use super::{Entry, Item, Problem};
use crate::platform::Rng;
use crate::search::{Budget, Stop};

/// Every solution as a bit set of options, in rising order.
fn solutions(problem: &Problem) -> Vec<u64> {
    let mut found = Vec::new();
    let search = problem.solve(&mut Budget::for_tests().meter(), |options| {
        found.push(options.iter().map(|option| 1_u64 << option).sum());
        ControlFlow::Continue(())
    });
    search.unwrap();
    found.sort_unstable();
    found
}

/// The definition of a solution, with no search in it.
fn is_solution(problem: &Problem, chosen: u64) -> bool {
    problem.multiplicities.iter().zip(0..).all(|(multiplicity, item)| {
        let options = problem.options().enumerate().filter(|(index, _)| chosen >> index & 1 == 1);
        let uses = options.flat_map(|(_, entries)| entries).filter(|entry| entry.item.0 == item);
        let weight: i32 = uses.map(|entry| entry.weight).sum();
        multiplicity.map_or(weight <= 1, |times| weight == times)
    })
}

fn random_problem(rng: &mut fastrand::Rng) -> Problem {
    let mut problem = Problem::default();
    let mut primaries: Vec<Item> = (0..rng.usize(1..5)).map(|_| problem.primary(rng.u16(0..5))).collect();
    let secondaries: Vec<Item> = (0..rng.usize(0..4)).map(|_| problem.secondary()).collect();
    for _ in 0..rng.usize(0..11) {
        rng.shuffle(&mut primaries);
        let covered = &primaries[..rng.usize(1..=primaries.len().min(2))];
        let mut entries: Vec<Entry> = covered.iter().map(|item| item.times([1, 1, 1, 2, 3][rng.usize(..5)])).collect();
        entries.extend(secondaries.iter().filter(|_| rng.u8(0..5) == 0).map(|&item| Entry::from(item)));
        rng.shuffle(&mut entries);
        problem.option(entries);
    }
    problem
}

#[test]
fn finds_each_solution_of_the_definition_once() {
    let mut rng = Rng::with_seed(1);
    let mut total = 0;
    for _ in 0..1500 {
        let problem = random_problem(&mut rng);
        let expected: Vec<u64> = (0..1 << problem.ends.len()).filter(|&set| is_solution(&problem, set)).collect();
        assert_eq!(solutions(&problem), expected, "{problem:?}");
        total += expected.len();
    }
    assert!(total > 2000, "the problems have only {total} solutions among them");
}

#[test]
fn eight_queens_stand_in_92_ways() {
    let mut problem = Problem::default();
    let lines: Vec<Item> = (0..16).map(|_| problem.primary(1)).collect();
    let diagonals: Vec<Item> = (0..30).map(|_| problem.secondary()).collect();
    for (x, y) in (0..64).map(|square| (square % 8, square / 8)) {
        problem.option([lines[x], lines[8 + y], diagonals[x + y], diagonals[22 + x - y]]);
    }
    assert_eq!(solutions(&problem).len(), 92);
}

/// Tilings of a board by dominoes, with some squares cut out.
fn dominoes(width: usize, height: usize, cut: &[usize]) -> Problem {
    let mut problem = Problem::default();
    let squares: Vec<_> = (0..width * height).map(|at| (!cut.contains(&at)).then(|| problem.primary(1))).collect();
    for (at, square) in squares.iter().enumerate() {
        let neighbours = [squares.get(at + 1).filter(|_| (at + 1) % width > 0), squares.get(at + width)];
        for pair in neighbours.into_iter().filter_map(|neighbour| square.zip(*neighbour?)) {
            problem.option([pair.0, pair.1]);
        }
    }
    problem
}

fn count_by_learning(problem: &Problem, budget: &Budget) -> Result<usize, Stop> {
    let mut found = HashSet::new();
    problem.solve_by_learning(budget, |options| {
        assert!(found.insert(BTreeSet::from_iter(options.to_vec())), "a solution came twice");
        ControlFlow::Continue(())
    })?;
    Ok(found.len())
}

#[test]
fn learning_lists_every_tiling() {
    for budget in [Budget::for_tests(), Budget::for_tests().with_threads(2)] {
        assert_eq!(count_by_learning(&dominoes(6, 5, &[]), &budget), Ok(1183));
        assert_eq!(count_by_learning(&dominoes(10, 10, &[0, 99]), &budget), Ok(0));
        assert_eq!(count_by_learning(&Problem::default(), &budget), Ok(1));
    }
}

#[test]
fn learning_stops_at_its_limits() {
    let (problem, budget) = (dominoes(20, 20, &[0, 399]), Budget::for_tests());
    assert_eq!(count_by_learning(&problem, &budget.slice(10_000)), Err(Stop::Quota));
    assert_eq!(count_by_learning(&problem, &budget.with_memory(1000)), Err(Stop::Memory));
}
