//! The dancing links: for each item a ring of the options that can still cover it, with steps that undo exactly.

use std::ops::Range;

use super::items::ItemCounts;
use super::problem::{Colour, OptionId, Problem};

/// A place in a ring. The first nodes head the items' rings, so an item's number is also its head.
pub(super) type NodeId = u32;

#[derive(Clone, Copy)]
struct Node {
    up: NodeId,
    down: NodeId,
    item: NodeId,
    weight: u16,
    colour: Colour,
}

/// The option that a node belongs to, whose nodes lie side by side.
#[derive(Clone, Copy)]
struct Owner {
    option: OptionId,
    start: NodeId,
    end: NodeId,
}

/// A problem part-way through its search.
pub(super) struct Links {
    nodes: Vec<Node>,
    owners: Vec<Owner>,
    pub(super) items: ItemCounts,
    /// What was done, latest last.
    trail: Vec<Change>,
}

#[derive(Clone, Copy)]
enum Change {
    Banned(NodeId),
    Charged(NodeId),
    Covered(NodeId),
    Painted(NodeId),
}

/// A moment to return to.
#[derive(Clone, Copy)]
pub(super) struct Mark(usize);

impl Links {
    pub(super) fn new(problem: &Problem) -> Self {
        let size = problem.demands.len() + problem.entries.len();
        let mut links = Self {
            nodes: Vec::with_capacity(size),
            owners: Vec::with_capacity(size),
            items: ItemCounts::new(&problem.demands),
            trail: Vec::new(),
        };
        for item in 0..problem.demands.len() as NodeId {
            links.nodes.push(Node { up: item, down: item, item, weight: 0, colour: Colour::NONE });
            links.owners.push(Owner { option: OptionId(0), start: item, end: item });
        }
        for (option, entries) in (0..).map(OptionId).zip(problem.options()) {
            // An option that overfills an item by itself is in no solution.
            if entries.iter().all(|entry| u32::from(entry.weight) <= links.items.room(entry.item.0)) {
                let start = links.nodes.len() as NodeId;
                let owner = Owner { option, start, end: start + entries.len() as NodeId };
                entries.iter().for_each(|entry| links.add_node(owner, entry.item.0, entry.weight, entry.colour));
            }
        }
        links
    }

    fn add_node(&mut self, owner: Owner, item: NodeId, weight: u16, colour: Colour) {
        self.nodes.push(Node { up: self.node(item).up, down: item, item, weight, colour });
        self.owners.push(owner);
        self.relink(self.nodes.len() as NodeId - 1);
        self.items.note_weight(item, weight);
    }

    /// The node of the first option that can still cover `item`.
    pub(super) fn first(&self, item: NodeId) -> Option<NodeId> {
        Some(self.node(item).down).filter(|&node| node != item)
    }

    pub(super) fn option(&self, node: NodeId) -> OptionId {
        self.owners[node as usize].option
    }

    /// Takes `node`'s option out of every ring.
    pub(super) fn ban(&mut self, node: NodeId) {
        self.unlink(node);
        self.hide(node);
        self.trail.push(Change::Banned(node));
    }

    /// Puts `node`'s option, which is already banned, into the solution, and removes the options that it rules out.
    pub(super) fn take(&mut self, node: NodeId) {
        for node in self.span(node) {
            let Node { item, colour, .. } = self.node(node);
            match colour {
                Colour::NONE => self.charge(node, item),
                Colour::AGREED => {}
                _ => self.paint(node),
            }
        }
    }

    fn charge(&mut self, node: NodeId, item: NodeId) {
        let weight = self.node(node).weight;
        let room = self.items.room(item) - u32::from(weight);
        if room == 0 {
            return self.cover(item);
        }
        self.items.set_room(item, room);
        self.trail.push(Change::Charged(node));
        if self.items.may_overflow(item) {
            self.for_list(item, |links, other| {
                if u32::from(links.node(other).weight) > room {
                    links.ban(other);
                }
            });
        }
    }

    /// Closes `item`: no further option may cover it.
    pub(super) fn cover(&mut self, item: NodeId) {
        self.for_list(item, Self::hide);
        self.items.close(item);
        self.trail.push(Change::Covered(item));
    }

    fn uncover(&mut self, item: NodeId) {
        self.items.reopen(item);
        self.for_list_backwards(item, Self::unhide);
    }

    /// Gives `node`'s item its colour, and hides the options that want another.
    fn paint(&mut self, node: NodeId) {
        let Node { item, colour, .. } = self.node(node);
        self.for_list(item, |links, other| match &mut links.nodes[other as usize].colour {
            wanted if *wanted == colour => *wanted = Colour::AGREED,
            _ => links.hide(other),
        });
        self.trail.push(Change::Painted(node));
    }

    fn unpaint(&mut self, node: NodeId) {
        let Node { item, colour, .. } = self.node(node);
        self.for_list_backwards(item, |links, other| match &mut links.nodes[other as usize].colour {
            wanted @ &mut Colour::AGREED => *wanted = colour,
            _ => links.unhide(other),
        });
    }

    pub(super) fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    /// Undoes all that was done since `mark`.
    pub(super) fn rewind(&mut self, mark: Mark) {
        for index in (mark.0..self.trail.len()).rev() {
            match self.trail[index] {
                Change::Banned(node) => {
                    self.unhide(node);
                    self.relink(node);
                }
                Change::Charged(node) => {
                    let Node { item, weight, .. } = self.node(node);
                    self.items.set_room(item, self.items.room(item) + u32::from(weight));
                }
                Change::Covered(item) => self.uncover(item),
                Change::Painted(node) => self.unpaint(node),
            }
        }
        self.trail.truncate(mark.0);
    }

    /// Takes `node`'s option out of all its other rings.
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

    /// Takes `node` out of its ring. It keeps its own links, which is what lets it dance back in.
    #[inline]
    fn unlink(&mut self, node: NodeId) {
        let Node { up, down, item, weight, .. } = self.node(node);
        self.nodes[up as usize].down = down;
        self.nodes[down as usize].up = up;
        self.items.withdraw(item, weight);
    }

    #[inline]
    fn relink(&mut self, node: NodeId) {
        let Node { up, down, item, weight, .. } = self.node(node);
        self.nodes[up as usize].down = node;
        self.nodes[down as usize].up = node;
        self.items.supply(item, weight);
    }

    #[inline]
    fn for_list(&mut self, item: NodeId, mut visit: impl FnMut(&mut Self, NodeId)) {
        let mut node = self.node(item).down;
        while node != item {
            visit(self, node);
            node = self.node(node).down;
        }
    }

    #[inline]
    fn for_list_backwards(&mut self, item: NodeId, mut visit: impl FnMut(&mut Self, NodeId)) {
        let mut node = self.node(item).up;
        while node != item {
            visit(self, node);
            node = self.node(node).up;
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

/// `node`, brought back into `span` if it has run past the end. Going round this way costs no unpredictable branch.
#[inline]
fn wrapped(node: NodeId, span: &Range<NodeId>) -> NodeId {
    std::hint::select_unpredictable(node < span.end, node, node.wrapping_sub(span.end - span.start))
}
