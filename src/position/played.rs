//! Any game's start and moves, behind the face of a [`GamePosition`].

use std::any::Any;
use std::sync::{Arc, OnceLock};

use super::game::{AnyPosition, Positions};
use super::setup::Setup;
use super::{Drawing, GamePosition, Subject};
use crate::notation::{Keys, ParseError, Settings, Word, messages, move_words};
use crate::platform::Rng;
use crate::report::{Finding, GameReport, Listed, Spelled, Verdict};
use crate::rules::{MOST_MOVES, Notation, fingerprint};
use crate::scene::Picture;
use crate::search::driver::{ValueBounds, best_moves, wins_at_once};
use crate::search::{
    Book, Budget, EngineChoice, Focus, Observer, Outlook, Request, Stop, count_sequences, list_up_to, most_moves,
};
use crate::text::Text;
use crate::value::{Goal, Measure, Outcome, Player, Status};

/// A move copies all the memory that a state holds, so its work bounds that.
const BYTES_PER_WORK: usize = 4;

/// The position that `moves:` reaches from `start`, or its first `ply:` moves do.
pub fn played<G: Notation + EngineChoice>(game: G, start: G::State, keys: &Keys) -> Result<Subject, ParseError> {
    let named_mover = keys.named_mover(game.players())?;
    let game = Arc::new(Game { rules: game, settings_hash: OnceLock::new() });
    with_moves(GamePosition(Box::new(Played::at_start(game, start, named_mover))), keys)
}

fn with_moves(mut position: GamePosition, keys: &Keys) -> Result<Subject, ParseError> {
    let (ply, mut count) = (keys.number("ply", 0..=usize::MAX)?, 0);
    let is_wanted = |count: usize| ply.is_none_or(|ply| count < ply);
    let words = keys.get("moves").into_iter().flat_map(|field| field.rows()).flat_map(move_words);
    for run in position.join_moves(words.collect()) {
        for word in position.split_moves(run) {
            if is_wanted(count) {
                count += 1;
                position
                    .play(word)
                    .map_err(|cause| word.error(messages::illegal_move(count, &word.quoted(), &cause)))?;
            }
        }
    }
    match ply {
        Some(ply) if ply > count => Err(messages::too_few_moves(ply, count).into()),
        _ => Ok(Subject::Game(position)),
    }
}

struct Game<G> {
    rules: G,
    settings_hash: OnceLock<u128>,
}

impl<G> std::ops::Deref for Game<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.rules
    }
}

struct Played<G: Notation> {
    game: Arc<Game<G>>,
    start: Arc<G::State>,
    /// What `to-move:` said, which may settle who won a set-up that is already over.
    named_mover: Option<Player>,
    moves: Vec<G::Move>,
    /// The position before the last move.
    last: Option<G::State>,
    state: G::State,
}

impl<G: Notation> Played<G> {
    fn at_start(game: Arc<Game<G>>, start: G::State, named_mover: Option<Player>) -> Self {
        Self { game, state: start.clone(), start: Arc::new(start), named_mover, moves: Vec::new(), last: None }
    }

    fn copy(&self) -> Self {
        let (game, start, state) = (Arc::clone(&self.game), Arc::clone(&self.start), self.state.clone());
        Self { game, start, state, moves: self.moves.clone(), last: None, named_mover: self.named_mover }
    }

    fn push(&mut self, mv: G::Move) {
        let next = self.game.after(&self.state, mv);
        self.last = Some(std::mem::replace(&mut self.state, next));
        self.moves.push(mv);
    }

    /// The states before the first of `moves`, and before every `step`th after it.
    fn states_every(&self, step: usize, from: &G::State, moves: &[G::Move]) -> Vec<G::State> {
        let (mut state, mut states) = (from.clone(), Vec::new());
        for moves in moves.chunks(step) {
            states.push(state.clone());
            moves.iter().for_each(|&mv| self.game.apply(&mut state, mv));
        }
        states
    }

    fn spelled(&self, state: &G::State, mv: G::Move) -> Spelled {
        Spelled { name: self.game.spell(state, mv), spot: self.game.spot(state, mv) }
    }

    fn spelled_line(&self, from: &G::State, moves: &[G::Move]) -> Vec<Spelled> {
        let mut state = from.clone();
        let spell_and_play = |&mv: &G::Move| {
            let spelled = self.spelled(&state, mv);
            self.game.apply(&mut state, mv);
            spelled
        };
        moves.iter().map(spell_and_play).collect()
    }

    fn spelled_report(&self, mut report: GameReport<G::Move>) -> GameReport {
        let line = self.spelled_line(&self.state, &std::mem::take(&mut report.line));
        GameReport { line, ..report.map_moves(|mv| self.spelled(&self.state, mv)) }
    }

    fn setup(&self, state: &G::State, pieces: Settings) -> Setup {
        let mover = self.game.status(state).mover().or(self.named_mover);
        Setup { settings: self.game.settings(), mover: mover.map(|mover| self.game.players()[mover.index()]), pieces }
    }

    /// Up to `most` legal moves, as far as the time of `budget` goes.
    fn moves_within(&self, most: usize, budget: &Budget) -> Listed<G::Move> {
        self.listed_as(|mv| mv, most, budget)
    }

    /// The same in another `form`, which may take as long to make as the move did.
    fn listed_as<T>(&self, form: impl Fn(G::Move) -> T, most: usize, budget: &Budget) -> Listed<T> {
        if self.game.status(&self.state).mover().is_none() {
            return Listed::all(Vec::new());
        }
        let moves = self.game.moves_with_pauses(&self.state).map(|mv| mv.map(&form));
        list_up_to(most, moves, self.game.move_work(&self.state), budget)
    }

    fn names_of_wins(&self, state: &G::State) -> Listed<String> {
        wins_at_once(&self.game.rules, state).map(|mv| self.game.spell(state, mv))
    }
}

fn equivalence<G: Notation + EngineChoice>(game: &Game<G>, state: &G::State) -> u128 {
    fingerprint(&(game.settings_hash.get_or_init(|| fingerprint(&game.settings())), essence(game, state)))
}

fn essence<G: Notation + EngineChoice>(game: &Game<G>, state: &G::State) -> u128 {
    let status = game.status(state);
    // A finished game may have no key, but a sum still has a value.
    let key = match status.mover() {
        Some(_) => game.key(state),
        None if game.measure() == Measure::Conway => fingerprint(state),
        None => 0,
    };
    fingerprint(&(key, status, game.lead(state)))
}

impl<G: Notation + EngineChoice> AnyPosition for Played<G> {
    fn players(&self) -> &'static [&'static str] {
        self.game.players()
    }

    fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    fn default_goal(&self) -> Goal {
        G::DEFAULT_GOAL
    }

    fn keys(&self) -> Settings {
        let start = match fingerprint(&*self.start) == fingerprint(&self.game.opening()) {
            true => Setup { mover: None, ..self.setup(&self.start, Settings::new()) },
            false => self.setup(&self.start, self.game.setup(&self.start).unwrap_or_default()),
        };
        start.with_moves_of(self)
    }

    fn drawing(&self) -> Drawing {
        let diagram = self.game.diagram(&self.state);
        // A board does not always show who made the last move, and so who won.
        let ended_in_play = self.status().mover().is_none() && !self.moves.is_empty();
        match self.game.setup(&self.state).filter(|_| !ended_in_play) {
            Some(pieces) => self.setup(&self.state, pieces).drawn(diagram, G::DRAWN_KEYS),
            None => Drawing { keys: self.keys(), diagram, is_board: false },
        }
    }

    fn picture(&self) -> Picture {
        self.game.picture(&self.state)
    }

    fn history(&self) -> Vec<Spelled> {
        self.spelled_line(&self.start, &self.moves)
    }

    fn rewound(&self, moves: usize) -> GamePosition {
        let mut position = Self::at_start(Arc::clone(&self.game), G::State::clone(&self.start), self.named_mover);
        self.moves.iter().take(moves).for_each(|&mv| position.push(mv));
        GamePosition(Box::new(position))
    }

    fn backwards(&self) -> Positions<'_> {
        // Only the start of each stretch is kept, so time is linear and memory grows as the square root.
        let stretch = self.moves.len().isqrt().max(1);
        let starts = self.states_every(stretch, &self.start, &self.moves);
        let stretches = starts.into_iter().zip(self.moves.chunks(stretch)).rev();
        let states = stretches.flat_map(|(start, moves)| self.states_every(1, &start, moves).into_iter().rev());
        Box::new(states.map(|state| GamePosition(Box::new(Self::at_start(Arc::clone(&self.game), state, None)))))
    }

    fn last_move(&self) -> Option<Spelled> {
        Some(self.spelled(self.last.as_ref()?, *self.moves.last()?))
    }

    #[cfg(test)]
    fn identity(&self) -> u128 {
        fingerprint(&self.state)
    }

    #[cfg(test)]
    fn essence(&self) -> u128 {
        essence(&self.game, &self.state)
    }

    fn equivalence(&self) -> u128 {
        equivalence(&self.game, &self.state)
    }

    fn earlier_equivalences(&self) -> Vec<u128> {
        let (mut state, mut earlier) = (G::State::clone(&self.start), Vec::new());
        for &mv in &self.moves {
            earlier.push(equivalence(&self.game, &state));
            self.game.apply(&mut state, mv);
        }
        earlier
    }

    fn children(&self, budget: &Budget) -> Option<Positions<'_>> {
        let moves = self.moves_within(most_moves(self.game.move_work(&self.state)), budget).into_whole()?;
        Some(Box::new(moves.into_iter().map(|mv| {
            let mut child = Box::new(self.copy());
            child.push(mv);
            GamePosition(child)
        })))
    }

    fn bytes(&self) -> usize {
        let of_a_state = BYTES_PER_WORK * self.game.move_work(&self.state) as usize;
        size_of::<Self>() + 2 * of_a_state + self.moves.capacity() * size_of::<G::Move>()
    }

    fn measure(&self) -> Measure {
        self.game.measure()
    }

    fn at_a_glance(&self) -> ValueBounds {
        ValueBounds::at_a_glance(&self.game.rules, &self.state)
    }

    fn verdict(&self, proved: &ValueBounds, viewer: Player, moves_before: u32) -> Verdict {
        proved.verdict(&self.game.rules, &self.state, viewer, moves_before)
    }

    fn book(&self) -> Option<&'static Book> {
        self.game.book(&self.state)
    }

    fn legal_moves_within(&self, most: usize, budget: &Budget) -> Listed<String> {
        self.listed_as(|mv| self.game.spell(&self.state, mv), most, budget)
    }

    fn count_sequences(&self, depth: u32, budget: &Budget) -> Result<u128, Stop> {
        count_sequences(&self.game.rules, &self.state, depth, budget)
    }

    fn join_moves<'a>(&self, words: Vec<Word<'a>>) -> Vec<Word<'a>> {
        self.game.join_moves(words)
    }

    fn split_moves<'a>(&self, word: Word<'a>) -> Vec<Word<'a>> {
        self.game.split_moves(word)
    }

    fn play(&mut self, word: Word) -> Result<(), Text> {
        if self.game.status(&self.state).mover().is_none() {
            return Err(messages::game_already_over());
        }
        self.push(self.game.read_move(&self.state, word)?);
        Ok(())
    }

    fn after(&self, word: Word) -> Result<GamePosition, Text> {
        let mut next = self.copy();
        next.play(word)?;
        Ok(GamePosition(Box::new(next)))
    }

    fn wins_at_once(&self) -> Listed<String> {
        self.names_of_wins(&self.state)
    }

    fn threats(&self) -> Option<Listed<String>> {
        let Some(mover) = self.status().mover() else { return Some(Listed::all(Vec::new())) };
        let before = Player::new((mover.index() + G::PLAYERS - 1) % G::PLAYERS);
        let last_mover = self.last.as_ref().and_then(|last| self.game.status(last).mover()).unwrap_or(before);
        let again =
            if last_mover == mover { self.state.clone() } else { self.game.with_mover(&self.state, last_mover)? };
        Some(self.names_of_wins(&again))
    }

    fn judge(&self, claim: Word, arguments: &[Word]) -> Option<Result<Finding, ParseError>> {
        self.game.judge(&self.state, claim, arguments)
    }

    fn answer(&self, request: &Request, focus: Focus, budget: &Budget) -> GameReport {
        self.spelled_report(self.game.answer(&self.state, request, focus, budget))
    }

    fn observer(&self, hear: Box<dyn Fn(Outlook<String>) + Send + Sync>) -> Observer {
        let (game, state) = (Arc::clone(&self.game), self.state.clone());
        let spell = move |Outlook { best, settled, moves }: Outlook<&dyn Any>| {
            let best = *best.downcast_ref().expect("a position has the moves of its game");
            hear(Outlook { best: game.spell(&state, best), settled, moves });
        };
        Observer { root: fingerprint(&self.state), hear: Box::new(spell) }
    }

    fn best_moves(&self, request: &Request, budget: &Budget) -> Result<Vec<String>, Stop> {
        let moves = best_moves(&self.game.rules, &self.state, request, budget)?;
        Ok(moves.into_iter().map(|mv| self.game.spell(&self.state, mv)).collect())
    }

    fn run_estimator(&self, budget: &Budget) -> &'static str {
        let (estimator, moves) = (self.game.estimator(), self.moves_within(MOST_MOVES, budget));
        estimator.rate(&self.state, moves.so_far(), Focus::BestMove, budget);
        estimator.name()
    }

    fn play_out(&self, games: u64, budget: &Budget) -> (u64, u64) {
        let (mut random, mut scratch, mut meter) = (Rng::with_seed(budget.seed()), Vec::new(), budget.meter());
        let outcomes = (0..games)
            .take_while(|_| meter.charge(64).is_ok())
            .map(|_| self.game.playout(self.state.clone(), &mut random, &mut scratch));
        outcomes.fold((0, 0), |(games, wins), outcome| {
            (games + 1, wins + u64::from(outcome == Outcome::Win(Player::FIRST)))
        })
    }
}
