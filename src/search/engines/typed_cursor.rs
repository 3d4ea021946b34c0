//! The [`Cursor`] of any game. It is the only part of the shared engines that is compiled for each game.

use super::cursor::{Candidate, Constants, Coverage, Cursor, Glance, Move};
use super::paranoid::{Node, final_value, unfinished};
use crate::platform::Rng;
use crate::rules::{Knowledge, MOST_MOVES, Ranked, fingerprint};
use crate::search::{Answer, Budget, Meter, PAUSE_WORK, Stop};
use crate::value::{Bounds, Goal, Outcome, Player, Scale, Status};

/// What one thread does with its cursor to answer a question.
pub type Proving<'a> = dyn Fn(&mut dyn Cursor, &Budget) -> Result<Answer<Move>, Stop> + Sync + 'a;

/// What a thread, given its number, does with its cursor to rate the moves at the root.
pub type Estimating<'a> = dyn Fn(&mut dyn Cursor, usize, &Budget) -> Result<(), Stop> + Sync + 'a;

/// Runs `search` from `state` on every thread, until one has the answer. `plain` hides the game's knowledge.
#[inline(never)]
pub fn prove<G: Knowledge>(
    game: &G,
    state: &G::State,
    plain: bool,
    budget: &Budget,
    search: &Proving,
) -> Result<Answer<G::Move>, Stop> {
    budget.race(|_, budget| {
        let mut cursor = TypedCursor::new(game, state, &[], plain);
        let Answer { bounds, best } = search(&mut cursor, budget)?;
        Ok(Answer { bounds, best: best.map(|mv| cursor.moves.get(mv)) })
    })
}

/// Runs `search` from `state` on every thread, until one ends. Each cursor starts with `moves` on its stack.
#[inline(never)]
pub fn estimate<G: Knowledge>(game: &G, state: &G::State, moves: &[G::Move], budget: &Budget, search: &Estimating) {
    // An estimate uses whatever was found, however the search ends.
    let _ = budget.race(|thread, budget| search(&mut TypedCursor::new(game, state, moves, false), thread, budget));
}

struct TypedCursor<'a, G: Knowledge> {
    game: &'a G,
    plain: bool,
    /// From the root to the current position.
    line: Vec<G::State>,
    moves: MoveStack<G::Move>,
}

impl<'a, G: Knowledge> TypedCursor<'a, G> {
    #[inline(never)]
    fn new(game: &'a G, root: &G::State, moves: &[G::Move], plain: bool) -> Self {
        let moves = MoveStack { stack: moves.to_vec(), listed: Vec::new(), killers: Vec::new(), scratch: Vec::new() };
        Self { game, plain, line: vec![root.clone()], moves }
    }

    #[inline]
    fn state(&self) -> &G::State {
        &self.line[self.line.len() - 1]
    }

    #[inline]
    fn bounds_of(&self, state: &G::State, side: Player) -> Bounds {
        if self.plain { Bounds::UNKNOWN } else { self.game.bounds(state, side) }
    }

    #[inline]
    fn key_of(&self, state: &G::State) -> u128 {
        if self.plain { fingerprint(state) } else { self.game.key(state) }
    }
}

#[inline]
fn play_obvious_moves<G: Knowledge>(game: &G, plain: bool, state: &mut G::State) {
    while G::SCALE == Scale::Margin
        && !plain
        && game.status(state).mover().is_some()
        && let Some(obvious) = game.obvious_move(state)
    {
        game.apply(state, obvious);
    }
}

impl<G: Knowledge> Cursor for TypedCursor<'_, G> {
    fn constants(&self) -> Constants {
        let (node_work, move_bytes) = (self.game.node_work(), size_of::<G::Move>());
        Constants { players: G::PLAYERS, scale: G::SCALE, node_work, move_bytes }
    }

    fn status(&self) -> Status {
        self.game.status(self.state())
    }

    fn bounds(&self, side: Player) -> Bounds {
        self.bounds_of(self.state(), side)
    }

    fn key(&self) -> u128 {
        self.key_of(self.state())
    }

    fn lead_of(&self, player: Player) -> i32 {
        self.game.lead_of(self.state(), player)
    }

    fn evaluate(&self) -> i32 {
        self.game.evaluate(self.state())
    }

    fn playout(&mut self, random: &mut Rng) -> Outcome {
        self.game.playout(self.state().clone(), random, &mut self.moves.scratch)
    }

    fn list(
        &mut self,
        goal: Goal,
        first: Move,
        found: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<Coverage, Stop> {
        let (game, ply, listed) = (self.game, self.line.len() - 1, &mut self.moves.listed);
        let (state, work) = (&self.line[ply], game.move_work(&self.line[ply]));
        listed.clear();
        if work == 0 && !self.plain {
            game.candidates(state, goal, listed);
        } else {
            // Moves that are slow to make are paid for one by one, so that the budget can stop the list.
            for mv in game.moves_with_pauses(state) {
                meter.charge(if mv.is_some() { work } else { PAUSE_WORK })?;
                let Some(mv) = mv else { continue };
                listed.push((mv, if self.plain { 0 } else { game.priority(state, mv) }));
                if listed.len() == MOST_MOVES {
                    break;
                }
            }
        }
        Ok(self.moves.push_listed(first, ply, found))
    }

    fn glance(&self, mv: Move, side: Player, threshold: i32) -> Glance {
        let mut next = self.game.after(self.state(), self.moves.get(mv));
        play_obvious_moves(self.game, self.plain, &mut next);
        let mover = match self.game.status(&next) {
            Status::Turn(mover) => mover,
            Status::Over(end) => return Glance::Settled(Bounds::exactly(final_value(self.game, &next, end, side))),
        };
        let known = self.bounds_of(&next, side).and(unfinished(G::SCALE));
        if known.reaches(threshold).is_some() {
            return Glance::Settled(known);
        }
        Glance::Open(Node::new(self.key_of(&next), known, self.game.lead_of(&next, side), mover, side, G::PLAYERS))
    }

    fn descend(&mut self, mv: Move) -> Status {
        let next = self.game.after(self.state(), self.moves.get(mv));
        let status = self.game.status(&next);
        self.line.push(next);
        status
    }

    fn play(&mut self, mv: Move) {
        let ply = self.line.len() - 1;
        self.game.apply(&mut self.line[ply], self.moves.get(mv));
    }

    fn play_obvious_moves(&mut self) {
        let ply = self.line.len() - 1;
        play_obvious_moves(self.game, self.plain, &mut self.line[ply]);
    }

    fn ascend(&mut self) {
        self.line.pop();
    }

    fn add_killer(&mut self, mv: Move) {
        self.moves.add_killer(self.line.len() - 1, mv);
    }
}

/// A cursor's moves. Games with the same type of move share this code.
struct MoveStack<M> {
    stack: Vec<M>,
    /// The latest list, as the game gave it.
    listed: Vec<Ranked<M>>,
    /// The last two moves that caused a cutoff, at each distance from the root.
    killers: Vec<[Option<M>; 2]>,
    scratch: Vec<M>,
}

impl<M: Copy + PartialEq> MoveStack<M> {
    #[inline]
    fn get(&self, mv: Move) -> M {
        self.stack[mv as usize]
    }

    #[inline(never)]
    fn push_listed(&mut self, first: Move, ply: usize, found: &mut Vec<Candidate>) -> Coverage {
        self.stack.truncate(first as usize);
        self.stack.extend(self.listed.iter().map(|&(mv, _)| mv));
        let [last, earlier] = self.killers.get(ply).unwrap_or(&[None; 2]);
        found.extend(self.listed.iter().enumerate().map(|(place, (mv, priority))| Candidate {
            mv: first + place as Move,
            priority: *priority,
            is_killer: [last.as_ref() == Some(mv), earlier.as_ref() == Some(mv)],
        }));
        if self.listed.len() < MOST_MOVES { Coverage::Whole } else { Coverage::CutShort }
    }

    #[inline(never)]
    fn add_killer(&mut self, ply: usize, mv: Move) {
        if self.killers.len() <= ply {
            self.killers.resize(ply + 1, [None; 2]);
        }
        let mv = Some(self.get(mv));
        if self.killers[ply][0] != mv {
            self.killers[ply] = [mv, self.killers[ply][0]];
        }
    }
}
