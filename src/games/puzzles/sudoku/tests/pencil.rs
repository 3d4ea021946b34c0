//! Pencil marks, and the other things that a plain line of digits does not say.

use super::*;
use crate::games::puzzles::sudoku::notation::read::read_grid;
use crate::games::puzzles::sudoku::{Cell, Digit, Set};
use crate::notation::{Lines, Records, Settings};

/// A puzzle in which pencil marks stand in for most clues. With `spoilt`, one cell's marks leave out its digit.
fn pencilled(shape: Shape, spoilt: bool, rng: &mut Rng) -> Grid {
    let budget = Budget::for_tests();
    let solution = Counter::usual().count(&generate(shape, Level::Easy, rng, &budget).unwrap(), 1, &budget).examples;
    let (mut puzzle, wrong_cell) = (Grid::empty(shape), spoilt.then(|| rng.usize(..shape.area())));
    for (index, clue) in solution[0].clues().enumerate() {
        let is_kept = |&digit: &usize| {
            if digit == clue.digit.index() { wrong_cell != Some(index) } else { rng.usize(..shape.side()) < 2 }
        };
        puzzle.restrict(clue.cell, (0..shape.side()).filter(is_kept).collect());
    }
    puzzle
}

#[test]
fn pencil_marks_bind_every_engine_and_every_hint() {
    let (budget, mut rng, mut counts) = (Budget::for_tests(), Rng::with_seed(2), Vec::new());
    for (round, shape) in Shape::all().filter(|shape| shape.side() <= 9).cycle().take(36).enumerate() {
        let puzzle = pencilled(shape, round % 3 == 0, &mut rng);
        let plain = Counter::Plain.count(&puzzle, 50, &budget);
        for count in engines().map(|engine| engine.count(&puzzle, 50, &budget)).chain([plain.clone()]) {
            assert_eq!(count.solutions, plain.solutions, "{}", count.engine);
            let mut digits = count.examples.iter().flat_map(Grid::clues);
            assert!(digits.all(|at| puzzle.allowed(at.cell).contains(at.digit.index())));
        }
        let mut filled = puzzle.clone();
        while let Some(candidate) = hinted(&filled) {
            filled = filled.with([candidate]);
            assert_eq!(plain.examples[0].get(candidate.cell), Some(candidate.digit));
            assert_eq!(Counter::DancingLinks.count(&filled, 50, &budget).solutions, plain.solutions);
        }
        counts.push(plain.solutions);
    }
    assert!([0, 1, 2].iter().all(|count| counts.contains(count)), "{counts:?}");
}

#[test]
fn wrong_pencil_marks_are_blamed() {
    let mut puzzle = grid(ESCARGOT);
    puzzle.restrict(Cell { row: 0, column: 1 }, [1, 4].into_iter().collect());
    let corrections = analyze(&puzzle).extra["corrections"].clone();
    assert!(corrections.as_array().unwrap().contains(&serde_json::json!({ "cell": "r1c2", "digit": "6" })));
}

#[test]
fn what_is_written_reads_back_in_every_shape_and_alphabet() {
    let mut rng = Rng::with_seed(1);
    for (shape, alphabet) in Shape::all().flat_map(|shape| Alphabet::ALL.map(|alphabet| (shape, alphabet))) {
        let digit = |cell: Cell| {
            let (row, column) = (usize::from(cell.row), usize::from(cell.column));
            (row * shape.box_width() + row / shape.box_height() + column) % shape.side()
        };
        let full = Grid::new(shape, shape.cells().map(|cell| Some(Digit::new(digit(cell)))).collect());
        let clued = Grid::empty(shape).with(full.clues().filter(|_| rng.bool()));
        let (mut marked, mut stuck) = (clued.clone(), Grid::empty(shape));
        for cell in shape.cells().filter(|&cell| clued.get(cell).is_none()) {
            marked.restrict(cell, (0..shape.side()).filter(|&other| other == digit(cell) || rng.bool()).collect());
        }
        stuck.restrict(Cell { row: 1, column: 2 }, Set::EMPTY);
        for puzzle in [Grid::empty(shape), full, clued, marked, stuck] {
            let sudoku = Sudoku(puzzle.written_in(alphabet));
            let (drawing, lines) =
                (sudoku.drawing(), |keys: Settings| keys.into_iter().map(|(key, value)| format!("{key}: {value}\n")));
            let rows = drawing.diagram.rows().iter().flat_map(|row| row.iter().map(|glyph| glyph.symbol).chain(['\n']));
            let drawn = lines(drawing.keys.clone()).collect::<String>() + "board:\n" + &rows.collect::<String>();
            for text in [drawn, lines(sudoku.keys()).collect()] {
                let keys = Records::new(Lines::of_text(&text), None).next().unwrap().keys.unwrap();
                assert_eq!(read_grid(&keys).map_err(|error| error.cause), Ok(sudoku.0.clone()), "{text}");
            }
        }
    }
}
