//! The dancing links: each item has a circular list of the options that can still cover it, and every change to the
//! lists can be undone.

use std::ops::Range;

use super::Problem;

/// A node of a list. The first nodes head the items' lists, so an item's number is also its head.
type NodeId = u32;

/// Added to the surplus of a secondary or covered item, so that it is never chosen for branching.
const CLOSED: i32 = 1 << 29;

#[derive(Clone, Copy)]
struct Node {
    up: NodeId,
    down: NodeId,
    item: NodeId,
    weight: i32,
}

/// The option that a node belongs to, whose nodes lie side by side.
#[derive(Clone, Copy)]
struct Owner {
    option: u32,
    start: NodeId,
    end: NodeId,
}

/// A problem part-way through its search.
pub(super) struct Links {
    nodes: Vec<Node>,
    owners: Vec<Owner>,
    /// For each item, the weight that it can still take. A primary item needs all of that.
    remaining: Vec<i32>,
    /// For each item, the weight in its list less the weight that it needs: one less than Knuth's branching degree.
    surpluses: Vec<i32>,
    /// For each item, the greatest weight that any option puts on it.
    heaviest: Vec<i32>,
    /// The changes to undo, the latest last.
    trail: Vec<Change>,
}

#[derive(Clone, Copy)]
enum Change {
    Banned(NodeId),
    PartlyCovered(NodeId),
    Covered(NodeId),
}

impl Links {
    pub(super) fn new(problem: &Problem) -> Self {
        let items = &problem.multiplicities;
        let mut links = Self {
            nodes: Vec::with_capacity(items.len() + problem.entries.len()),
            owners: Vec::with_capacity(items.len() + problem.entries.len()),
            remaining: items.iter().map(|times| times.unwrap_or(1)).collect(),
            surpluses: items.iter().map(|times| times.map_or(CLOSED, |times| -times)).collect(),
            heaviest: vec![0; items.len()],
            trail: Vec::new(),
        };
        for item in 0..items.len() as NodeId {
            links.nodes.push(Node { up: item, down: item, item, weight: 0 });
            links.owners.push(Owner { option: 0, start: item, end: item });
        }
        for (option, entries) in (0..).zip(problem.options()) {
            // An option that overfills an item by itself is in no solution.
            if entries.iter().all(|entry| entry.weight <= links.remaining[entry.item.0 as usize]) {
                let start = links.nodes.len() as NodeId;
                let owner = Owner { option, start, end: start + entries.len() as NodeId };
                entries.iter().for_each(|entry| links.add_node(owner, entry.item.0, entry.weight));
            }
        }
        links
    }

    fn add_node(&mut self, owner: Owner, item: NodeId, weight: i32) {
        self.nodes.push(Node { up: self.node(item).up, down: item, item, weight });
        self.owners.push(owner);
        self.relink(self.nodes.len() as NodeId - 1);
        self.heaviest[item as usize] = weight.max(self.heaviest[item as usize]);
    }

    /// The uncovered primary item with the fewest ways to go on. Two plain passes let the compiler use vectors.
    pub(super) fn most_constrained(&self) -> Option<NodeId> {
        let least = self.surpluses.iter().fold(CLOSED, |least, &surplus| least.min(surplus));
        let item = self.surpluses.iter().position(|&surplus| surplus == least)?;
        (least < CLOSED / 2).then_some(item as NodeId)
    }

    /// Whether the options in `item`'s list have enough weight to satisfy it.
    pub(super) fn can_satisfy(&self, item: NodeId) -> bool {
        self.surpluses[item as usize] >= 0
    }

    /// The node and the number of the first option that can still cover `item`.
    pub(super) fn first_option(&self, item: NodeId) -> Option<(NodeId, usize)> {
        let node = self.node(item).down;
        (node != item).then(|| (node, self.owners[node as usize].option as usize))
    }

    /// Takes `node`'s option out of every list.
    pub(super) fn ban(&mut self, node: NodeId) {
        self.unlink(node);
        self.hide(node);
        self.trail.push(Change::Banned(node));
    }

    /// Puts `node`'s option, which is already banned, into the solution, and removes the options that it rules out.
    pub(super) fn take(&mut self, node: NodeId) {
        for node in self.span(node) {
            let Node { item, weight, .. } = self.node(node);
            let remaining = self.remaining[item as usize] - weight;
            if remaining == 0 {
                self.cover(item);
                continue;
            }
            self.remaining[item as usize] = remaining;
            self.surpluses[item as usize] += weight;
            self.trail.push(Change::PartlyCovered(node));
            if self.heaviest[item as usize] > remaining {
                self.for_list(item, |links, other| {
                    if links.node(other).weight > remaining {
                        links.ban(other);
                    }
                });
            }
        }
    }

    /// Closes `item`: no further option may cover it.
    pub(super) fn cover(&mut self, item: NodeId) {
        self.for_list(item, Self::hide);
        self.surpluses[item as usize] += CLOSED;
        self.trail.push(Change::Covered(item));
    }

    fn uncover(&mut self, item: NodeId) {
        self.surpluses[item as usize] -= CLOSED;
        let mut node = self.node(item).up;
        while node != item {
            self.unhide(node);
            node = self.node(node).up;
        }
    }

    pub(super) fn trail_length(&self) -> usize {
        self.trail.len()
    }

    /// Undoes every change since the trail had this `length`.
    pub(super) fn undo_to(&mut self, length: usize) {
        for index in (length..self.trail.len()).rev() {
            match self.trail[index] {
                Change::Banned(node) => {
                    self.unhide(node);
                    self.relink(node);
                }
                Change::PartlyCovered(node) => {
                    let Node { item, weight, .. } = self.node(node);
                    self.remaining[item as usize] += weight;
                    self.surpluses[item as usize] -= weight;
                }
                Change::Covered(item) => self.uncover(item),
            }
        }
        self.trail.truncate(length);
    }

    /// Takes `node`'s option out of all its other lists.
    #[inline]
    fn hide(&mut self, node: NodeId) {
        let span = self.span(node);
        for step in 1..span.len() as NodeId {
            self.unlink(wrapped(node + step, &span));
        }
    }

    #[inline]
    fn unhide(&mut self, node: NodeId) {
        let span = self.span(node);
        for step in 1..span.len() as NodeId {
            self.relink(wrapped(node + step, &span));
        }
    }

    /// Takes `node` out of its list. It keeps its own links, so that `relink` can put it back.
    #[inline]
    fn unlink(&mut self, node: NodeId) {
        let Node { up, down, item, weight, .. } = self.node(node);
        self.nodes[up as usize].down = down;
        self.nodes[down as usize].up = up;
        self.surpluses[item as usize] -= weight;
    }

    #[inline]
    fn relink(&mut self, node: NodeId) {
        let Node { up, down, item, weight, .. } = self.node(node);
        self.nodes[up as usize].down = node;
        self.nodes[down as usize].up = node;
        self.surpluses[item as usize] += weight;
    }

    #[inline]
    fn for_list(&mut self, item: NodeId, mut visit: impl FnMut(&mut Self, NodeId)) {
        let mut node = self.node(item).down;
        while node != item {
            visit(self, node);
            node = self.node(node).down;
        }
    }

    fn node(&self, node: NodeId) -> Node {
        self.nodes[node as usize]
    }

    fn span(&self, node: NodeId) -> Range<NodeId> {
        let Owner { start, end, .. } = self.owners[node as usize];
        start..end
    }
}

/// Wraps `node` round to the start of `span` if it is past the end, without an unpredictable branch.
#[inline]
fn wrapped(node: NodeId, span: &Range<NodeId>) -> NodeId {
    std::hint::select_unpredictable(node < span.end, node, node.wrapping_sub(span.end - span.start))
}
