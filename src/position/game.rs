//! What can be asked of a position of any game with players.

use super::Drawing;
use crate::notation::{Line, ParseError, Settings, Word};
use crate::report::{Finding, GameReport, Listed, Spelled, Verdict};
use crate::scene::Picture;
use crate::search::driver::ValueBounds;
use crate::search::{Book, Budget, Focus, Observer, Outlook, Request, Stop};
use crate::text::Text;
use crate::value::{Goal, Measure, Outcome, Player, Status};

/// Made one at a time, since together they may not fit in memory.
pub type Positions<'a> = Box<dyn Iterator<Item = GamePosition> + 'a>;

pub struct GamePosition(pub(super) Box<dyn AnyPosition>);

impl std::ops::Deref for GamePosition {
    type Target = dyn AnyPosition;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl std::ops::DerefMut for GamePosition {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl Clone for GamePosition {
    fn clone(&self) -> Self {
        self.rewound(usize::MAX)
    }
}

pub trait AnyPosition: Send + Sync {
    fn players(&self) -> &'static [&'static str];

    fn status(&self) -> Status;

    fn default_goal(&self) -> Goal;

    /// The keys that give the position back: where it started, and the moves since.
    fn keys(&self) -> Settings;

    fn drawing(&self) -> Drawing;

    fn picture(&self) -> Picture;

    /// The moves since the start.
    fn history(&self) -> Vec<Spelled>;

    /// The position after the first `moves` of its history.
    fn rewound(&self, moves: usize) -> GamePosition;

    /// The position before each move of its history, the last first. They have no history of their own.
    fn backwards(&self) -> Positions<'_>;

    fn last_move(&self) -> Option<Spelled>;

    /// Equal for two positions of one game just when they are the same.
    #[cfg(test)]
    fn identity(&self) -> u128;

    /// Equal for two positions under the same rules only when they have the same value.
    #[cfg(test)]
    fn essence(&self) -> u128;

    /// Equal for two positions of one game, whatever their settings, only when they have the same value.
    fn equivalence(&self) -> u128;

    /// That of each earlier position of its history.
    fn earlier_equivalences(&self) -> Vec<u128>;

    /// The position after each legal move, unless there are too many to list, or to list in time.
    fn children(&self, budget: &Budget) -> Option<Positions<'_>>;

    /// Roughly the memory that it takes, besides what it shares with the positions that it came from.
    fn bytes(&self) -> usize;

    fn measure(&self) -> Measure;

    /// What the rules alone tell of its value.
    fn at_a_glance(&self) -> ValueBounds;

    /// `proved` as a verdict for `viewer`: on the position, or on the move that led to it if `moves_before` is 1.
    fn verdict(&self, proved: &ValueBounds, viewer: Player, moves_before: u32) -> Verdict;

    /// The opening book that may hold it.
    fn book(&self) -> Option<&'static Book>;

    /// No more than `most` of them, nor than a limit leaves time for.
    fn legal_moves_within(&self, most: usize, budget: &Budget) -> Listed<String>;

    fn count_sequences(&self, depth: u32, budget: &Budget) -> Result<u128, Stop>;

    /// Makes one of the words that together name a move, as `Vila Real` does.
    fn join_moves<'a>(&self, words: Vec<Word<'a>>) -> Vec<Word<'a>>;

    /// Cuts up moves that run together, as `4453` does.
    fn split_moves<'a>(&self, word: Word<'a>) -> Vec<Word<'a>>;

    /// Makes the move that `word` names, or says why that is illegal.
    fn play(&mut self, word: Word) -> Result<(), Text>;

    /// The position after the move that `word` names, or why that is illegal.
    fn after(&self, word: Word) -> Result<GamePosition, Text>;

    /// The moves that end the game with the mover's win.
    fn wins_at_once(&self) -> Listed<String>;

    /// The same for the player who has just moved, moving again. `None` where the game has no such notion.
    fn threats(&self) -> Option<Listed<String>>;

    /// Judges a claim of this game's own. `None` if it has none of that name.
    fn judge(&self, claim: Word, arguments: &[Word]) -> Option<Result<Finding, ParseError>>;

    fn answer(&self, request: &Request, focus: Focus, budget: &Budget) -> GameReport;

    /// Passes on to `hear` how a long search of this position goes.
    fn observer(&self, hear: Box<dyn Fn(Outlook<String>) + Send + Sync>) -> Observer;

    /// Every move that reaches the exact score or length.
    fn best_moves(&self, request: &Request, budget: &Budget) -> Result<Vec<String>, Stop>;

    /// Has the game's estimator rate the moves until the budget ends, with no proof first. Returns its name.
    fn run_estimator(&self, budget: &Budget) -> &'static str;

    /// Plays random games to the end, and says how many the budget allowed and how many the first player won.
    fn play_out(&self, games: u64, budget: &Budget) -> (u64, u64);

    fn legal_moves(&self, most: usize) -> Listed<String> {
        self.legal_moves_within(most, &Budget::for_small_jobs())
    }

    /// Whether the move is seen to lose on the spot, or to let the next player win in one.
    fn loses_at_once(&self, name: &str) -> bool {
        let mover = self.status().mover();
        self.after_named(name).is_ok_and(|next| match next.status() {
            Status::Over(outcome) => matches!(outcome, Outcome::Win(winner) if Some(winner) != mover),
            Status::Turn(other) => Some(other) != mover && !next.wins_at_once().so_far().is_empty(),
        })
    }

    fn solve(&self, request: &Request, budget: &Budget) -> GameReport {
        self.answer(request, Focus::BestMove, budget)
    }

    fn analyze(&self, request: &Request, budget: &Budget) -> GameReport {
        self.answer(request, Focus::EveryMove, budget)
    }

    /// As `after`, for a move that stands in no file.
    fn after_named(&self, name: &str) -> Result<GamePosition, Text> {
        self.after(Line::new(0, name).word())
    }

    /// A player's name, `draw`, or among three players `none`.
    fn outcome_name(&self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Win(winner) => self.players()[winner.index()],
            Outcome::Draw if self.players().len() > 2 => "none",
            Outcome::Draw => "draw",
        }
    }

    fn mover_name(&self) -> Option<&'static str> {
        self.status().mover().map(|mover| self.players()[mover.index()])
    }
}
