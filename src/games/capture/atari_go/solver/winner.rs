//! Who wins, by depth-first proof-number search.
//!
//! A move is not made until it is chosen: till then its numbers come from the judgement of its parent.

use super::super::eval::Evaluation;
use super::super::rules::{AtariGo, State};
use super::Solver;
use super::mirrors::Mirrors;
use crate::rules::Rules;
use crate::search::{Answer, Budget, Meter, Stop, Table};
use crate::value::{Bounds, WIN};

/// How far a child's proof number may grow past the runner-up's, which curbs switching.
const PATIENCE: f32 = 1.1;
/// A margin on limits, so that rounding never keeps a search from moving on.
const ROUNDING: f32 = 1.01;
/// How much harder a child looks while another thread is searching it.
const SHUNNING: f32 = 3.0;
/// After fewer visits than this, the siblings' numbers are not worth looking up again.
const MAY_REACH_SIBLINGS: u64 = 8;

/// The work that is expected to show that the mover wins, and that the mover loses.
#[derive(Clone, Copy, PartialEq)]
struct Numbers {
    proof: f32,
    disproof: f32,
}

impl Numbers {
    const WON: Self = Self { proof: 0.0, disproof: f32::INFINITY };
    const LOST: Self = Self::WON.flipped();
    const UNLIMITED: Self = Self { proof: f32::INFINITY, disproof: f32::INFINITY };

    const fn flipped(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof }
    }

    fn is_settled(self) -> bool {
        self.proof == 0.0 || self.disproof == 0.0
    }

    /// Each loses its sign and its three lowest bits.
    fn pack(self) -> u64 {
        u64::from(self.proof.to_bits() >> 3) << 28 | u64::from(self.disproof.to_bits() >> 3)
    }

    fn unpack(data: u64) -> Self {
        let number = |bits: u64| f32::from_bits((bits as u32 % (1 << 28)) << 3);
        Self { proof: number(data >> 28), disproof: number(data) }
    }
}

/// Whether the mover wins the position of this key, if that has been proved.
#[inline]
pub fn recalled(table: &Table, key: u128) -> Option<bool> {
    table.probe(key).map(Numbers::unpack).filter(|numbers| numbers.is_settled()).map(|numbers| numbers == Numbers::WON)
}

#[derive(Clone, Copy)]
struct Child {
    key: u128,
    point: u32,
    /// What it adds to the disproof number while it is not refuted.
    burden: f32,
    /// For the player who makes the move.
    numbers: Numbers,
}

/// What the children of a position add up to.
struct Survey {
    numbers: Numbers,
    /// The child to search next, and the proof number of the one after.
    best: usize,
    runner_up: f32,
    burdens: f32,
}

/// One thread's search. It meets only positions in which the mover has no capture.
pub struct Search<'a, const N: usize> {
    solver: &'a Solver<'a, N>,
    game: &'a AtariGo<N>,
    meter: Meter<'a>,
    shared: bool,
    visits: u64,
    /// When to go back to the root, to see what the other threads have found.
    return_at: u64,
    children: Vec<Child>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(solver: &'a Solver<'a, N>, budget: &'a Budget) -> Self {
        let (meter, shared) = (budget.meter(), budget.threads() > 1);
        Self { solver, game: solver.game, meter, shared, visits: 0, return_at: u64::MAX, children: Vec::new() }
    }

    pub fn run(mut self, state: &State<N>) -> Result<Answer<usize>, Stop> {
        let mirrors = self.solver.stones.of(state);
        loop {
            if self.shared {
                self.return_at = self.visits + 2_000 + self.visits / 64;
            }
            match self.search(state, &mirrors, mirrors.key(), Numbers::UNLIMITED)? {
                (Numbers::WON, best) => return Ok(Answer { bounds: Bounds::WON, best }),
                (Numbers::LOST, _) => return Ok(Answer { bounds: Bounds::LOST, best: None }),
                _ => {}
            }
        }
    }

    /// Searches until a number reaches its limit. Returns the numbers, and the move that wins if one was found.
    fn search(
        &mut self,
        state: &State<N>,
        mirrors: &Mirrors,
        key: u128,
        limits: Numbers,
    ) -> Result<(Numbers, Option<usize>), Stop> {
        self.meter.node()?;
        self.meter.charge(12 * N as u64)?;
        let (first, visits_before) = (self.children.len(), self.visits);
        self.visits += 1;
        let _occupied = self.shared.then(|| self.solver.in_progress.enter(key));
        let (numbers, result) = match self.expand(state, mirrors) {
            Some(settled) => (settled, Ok(())),
            None => self.search_children(state, mirrors, first, limits),
        };
        let keep_settled = |old: Option<u64>| old.filter(|&old| Numbers::unpack(old).is_settled());
        self.solver.table.store(key, self.visits - visits_before, |old| keep_settled(old).unwrap_or(numbers.pack()));
        let best =
            self.children[first..].iter().find(|child| child.numbers == Numbers::WON).map(|child| child.point as usize);
        self.children.truncate(first);
        result.map(|()| (numbers, best))
    }

    /// Stacks the moves worth trying, unless the position is settled without them.
    // Its frame is large, and should not stay on the stack all the way down a line.
    #[inline(never)]
    fn expand(&mut self, state: &State<N>, mirrors: &Mirrors) -> Option<Numbers> {
        let (first, viable) = (self.children.len(), self.game.viable_moves(state));
        match if viable.is_empty() { Some(-1) } else { self.game.tactical_bounds(state).sign() } {
            Some(-1) => return Some(Numbers::LOST),
            // At the root, the winning move is wanted too.
            Some(_) if first > 0 => return Some(Numbers::WON),
            _ => {}
        }
        let moves = self.game.threat(state, WIN).map_or(viable, |threat| viable & threat.zone);
        for point in moves {
            let key = mirrors.with(self.solver.stones.on(point, state.mover())).key();
            self.solver.table.prefetch(key);
            self.children.push(Child { key, point: point as u32, burden: 0.0, numbers: Numbers::LOST });
        }
        self.guess(state, first);
        None
    }

    /// The better the position and the likelier the move, the less work to prove it and the more to refute it.
    #[inline]
    fn guess(&mut self, state: &State<N>, first: usize) {
        let eval = Evaluation::new(self.game, state);
        let (promise, standing) = (eval.priorities(), eval.value().clamp(-400, 400) as f32);
        let (to_prove, to_refute) = (exp(-standing / 50.0), exp(standing / 200.0));
        let children = &mut self.children[first..];
        children.iter_mut().for_each(|child| child.burden = exp(promise(child.point as usize) as f32 / 10.0));
        let total: f32 = children.iter().map(|child| child.burden).sum();
        for child in children {
            let chance = child.burden / total;
            child.burden = to_refute * (0.3 + chance);
            child.numbers = Numbers { proof: to_prove / chance, disproof: child.burden };
        }
    }

    /// A search that is stopped still has numbers worth keeping.
    fn search_children(
        &mut self,
        state: &State<N>,
        mirrors: &Mirrors,
        first: usize,
        limits: Numbers,
    ) -> (Numbers, Result<(), Stop>) {
        self.probe(first);
        loop {
            let Survey { numbers, best, runner_up, burdens } = self.survey(first);
            if numbers.proof >= limits.proof || numbers.disproof >= limits.disproof || self.visits >= self.return_at {
                return (numbers, Ok(()));
            }
            let child = self.children[best];
            let limits = Numbers {
                proof: limits.proof.min(runner_up * PATIENCE).max(child.numbers.proof * ROUNDING),
                disproof: (limits.disproof - burdens) * ROUNDING,
            };
            let (point, visits_before) = (child.point as usize, self.visits);
            let next = mirrors.with(self.solver.stones.on(point, state.mover()));
            match self.search(&self.game.after(state, point), &next, child.key, limits.flipped()) {
                Ok((found, _)) => self.children[best].numbers = found.flipped(),
                Err(stop) => return (numbers, Err(stop)),
            }
            if self.visits - visits_before > MAY_REACH_SIBLINGS {
                self.probe(first);
            }
        }
    }

    /// Brings the children up to date from the table.
    #[inline]
    fn probe(&mut self, first: usize) {
        for child in self.children[first..].iter_mut().filter(|child| !child.numbers.is_settled()) {
            if let Some(data) = self.solver.table.probe(child.key) {
                child.numbers = Numbers::unpack(data).flipped();
            }
        }
    }

    /// A sum of disproof numbers would count a position once for every order of its moves, so only the hardest
    /// child counts in full.
    #[inline]
    fn survey(&self, first: usize) -> Survey {
        let (mut proof, mut hardest, mut burdens) = (f32::INFINITY, 0.0f32, 0.0);
        let (mut best, mut least, mut runner_up) = (first, f32::INFINITY, f32::INFINITY);
        for (child, index) in self.children[first..].iter().zip(first..) {
            (proof, hardest) = (proof.min(child.numbers.proof), hardest.max(child.numbers.disproof));
            burdens += if child.numbers.disproof > 0.0 { child.burden } else { 0.0 };
            let shunned = self.shared && self.solver.in_progress.contains(child.key);
            let effort = if shunned { SHUNNING * child.numbers.proof } else { child.numbers.proof };
            if effort < least {
                (best, runner_up, least) = (index, least, effort);
            } else {
                runner_up = runner_up.min(effort);
            }
        }
        Survey { numbers: Numbers { proof, disproof: hardest + burdens }, best, runner_up, burdens }
    }
}

/// Roughly e to the `power`, by writing it straight into a float's exponent.
#[inline]
fn exp(power: f32) -> f32 {
    f32::from_bits(((power * std::f32::consts::LOG2_E + 127.0) * (1 << 23) as f32) as u32)
}
