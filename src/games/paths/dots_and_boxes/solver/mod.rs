//! The prover of Dots-and-Boxes. It plays the captures that are on offer, and searches the rest as a graph.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod coins;
mod key;
mod order;
mod parts;
mod search;
#[cfg(test)]
mod tests;

use self::coins::{Coins, Cut, MOST_CUTS, WIDE};
use self::search::{NODE_WORK, Node, Search};
use super::rules::{DotsAndBoxes, Lines, State, VERTICAL};
use crate::board::Bits;
use crate::rules::{Knowledge, Rules};
use crate::search::{Answer, Budget, InProgress, Prover, Question, Saved, Stop, Table, Tables};
use crate::value::{Bounds, Goal, Player, WIN};

const NAME: &str = "strings-and-coins";
/// About one child in so many is searched, and so stored.
const NODES_PER_ENTRY: u64 = 8;

pub struct Solver<'a> {
    game: &'a DotsAndBoxes,
    table: Saved<Table>,
    in_progress: InProgress,
}

impl<'a> Solver<'a> {
    pub fn new(game: &'a DotsAndBoxes, budget: &Budget) -> Self {
        Self { game, table: Saved::new(NAME, Table::new(budget.memory()), budget), in_progress: InProgress::default() }
    }

    /// A line that the table shows to get `margin` for the mover.
    fn line_securing(&self, state: &State, margin: i32) -> Option<usize> {
        let mut probe = |drawn, _| Ok(Node::of(&self.game.coins(drawn)).probe(&self.table));
        let (mover, mut lines) = (state.status.player(), Vec::new());
        self.game.candidates(state, Goal::Exact, &mut lines);
        lines.into_iter().map(|(line, _)| line).find(|&line| {
            let known = self.game.final_margin(&self.game.after(state, line), mover, margin, &mut probe);
            known.is_ok_and(|known| known.low >= margin)
        })
    }
}

impl Prover<DotsAndBoxes> for Solver<'_> {
    fn name(&self) -> &'static str {
        NAME
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / (NODES_PER_ENTRY * NODE_WORK), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    fn ask(&self, state: &State, question: Question, budget: &Budget) -> Result<Answer<usize>, Stop> {
        let Question { side, threshold, .. } = question;
        let mut search = |drawn, threshold| {
            let coins = self.game.coins(drawn);
            budget.race(|_, budget| {
                Search::new(&self.table, self.in_progress.peers(budget), budget).run(&coins, threshold)
            })
        };
        let bounds = self.game.final_margin(state, side, threshold, &mut search)?;
        let best = (bounds.low >= threshold).then(|| self.line_securing(state, bounds.low)).flatten();
        Ok(Answer { bounds, best })
    }
}

impl DotsAndBoxes {
    /// Bounds on `side`'s final margin, aimed at `threshold`. Where no box can be taken, `to_come(lines drawn,
    /// threshold)` gives them for the mover's margin still to come.
    fn final_margin(
        &self,
        state: &State,
        side: Player,
        threshold: i32,
        to_come: &mut impl FnMut(Lines, i32) -> Result<Bounds, Stop>,
    ) -> Result<Bounds, Stop> {
        let Some(mover) = state.status.mover() else { return Ok(Bounds::exactly(self.lead_of(state, side))) };
        if mover != side {
            return Ok(-self.final_margin(state, mover, 1 - threshold, to_come)?);
        }
        let Some((takes, declines)) = self.capture(state.drawn, &self.census(state.drawn)) else {
            let lead = self.lead_of(state, side);
            return Ok(to_come(state.drawn, threshold - lead)?.plus(lead));
        };
        let taken = self.final_margin(&self.after(state, takes), side, threshold, to_come)?;
        let declined = match declines {
            None => return Ok(taken),
            Some(_) if taken.low >= threshold => Bounds::UNKNOWN,
            Some(line) => self.final_margin(&self.after(state, line), side, threshold, to_come)?,
        };
        Ok(taken.max(declined))
    }

    /// The static evaluation: an estimate of the mover's final margin. While a safe line is left, the fight for
    /// control counts as even.
    pub(super) fn likely_margin(&self, state: &State) -> i32 {
        let mut to_come = |drawn, _| match self.safe_lines(drawn, &self.census(drawn)).is_empty() {
            true => Ok(greedy_margin(self.coins(drawn), &mut [Cut::Short; MOST_CUTS])),
            false => Ok(Bounds::DRAWN),
        };
        // No margin reaches this threshold, so the mover weighs both taking and declining.
        self.final_margin(state, state.status.player(), WIN, &mut to_come).map_or(0, |margin| margin.low)
    }

    /// A position with no box to take.
    fn coins(&self, drawn: Lines) -> Coins<WIDE> {
        let (coins, row) = (self.boxes - self.census(drawn).four, self.dots.width);
        Coins::new(coins, |coin, side| {
            let line = [VERTICAL + coin, VERTICAL + coin + 1, coin, coin + row][side];
            (!drawn.contains(line)).then(|| self.beside(Bits::single(line)).without(coin).first())
        })
    }
}

/// The margin to come if each player gives away as little as possible, and declines boxes whenever that pays.
fn greedy_margin(mut coins: Coins<WIDE>, cuts: &mut [Cut]) -> Bounds {
    let count = coins.cuts(cuts);
    let cost = |&cut: &Cut| {
        let sacrifice = coins.least_sacrifice(cut);
        (sacrifice.price > 0, sacrifice.coins - sacrifice.price)
    };
    let Some(cut) = cuts[..count].iter().copied().min_by_key(cost) else { return Bounds::DRAWN };
    coins.cut(cut).value(greedy_margin(coins, cuts))
}
