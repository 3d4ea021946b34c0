//! Searching a position, with its moves in words.

use super::GamePosition;
use crate::report::GameReport;
use crate::rules::MOST_MOVES;
use crate::search::certificate::Certificate;
use crate::search::{AnyMove, AnyState, Book, Budget, Driver, EndgameTables, Focus, Request, Stop, ValueBounds};
use crate::value::{Goal, Measure, Outcome, Player};

impl GamePosition {
    pub fn solve(&self, request: &Request, budget: &Budget) -> GameReport {
        self.answer(request, Focus::BestMove, budget)
    }

    pub fn analyze(&self, request: &Request, budget: &Budget) -> GameReport {
        self.answer(request, Focus::EveryMove, budget)
    }

    pub fn answer(&self, request: &Request, focus: Focus, budget: &Budget) -> GameReport {
        self.spelled_report(self.game().answer(&self.state, request, focus, budget))
    }

    pub(super) fn spelled_report(&self, report: GameReport<AnyMove>) -> GameReport {
        let spelled = |state: &AnyState, mv| self.game().spelled(state, mv);
        // A lone move is not played, since a list may hold thousands that are slow to make.
        report.map_lines(|line| match line[..] {
            [mv] => vec![spelled(&self.state, mv)],
            _ => self.replay(&self.state, line, spelled),
        })
    }

    /// Every move that reaches the exact score or length.
    pub fn best_moves(&self, request: &Request, budget: &Budget) -> Result<Vec<String>, Stop> {
        let moves = Driver::new(self.game(), request).best_moves(&self.state, budget)?;
        Ok(moves.into_iter().map(|mv| self.game().spell(&self.state, mv)).collect())
    }

    pub fn certify(&self, goal: Goal, budget: &Budget, out: &mut Certificate) -> Result<(), Stop> {
        self.game().certify(&self.state, goal, budget, out)
    }

    pub(super) fn bounds_by_rules(&self, measure: Measure) -> ValueBounds {
        ValueBounds::new(self.game(), &self.state, measure)
    }

    /// The opening book that may hold it.
    pub fn book(&self) -> Option<&'static Book> {
        self.game().book(&self.state)
    }

    pub fn endgame_tables(&self) -> Option<Box<dyn EndgameTables + '_>> {
        self.game().endgame_tables()
    }

    /// Has the game's estimator rate the moves until the budget ends, with no proof first. Returns its name.
    pub fn run_estimator(&self, budget: &Budget) -> &'static str {
        let moves = self.listed(|mv| mv, MOST_MOVES, budget);
        self.game().rate(&self.state, moves.so_far(), None, Focus::BestMove, budget);
        self.game().estimator_name(None).unwrap_or_default()
    }

    /// Plays random games to the end, and says how many the budget allowed and how many the first player won.
    pub fn play_out(&self, games: u64, budget: &Budget) -> (u64, u64) {
        let mut meter = budget.meter();
        let allowed = (0..games).take_while(|_| meter.charge(64).is_ok());
        allowed.zip(self.game().playouts(&self.state, budget.seed())).fold((0, 0), |(games, wins), (_, outcome)| {
            (games + 1, wins + u64::from(outcome == Outcome::Win(Player::FIRST)))
        })
    }
}
