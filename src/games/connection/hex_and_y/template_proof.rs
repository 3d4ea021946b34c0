//! Proving an edge template, on a board that is cut down to it.

use super::analysis::templates::Template;
use super::analysis::{Pattern, Position, Trained};
use super::board::{BLACK, Board, Spot, WHITE};
use super::proof::Solver;
use crate::board::{Bits, Grid, Shape};
use crate::search::Budget;

const MEMORY: usize = 256 << 20;

/// The part of a would-be template that its proof uses, if the solver finds one within the budget.
pub fn prove_template(template: &Template, trained: &Trained, budget: &Budget) -> Option<Template> {
    let alongs = || template.stones.iter().chain(&template.carrier).chain([&template.end]).map(|spot| spot.0);
    let (first, last) = (alongs().min()?, alongs().max()?);
    let grid = Grid::new(Shape::Rhombus, (last - first + 1) as usize, template.end.1 as usize + 1);
    let gate = (template.end.0 - first) as usize;
    let board = Board::<2>::gated(grid, gate);
    let cell = |&(along, depth): &Spot| board.sides[BLACK][1].cell(grid, (along - first, depth));
    let cells = |spots: &[Spot]| spots.iter().filter_map(cell).collect::<Bits<2>>();
    let own = cells(&template.stones).with(gate);
    let position = Position { stones: [own, board.cells - own - cells(&template.carrier)], mover: WHITE };
    let proof =
        Solver::new(&board, trained, MEMORY).prove(position, budget).ok().filter(|proof| proof.winner == BLACK)?;
    let used = Pattern { stones: own, carrier: proof.carrier }.trimmed(&board, BLACK);
    let within = |spots: &[Spot], set: Bits<2>| {
        spots.iter().copied().filter(|spot| cell(spot).is_some_and(|cell| set.contains(cell))).collect()
    };
    let (stones, carrier) = (within(&template.stones, used.stones), within(&template.carrier, used.carrier));
    Some(Template { end: template.end, stones, carrier })
}
