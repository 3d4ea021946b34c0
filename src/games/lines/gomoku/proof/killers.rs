//! Killer moves and countermoves: moves that worked in similar positions. They only order the search.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::games::lines::gomoku::patterns::{Cell, Cells};

const COUNTERMOVES: usize = 1 << 13;

#[derive(Default)]
pub struct Killer(AtomicU16);

impl Killer {
    pub fn get(&self) -> Option<Cell> {
        usize::from(self.0.load(Relaxed)).checked_sub(1)
    }

    pub fn set(&self, cell: Cell) {
        // Most writes would change nothing, and would only take the cache line from other threads.
        if self.get() != Some(cell) {
            self.0.store(cell as u16 + 1, Relaxed);
        }
    }
}

/// One attacker's killers. A *threat* is the attacker's last move that was not forced.
pub struct Killers {
    by_threat_and_reply: Box<[Killer]>,
    by_threat: Box<[Killer]>,
    refutations: Box<[Killer]>,
    surprises: [Killer; 3],
}

impl Default for Killers {
    fn default() -> Self {
        let killers = |count| (0..count).map(|_| Killer::default()).collect();
        Self {
            by_threat_and_reply: killers(COUNTERMOVES),
            by_threat: killers(Cells::CAPACITY),
            refutations: killers(Cells::CAPACITY),
            surprises: Default::default(),
        }
    }
}

impl Killers {
    /// What last won after this threat and this reply, and after this threat and any reply. Most defences change
    /// nothing that matters, so these replay a proof almost without search.
    pub fn countermoves(&self, threat: Option<Cell>, reply: Option<Cell>) -> [&Killer; 2] {
        let (threat, reply) = (slot(threat), slot(reply));
        [&self.by_threat_and_reply[(521 * threat + 37 * reply) % COUNTERMOVES], &self.by_threat[threat]]
    }

    /// What last refuted this threat.
    pub fn refutation(&self, threat: Option<Cell>) -> &Killer {
        &self.refutations[slot(threat)]
    }

    /// The last few unlikely defences that refuted a sketch. They tend to refute its variations too.
    pub fn surprises(&self) -> [Option<Cell>; 3] {
        self.surprises.each_ref().map(Killer::get)
    }

    pub fn add_surprise(&self, cell: Cell) {
        let [newest, middle, oldest] = self.surprises();
        if ![newest, middle, oldest].contains(&Some(cell)) {
            let shifted = self.surprises.iter().zip([Some(cell), newest, middle]);
            shifted.for_each(|(killer, cell)| cell.into_iter().for_each(|cell| killer.set(cell)));
        }
    }
}

fn slot(cell: Option<Cell>) -> usize {
    cell.unwrap_or(Cells::CAPACITY - 1)
}
