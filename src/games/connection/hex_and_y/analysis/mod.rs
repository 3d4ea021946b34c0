//! What can be proved of one position without search.

mod fan;
mod fill;
mod graph;
mod inferior;
mod pair;
mod regions;
pub mod templates;
#[cfg(test)]
mod tests;
mod threats;
mod virtual_connections;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::LazyLock;

pub use fill::{Filled, Pattern, Position};
pub use graph::VertexId;
pub use pair::{Pair, everything};
pub use threats::Threats;
pub use virtual_connections::{Links, Win};

use super::board::{Board, COLOURS};
use super::guide::network::Network;
use super::guide::{Guide, Tally};
use crate::board::Bits;
use crate::value::Player;
use templates::{Template, Templates};

/// What ludus has learnt from its own searches. The code in `training` makes both files.
pub struct Lore {
    pub templates: Templates,
    pub network: Network,
}

pub static LORE: LazyLock<Lore> = LazyLock::new(|| Lore {
    templates: Templates::new(include_str!("templates.txt").lines().map(Template::read).collect()),
    network: Network::read(include_bytes!("../guide/weights.bin")),
});

/// The winner would still win if the loser were given every empty cell outside the carrier.
#[derive(Clone, Copy, Debug)]
pub struct Proof<const N: usize> {
    pub winner: Player,
    pub carrier: Bits<N>,
    /// A winning move. A mover who wins without one wins with any.
    pub key: Option<usize>,
}

impl<const N: usize> Win<N> {
    pub fn proving(self, winner: Player) -> Proof<N> {
        Proof { winner, carrier: self.carrier, key: self.key }
    }
}

/// One thread's means of examining positions. It keeps its memory from one to the next.
pub struct Analyst<'a, const N: usize> {
    pub board: &'a Board<N>,
    lore: &'a Lore,
    pub links: [Links<N>; 2],
    pub guide: Guide,
}

/// Why an examination is not over.
enum Unfinished<const N: usize> {
    ValueBounds(Proof<N>),
    /// More has been filled in, so it must start again.
    Refilled,
}

impl<'a, const N: usize> Analyst<'a, N> {
    pub fn new(board: &'a Board<N>, lore: &'a Lore) -> Self {
        Self { board, lore, links: Default::default(), guide: Guide::default() }
    }

    /// The work of examining a position, in the units of a budget.
    pub fn work(&self, position: &Position<N>) -> u64 {
        (16 + 4 * N as u64) * self.board.empty(&position.stones).len() as u64
    }

    /// Proves the position, or narrows `threats` to the moves worth a search. If those are several, it leaves its
    /// guess in `self.guide`. It may fill in more, and then `threats` start afresh.
    pub fn examine(&mut self, filled: &mut Filled<N>, threats: &mut Threats<N>) -> Option<Proof<N>> {
        loop {
            match self.examine_once(filled, threats) {
                Continue(()) => return None,
                Break(Unfinished::ValueBounds(proof)) => return Some(proof),
                Break(Unfinished::Refilled) => *threats = Threats::new(self.board.empty(&filled.position.stones)),
            }
        }
    }

    /// Finds the links of one colour, who has not yet joined its sides.
    pub fn link(&mut self, position: &Position<N>, colour: Player) -> &Links<N> {
        self.links[colour].graph.build(self.board, &position.stones, colour);
        self.links[colour].search(self.board, &self.lore.templates, &position.stones);
        &self.links[colour]
    }

    /// The proof of a position in which `threats` leave no move.
    pub fn loss(&mut self, position: &Position<N>, threats: &Threats<N>) -> Proof<N> {
        let (mover, opponent) = (position.mover, position.mover.opponent());
        let (mut carrier, unrefuted) = threats.cover(self.board.empty(&position.stones));
        if !unrefuted.is_empty() {
            COLOURS.into_iter().for_each(|colour| self.links[colour].graph.build(self.board, &position.stones, colour));
            // Those moves stay inferior only while the cells that make them so stay empty.
            let keep_reason =
                |cell, reason| carrier |= if unrefuted.contains(cell) { Bits::single(reason) } else { Bits::EMPTY };
            inferior::find(self.board, &self.links[mover].graph, &self.links[opponent].graph, keep_reason);
        }
        Proof { winner: opponent, carrier, key: None }
    }

    /// The opponent's links come first: they end many examinations, and where they force a move no more is needed.
    fn examine_once(&mut self, filled: &mut Filled<N>, threats: &mut Threats<N>) -> ControlFlow<Unfinished<N>> {
        let (board, position) = (self.board, filled.position);
        let (mover, opponent) = (position.mover, position.mover.opponent());
        if let Some(winner) = COLOURS.into_iter().find(|&colour| board.connects(colour, position.stones[colour])) {
            return Break(Unfinished::ValueBounds(Proof { winner, carrier: Bits::EMPTY, key: None }));
        }
        let keys = self.find_threats(&position, threats)?;
        if !threats.mustplay.is_empty() {
            self.links[mover].graph.build(board, &position.stones, mover);
            inferior::find(board, &self.links[mover].graph, &self.links[opponent].graph, |cell, _| threats.prune(cell));
        }
        if threats.mustplay.is_empty() {
            return Break(Unfinished::ValueBounds(self.loss(&position, threats)));
        }
        self.decompose(filled, opponent)?;
        if threats.mustplay.len() > 1 {
            self.links[mover].search(board, &self.lore.templates, &position.stones);
            if let Some(win) = self.links[mover].best_win() {
                return Break(Unfinished::ValueBounds(win.proving(mover)));
            }
            self.decompose(filled, mover)?;
            self.guide.consider(board, &self.lore.network, [&self.links[mover], &self.links[opponent]], threats, &keys);
        }
        Continue(())
    }

    /// Adds the opponent's semi links to `threats`, and counts their keys.
    fn find_threats(
        &mut self,
        position: &Position<N>,
        threats: &mut Threats<N>,
    ) -> ControlFlow<Unfinished<N>, Tally<N>> {
        let opponent = position.mover.opponent();
        self.link(position, opponent);
        let wins = &mut self.links[opponent].wins;
        // The smallest go first, so that they are the ones to be kept.
        wins.sort_unstable_by_key(|win| (win.key.is_some(), win.carrier.len()));
        let mut keys = Tally::default();
        for win in wins {
            let Some(key) = win.key else { return Break(Unfinished::ValueBounds(win.proving(opponent))) };
            threats.add(win.carrier);
            keys.add(Bits::single(key));
        }
        Continue(keys)
    }

    fn decompose(&self, filled: &mut Filled<N>, colour: Player) -> ControlFlow<Unfinished<N>> {
        let Some((region, captured)) = regions::settled(self.board, &self.links[colour]) else { return Continue(()) };
        filled.settle(self.board, colour, region, captured);
        Break(Unfinished::Refilled)
    }
}
