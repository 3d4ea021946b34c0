//! The shared engines' view of a game, which hides its types so that each engine is compiled once.

use super::paranoid::Node;
use crate::platform::Rng;
use crate::search::{Meter, Stop};
use crate::value::{Bounds, Goal, Outcome, Player, Scale, Status};

/// One thread's place in a game tree: the line of positions from the root to the current one, and a stack of moves.
///
/// A method that names no position is about the current one. Most pass on to the method of `Rules` or `Knowledge`
/// that has their name.
pub trait Cursor {
    fn constants(&self) -> Constants;
    fn status(&self) -> Status;
    fn bounds(&self, side: Player) -> Bounds;
    fn key(&self) -> u128;
    fn lead_of(&self, player: Player) -> i32;
    fn evaluate(&self) -> i32;
    fn playout(&mut self, random: &mut Rng) -> Outcome;

    /// Appends the moves worth trying to `found`. They are numbered from `first` up, and take the place of any
    /// earlier moves that had such numbers.
    fn list(
        &mut self,
        goal: Goal,
        first: Move,
        found: &mut Vec<Candidate>,
        meter: &mut Meter,
    ) -> Result<Coverage, Stop>;

    /// What is known for `side`, without search, after `mv` and any obvious moves that follow. The cursor stays.
    fn glance(&self, mv: Move, side: Player, threshold: i32) -> Glance;

    /// Steps to the position after `mv`.
    fn descend(&mut self, mv: Move) -> Status;

    /// Plays `mv` as part of the last step, which spares a copy of the position.
    fn play(&mut self, mv: Move);

    /// Plays any obvious moves as part of the last step.
    fn play_obvious_moves(&mut self);

    /// Takes back the last step.
    fn ascend(&mut self);

    /// Remembers that `mv` caused a cutoff at this distance from the root.
    fn add_killer(&mut self, mv: Move);
}

/// What is the same in every position of a game.
#[derive(Clone, Copy)]
pub struct Constants {
    pub players: usize,
    pub scale: Scale,
    pub node_work: u64,
    /// The memory that each move on the cursor's stack takes.
    pub move_bytes: usize,
}

/// A move's place on the cursor's stack.
pub type Move = u32;

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    pub priority: i32,
    /// Whether it is the last move that caused a cutoff at this distance from the root, or the one before that.
    pub is_killer: [bool; 2],
}

/// Whether a list has all the moves worth trying. One that was cut short can prove a win, but not a loss.
#[derive(Clone, Copy, PartialEq)]
#[must_use]
pub enum Coverage {
    Whole,
    CutShort,
}

pub enum Glance {
    /// These bounds tell whether the threshold is reached.
    Settled(Bounds),
    Open(Node),
}
