//! The facts of edge templates, which the checker does not know.
//!
//! A template is proved where it lies, by a search of its own from its end to its side. That search uses only smaller
//! templates, so the nesting ends. Its adviser is a solver on a board that is cut down to the template.

use super::super::analysis::templates::{Fit, Templates};
use super::super::analysis::{Pattern, TRAINED, Win};
use super::super::board::BLACK;
use super::super::template_board::TemplateBoard;
use super::fact::{Ends, FactId};
use super::oracle::Oracle;
use super::search::Search;
use super::store::Facts;
use crate::board::Bits;
use crate::search::Stop;

/// Joins the end of `fit` to `side`, in a position where the player has the stones `held`. The solver takes `memory`,
/// and those of the templates nested in it as much again.
pub fn fact<const N: usize>(
    facts: &mut Facts<N>,
    fit: Fit,
    side: Ends<N>,
    held: Bits<N>,
    memory: usize,
) -> Result<FactId, Stop> {
    let (template, end) = (fit.template, Ends::cell(fit.end));
    let stones = template.stones.iter().map(|&spot| fit.cell(spot)).collect::<Bits<N>>().with(fit.end);
    let position = Pattern { stones, carrier: fit.carrier() }.with_stones(held & fit.carrier());
    if let Some(fact) = facts.find(end | side, position.with_stones(held)) {
        return Ok(fact);
    }

    let cut = TemplateBoard::new(template);
    let oracle = Oracle::new(&cut.board, memory, facts.budget);
    let to_cut = |cells: Bits<N>| cut.cells(template.spots().filter(|&spot| cells.contains(fit.cell(spot))));
    let from_cut = |cells: Bits<2>| -> Bits<N> {
        let spots = template.spots().filter(|&spot| cut.cells([spot]).intersects(cells));
        spots.map(|spot| fit.cell(spot)).collect()
    };
    let advise = |Pattern { stones, carrier }| {
        let win = oracle.advise(BLACK, Pattern { stones: to_cut(stones), carrier: to_cut(carrier) })?;
        Ok(Win { carrier: from_cut(win.carrier), key: from_cut(win.key.into_iter().collect()).first() })
    };

    let board = facts.board.narrowed(facts.player, fit.end, side.sides.only().expect("a template has one side"));
    let smaller = TRAINED.templates.all.iter().take_while(|other| other.carrier.len() < template.carrier.len());
    let templates = Templates::new(smaller.cloned().collect());
    Search::new(&board, vec![end, side], &templates, &advise, memory / 2).prove(facts, position)
}
