//! Alpha-beta to ever greater depths, with the game's evaluation at the horizon. For two players.
//!
//! Evaluations stay within [`EVALUATION_LIMIT`] and no move is dropped unsearched, so a value beyond that limit
//! is a proof. Threads search the same tree at staggered depths, and help each other through the table.

use parking_lot::Mutex;

use crate::rules::{EVALUATION_LIMIT, Knowledge, MOST_MOVES, Ranked, Rules, fingerprint};
use crate::search::{Budget, Estimator, Focus, Meter, Rating, Ratings, Stop, Table, best_first};
use crate::value::{Goal, Outcome, Player, Status, WIN};

const DEEPEST: i32 = 100;
/// Forced moves cost no depth, up to this many moves from the root.
const LONGEST_LINE: usize = 200;
/// A win, to which points add and from which moves subtract.
const DECIDED: i32 = 2 * EVALUATION_LIMIT;
/// The evaluation at which the odds of winning are e to 1.
const EVALUATION_SCALE: f32 = 140.0;
/// More would take longer to clear than it saves.
const MOST_ENTRIES: u64 = 1 << 23;

pub struct Deepening<'a, G> {
    game: &'a G,
}

impl<'a, G: Knowledge> Deepening<'a, G> {
    pub fn new(game: &'a G) -> Self {
        const { assert!(G::PLAYERS == 2) };
        Self { game }
    }
}

/// What the deepest search so far says.
#[derive(Clone)]
struct Standing {
    depth: i32,
    /// With [`Focus::BestMove`], all but the best are upper bounds.
    values: Vec<i32>,
    best: usize,
}

impl<G: Knowledge> Estimator<G> for Deepening<'_, G> {
    fn name(&self) -> &'static str {
        "deepening"
    }

    fn rate(&self, state: &G::State, moves: &[G::Move], focus: Focus, budget: &Budget) -> Ratings {
        let mut table = Table::new(budget.memory());
        let work = budget.time_left().map_or(u64::MAX, |time| time.as_micros() as u64 * 20).min(budget.work_left());
        table.grow((work / (16 * self.game.node_work())).min(MOST_ENTRIES), budget);
        let standing = Mutex::new(Standing { depth: 0, values: vec![0; moves.len()], best: 0 });
        // However the race ends, the standing holds what was finished.
        let _ = budget.race(|thread, budget| {
            let mut search = Search {
                game: self.game,
                table: &table,
                meter: budget.meter(),
                candidates: Vec::new(),
                moves: Vec::new(),
                killers: vec![[None; 2]; LONGEST_LINE + 1],
            };
            search.deepen(state, moves, focus, thread, &standing)
        });
        let Standing { values, best, .. } = standing.into_inner();
        let mover = self.game.status(state).player();
        let rating = |(index, &value): (usize, &i32)| {
            let won = value > EVALUATION_LIMIT && (focus == Focus::EveryMove || index == best);
            let winner = if won { Some(mover) } else { (value < -EVALUATION_LIMIT).then(|| mover.opponent()) };
            Rating {
                expected: 1.0 / (1.0 + (-value as f32 / EVALUATION_SCALE).exp()),
                proved: winner.map(Outcome::Win),
            }
        };
        Ratings { of_moves: values.iter().enumerate().map(rating).collect(), best }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    low: i16,
    high: i16,
    depth: u8,
    /// Its place among the candidates. In a mirror image that is another move, which costs only time.
    best: u16,
}

impl Entry {
    fn pack(self) -> u64 {
        u64::from(self.low as u16)
            | u64::from(self.high as u16) << 16
            | u64::from(self.best) << 32
            | u64::from(self.depth) << 48
    }

    fn unpack(data: u64) -> Self {
        Self { low: data as i16, high: (data >> 16) as i16, best: (data >> 32) as u16, depth: (data >> 48) as u8 }
    }
}

/// The values that matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
}

impl Window {
    fn narrowest(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

/// One thread's search.
struct Search<'a, G: Rules> {
    game: &'a G,
    table: &'a Table,
    meter: Meter<'a>,
    candidates: Vec<Ranked<G::Move>>,
    /// The moves along the line, each with its place among its candidates.
    moves: Vec<(Ranked<G::Move>, u16)>,
    killers: Vec<[Option<G::Move>; 2]>,
}

impl<G: Knowledge> Search<'_, G> {
    fn deepen(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        focus: Focus,
        thread: usize,
        shared: &Mutex<Standing>,
    ) -> Result<(), Stop> {
        let mover = self.game.status(state).player();
        let lock = || shared.lock();
        loop {
            let mut standing = lock().clone();
            let decided = |value: &i32| value.abs() > EVALUATION_LIMIT;
            let enough = focus == Focus::BestMove && decided(&standing.values[standing.best]);
            if enough || standing.depth >= DEEPEST || standing.values.iter().all(decided) {
                return Ok(());
            }
            standing.depth += 1 + (thread % 2) as i32;
            let mut order: Vec<usize> = (0..moves.len()).collect();
            best_first(
                &mut order,
                |&index| if index == standing.best { i64::MAX } else { standing.values[index].into() },
            );
            let mut highest = -WIN;
            for (rank, &index) in order.iter().enumerate() {
                let window = Window { alpha: if focus == Focus::BestMove { highest } else { -WIN }, beta: WIN };
                if !decided(&standing.values[index]) {
                    let next = self.game.after(state, moves[index]);
                    standing.values[index] = self.try_move(&next, mover, window, standing.depth - 1, 0, 1)?;
                }
                if standing.values[index] > highest {
                    (highest, standing.best) = (standing.values[index], index);
                }
                // A move that beats the old best is worth having even if the clock stops this round.
                let finished = rank + 1 == moves.len();
                let improved =
                    focus == Focus::BestMove && standing.best == index && rank > 0 && highest >= -EVALUATION_LIMIT;
                let mut shared = lock();
                if shared.depth < standing.depth && (finished || improved) {
                    *shared =
                        Standing { depth: if finished { standing.depth } else { shared.depth }, ..standing.clone() };
                }
            }
        }
    }

    /// Tries the narrowest window first, `reduction` less deep, and the whole one only if the move may be better.
    fn try_move(
        &mut self,
        next: &G::State,
        mover: Player,
        window: Window,
        depth: i32,
        reduction: i32,
        ply: usize,
    ) -> Result<i32, Stop> {
        if window.alpha > -WIN && (reduction > 0 || window.beta > window.alpha + 1) {
            let value = self.value_for(next, mover, window.narrowest(), depth - reduction, ply)?;
            if value <= window.alpha {
                return Ok(value);
            }
        }
        self.value_for(next, mover, window, depth, ply)
    }

    /// The value for the player who has just moved, that move included.
    fn value_for(
        &mut self,
        state: &G::State,
        player: Player,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Stop> {
        self.meter.node()?;
        self.meter.charge(self.game.node_work())?;
        let sooner = |value: i32| if value.abs() > EVALUATION_LIMIT { value + value.signum() } else { value };
        let (alpha, beta) = (sooner(window.alpha).max(-WIN), sooner(window.beta).min(WIN));
        let value = match self.game.status(state) {
            Status::Over(Outcome::Draw) => 0,
            Status::Over(Outcome::Win(winner)) => {
                self.game.lead_of(state, player) + if winner == player { DECIDED } else { -DECIDED }
            }
            Status::Turn(mover) if mover == player => self.search(state, mover, Window { alpha, beta }, depth, ply)?,
            Status::Turn(mover) => -self.search(state, mover, Window { alpha: -beta, beta: -alpha }, depth, ply)?,
        };
        Ok(if value.abs() > EVALUATION_LIMIT + 1 { value - value.signum() } else { value })
    }

    fn search(&mut self, state: &G::State, mover: Player, window: Window, depth: i32, ply: usize) -> Result<i32, Stop> {
        let known = self.game.bounds(state, mover);
        if let Some(sign) = known.sign() {
            return Ok(sign * (DECIDED - LONGEST_LINE as i32) + self.game.lead_of(state, mover) * sign.abs());
        }
        if depth <= 0 || ply >= LONGEST_LINE {
            return Ok(self.game.evaluate(state).clamp(1 - EVALUATION_LIMIT, EVALUATION_LIMIT - 1));
        }
        let key = self.game.key(state) ^ fingerprint(&(self.game.lead_of(state, mover) as u64));
        let entry = self.table.probe(key).map(Entry::unpack);
        if let Some(entry) = entry {
            let (low, high, deep_enough) =
                (i32::from(entry.low), i32::from(entry.high), i32::from(entry.depth) >= depth);
            if (low >= window.beta || low == high) && (deep_enough || low > EVALUATION_LIMIT) {
                return Ok(low);
            }
            if high <= window.alpha && (deep_enough || high < -EVALUATION_LIMIT) {
                return Ok(high);
            }
        }
        let first = self.moves.len();
        self.stack_moves(state, entry.map(|entry| entry.best), ply);
        let result = self.search_moves(state, mover, first, window, depth, ply);
        self.moves.truncate(first);
        let (value, best) = result?;
        let low = if value > window.alpha { value } else { -WIN } as i16;
        let high = if value < window.beta { value } else { WIN } as i16;
        self.table.store(key, 1 << depth.min(40), |_| Entry { low, high, depth: depth as u8, best }.pack());
        Ok(value)
    }

    fn stack_moves(&mut self, state: &G::State, remembered: Option<u16>, ply: usize) {
        let first = self.moves.len();
        self.candidates.clear();
        self.game.candidates(state, Goal::Winner, &mut self.candidates);
        self.moves.extend(self.candidates.iter().copied().zip(0..));
        let killers = self.killers[ply];
        best_first(&mut self.moves[first..], |&((mv, priority), place)| match Some(place) == remembered {
            true => i64::MAX,
            false => (i64::from(killers.contains(&Some(mv))) << 32) + i64::from(priority),
        });
    }

    fn search_moves(
        &mut self,
        state: &G::State,
        mover: Player,
        first: usize,
        mut window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<(i32, u16), Stop> {
        let count = self.moves.len() - first;
        // With moves unseen, no loss is proved.
        let (mut highest, mut best) = (if count < MOST_MOVES { -WIN } else { -EVALUATION_LIMIT }, self.moves[first].1);
        for rank in 0..count {
            let ((mv, _), place) = self.moves[first + rank];
            let (next, depth_left) = (self.game.after(state, mv), depth - i32::from(count > 1));
            let value = match rank {
                0 => self.value_for(&next, mover, window, depth_left, ply + 1)?,
                _ => self.try_move(&next, mover, window, depth_left, late_move_reduction(depth, rank), ply + 1)?,
            };
            if value > highest {
                (highest, best, window.alpha) = (value, place, window.alpha.max(value));
            }
            if value >= window.beta {
                let killers = &mut self.killers[ply];
                *killers = if killers[0] == Some(mv) { *killers } else { [Some(mv), killers[0]] };
                break;
            }
        }
        Ok((highest, best))
    }
}

/// Two moves at a time, so that the same player stands at the horizon.
fn late_move_reduction(depth: i32, rank: usize) -> i32 {
    if depth >= 4 && rank >= 4 { 2 } else { 0 }
}
