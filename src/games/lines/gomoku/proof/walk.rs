//! One thread's way through the tree: what the threat search and the exhaustive search have in common.

use std::sync::OnceLock;

use super::hints::Hints;
use super::watch::Watch;
use super::{MOVE_WORK, Proof, Store, immediate_win};
use crate::games::lines::gomoku::eval::{Choice, Choices, Network};
use crate::games::lines::gomoku::patterns::{Board, Cell, Geometry, Makes};
use crate::search::{Budget, InProgress, Meter, Saved, Stop};
use crate::value::Player;

/// Tells "does the mover win?" from "does the waiter win?" in keys.
const DEFENDER_KEY: u128 = 0x3C6E_F372_FE94_F82B_A54F_F53A_5F1D_36F1;
/// A node stores less than one record in so much work.
const WORK_PER_RECORD: u64 = 32;

/// The attacker's win, if one was found.
pub type Found = Result<Option<Proof>, Stop>;

/// What all threads share, and what lasts from one slice of work to the next.
pub struct Shared<'a> {
    pub network: &'a Network,
    pub store: Saved<Store>,
    /// For each attacker. Threads are in different parts of the tree, so each has its own.
    hints: [OnceLock<[Hints; 2]>; 16],
    in_progress: InProgress,
}

impl<'a> Shared<'a> {
    pub fn new(network: &'a Network, geometry: &Geometry, budget: &Budget) -> Self {
        let store = Saved::new("threats", Store::new(geometry, budget.memory()), budget);
        Self { network, store, hints: Default::default(), in_progress: InProgress::default() }
    }

    pub fn grow(&mut self, work: u64, budget: &Budget) {
        self.store.grow(work / WORK_PER_RECORD, budget);
    }

    pub fn walk<'w>(&'w self, board: Board<'w>, attacker: Player, budget: &'w Budget) -> Walk<'w> {
        let thread = rayon::current_thread_index().map_or(0, |thread| thread + 1);
        Walk {
            board,
            attacker,
            network: self.network,
            store: &self.store,
            hints: &self.hints[thread % self.hints.len()].get_or_init(Default::default)[attacker],
            in_progress: (budget.threads() > 1).then_some(&self.in_progress),
            meter: budget.meter(),
            nodes: 0,
            watch: Watch::default(),
        }
    }
}

pub struct Walk<'a> {
    pub board: Board<'a>,
    pub(super) attacker: Player,
    pub(super) network: &'a Network,
    pub(super) store: &'a Store,
    pub(super) hints: &'a Hints,
    in_progress: Option<&'a InProgress>,
    pub(super) meter: Meter<'a>,
    pub(super) nodes: u64,
    pub(super) watch: Watch,
}

impl Walk<'_> {
    pub(super) fn attacks(&self) -> bool {
        self.board.mover() == self.attacker
    }

    #[inline]
    pub(super) fn has_company(&self) -> bool {
        self.in_progress.is_some()
    }

    pub(super) fn key(&self) -> u128 {
        self.board.key() ^ if self.attacks() { 0 } else { DEFENDER_KEY }
    }

    /// Runs `search` on the position after `cell`.
    #[inline]
    pub(super) fn after(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> Found) -> Found {
        self.store.prefetch(self.board.key_after(cell) ^ if self.attacks() { DEFENDER_KEY } else { 0 });
        self.meter.node()?;
        self.meter.charge(2 * MOVE_WORK)?;
        self.nodes += 1;
        self.look_over_line()?;
        self.board.play(cell);
        let found = search(self);
        self.board.undo();
        found
    }

    /// Like [`Self::after`], and where the search is `large` other threads are told to look elsewhere first.
    #[inline]
    pub(super) fn after_claiming(&mut self, cell: Cell, large: bool, search: impl FnOnce(&mut Self) -> Found) -> Found {
        let _claim =
            self.in_progress.filter(|_| large).map(|in_progress| in_progress.enter(self.board.key_after(cell)));
        self.after(cell, search)
    }

    #[inline]
    pub(super) fn next_unclaimed(&self, choices: &mut Choices, large: bool) -> Option<Choice> {
        let in_progress = self.in_progress.filter(|_| large);
        choices
            .next_unless(|cell| in_progress.is_some_and(|in_progress| in_progress.contains(self.board.key_after(cell))))
    }

    /// Settles a position where the mover has no real choice, calling `search` after a forced move.
    #[inline]
    pub(super) fn without_choice(&mut self, search: impl FnOnce(&mut Self) -> Found) -> Option<Found> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        if self.attacks() {
            if let Some(proof) = immediate_win(&self.board) {
                return Some(Ok(Some(proof)));
            } else if self.board.count(waiter, Makes::Five) > 1 {
                return Some(Ok(None));
            }
        } else if self.board.count(mover, Makes::Five) > 0 {
            return Some(Ok(None));
        }
        // Any move but the block loses at once.
        let Some(block) = self.board.first(waiter, Makes::Five) else {
            let defender_wins = !self.attacks() && self.board.count(mover, Makes::DoubleFour) > 0;
            return (defender_wins || self.board.empty().is_empty()).then_some(Ok(None));
        };
        let extend = |walk: &Self, proof: Proof| match walk.attacks() {
            true => proof.after_attack(block),
            false => proof.after_block(&walk.board, block),
        };
        Some(self.after(block, search).map(|found| found.map(|proof| extend(self, proof))))
    }
}
