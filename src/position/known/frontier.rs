//! Searching the positions that the known results leave open, as when a few of a cluster's jobs have failed.

use super::{Tree, Worth};
use crate::search::{Budget, Request};
use crate::text::Text;

const FIRST_WORK: u64 = 1 << 14;
/// A search that runs out of work starts again in the next round, so rounds grow fast.
const GROWTH: u64 = 4;
/// With less than this share of a position settled, one search of it is better than one for each part left.
const MOSTLY: f32 = 0.5;

impl Tree<'_> {
    /// Gives every gap the same work, then more, until none is left. Returns the engine that searched, if any did.
    pub fn search_gaps(&mut self, budget: &Budget) -> Result<Option<&'static str>, Text> {
        let (request, mut engine, mut hopeless) = (Request { detailed: false, ..self.request }, None, Vec::new());
        for work in std::iter::successors(Some(FIRST_WORK), |work| Some(work.saturating_mul(GROWTH))) {
            let mut gaps = self.gaps();
            gaps.retain(|gap| !hopeless.contains(gap));
            if gaps.is_empty() || budget.check().is_err() {
                break;
            }
            for &gap in gaps.iter().take_while(|_| budget.check().is_ok()) {
                let node = &mut self.nodes[gap];
                if !node.is_needed {
                    continue;
                }
                let slice = if gaps.len() == 1 { budget.clone() } else { budget.slice(work) };
                let report = node.position.solve(&request, &slice);
                node.worth.learn(Worth::of_verdict(
                    &node.position,
                    &report.verdict,
                    node.position.status().player(),
                    0,
                ));
                if report.verdict.outcome.is_some() {
                    engine = Some(report.engine);
                    self.settle()?;
                }
                hopeless.extend((!self.is_met(gap) && slice.check().is_ok()).then_some(gap));
            }
        }
        Ok(engine)
    }

    /// The needed nodes that are to be searched whole. There are none if a search of the root would do as well.
    fn gaps(&self) -> Vec<usize> {
        let mut settled = vec![0.0; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let of_children = node.children.iter().map(|&child| settled[child]).sum::<f32>();
            settled[index] = match node.children.len() {
                _ if !node.is_needed => 1.0,
                count => of_children / count.max(1) as f32,
            };
        }
        let helps = |&child: &usize| {
            let node = &self.nodes[child];
            settled[child] >= MOSTLY && (node.fact.is_some() || !node.children.is_empty())
        };
        let mut is_reached = vec![false; self.nodes.len()];
        is_reached[0] = self.nodes[0].children.iter().any(helps);
        let mut gaps = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            if !is_reached[index] || !node.is_needed {
                continue;
            }
            let waits_on_children = node.children.iter().any(|&child| self.nodes[child].is_needed);
            if index == 0 || settled[index] >= MOSTLY && waits_on_children {
                node.children.iter().for_each(|&child| is_reached[child] = true);
            } else {
                gaps.push(index);
            }
        }
        gaps
    }
}
