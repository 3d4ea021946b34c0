//! A game and its engines with their types hidden, so that the drivers are compiled once and not once for each
//! game. A driver handles few positions, so the dynamic calls cost nothing that shows.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::tactics::{find_win_at_once, loses_at_once};
use super::value_bounds::ValueBounds;
use crate::report::Verdict;
use crate::rules::{Ranked, Rules, fingerprint};
use crate::search::{
    AlphaBeta, Answer, Budget, Engine, EngineChoice, Estimator, Focus, Mcts, Prover, Question, Ratings, Request, Stop,
    Tables,
};
use crate::value::{Bounds, Goal, Player, Scale, Status};

pub type State = Arc<dyn Any + Send + Sync>;

/// A place in the list of the moves that a [`Face`] has handed out. One move may have several.
#[derive(Clone, Copy)]
pub struct Move(usize);

/// What the drivers ask of a game: its [`EngineChoice`], without the types.
pub trait Game: Sync {
    fn players(&self) -> usize;
    fn scale(&self) -> Scale;
    fn status(&self, state: &State) -> Status;
    /// With pauses.
    fn moves<'s>(&'s self, state: &'s State) -> Box<dyn Iterator<Item = Option<Move>> + 's>;
    fn move_work(&self, state: &State) -> u64;
    fn candidates(&self, state: &State, goal: Goal) -> Vec<Ranked<Move>>;
    fn is_same(&self, one: Move, other: Move) -> bool;
    fn own_move(&self, mv: Move) -> Box<dyn Any>;
    fn after(&self, state: &State, mv: Move) -> State;
    fn fingerprint(&self, state: &State) -> u128;
    /// With the mover, these are equal only for positions of one value.
    fn key_and_lead(&self, state: &State) -> (u128, i32);
    fn at_a_glance(&self, state: &State) -> ValueBounds;
    fn verdict(&self, proved: &ValueBounds, state: &State, viewer: Player, moves_before: u32) -> Verdict;
    fn win_at_once(&self, state: &State) -> Option<Move>;
    fn loses_at_once(&self, state: &State, mv: Move) -> bool;
    /// `None` if the request forces an engine that only estimates.
    fn prover<'s>(&'s self, request: &Request, budget: &Budget) -> Option<Box<dyn AnyProver + 's>>;
    fn estimator_name(&self, request: &Request) -> &'static str;
    fn estimate_time(&self, state: &State, request: &Request, limit: Duration) -> Duration;
    fn rate(&self, state: &State, moves: &[Move], request: &Request, focus: Focus, budget: &Budget) -> Ratings;
}

/// A [`Prover`], without the types.
pub trait AnyProver: Sync {
    fn name(&self) -> &'static str;
    fn grow(&mut self, work: u64, budget: &Budget);
    fn tables(&self) -> Tables<'_>;
    fn ask(&self, state: &State, question: Question, budget: &Budget) -> Result<Answer<Move>, Stop>;
    fn winning_line(&self, state: &State, winner: Player, budget: &Budget) -> Option<Vec<Move>>;
    fn next_threshold(&self, state: &State, known: Bounds, goal: Goal) -> i32;
}

pub struct Face<'a, G: Rules> {
    game: &'a G,
    moves: Mutex<Vec<G::Move>>,
}

impl<'a, G: EngineChoice> Face<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self { game, moves: Mutex::default() }
    }

    #[inline(never)]
    pub fn revealed(&self, mv: Move) -> G::Move {
        self.moves.lock()[mv.0]
    }

    #[inline(never)]
    fn hidden(&self, mv: G::Move) -> Move {
        let mut moves = self.moves.lock();
        moves.push(mv);
        Move(moves.len() - 1)
    }

    #[inline(never)]
    fn typed(state: &State) -> &G::State {
        state.downcast_ref().expect("a driver has the states of one game")
    }

    fn estimator(&self, request: &Request) -> Box<dyn Estimator<G> + 'a> {
        if request.engine == Some(Engine::Mcts) { Box::new(Mcts::new(self.game)) } else { self.game.estimator() }
    }
}

impl<G: EngineChoice> Game for Face<'_, G> {
    fn players(&self) -> usize {
        G::PLAYERS
    }

    fn scale(&self) -> Scale {
        G::SCALE
    }

    fn status(&self, state: &State) -> Status {
        self.game.status(Self::typed(state))
    }

    fn moves<'s>(&'s self, state: &'s State) -> Box<dyn Iterator<Item = Option<Move>> + 's> {
        let mut moves = self.game.moves_with_pauses(Self::typed(state));
        Box::new(std::iter::from_fn(move || Some(moves.next()?.map(|mv| self.hidden(mv)))))
    }

    fn move_work(&self, state: &State) -> u64 {
        self.game.move_work(Self::typed(state))
    }

    fn candidates(&self, state: &State, goal: Goal) -> Vec<Ranked<Move>> {
        let (mut typed, mut candidates) = (Vec::new(), Vec::new());
        self.game.candidates(Self::typed(state), goal, &mut typed);
        for (mv, priority) in typed {
            candidates.push((self.hidden(mv), priority));
        }
        candidates
    }

    fn is_same(&self, one: Move, other: Move) -> bool {
        self.revealed(one) == self.revealed(other)
    }

    fn own_move(&self, mv: Move) -> Box<dyn Any> {
        Box::new(self.revealed(mv))
    }

    fn after(&self, state: &State, mv: Move) -> State {
        Arc::new(self.game.after(Self::typed(state), self.revealed(mv)))
    }

    fn fingerprint(&self, state: &State) -> u128 {
        fingerprint(Self::typed(state))
    }

    fn key_and_lead(&self, state: &State) -> (u128, i32) {
        (self.game.key(Self::typed(state)), self.game.lead(Self::typed(state)))
    }

    fn at_a_glance(&self, state: &State) -> ValueBounds {
        ValueBounds::at_a_glance(self.game, Self::typed(state))
    }

    fn verdict(&self, proved: &ValueBounds, state: &State, viewer: Player, moves_before: u32) -> Verdict {
        proved.verdict(self.game, Self::typed(state), viewer, moves_before)
    }

    fn win_at_once(&self, state: &State) -> Option<Move> {
        find_win_at_once(self.game, Self::typed(state)).map(|mv| self.hidden(mv))
    }

    fn loses_at_once(&self, state: &State, mv: Move) -> bool {
        loses_at_once(self.game, Self::typed(state), self.revealed(mv))
    }

    fn prover<'s>(&'s self, request: &Request, budget: &Budget) -> Option<Box<dyn AnyProver + 's>> {
        let prover: Box<dyn Prover<G>> =
            match request.engine.or(G::WINNER_ENGINE.filter(|_| request.goal == Goal::Winner)) {
                Some(Engine::Mcts) => return None,
                Some(engine @ (Engine::Dfpn | Engine::AlphaBeta)) => self.game.forced_prover(engine, budget),
                Some(Engine::Plain) => Box::new(AlphaBeta::plain(self.game, budget)),
                _ => self.game.prover(budget),
            };
        Some(Box::new(ProverFace { face: self, prover }))
    }

    fn estimator_name(&self, request: &Request) -> &'static str {
        self.estimator(request).name()
    }

    fn estimate_time(&self, state: &State, request: &Request, limit: Duration) -> Duration {
        self.game.estimate_time(Self::typed(state), request, limit)
    }

    fn rate(&self, state: &State, moves: &[Move], request: &Request, focus: Focus, budget: &Budget) -> Ratings {
        let moves: Vec<G::Move> = moves.iter().map(|&mv| self.revealed(mv)).collect();
        self.estimator(request).rate(Self::typed(state), &moves, focus, budget)
    }
}

struct ProverFace<'a, G: Rules> {
    face: &'a Face<'a, G>,
    prover: Box<dyn Prover<G> + 'a>,
}

impl<G: EngineChoice> AnyProver for ProverFace<'_, G> {
    fn name(&self) -> &'static str {
        self.prover.name()
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.prover.grow(work, budget);
    }

    fn tables(&self) -> Tables<'_> {
        self.prover.tables()
    }

    fn ask(&self, state: &State, question: Question, budget: &Budget) -> Result<Answer<Move>, Stop> {
        let Answer { bounds, best } = self.prover.ask(Face::<G>::typed(state), question, budget)?;
        Ok(Answer { bounds, best: best.map(|mv| self.face.hidden(mv)) })
    }

    fn winning_line(&self, state: &State, winner: Player, budget: &Budget) -> Option<Vec<Move>> {
        let line = self.prover.winning_line(Face::<G>::typed(state), winner, budget)?;
        Some(line.iter().map(|&mv| self.face.hidden(mv)).collect())
    }

    fn next_threshold(&self, state: &State, known: Bounds, goal: Goal) -> i32 {
        self.prover.next_threshold(Face::<G>::typed(state), known, goal)
    }
}
