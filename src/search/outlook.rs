//! What a long search can say before it ends.

use std::any::Any;
use std::time::Duration;

use super::Budget;
use crate::platform::Instant;

/// The slice that runs at this moment ends within as long again, so before the first line of a log.
const FIRST_GLANCE: Duration = Duration::from_millis(1500);
/// The work on each thread, a few seconds, before a search first probes its tables.
const FIRST_PROBE: u64 = if cfg!(test) { 3 << 18 } else { 3 << 23 };

#[derive(Clone)]
pub struct Outlook<M> {
    /// A proved win, or else the most promising move that is not refuted.
    pub best: M,
    /// How many of the root's `moves` have a proved winner.
    pub settled: usize,
    pub moves: usize,
}

/// Hears how the search of one position goes. Searches of other positions may share its budget.
pub struct Observer {
    /// The fingerprint of that position.
    pub root: u128,
    pub hear: Box<Listener>,
}

/// The move that it is given is the game's own.
type Listener = dyn Fn(Outlook<&dyn Any>) + Send + Sync;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// It leaves no trace in the search, so it can go by the clock.
    Glance,
    /// It asks the tables about each move. It goes by work, so that a run still repeats exactly.
    Probe,
}

/// When a search looks up: ever more seldom, so that it costs next to nothing.
pub struct Looks {
    work: u64,
    next_probe: u64,
    glance: Option<Instant>,
}

impl Looks {
    pub fn new(budget: &Budget) -> Self {
        Self { work: 0, next_probe: FIRST_PROBE * budget.threads() as u64, glance: Some(Instant::now() + FIRST_GLANCE) }
    }

    pub fn due_after(&mut self, work: u64) -> Option<Look> {
        self.work += work;
        if self.work < self.next_probe {
            return self.glance.take_if(|due| Instant::now() >= *due).map(|_| Look::Glance);
        }
        (self.next_probe, self.glance) = (self.work + self.work / 2, None);
        Some(Look::Probe)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use parking_lot::Mutex;

    use super::*;
    use crate::catalog;
    use crate::search::{Focus, Request};
    use crate::value::Goal;

    #[test]
    fn a_long_search_tells_of_a_legal_move_and_of_no_other_position() {
        for (text, moves) in [("game: hex; size: 9", 81), ("game: sprouts; spots: 40", 21)] {
            let position = catalog::read(None, text).unwrap();
            let (game, heard) = (position.game().unwrap(), Arc::new(Mutex::new(Vec::new())));
            let listener = Arc::clone(&heard);
            let observer = game.observer(Box::new(move |outlook| listener.lock().push(outlook)));
            let (budget, request) = (Budget::for_tests().with_observer(observer), Request::new(Goal::Winner));
            for focus in [Focus::BestMove, Focus::EveryMove] {
                game.answer(&request, focus, &budget.slice(2 * FIRST_PROBE));
                let outlook = std::mem::take(&mut *heard.lock()).pop().expect(text);
                assert!(outlook.moves == moves && outlook.settled < moves, "{text}: {}", outlook.moves);
                game.after_named(&outlook.best).unwrap().solve(&request, &budget.slice(2 * FIRST_PROBE));
                assert!(heard.lock().is_empty());
            }
        }
    }
}
