//! Exact cover with multiplicities by dancing links, after Knuth's Algorithm M (*The Art of Computer Programming*,
//! section 7.2.2.1). We add weights: one option may cover an item several times over.
//!
//! The search branches on the item with the fewest ways to go on: it takes that item's first option, or else does
//! without it. Invariant: an option stays banned in both branches, so no solution is reached twice.

use std::ops::ControlFlow;

use super::Problem;
use super::links::Links;
use crate::search::{Meter, Stop};

impl Problem {
    /// Shows each solution to `visit`, once, until that breaks or none is left.
    pub fn solve(&self, meter: &mut Meter, mut visit: impl FnMut(&[usize]) -> ControlFlow<()>) -> Result<(), Stop> {
        let mut links = Links::new(self);
        // A solution may have thousands of options, so the search keeps its own stack. For each option taken, it
        // holds the item branched on, and the point in the trail at which the option was banned but not yet taken.
        let (mut taken, mut branches) = (Vec::new(), Vec::new());
        loop {
            meter.node()?;
            meter.charge(self.multiplicities.len() as u64 / 512)?;
            let item = match links.most_constrained() {
                Some(item) if links.can_satisfy(item) => item,
                None if visit(&taken).is_break() => return Ok(()),
                _ => loop {
                    let Some((item, without)) = branches.pop() else { return Ok(()) };
                    taken.pop();
                    links.undo_to(without);
                    if links.can_satisfy(item) {
                        break item;
                    }
                },
            };
            if let Some((node, option)) = links.first_option(item) {
                links.ban(node);
                branches.push((item, links.trail_length()));
                taken.push(option);
                links.take(node);
            } else {
                // The item can be satisfied with no options, so it needs nothing.
                links.cover(item);
            }
        }
    }
}
