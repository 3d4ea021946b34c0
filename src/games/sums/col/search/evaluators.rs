//! The two searches as the sum engine sees them.

use std::sync::atomic::Ordering::Relaxed;

use super::Shared;
use super::eval::lead;
use super::impartial::{self, Candidates};
use super::mirror::copies_in_the_other_colour;
use super::range::Range;
use crate::games::sums::col::messages;
use crate::games::sums::col::rules::{Col, Colouring, Move, WORDS};
use crate::games::sums::col::tints::Tints;
use crate::rules::Rules;
use crate::search::sums::Evaluator;
use crate::search::{Budget, Estimator, Focus, Rating, Ratings, Stop, Tables};
use crate::text::Text;
use crate::value::Player;
use crate::value::conway::{Conway, FRACTION_BITS};
use crate::value::nimber::Nimber;

pub type Partisan<'a> = Shared<'a, Range>;
pub type Impartial<'a> = Shared<'a, Candidates>;

impl Evaluator<Col> for Partisan<'_> {
    type Value = Conway;

    const ENGINE: &'static str = "sums";

    fn tables(&self) -> Tables<'_> {
        vec![&self.cache]
    }

    fn value(&self, part: &Tints<WORDS>, budget: &Budget) -> Result<Conway, Stop> {
        self.race(*part, budget, |search, part| search.value(part), |search, part| search.value(part))
    }

    fn wins(&self, part: &Tints<WORDS>, beside: Conway, mover: Player, budget: &Budget) -> Result<bool, Stop> {
        let (part, beside) = (part.swapped_if(mover == Player::SECOND), beside.for_player(mover));
        self.race(part, budget, |search, part| search.wins(part, beside), |search, part| search.wins(part, beside))
    }

    fn by_theorem(&self, state: &Colouring) -> Option<Conway> {
        copies_in_the_other_colour(self.borders, state.tints).then_some(Conway::ZERO)
    }

    fn remark(&self, state: &Colouring) -> Option<Text> {
        let overflow = self.overflowed.load(Relaxed).then(|| messages::value_overflows(FRACTION_BITS));
        overflow.or_else(|| why_copying_wins(self, state))
    }
}

impl Evaluator<Col> for Impartial<'_> {
    type Value = Nimber;

    const ENGINE: &'static str = "sums";

    fn tables(&self) -> Tables<'_> {
        vec![&self.cache]
    }

    fn value(&self, part: &Tints<WORDS>, budget: &Budget) -> Result<Nimber, Stop> {
        self.race(*part, budget, |search, part| search.value(part), |search, part| search.value(part))
    }

    fn wins(&self, part: &Tints<WORDS>, beside: Nimber, _: Player, budget: &Budget) -> Result<bool, Stop> {
        let lost =
            self.race(*part, budget, |search, part| search.is(part, beside), |search, part| search.is(part, beside));
        Ok(!lost?)
    }

    fn by_theorem(&self, state: &Colouring) -> Option<Nimber> {
        impartial::is_mirrored(self.borders, state.tints).then_some(Nimber::ZERO)
    }

    fn remark(&self, state: &Colouring) -> Option<Text> {
        why_copying_wins(self, state)
    }
}

fn why_copying_wins(evaluator: &impl Evaluator<Col>, state: &Colouring) -> Option<Text> {
    evaluator.by_theorem(state).filter(|_| !state.tints.open().is_empty()).map(|_| messages::copying_wins())
}

/// Rates each move by how many more moves its maker is then likely to have than the opponent.
pub struct ByLead<'a>(pub &'a Col);

impl Estimator<Col> for ByLead<'_> {
    fn name(&self) -> &'static str {
        "sums"
    }

    fn rate(&self, state: &Colouring, moves: &[Move], _: Focus, _: &Budget) -> Ratings {
        // An even position is lost for its mover, and a move's lead either way nearly settles it.
        let rating = |&mv: &Move| {
            let next = self.0.after(state, mv);
            let opponents_lead = lead(&self.0.map.borders, next.tints_for(next.mover));
            Rating {
                expected: (1.0 / (1.0 + (2.0 * opponents_lead - 0.5).exp())).clamp(0.01, 0.99),
                proved: None,
                replies: Vec::new(),
            }
        };
        let of_moves: Vec<Rating> = moves.iter().map(rating).collect();
        let best = (0..moves.len()).max_by(|&a, &b| of_moves[a].expected.total_cmp(&of_moves[b].expected));
        Ratings { best: best.unwrap_or(0), of_moves }
    }
}
