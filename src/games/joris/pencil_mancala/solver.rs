//! Alpha-beta on rings alone. Threads share a table, and each puts off a sowing that another is searching.

use arrayvec::ArrayVec;

use super::ring::Ring;
use super::rules::{MOST_SECTORS, Mancala, State};
use crate::rules::Rules;
use crate::search::{Answer, Budget, InProgress, Meter, Prover, Question, Saved, Stop, Table, Tables, best_first};
use crate::value::{Bounds, WIN};

/// With room for no more balls than this, playing the game out is quicker than a look in the table.
const LAST_BALLS: i32 = 7;
/// With less room than this, a search is too short for another thread to keep away from.
const WORTH_CLAIMING: i32 = 20;
const NODE_WORK: u64 = 4;

pub struct Solver<'a> {
    game: &'a Mancala,
    table: Saved<Table>,
    in_progress: InProgress,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a Mancala, budget: &Budget) -> Self {
        Self {
            game,
            table: Saved::new("rings", Table::new(budget.memory()), budget),
            in_progress: InProgress::default(),
        }
    }

    /// Bounds on the margin for `question.side` that settle the question. The opening balls are no sowings, so
    /// they are tried by the rules, as is the first move, which the answer names.
    fn by_the_rules(&self, state: &State, question: Question, meter: &mut Meter) -> Result<Answer<usize>, Stop> {
        let (flip, mut best) = (state.mover != question.side, Bounds::exactly(-WIN));
        for sector in self.game.moves(state) {
            let next = self.game.after(state, sector);
            let bounds = match next.opening_balls {
                0 => {
                    let (lead, ring) = (self.game.lead_of(&next, question.side), Ring::of(&next, self.game.sectors));
                    let (to_come, theirs) = (question.threshold - lead, next.mover != question.side);
                    self.search(ring, if theirs { 1 - to_come } else { to_come }, meter)?.flipped_if(theirs).plus(lead)
                }
                _ => self.by_the_rules(&next, question, meter)?.bounds,
            };
            best = better(best, bounds.flipped_if(flip));
            if bounds.reaches(question.threshold) == Some(!flip) {
                return Ok(Answer { bounds: Bounds::at_least(best.low).flipped_if(flip), best: Some(sector) });
            }
        }
        Ok(Answer { bounds: best.flipped_if(flip), best: None })
    }

    /// What the points left say of the mover's margin to come, or the end of the game where that is near.
    #[inline]
    fn glance(ring: Ring, needed: i32) -> Bounds {
        let known = Bounds { low: -ring.points_left(), high: ring.points_left() };
        match ring.room() {
            room @ ..=LAST_BALLS if known.reaches(needed).is_none() => match ring.margin(room, needed - 1, needed) {
                margin if margin >= needed => Bounds { low: margin, ..known },
                margin => Bounds { high: margin, ..known },
            },
            _ => known,
        }
    }

    #[inline]
    fn probe(&self, key: u128) -> Bounds {
        self.table.probe(key).map_or(Bounds::UNKNOWN, Bounds::unpack)
    }

    /// Bounds on the mover's margin to come that tell whether it reaches `needed`.
    fn search(&self, ring: Ring, needed: i32, meter: &mut Meter) -> Result<Bounds, Stop> {
        let key = ring.key();
        let known = Self::glance(ring, needed).and(self.probe(key));
        if known.reaches(needed).is_some() {
            return Ok(known);
        }
        let _claim = (ring.room() >= WORTH_CLAIMING).then(|| self.in_progress.enter(key));
        let found = known.and(self.try_sowings(ring, needed, meter)?);
        // A search grows by about half with each ball that there is room for.
        self.table.store(key, 1 << (ring.room() / 2), |old| {
            Bounds::pack(old.map_or(found, |old| Bounds::unpack(old).and(found)))
        });
        Ok(found)
    }

    fn try_sowings(&self, ring: Ring, needed: i32, meter: &mut Meter) -> Result<Bounds, Stop> {
        let (mut best, mut open) = (Bounds::exactly(-WIN), ArrayVec::<Sowing, { 2 * MOST_SECTORS }>::new());
        let mut cuts = |points: i32, after: Bounds| {
            best = better(best, (-after).plus(points));
            (best.low >= needed).then(|| Bounds::at_least(best.low))
        };
        for (points, next) in ring.sowings() {
            meter.node()?;
            meter.charge(NODE_WORK - 1)?;
            let known = Self::glance(next, 1 - needed + points);
            if known.reaches(1 - needed + points).is_none() {
                let key = next.key();
                self.table.prefetch(key);
                open.push(Sowing { points, next, key });
            } else if let Some(cut) = cuts(points, known) {
                return Ok(cut);
            }
        }
        for &Sowing { points, key, .. } in &open {
            let known = self.probe(key);
            if points - known.high >= needed {
                return Ok(Bounds::at_least(points - known.high));
            }
        }
        best_first(&mut open, |sowing| ring.merit(sowing.points, sowing.next).into());
        let (listed, mut index) = (open.len(), 0);
        while let Some(&sowing) = open.get(index) {
            if (1..listed).contains(&index)
                && sowing.next.room() >= WORTH_CLAIMING
                && self.in_progress.contains(sowing.key)
            {
                open.push(sowing);
            } else if let Some(cut) = cuts(sowing.points, self.search(sowing.next, 1 - needed + sowing.points, meter)?)
            {
                return Ok(cut);
            }
            index += 1;
        }
        Ok(best)
    }
}

#[derive(Clone, Copy)]
struct Sowing {
    points: i32,
    next: Ring,
    key: u128,
}

/// Bounds on the greater of two values.
fn better(one: Bounds, other: Bounds) -> Bounds {
    Bounds { low: one.low.max(other.low), high: one.high.max(other.high) }
}

impl Prover<Mancala> for Solver<'_> {
    fn name(&self) -> &'static str {
        "rings"
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / (4 * NODE_WORK), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    fn ask(&self, state: &State, question: Question, budget: &Budget) -> Result<Answer<usize>, Stop> {
        budget.race(|_, budget| self.by_the_rules(state, question, &mut budget.meter()))
    }
}
