//! A step in words.

use std::collections::BTreeMap;

use super::step::{Effect, Pattern, Step};
use super::{Technique, messages};
use crate::games::puzzles::sudoku::notation::write::{cell_list, digit_list, unit_list, unit_name};
use crate::games::puzzles::sudoku::{Alphabet, Candidate, Cell, Digit, Set};
use crate::text::Text;

impl Step {
    pub fn explain(&self, technique: Technique, alphabet: Alphabet) -> Text {
        let effect = match &self.effect {
            Effect::Place(Candidate { cell, digit }) => {
                messages::cell_is(&Text::verbatim(cell), alphabet.symbol(*digit))
            }
            Effect::Eliminate(eliminated) => eliminations(eliminated, alphabet),
        };
        messages::step(&technique.name().capitalised(), &self.reason(alphabet), &effect)
    }

    fn reason(&self, alphabet: Alphabet) -> Text {
        let (symbol, digits_in) =
            (|digit: &Digit| alphabet.symbol(*digit), |digits: &Set| digit_list(*digits, alphabet));
        match &self.pattern {
            Pattern::HiddenSingle { unit, digit } => messages::only_place(&unit_name(*unit), symbol(digit)),
            Pattern::NakedSingle { cell } => messages::only_digit(&Text::verbatim(cell)),
            Pattern::Locked { digit, within, across } => {
                messages::locked(symbol(digit), &unit_name(*within), &unit_name(*across))
            }
            Pattern::Naked { unit, cells, digits } => {
                messages::naked(&unit_name(*unit), &cell_list(cells), &digits_in(digits))
            }
            Pattern::Hidden { unit, cells, digits } => {
                messages::hidden(&unit_name(*unit), &cell_list(cells), &digits_in(digits))
            }
            Pattern::Fish { digit, within, across } => {
                messages::fish(symbol(digit), &unit_list(within), &unit_list(across))
            }
            Pattern::Wing { pivot, holders, digit } => {
                messages::wing(&Text::verbatim(pivot), &cell_list(holders), symbol(digit))
            }
            Pattern::UniqueRectangle { corners, digits } => {
                messages::deadly_pattern(&cell_list(corners), &digits_in(digits))
            }
            Pattern::BugPlusOne(Candidate { cell, digit }) => {
                messages::bug_plus_one(&Text::verbatim(cell), symbol(digit))
            }
            Pattern::Chain(chain) => {
                let claims = [messages::cell_is_not, messages::cell_is].into_iter().cycle();
                let links = chain.iter().zip(claims);
                let mut links = links.map(|(link, claim)| claim(&Text::verbatim(link.cell), symbol(&link.digit)));
                messages::chain(&links.next().unwrap_or_default(), &Text::list(links))
            }
        }
    }
}

/// Digits that go from the same cells are named together.
fn eliminations(eliminated: &[Candidate], alphabet: Alphabet) -> Text {
    let mut by_digit: BTreeMap<Digit, Vec<Cell>> = BTreeMap::new();
    eliminated.iter().for_each(|candidate| by_digit.entry(candidate.digit).or_default().push(candidate.cell));
    let mut by_cells: BTreeMap<Vec<Cell>, Set> = BTreeMap::new();
    by_digit.into_iter().for_each(|(digit, cells)| by_cells.entry(cells).or_default().insert(digit.index()));
    let part =
        |(cells, digits): (Vec<_>, _)| messages::eliminated_from(&digit_list(digits, alphabet), &cell_list(&cells));
    messages::eliminate(&Text::join(by_cells.into_iter().map(part), "; "))
}
