//! Alpha-beta with null windows over strings and coins. A move is a cut together with the captures that follow.
//!
//! Threads share a table, and each puts off a move that another is searching.

use super::coins::{Coins, Cut, Gift, MOST_CUTS};
use super::order::{JUNCTIONS_WORTH_A_LOOK, promise, promise_after_look};
use crate::search::{Budget, InProgress, Meter, Stop, Table, best_first};
use crate::value::Bounds;

/// The work of making a child and finding its key.
pub const NODE_WORK: u64 = 2;
/// So many children are made while the table entry of one is on its way from memory.
const PIPELINE: usize = 3;

/// A position as the table knows it. Its value is the margin still to come for its mover.
#[derive(Clone, Copy)]
pub struct Node {
    key: u128,
    known: Bounds,
}

impl Node {
    #[inline]
    pub fn of<const W: usize>(coins: &Coins<W>) -> Self {
        Self { key: coins.key(), known: any_margin(coins) }
    }

    #[inline]
    pub fn probe(self, table: &Table) -> Bounds {
        table.probe(self.key).map_or(self.known, |data| self.known.and(Bounds::unpack(data)))
    }
}

#[derive(Clone, Copy)]
struct Child {
    node: Node,
    gift: Gift,
    cut: Cut,
    promise: i32,
    put_off: bool,
}

enum Halt {
    Stopped(Stop),
    /// Another thread has settled the position at this depth of the line.
    SettledAt(usize),
}

/// What the cuts seen so far add up to.
struct Tally {
    threshold: i32,
    left: i32,
    best: Bounds,
}

impl Tally {
    /// A margin has the parity of the coins left, so the threshold is rounded up to that.
    #[inline]
    fn new(left: i32, threshold: i32) -> Self {
        Self { threshold: threshold + ((threshold + left) & 1), left, best: Bounds::exactly(-left) }
    }

    /// Counts a cut if what is known of its worth settles it, and says whether it did.
    #[inline]
    fn settles(&mut self, worth: Bounds) -> bool {
        let is_settled = worth.reaches(self.threshold).is_some();
        if is_settled {
            self.best = Bounds { low: self.best.low.max(worth.low), high: self.best.high.max(worth.high) };
        }
        is_settled
    }

    #[inline]
    fn is_reached(&self) -> bool {
        self.best.low >= self.threshold
    }

    /// The position's value, once the threshold is reached or every cut is counted.
    #[inline]
    fn bounds(&self) -> Bounds {
        let high = if self.is_reached() { self.left } else { self.best.high - ((self.best.high + self.left) & 1) };
        Bounds { high, ..self.best }
    }
}

/// One thread's search.
pub struct Search<'a> {
    table: &'a Table,
    in_progress: Option<&'a InProgress>,
    meter: Meter<'a>,
    searched: u64,
    line: Vec<(Node, i32)>,
    cuts: [Cut; MOST_CUTS],
    children: Vec<Child>,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, in_progress: &'a InProgress, budget: &'a Budget) -> Self {
        let (in_progress, cuts) = ((budget.threads() > 1).then_some(in_progress), [Cut::Short; MOST_CUTS]);
        Self { table, in_progress, meter: budget.meter(), searched: 0, line: Vec::new(), cuts, children: Vec::new() }
    }

    /// Bounds on the margin to come that tell whether it is at least `threshold`.
    pub fn run<const W: usize>(&mut self, coins: &Coins<W>, threshold: i32) -> Result<Bounds, Stop> {
        let node = Node::of(coins);
        self.settle(coins, Node { known: node.probe(self.table), ..node }, threshold).map_err(|halt| match halt {
            Halt::Stopped(stop) => stop,
            Halt::SettledAt(_) => unreachable!("the line starts here"),
        })
    }

    fn settle<const W: usize>(&mut self, coins: &Coins<W>, mut node: Node, threshold: i32) -> Result<Bounds, Halt> {
        if let Some(narrow) = coins.narrowed() {
            return self.settle(&narrow, node, threshold);
        }
        while node.known.reaches(threshold).is_none() {
            node.known = match self.search(coins, node, threshold) {
                Err(Halt::SettledAt(depth)) if depth == self.line.len() => node.probe(self.table),
                result => result?,
            };
        }
        Ok(node.known)
    }

    fn search<const W: usize>(&mut self, coins: &Coins<W>, node: Node, threshold: i32) -> Result<Bounds, Halt> {
        let (first, searched_before) = (self.children.len(), self.searched);
        self.searched += 1;
        self.watch_line()?;
        let mut tally = Tally::new(coins.left(), threshold);
        self.line.push((node, threshold));
        let result = self.stack_children(coins, &mut tally).and_then(|()| self.try_children(coins, first, &mut tally));
        self.line.pop();
        self.children.truncate(first);
        result.map(|()| self.store(node, &tally, self.searched - searched_before))
    }

    #[inline]
    fn store(&self, node: Node, tally: &Tally, work: u64) -> Bounds {
        let bounds = node.known.and(tally.bounds());
        let merge = |old: Option<u64>| Bounds::pack(old.map_or(bounds, |old| Bounds::unpack(old).and(bounds)));
        self.table.store(node.key, work, merge);
        bounds
    }

    /// Counts the cuts that need no search, and stacks the others.
    #[inline]
    fn stack_children<const W: usize>(&mut self, coins: &Coins<W>, tally: &mut Tally) -> Result<(), Halt> {
        let (first, count) = (self.children.len(), coins.cuts(&mut self.cuts));
        let (mut recalled, mut kept) = (first, first);
        for index in 0..count {
            self.meter.node().and_then(|()| self.meter.charge(NODE_WORK - 1)).map_err(Halt::Stopped)?;
            let (cut, mut rest) = (self.cuts[index], *coins);
            let gift = rest.cut(cut);
            if !tally.settles(gift.worth(any_margin(&rest))) {
                let node = Node::of(&rest);
                self.table.prefetch(node.key);
                self.children.push(Child { node, gift, cut, promise: 0, put_off: false });
            }
            let awaited = if index + 1 < count { PIPELINE } else { 0 };
            while recalled + awaited < self.children.len() && !tally.is_reached() {
                let mut child = self.children[recalled];
                child.node.known = child.node.probe(self.table);
                recalled += 1;
                if !tally.settles(child.gift.worth(child.node.known)) {
                    self.children[kept] = child;
                    kept += 1;
                }
            }
            if tally.is_reached() {
                kept = first;
                break;
            }
        }
        self.children.truncate(kept);
        Ok(())
    }

    #[inline]
    fn try_children<const W: usize>(&mut self, coins: &Coins<W>, first: usize, tally: &mut Tally) -> Result<(), Halt> {
        self.children[first..].iter_mut().for_each(|child| child.promise = promise(coins, child.cut, child.gift));
        if self.children.len() > first + 1 && coins.junctions.len() >= JUNCTIONS_WORTH_A_LOOK {
            self.look_at_replies(coins, first, tally)?;
        }
        best_first(&mut self.children[first..], |child| child.promise.into());
        let mut index = first;
        while let Some(&child) = self.children.get(index).filter(|_| !tally.is_reached()) {
            let eldest = index == first;
            index += 1;
            if !eldest
                && !child.put_off
                && self.in_progress.is_some_and(|in_progress| in_progress.contains(child.node.key))
            {
                self.children.push(Child { put_off: true, ..child });
                continue;
            }
            let _occupied = self.in_progress.map(|in_progress| in_progress.enter(child.node.key));
            let mut node = Node { known: child.node.probe(self.table), ..child.node };
            while !tally.settles(child.gift.worth(node.known)) {
                let mut rest = *coins;
                rest.cut(child.cut);
                node.known = self.settle(&rest, node, child.gift.question(node.known, tally.threshold))?;
            }
        }
        Ok(())
    }

    /// Ranks the children by how much of their proof the table lacks, and stores those of which it lacks nothing.
    fn look_at_replies<const W: usize>(
        &mut self,
        coins: &Coins<W>,
        first: usize,
        tally: &mut Tally,
    ) -> Result<(), Halt> {
        let top = self.children.len();
        for index in first..top {
            let (Child { node, gift, cut, .. }, mut rest) = (self.children[index], *coins);
            if gift.price > 0 || tally.is_reached() {
                continue;
            }
            rest.cut(cut);
            let mut replies = Tally::new(rest.left(), gift.question(node.known, tally.threshold));
            self.stack_children(&rest, &mut replies)?;
            if self.children.len() == top {
                tally.settles(gift.worth(self.store(node, &replies, 1)));
            } else {
                let open = self.children.drain(top..).map(|reply| reply.gift);
                self.children[index].promise = promise_after_look(coins, cut, gift, open);
            }
        }
        Ok(())
    }

    /// Now and then, drops a search whose ancestor another thread has settled.
    #[inline]
    fn watch_line(&self) -> Result<(), Halt> {
        if self.in_progress.is_none() || !self.searched.is_multiple_of(128) {
            return Ok(());
        }
        let is_settled = |&(node, threshold): &(Node, i32)| node.probe(self.table).reaches(threshold).is_some();
        self.line.iter().position(is_settled).map_or(Ok(()), |depth| Err(Halt::SettledAt(depth)))
    }
}

#[inline]
fn any_margin<const W: usize>(coins: &Coins<W>) -> Bounds {
    Bounds { low: -coins.left(), high: coins.left() }
}
