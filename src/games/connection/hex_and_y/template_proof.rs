//! Proving an edge template, on a board that is cut down to it.

use super::analysis::templates::Template;
use super::analysis::{Pattern, Position, Trained};
use super::board::{BLACK, Spot, WHITE};
use super::proof::Solver;
use super::template_board::TemplateBoard;
use crate::board::Bits;
use crate::search::Budget;

const MEMORY: usize = 256 << 20;

/// The part of a would-be template that its proof uses, if the solver finds one within the budget.
pub fn prove_template(template: &Template, trained: &Trained, budget: &Budget) -> Option<Template> {
    let cut = TemplateBoard::new(template);
    let (board, own) = (&cut.board, cut.cells(template.stones.iter().copied().chain([template.end])));
    let position = Position { stones: [own, board.cells - cut.cells(template.spots())], mover: WHITE };
    let proof =
        Solver::new(board, trained, MEMORY).prove(position, budget).ok().filter(|proof| proof.winner == BLACK)?;
    let used = Pattern { stones: own, carrier: proof.carrier }.trimmed(board, BLACK);
    let within = |spots: &[Spot], set: Bits<2>| {
        spots.iter().copied().filter(|&spot| cut.cells([spot]).intersects(set)).collect()
    };
    let (stones, carrier) = (within(&template.stones, used.stones), within(&template.carrier, used.carrier));
    Some(Template { end: template.end, stones, carrier })
}
