//! Alpha-beta with null windows, to the end of the game.
//!
//! Threads share a table, and each puts off a move that another is searching (ABDADA).

use super::DEEPEST;
use super::paranoid::{Paranoid, Viewpoint};
use crate::platform::line_bytes;
use crate::rules::{Knowledge, MOST_MOVES, Plain, Ranked, Rules};
use crate::search::{
    Answer, Budget, InProgress, Meter, Prover, Question, Saved, Stop, Table, Tables, best_first, list_candidates,
    usual_threshold,
};
use crate::value::{Bounds, Goal, Player, Scale, WIN};

pub struct AlphaBeta<'a, G> {
    game: &'a G,
    table: Saved<Table>,
    in_progress: InProgress,
    plain: bool,
    deepening_eighths: u64,
}

impl<'a, G: Knowledge> AlphaBeta<'a, G> {
    pub fn new(game: &'a G, budget: &Budget) -> Self {
        Self::with_table(game, false, budget)
    }

    /// Without the game's knowledge.
    pub fn plain(game: &'a G, budget: &Budget) -> Self {
        Self::with_table(game, true, budget)
    }

    fn with_table(game: &'a G, plain: bool, budget: &Budget) -> Self {
        let table = Saved::new(name(plain), Table::new(budget.memory()), budget);
        Self { game, table, in_progress: InProgress::default(), plain, deepening_eighths: 1 }
    }

    /// Spends so many eighths of each slice on looking for short wins, which a search to the end can miss for ages.
    pub fn deepening(self, eighths: u64) -> Self {
        Self { deepening_eighths: eighths, ..self }
    }

    fn search(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        budget.race(|_, budget| match self.plain {
            true => {
                Search::new(&Plain(self.game), question, &self.table, &self.in_progress, budget).run(state, question)
            }
            false => Search::new(self.game, question, &self.table, &self.in_progress, budget).run(state, question),
        })
    }

    /// Asks about ever longer wins and losses, in turn, until that settles the question.
    fn deepen(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        let mut known = Bounds::UNKNOWN;
        loop {
            let win_next = known.high > 0 && (known.high >= -known.low || known.low >= 0);
            let threshold = usual_threshold(G::SCALE, known.and(if win_next { Bounds::WON } else { Bounds::LOST }));
            let answer = self.search(state, Question::new(question.side, threshold), budget)?;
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
}

fn name(plain: bool) -> &'static str {
    if plain { "plain" } else { "alpha-beta" }
}

impl<G: Knowledge> Prover<G> for AlphaBeta<'_, G> {
    fn name(&self) -> &'static str {
        name(self.plain)
    }

    fn grow(&mut self, work: u64, budget: &Budget) {
        self.table.grow(work / (4 * self.game.node_work()), budget);
    }

    fn tables(&self) -> Tables<'_> {
        vec![&self.table]
    }

    fn ask(&self, state: &G::State, question: Question, budget: &Budget) -> Result<Answer<G::Move>, Stop> {
        if G::SCALE == Scale::Length && question.goal == Goal::Winner && self.deepening_eighths > 0 {
            match self.deepen(state, question, &budget.slice(budget.work_left() / 8 * self.deepening_eighths)) {
                Err(Stop::Quota) => {}
                result => return result,
            }
        }
        self.search(state, question, budget)
    }
}

/// A position that is not settled at a glance.
#[derive(Clone, Copy)]
struct Node {
    key: u128,
    known: Bounds,
    viewpoint: Viewpoint,
}

#[derive(Clone, Copy)]
struct Child<M> {
    mv: M,
    node: Node,
    priority: i32,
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
struct Tally<M> {
    flipped: bool,
    needed: i32,
    best: Bounds,
    cut: Option<M>,
    scale: Scale,
}

impl<M> Tally<M> {
    /// Counts a move, given the side's bounds after it. Says whether the mover now has its way.
    #[inline]
    fn add(&mut self, mv: M, after: Bounds) -> bool {
        let bounds = self.scale.one_move_earlier(after).flipped_if(self.flipped);
        self.best = Bounds { low: self.best.low.max(bounds.low), high: self.best.high.max(bounds.high) };
        if bounds.low >= self.needed {
            (self.best.high, self.cut) = (WIN, Some(mv));
        }
        self.cut.is_some()
    }
}

/// One thread's search.
struct Search<'a, G: Rules> {
    paranoid: Paranoid<'a, G>,
    table: &'a Table,
    in_progress: Option<&'a InProgress>,
    meter: Meter<'a>,
    node_work: u64,
    searched: u64,
    line: Vec<(Node, i32)>,
    candidates: Vec<Ranked<G::Move>>,
    children: Vec<Child<G::Move>>,
    most_children: usize,
    /// The last move that cut at each depth.
    killers: Vec<Option<G::Move>>,
}

impl<'a, G: Knowledge> Search<'a, G> {
    fn new(game: &'a G, question: Question, table: &'a Table, in_progress: &'a InProgress, budget: &'a Budget) -> Self {
        Self {
            paranoid: Paranoid::new(game, question.side, question.goal),
            table,
            in_progress: (budget.threads() > 1).then_some(in_progress),
            meter: budget.meter(),
            node_work: game.node_work(),
            searched: 0,
            line: Vec::new(),
            candidates: Vec::new(),
            children: Vec::new(),
            most_children: line_bytes() / size_of::<Child<G::Move>>(),
            killers: Vec::new(),
        }
    }

    fn run(mut self, state: &G::State, question: Question) -> Result<Answer<G::Move>, Stop> {
        let (Some(mover), known) = self.paranoid.inspect(state) else { unreachable!("the game is not over") };
        let mut root = self.node(state, mover, known);
        loop {
            root.known = self.probe(root);
            if root.known.reaches(question.threshold).is_some() {
                return Ok(Answer { bounds: root.known, best: None });
            }
            match self.search(state, root, question.threshold) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Stopped(stop)) => return Err(stop),
                Err(Halt::SettledAt(_)) => {}
            }
        }
    }

    #[inline]
    fn node(&self, state: &G::State, mover: Player, known: Bounds) -> Node {
        Node { key: self.paranoid.key(state), known, viewpoint: self.paranoid.viewpoint(state, mover) }
    }

    #[inline]
    fn probe(&self, node: Node) -> Bounds {
        self.table
            .probe(node.key)
            .map_or(node.known, |data| node.known.and(node.viewpoint.for_side(Bounds::unpack(data))))
    }

    fn search(&mut self, state: &G::State, node: Node, threshold: i32) -> Result<Answer<G::Move>, Halt> {
        let (depth, first_child, searched_before) = (self.line.len(), self.children.len(), self.searched);
        if depth >= DEEPEST || first_child > self.most_children {
            return Err(Stop::Memory.into());
        }
        self.searched += 1;
        self.watch_line()?;
        self.killers.resize(self.killers.len().max(depth + 1), None);
        self.line.push((node, threshold));
        let tally = self.try_moves(state, node, threshold);
        self.line.pop();
        self.children.truncate(first_child);

        let tally = tally?;
        let found = tally.best.flipped_if(tally.flipped);
        let bounds = node.known.and(if self.paranoid.goal == Goal::Winner { found.winner_only() } else { found });
        let stored = node.viewpoint.for_table(bounds);
        self.table.store(node.key, self.searched - searched_before, |old| {
            Bounds::pack(old.map_or(stored, |old| Bounds::unpack(old).and(stored)))
        });
        self.killers[depth] = tally.cut.or(self.killers[depth]);
        Ok(Answer { bounds, best: tally.cut })
    }

    fn try_moves(&mut self, state: &G::State, node: Node, threshold: i32) -> Result<Tally<G::Move>, Halt> {
        let flipped = node.viewpoint.flipped;
        let needed = if flipped { 1 - threshold } else { threshold };
        let mut tally = Tally { flipped, needed, best: Bounds::exactly(-WIN), cut: None, scale: G::SCALE };
        let (first_child, threshold) = (self.children.len(), G::SCALE.one_move_later(threshold));
        list_candidates(self.paranoid.game, state, self.paranoid.goal, &mut self.candidates, &mut self.meter)?;
        let all_moves_seen = self.candidates.len() < MOST_MOVES;
        let cut = self.glance_at_moves(state, threshold, &mut tally)?
            || self.probe_children(first_child, threshold, &mut tally)
            || self.search_children(state, first_child, threshold, &mut tally)?;
        if cut || all_moves_seen { Ok(tally) } else { Err(Stop::Memory.into()) }
    }

    /// Counts the moves that need no search, and stacks the others.
    fn glance_at_moves(&mut self, state: &G::State, threshold: i32, tally: &mut Tally<G::Move>) -> Result<bool, Stop> {
        for &(mv, priority) in &self.candidates {
            self.meter.node()?;
            self.meter.charge(self.node_work - 1)?;
            let next = self.paranoid.after(state, mv);
            match self.paranoid.inspect(&next) {
                (Some(mover), known) if known.reaches(threshold).is_none() => {
                    let node = self.node(&next, mover, known);
                    self.table.prefetch(node.key);
                    self.children.push(Child { mv, node, priority, put_off: false });
                }
                (_, known) if tally.add(mv, known) => return Ok(true),
                _ => {}
            }
        }
        Ok(false)
    }

    /// Counts the children that the table settles, and puts the others in order.
    fn probe_children(&mut self, first_child: usize, threshold: i32, tally: &mut Tally<G::Move>) -> bool {
        let mut kept = first_child;
        for index in first_child..self.children.len() {
            let mut child = self.children[index];
            child.node.known = self.probe(child.node);
            if child.node.known.reaches(threshold).is_none() {
                self.children[kept] = child;
                kept += 1;
            } else if tally.add(child.mv, child.node.known) {
                return true;
            }
        }
        self.children.truncate(kept);
        let killer = self.killers[self.line.len() - 1];
        // A defence that held against a shorter win is likely to hold again.
        let defending = G::SCALE == Scale::Length && tally.needed < 0;
        best_first(&mut self.children[first_child..], |child| {
            let held = if defending { child.node.known.flipped_if(tally.flipped).low } else { 0 };
            (i64::from(held) << 34) + 2 * i64::from(child.priority) + i64::from(Some(child.mv) == killer)
        });
        false
    }

    fn search_children(
        &mut self,
        state: &G::State,
        first: usize,
        threshold: i32,
        tally: &mut Tally<G::Move>,
    ) -> Result<bool, Halt> {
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
                    self.search_child(&self.paranoid.after(state, child.mv), Node { known, ..child.node }, threshold)?
                }
            };
            if tally.add(child.mv, bounds) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn search_child(&mut self, state: &G::State, mut node: Node, threshold: i32) -> Result<Bounds, Halt> {
        let _occupied = self.in_progress.map(|in_progress| in_progress.enter(node.key));
        while node.known.reaches(threshold).is_none() {
            node.known = match self.search(state, node, threshold) {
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
