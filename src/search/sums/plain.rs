//! Values from the rules alone: `--engine plain`, and the oracle of the tests.

use super::working::meaning;
use super::{Cache, Footprint, Summand};
use crate::report::GameReport;
use crate::rules::{Notation, fingerprint};
use crate::search::{
    AlphaBeta, Answer, AnyMove, Budget, EngineChoice, Meter, PAUSE_WORK, Prover, Question, Saved, Stop, Storable,
    Tables,
};
use crate::value::conway::Conway;
use crate::value::nimber::Nimber;
use crate::value::{Measure, Player, Value};

/// A longer game is past this engine's limit, which keeps the stack small.
const LONGEST_GAME: usize = 500;
/// Nor may the positions along a line take more work to make, which keeps their memory small.
const HEAVIEST_LINE: u64 = 1 << 22;

impl Footprint for Nimber {}
impl Footprint for Conway {}

/// The plain engine of a game that may be a sum.
pub fn plain_prover<'a, G: EngineChoice>(game: &'a G, budget: &Budget) -> Box<dyn Prover<G> + 'a> {
    match game.measure() {
        Measure::Nimber => Box::new(ByDefinition::<_, Nimber>::new(game, budget)),
        Measure::Conway => Box::new(ByDefinition::<_, Conway>::new(game, budget)),
        Measure::Length | Measure::Margin => Box::new(AlphaBeta::plain(game, budget)),
    }
}

/// Values a whole position from the values of all its options.
struct ByDefinition<'a, G, V> {
    game: &'a G,
    known: Saved<Cache<u128, V>>,
}

impl<'a, G: Notation, V: Summand + Footprint + Storable> ByDefinition<'a, G, V> {
    fn new(game: &'a G, budget: &Budget) -> Self {
        Self { game, known: Saved::new("plain values", Cache::new(budget), budget) }
    }

    fn value_of(&self, state: &G::State, depth: usize, meter: &mut Meter) -> Result<V, Stop> {
        let turns = [Player::FIRST, Player::SECOND].map(|player| self.game.with_mover(state, player));
        let key = fingerprint(turns[0].as_ref().unwrap_or(state));
        let work = self.game.move_work(state);
        meter.charge(2 + work)?;
        if let Some(value) = self.known.get(&key) {
            return Ok(value);
        }
        if depth > LONGEST_GAME || depth as u64 * work > HEAVIEST_LINE {
            return Err(Stop::Memory);
        }
        meter.node()?;
        let mut options_of = |state: &G::State| -> Result<Vec<V>, Stop> {
            let moves = self.game.status(state).mover().into_iter().flat_map(|_| self.game.moves_with_pauses(state));
            let value = |mv| match mv {
                Some(mv) => self.value_of(&self.game.after(state, mv), depth + 1, meter).map(Some),
                None => meter.charge(PAUSE_WORK).map(|()| None),
            };
            moves.map(value).filter_map(Result::transpose).collect()
        };
        let value = match &turns {
            [Some(left), Some(right)] if !V::IMPARTIAL => V::of_options(&options_of(left)?, &options_of(right)?)?,
            _ => V::of_options(&options_of(state)?, &[])?,
        };
        self.known.insert(key, u8::MAX - depth.min(255) as u8, value);
        Ok(value)
    }
}

impl<G: Notation, V: Summand + Footprint + Storable> Prover<G> for ByDefinition<'_, G, V> {
    fn name(&self) -> &'static str {
        "plain"
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.known]
    }

    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        Ok(Answer::of_winner(self.value(state, budget)?.wins_moving_first(question.side)))
    }

    fn value(&self, state: &G::State, budget: &Budget) -> Result<Value, Stop> {
        self.value_of(state, 0, &mut budget.meter()).map(Into::into)
    }

    /// The value came with the winner, so it is in the cache.
    fn explain(
        &mut self,
        state: &G::State,
        value: Option<Value>,
        budget: &Budget,
        report: &mut GameReport<AnyMove>,
    ) -> Option<Value> {
        let total = value.or_else(|| self.value(state, &budget.slice(1)).ok());
        report.notes.extend(total.map(meaning));
        total
    }
}
