//! Algorithm M: branch on the tightest item, and ban each option once it is tried, so that no solution comes twice.

use std::ops::ControlFlow;

use super::links::{Links, Mark, NodeId};
use super::problem::OptionId;
use crate::search::{Meter, Stop};

/// An option on trial for an item.
struct Trial {
    item: NodeId,
    /// The state with the option banned but not taken, from which the item's other options are tried.
    without: Mark,
}

/// A depth-first search that keeps its own stack, since a solution may have thousands of options.
pub(super) struct Search {
    links: Links,
    trials: Vec<Trial>,
    /// The option of each trial.
    chosen: Vec<OptionId>,
}

impl Search {
    pub(super) fn new(links: Links) -> Self {
        Self { links, trials: Vec::new(), chosen: Vec::new() }
    }

    pub(super) fn run(
        mut self,
        meter: &mut Meter,
        mut visit: impl FnMut(&[OptionId]) -> ControlFlow<()>,
    ) -> Result<(), Stop> {
        loop {
            meter.node()?;
            meter.charge(self.links.items.cost_of_a_scan())?;
            let item = match self.links.items.most_constrained() {
                Some(item) if self.links.items.is_supplied(item) => Some(item),
                None if visit(&self.chosen).is_break() => return Ok(()),
                _ => self.backtrack(),
            };
            let Some(item) = item else { return Ok(()) };
            self.advance(item);
        }
    }

    /// Tries `item`'s next option, or closes it, satisfied, when it has none left.
    fn advance(&mut self, item: NodeId) {
        let Some(node) = self.links.first(item) else { return self.links.cover(item) };
        self.links.ban(node);
        self.trials.push(Trial { item, without: self.links.mark() });
        self.chosen.push(self.links.option(node));
        self.links.take(node);
    }

    /// Withdraws options until one's item can do without it, and returns that item.
    fn backtrack(&mut self) -> Option<NodeId> {
        loop {
            let Trial { item, without } = self.trials.pop()?;
            self.chosen.pop();
            self.links.rewind(without);
            if self.links.items.is_supplied(item) {
                return Some(item);
            }
        }
    }
}
