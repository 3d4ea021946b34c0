//! What a long search can say before it ends.

use std::any::Any;

use super::Budget;

/// The work on each thread, a second or two, before a search first looks up.
const FIRST_LOOK: u64 = if cfg!(test) { 1 << 20 } else { 1 << 25 };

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

/// When a search looks up: ever more seldom, so that it costs next to nothing. It goes by work and not by time, so
/// that a run still repeats exactly.
pub struct Looks {
    work: u64,
    next: u64,
}

impl Looks {
    pub fn new(budget: &Budget) -> Self {
        Self { work: 0, next: FIRST_LOOK * budget.threads() as u64 }
    }

    pub fn is_due_after(&mut self, work: u64) -> bool {
        self.work += work;
        let is_due = self.work >= self.next;
        if is_due {
            self.next = self.work + self.work / 2;
        }
        is_due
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
                game.answer(&request, focus, &budget.slice(2 * FIRST_LOOK));
                let outlook = std::mem::take(&mut *heard.lock()).pop().expect(text);
                assert!(outlook.moves == moves && outlook.settled < moves, "{text}: {}", outlook.moves);
                game.after_named(&outlook.best).unwrap().solve(&request, &budget.slice(2 * FIRST_LOOK));
                assert!(heard.lock().is_empty());
            }
        }
    }
}
