//! Alpha-beta with null windows, to the end of the game (Knuth and Moore, "An analysis of alpha-beta pruning", 1975).
//!
//! The table holds only proved bounds, so a search that is stopped loses nothing that it finished. Threads share the
//! table, and each puts off a move that another is searching (ABDADA).

use super::cursor::{Candidate, Coverage, Cursor, Glance, Move};
use super::paranoid::{Node, Paranoid};
use super::typed_cursor::prove;
use crate::rules::Knowledge;
use crate::search::{
    Answer, Budget, InProgress, Meter, Prover, Question, Saved, Stop, Table, Tables, best_first, usual_threshold,
};
use crate::value::{Bounds, Goal, Scale, WIN};

pub struct AlphaBeta<'a, G> {
    game: &'a G,
    engine: Engine,
}

impl<'a, G: Knowledge> AlphaBeta<'a, G> {
    pub fn new(game: &'a G, budget: &Budget) -> Self {
        Self { game, engine: Engine::new(false, G::SCALE, budget) }
    }

    /// Without the game's knowledge.
    pub fn plain(game: &'a G, budget: &Budget) -> Self {
        Self { game, engine: Engine::new(true, G::SCALE, budget) }
    }

    /// Spends so many eighths of each slice on looking for short wins, which a search to the end can miss for ages.
    pub fn deepening(mut self, eighths: u64) -> Self {
        self.engine.deepening_eighths = eighths;
        self
    }
}

impl<G: Knowledge> Prover<G> for AlphaBeta<'_, G> {
    fn name(&self) -> &'static str {
        name(self.engine.plain)
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.engine.table.grow(work / (4 * self.game.node_work()), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.engine.table]
    }

    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        let engine = &self.engine;
        engine.ask(question, budget, &|question, budget| {
            prove(self.game, state, engine.plain, budget, &|cursor, budget| engine.search(cursor, question, budget))
        })
    }
}

fn name(plain: bool) -> &'static str {
    if plain { "plain" } else { "alpha-beta" }
}

/// A search of the root on every thread.
type RootSearch<'a, M> = dyn Fn(Question, &Budget) -> Result<Answer<M>, Stop> + 'a;

/// What the threads share.
struct Engine {
    table: Saved<Table>,
    in_progress: InProgress,
    plain: bool,
    deepening_eighths: u64,
}

impl Engine {
    fn new(plain: bool, scale: Scale, budget: &Budget) -> Self {
        let table = Saved::new(name(plain), Table::new(budget.memory()), budget);
        Self { table, in_progress: InProgress::default(), plain, deepening_eighths: u64::from(scale == Scale::Length) }
    }

    #[inline(never)]
    fn ask<M>(&self, question: Question, budget: &Budget, search: &RootSearch<M>) -> Result<Answer<M>, Stop> {
        if question.goal == Goal::Winner && self.deepening_eighths > 0 {
            match deepen(question, &budget.slice(budget.work_left() / 8 * self.deepening_eighths), search) {
                Err(Stop::Quota) => {}
                result => return result,
            }
        }
        search(question, budget)
    }

    fn search(&self, cursor: &mut dyn Cursor, question: Question, budget: &Budget) -> Result<Answer<Move>, Stop> {
        let search = Search {
            paranoid: Paranoid::new(cursor, question),
            table: &self.table,
            in_progress: (budget.threads() > 1).then_some(&self.in_progress),
            meter: budget.meter(),
            searched: 0,
            line: Vec::new(),
            candidates: Vec::new(),
            children: Vec::new(),
            next_move: 0,
        };
        search.run(question.threshold)
    }
}

/// Asks about ever longer wins and losses, in turn, until that settles the question.
fn deepen<M>(question: Question, budget: &Budget, search: &RootSearch<M>) -> Result<Answer<M>, Stop> {
    let mut known = Bounds::UNKNOWN;
    loop {
        let win_next = known.high > 0 && (known.high >= -known.low || known.low >= 0);
        let threshold = usual_threshold(Scale::Length, known.and(if win_next { Bounds::WON } else { Bounds::LOST }));
        let answer = search(Question::new(question.side, threshold), budget)?;
        if answer.bounds.reaches(question.threshold).is_some() {
            return Ok(answer);
        }
        known = known.and(answer.bounds);
        if known.reaches(question.threshold).is_some() {
            return Ok(Answer { bounds: known, best: None });
        }
        budget.check()?;
    }
}

#[derive(Clone, Copy)]
struct Child {
    node: Node,
    mv: Move,
    priority: i32,
    is_killer: bool,
    put_off: bool,
}

enum Halt {
    Stopped(Stop),
    /// Another thread has settled the position at this depth of the line.
    SettledAt(usize),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// What the moves seen so far add up to, for their mover.
struct BestSoFar {
    flipped: bool,
    needed: i32,
    best: Bounds,
    cut: Option<Move>,
    scale: Scale,
}

impl BestSoFar {
    /// Counts a move, given the side's bounds after it. Says whether the mover now has its way.
    #[inline]
    fn add(&mut self, mv: Move, after: Bounds) -> bool {
        let bounds = self.scale.one_move_earlier(after).flipped_if(self.flipped);
        self.best = Bounds { low: self.best.low.max(bounds.low), high: self.best.high.max(bounds.high) };
        if bounds.low >= self.needed {
            (self.best.high, self.cut) = (WIN, Some(mv));
        }
        self.cut.is_some()
    }
}

/// One thread's search.
struct Search<'a> {
    paranoid: Paranoid<'a>,
    table: &'a Table,
    in_progress: Option<&'a InProgress>,
    meter: Meter<'a>,
    searched: u64,
    line: Vec<(Node, i32)>,
    candidates: Vec<Candidate>,
    children: Vec<Child>,
    /// The first number that no move along the line has.
    next_move: Move,
}

impl Search<'_> {
    fn run(mut self, threshold: i32) -> Result<Answer<Move>, Stop> {
        let mut root = self.paranoid.node();
        loop {
            root.known = self.probe(root);
            if root.known.reaches(threshold).is_some() {
                return Ok(Answer { bounds: root.known, best: None });
            }
            match self.search(root, threshold) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::SettledAt(_)) => {}
            }
        }
    }

    #[inline]
    fn probe(&self, node: Node) -> Bounds {
        self.table
            .probe(node.key)
            .map_or(node.known, |data| node.known.and(node.viewpoint.for_side(Bounds::unpack(data))))
    }

    fn search(&mut self, node: Node, threshold: i32) -> Result<Answer<Move>, Halt> {
        let (depth, first_child, searched_before) = (self.line.len(), self.children.len(), self.searched);
        let first_move = self.next_move;
        if !self.paranoid.has_room(depth, &self.children, first_move) {
            return Err(Stop::Memory.into());
        }
        self.searched += 1;
        self.watch_line()?;
        self.line.push((node, threshold));
        let so_far = self.try_moves(node, threshold);
        self.line.pop();
        self.children.truncate(first_child);
        self.next_move = first_move;

        let so_far = so_far?;
        let found = so_far.best.flipped_if(so_far.flipped);
        let bounds = node.known.and(if self.paranoid.goal == Goal::Winner { found.winner_only() } else { found });
        let stored = node.viewpoint.for_table(bounds);
        self.table.store(node.key, self.searched - searched_before, |old| {
            Bounds::pack(old.map_or(stored, |old| Bounds::unpack(old).and(stored)))
        });
        if let Some(mv) = so_far.cut {
            self.paranoid.cursor.add_killer(mv);
        }
        Ok(Answer { bounds, best: so_far.cut })
    }

    fn try_moves(&mut self, node: Node, threshold: i32) -> Result<BestSoFar, Halt> {
        let flipped = node.viewpoint.flipped;
        let needed = if flipped { 1 - threshold } else { threshold };
        let (scale, goal) = (self.paranoid.game.scale, self.paranoid.goal);
        let mut so_far = BestSoFar { flipped, needed, best: Bounds::exactly(-WIN), cut: None, scale };
        let (first_child, threshold) = (self.children.len(), scale.one_move_later(threshold));
        self.candidates.clear();
        let coverage = self.paranoid.cursor.list(goal, self.next_move, &mut self.candidates, &mut self.meter)?;
        self.next_move += self.candidates.len() as Move;
        let cut = self.glance_at_moves(threshold, &mut so_far)?
            || self.probe_children(first_child, threshold, &mut so_far)
            || self.search_children(first_child, threshold, &mut so_far)?;
        if cut || coverage == Coverage::Whole { Ok(so_far) } else { Err(Stop::Memory.into()) }
    }

    /// Counts the moves that need no search, and stacks the others.
    fn glance_at_moves(&mut self, threshold: i32, so_far: &mut BestSoFar) -> Result<bool, Stop> {
        for &Candidate { mv, priority, is_killer: [is_killer, _] } in &self.candidates {
            self.meter.node()?;
            self.meter.charge(self.paranoid.game.node_work - 1)?;
            match self.paranoid.cursor.glance(mv, self.paranoid.side, threshold) {
                Glance::Open(node) => {
                    self.table.prefetch(node.key);
                    self.children.push(Child { node, mv, priority, is_killer, put_off: false });
                }
                Glance::Settled(known) if so_far.add(mv, known) => return Ok(true),
                Glance::Settled(_) => {}
            }
        }
        Ok(false)
    }

    /// Counts the children that the table settles, and puts the others in order.
    fn probe_children(&mut self, first_child: usize, threshold: i32, so_far: &mut BestSoFar) -> bool {
        let mut kept = first_child;
        for index in first_child..self.children.len() {
            let mut child = self.children[index];
            child.node.known = self.probe(child.node);
            if child.node.known.reaches(threshold).is_none() {
                self.children[kept] = child;
                kept += 1;
            } else if so_far.add(child.mv, child.node.known) {
                return true;
            }
        }
        self.children.truncate(kept);
        // A defence that held against a shorter win is likely to hold again.
        let defending = so_far.scale == Scale::Length && so_far.needed < 0;
        best_first(&mut self.children[first_child..], |child| {
            let held = if defending { child.node.known.flipped_if(so_far.flipped).low } else { 0 };
            (i64::from(held) << 34) + 2 * i64::from(child.priority) + i64::from(child.is_killer)
        });
        false
    }

    fn search_children(&mut self, first: usize, threshold: i32, so_far: &mut BestSoFar) -> Result<bool, Halt> {
        let mut index = first;
        while let Some(&child) = self.children.get(index) {
            let eldest = index == first;
            index += 1;
            if !eldest
                && !child.put_off
                && self.in_progress.is_some_and(|in_progress| in_progress.contains(child.node.key))
            {
                self.children.push(Child { put_off: true, ..child });
                continue;
            }
            let known = if eldest { child.node.known } else { self.probe(child.node) };
            let bounds = match known.reaches(threshold) {
                Some(_) => known,
                None => {
                    self.paranoid.descend(child.mv);
                    let bounds = self.search_child(Node { known, ..child.node }, threshold);
                    self.paranoid.cursor.ascend();
                    bounds?
                }
            };
            if so_far.add(child.mv, bounds) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn search_child(&mut self, mut node: Node, threshold: i32) -> Result<Bounds, Halt> {
        let _occupied = self.in_progress.map(|in_progress| in_progress.enter(node.key));
        while node.known.reaches(threshold).is_none() {
            node.known = match self.search(node, threshold) {
                Ok(answer) => return Ok(answer.bounds),
                Err(Halt::SettledAt(depth)) if depth == self.line.len() => self.probe(node),
                Err(halt) => return Err(halt),
            };
        }
        Ok(node.known)
    }

    /// Now and then, drops a search whose ancestor another thread has settled.
    #[inline]
    fn watch_line(&self) -> Result<(), Halt> {
        if self.in_progress.is_none() || !self.searched.is_multiple_of(128) {
            return Ok(());
        }
        let settled = self.line.iter().position(|&(node, threshold)| self.probe(node).reaches(threshold).is_some());
        settled.map_or(Ok(()), |depth| Err(Halt::SettledAt(depth)))
    }
}
