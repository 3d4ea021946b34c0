//! Whether one side, the attacker, can win within so many moves: depth first, remembering what held before.

use super::super::eval::Evaluation;
use super::super::rules::{AtariGo, State};
use super::Solver;
use super::mirrors::Mirrors;
use super::winner::recalled;
use crate::board::Bits;
use crate::rules::{Ranked, Rules};
use crate::search::{Answer, Budget, Meter, Stop, best_first};
use crate::value::{Bounds, WIN};

/// With fewer moves left than this, a search is quicker than the table.
const WORTH_A_LOOK_UP: i32 = 5;
/// With fewer moves left than this, threads do not avoid each other.
const WORTH_SHARING: i32 = 8;
/// With fewer moves left than this, moves are put in order without being made.
const WORTH_A_CLOSER_LOOK: i32 = 9;

/// What is proved of a position for its mover, and the move that last had its way there.
#[derive(Clone, Copy)]
struct Entry {
    bounds: Bounds,
    best: Option<usize>,
}

impl Entry {
    const NONE: Self = Self { bounds: Bounds::UNKNOWN, best: None };

    fn pack(self) -> u64 {
        let best = self.best.map_or(0, |point| point as u64 + 1);
        self.bounds.pack() | best << 32
    }

    fn unpack(data: u64) -> Self {
        Self { bounds: Bounds::unpack(data), best: ((data >> 32) as usize).checked_sub(1) }
    }
}

/// The mover's aim.
#[derive(Clone, Copy)]
enum Aim {
    /// To win within so many moves of both sides.
    Win(i32),
    /// Not to lose within so many.
    Last(i32),
}

impl Aim {
    fn of(threshold: i32) -> Self {
        if threshold > 0 { Self::Win(WIN - threshold) } else { Self::Last(WIN + threshold - 1) }
    }

    fn threshold(self) -> i32 {
        match self {
            Self::Win(moves) => WIN - moves,
            Self::Last(moves) => moves + 1 - WIN,
        }
    }

    fn moves(self) -> i32 {
        let (Self::Win(moves) | Self::Last(moves)) = self;
        moves
    }

    /// The opponent's aim, a move later.
    fn reply(self) -> Self {
        match self {
            Self::Win(moves) => Self::Last(moves - 1),
            Self::Last(moves) => Self::Win(moves - 1),
        }
    }

    fn bounds(self, reached: bool) -> Bounds {
        if reached { Bounds::at_least(self.threshold()) } else { Bounds::at_most(self.threshold() - 1) }
    }
}

enum Glance<const N: usize> {
    /// Whether the aim is reached.
    Settled(bool),
    /// The moves that may reach it.
    Open(Bits<N>),
}

/// One thread's search. It meets only positions in which the mover has no capture.
pub struct Search<'a, const N: usize> {
    solver: &'a Solver<'a, N>,
    game: &'a AtariGo<N>,
    meter: Meter<'a>,
    shared: bool,
    searched: u64,
    /// The moves along the line.
    moves: Vec<Ranked<usize>>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(solver: &'a Solver<'a, N>, budget: &'a Budget) -> Self {
        let (meter, shared) = (budget.meter(), budget.threads() > 1);
        Self { solver, game: solver.game, meter, shared, searched: 0, moves: Vec::new() }
    }

    pub fn run(mut self, state: &State<N>, threshold: i32) -> Result<Answer<usize>, Stop> {
        let (asked, mirrors) = (Aim::of(threshold), self.solver.stones.of(state));
        let aim = self.tightened(state, asked);
        let (reached, best) = match self.glance(state, aim) {
            Glance::Settled(reached) => (reached, None),
            Glance::Open(moves) => {
                let hint = self.solver.table.probe(!mirrors.key()).and_then(|data| Entry::unpack(data).best);
                self.search_and_store(state, &mirrors, aim, moves, hint).map(|best| (best.is_some(), best))?
            }
        };
        Ok(Answer { bounds: asked.bounds(reached), best })
    }

    fn reaches(&mut self, state: &State<N>, mirrors: &Mirrors, aim: Aim) -> Result<bool, Stop> {
        self.searched += 1;
        self.meter.node()?;
        self.meter.charge(4 * N as u64)?;
        let aim = self.tightened(state, aim);
        let key = (aim.moves() >= WORTH_A_LOOK_UP).then(|| !mirrors.key());
        key.inspect(|&key| self.solver.table.prefetch(key));
        let moves = match self.glance(state, aim) {
            Glance::Settled(reached) => return Ok(reached),
            Glance::Open(moves) => moves,
        };
        let Some(key) = key else { return Ok(self.first_success(state, mirrors, aim, moves, None)?.is_some()) };
        let entry = self.solver.table.probe(key).map_or(Entry::NONE, Entry::unpack);
        match entry.bounds.reaches(aim.threshold()) {
            Some(reached) => Ok(reached),
            None => Ok(self.search_and_store(state, mirrors, aim, moves, entry.best)?.is_some()),
        }
    }

    fn search_and_store(
        &mut self,
        state: &State<N>,
        mirrors: &Mirrors,
        aim: Aim,
        moves: Bits<N>,
        hint: Option<usize>,
    ) -> Result<Option<usize>, Stop> {
        let (key, searched_before) = (!mirrors.key(), self.searched);
        let _occupied = (self.shared && aim.moves() >= WORTH_SHARING).then(|| self.solver.in_progress.enter(key));
        let success = self.first_success(state, mirrors, aim, moves, hint)?;
        self.solver.table.store(key, self.searched - searched_before, |old| {
            let bounds = old.map_or(Entry::NONE, Entry::unpack).bounds.and(aim.bounds(success.is_some()));
            Entry { bounds, best: success.or(hint) }.pack()
        });
        Ok(success)
    }

    /// A game that the loser's own move ends has no two empty points side by side before it. While there are too
    /// many such pairs to fill in time, only the attacker's moves count.
    #[inline]
    fn tightened(&self, state: &State<N>, aim: Aim) -> Aim {
        match aim {
            Aim::Win(moves) if moves % 2 == 0 && self.game.empty_pairs(state) >= moves => Aim::Win(moves - 1),
            _ => aim,
        }
    }

    #[inline]
    fn glance(&self, state: &State<N>, aim: Aim) -> Glance<N> {
        let viable = self.game.viable_moves(state);
        match aim {
            Aim::Win(..=1) => Glance::Settled(false),
            Aim::Win(moves) if self.game.ladder(state, moves).is_some() => Glance::Settled(true),
            Aim::Win(_) => Glance::Open(viable),
            Aim::Last(moves) if viable.is_empty() => {
                Glance::Settled(moves < 2 && self.game.moves_until_loss(state) > moves)
            }
            Aim::Last(..=2) => Glance::Settled(true),
            Aim::Last(_) if self.game.ladder(state, WIN).is_some() => Glance::Settled(true),
            Aim::Last(moves) => {
                Glance::Open(self.game.threat(state, moves - 1).map_or(viable, |threat| viable & threat.zone))
            }
        }
    }

    /// A move that reaches the aim. One that another thread is searching goes to the back of the queue.
    fn first_success(
        &mut self,
        state: &State<N>,
        mirrors: &Mirrors,
        aim: Aim,
        moves: Bits<N>,
        hint: Option<usize>,
    ) -> Result<Option<usize>, Stop> {
        let first = self.moves.len();
        self.moves.extend(moves.iter().map(|point| (point, 0)));
        if self.moves.len() > first + 1 && !matches!(aim, Aim::Win(..=3)) {
            self.order(state, mirrors, aim, first, hint);
        }
        let (mut index, may_wait) = (first, first + 1..self.moves.len());
        let success = loop {
            let Some(&(point, priority)) = self.moves.get(index) else { break None };
            let next = mirrors.with(self.solver.stones.on(point, state.mover()));
            let worth_waiting = self.shared && aim.moves() > WORTH_SHARING && may_wait.contains(&index);
            if worth_waiting && self.solver.in_progress.contains(!next.key()) {
                self.moves.push((point, priority));
            } else if !self.reaches(&self.game.after(state, point), &next, aim.reply())? {
                break Some(point);
            }
            index += 1;
        };
        self.moves.truncate(first);
        Ok(success)
    }

    /// With many moves to go, it pays to judge each child, and to see whether its winner is known.
    // Its frame is large, and should not stay on the stack all the way down a line.
    #[inline(never)]
    fn order(&mut self, state: &State<N>, mirrors: &Mirrors, aim: Aim, first: usize, hint: Option<usize>) {
        let promise = Evaluation::new(self.game, state).priorities();
        let closer_look = |point: usize| match recalled(
            &self.solver.table,
            mirrors.with(self.solver.stones.on(point, state.mover())).key(),
        ) {
            Some(opponent_wins) => WIN / 2 * if opponent_wins { -1 } else { 1 },
            None => -Evaluation::new(self.game, &self.game.after(state, point)).value() / 10,
        };
        for (point, priority) in &mut self.moves[first..] {
            *priority = match aim.moves() {
                _ if Some(*point) == hint => WIN,
                WORTH_A_CLOSER_LOOK.. => promise(*point) + closer_look(*point),
                _ => promise(*point),
            };
        }
        best_first(&mut self.moves[first..], |&(_, priority)| priority.into());
    }
}
