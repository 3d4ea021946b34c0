//! What is known of a puzzle.

use super::Extra;
use crate::scene::Diagram;
use crate::text::Text;

/// How hard a puzzle or a problem is for a person. A puzzle is graded by the techniques that it takes, and a game's
/// problem by the length of the win, counting the moves of all players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// The simplest techniques, or up to 3 moves.
    Easy,
    /// The next techniques, or 4 or 5 moves.
    Medium,
    /// Advanced techniques, or 6 to 9 moves.
    Hard,
    /// The hardest techniques, or 10 to 15 moves.
    Expert,
    /// Past all the techniques that ludus grades by, or 16 moves or more.
    Beyond,
}

impl Level {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Beyond];

    /// Its name in English and in lower case, as JSON has it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "beyond"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// Every cell, in one string.
    Digits(String),
    /// A string a row, in the diagram's symbols.
    Rows(Vec<String>),
    /// Each cut is `x1 y1 x2 y2`, in decimals.
    Cuts { pieces: u64, cuts: Vec<[String; 4]> },
}

#[derive(Clone, Debug, Default)]
pub struct PuzzleReport {
    /// Time or memory ran out before all that was asked.
    pub stopped: bool,
    pub solutions: u64,
    /// Whether `solutions` counts them all.
    pub complete: bool,
    /// The first one found.
    pub solution: Option<Solution>,
    pub difficulty: Option<Level>,
    /// Why there is no solution.
    pub reason: Option<Text>,
    pub engine: &'static str,
    /// Solutions drawn for people, if they were asked for.
    pub diagrams: Vec<Diagram>,
    /// Further sentences for people.
    pub notes: Vec<Text>,
    pub extra: Extra,
}

/// The next step, and no more.
#[derive(Clone, Debug, Default)]
pub struct Hint {
    /// In the game's notation. `None` where there is no step to take; `reason` then says why.
    pub step: Option<String>,
    pub reason: Text,
    /// The diagram's spots that the reason speaks of.
    pub spots: Vec<String>,
    /// In a game with players, whether the winner is proved.
    pub is_proved: Option<bool>,
    pub extra: Extra,
}
