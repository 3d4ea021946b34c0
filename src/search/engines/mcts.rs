//! Monte Carlo tree search that backs up proved results.
//!
//! Each thread grows a tree of its own, and their counts at the root are added.

use parking_lot::Mutex;

use crate::platform::Rng;
use crate::rules::{Knowledge, MOST_MOVES, Ranked, Rules};
use crate::search::{Budget, Estimator, Focus, Meter, Rating, Ratings, Stop, best_first, list_candidates};
use crate::value::{Goal, Outcome, Player, Status};

const EXPLORATION: f32 = 0.6;
const VISITS_BEFORE_EXPANDING: u32 = 3;
/// Roughly, the moves in a playout.
const PLAYOUT_NODES: u64 = 32;

pub struct Mcts<'a, G> {
    game: &'a G,
}

impl<'a, G: Knowledge> Mcts<'a, G> {
    pub fn new(game: &'a G) -> Self {
        Self { game }
    }
}

impl<G: Knowledge> Estimator<G> for Mcts<'_, G> {
    fn name(&self) -> &'static str {
        "mcts"
    }

    fn rate(&self, state: &G::State, moves: &[G::Move], focus: Focus, budget: &Budget) -> Ratings {
        let mover = self.game.status(state).player();
        let totals = Mutex::new(moves.iter().map(|&mv| Node::new(mv, mover, Proof::default())).collect::<Vec<_>>());
        // However the race ends, every tree has added what it learnt.
        let _ = budget.race(|thread, budget| {
            let mut tree = Tree::new(self.game, state, moves, thread, budget);
            let result = tree.grow(state, focus, budget);
            for (total, node) in totals.lock().iter_mut().zip(&tree.nodes[1..]) {
                total.visits = total.visits.saturating_add(node.visits);
                total.points += node.points;
                total.proof =
                    Proof { wins: total.proof.wins | node.proof.wins, cannot: total.proof.cannot | node.proof.cannot };
            }
            result
        });
        let totals = totals.into_inner();
        let rating =
            |node: &Node<_>| Rating { expected: node.expected(G::PLAYERS), proved: node.proof.outcome(G::PLAYERS) };
        // The mean, less a margin for how little it rests on.
        let confidence = |node: &Node<_>| match node.proof.outcome(G::PLAYERS) {
            Some(Outcome::Win(winner)) => {
                if winner == mover {
                    2.0
                } else {
                    -2.0
                }
            }
            Some(Outcome::Draw) if G::PLAYERS == 2 => 0.5,
            _ => node.expected(G::PLAYERS) - 1.0 / (node.visits as f32 + 1.0).sqrt(),
        };
        let best = (0..moves.len()).rev().max_by(|&a, &b| confidence(&totals[a]).total_cmp(&confidence(&totals[b])));
        Ratings { of_moves: totals.iter().map(rating).collect(), best: best.unwrap_or(0) }
    }
}

/// The players who are proved to force a win, and those who are proved not to, a bit each.
#[derive(Clone, Copy, Default)]
struct Proof {
    wins: u8,
    cannot: u8,
}

impl Proof {
    fn of(outcome: Outcome) -> Self {
        let wins = if let Outcome::Win(winner) = outcome { 1 << winner.index() } else { 0 };
        Self { wins, cannot: !wins }
    }

    fn outcome(self, players: usize) -> Option<Outcome> {
        match self.wins {
            0 => (self.cannot.trailing_ones() as usize >= players).then_some(Outcome::Draw),
            wins => Some(Outcome::Win(Player::new(wins.trailing_zeros() as usize))),
        }
    }

    /// The mover needs one move that wins; anybody else needs all of them to.
    fn of_choice(mover: Player, moves: impl Iterator<Item = Self>) -> Self {
        let (any, all) = moves.fold((Self::default(), Self { wins: !0, cannot: !0 }), |(any, all), proof| {
            let any = Self { wins: any.wins | proof.wins, cannot: any.cannot | proof.cannot };
            (any, Self { wins: all.wins & proof.wins, cannot: all.cannot & proof.cannot })
        });
        let own = 1 << mover.index();
        let wins = any.wins & own | all.wins & !own;
        Self { wins, cannot: if wins == 0 { all.cannot & own | any.cannot & !own } else { !wins } }
    }
}

struct Node<M> {
    mv: M,
    /// Who makes the move, and for whom `points` count.
    maker: Player,
    proof: Proof,
    visits: u32,
    points: f64,
    first_child: u32,
    children: u32,
}

impl<M> Node<M> {
    fn new(mv: M, maker: Player, proof: Proof) -> Self {
        Self { mv, maker, proof, visits: 0, points: 0.0, first_child: 0, children: 0 }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..(self.first_child + self.children) as usize
    }

    /// The proved result, where playouts have nothing to add. That nobody of three can force a win says little.
    fn settled(&self, players: usize) -> Option<Outcome> {
        self.proof.outcome(players).filter(|&outcome| players == 2 || outcome != Outcome::Draw)
    }

    fn expected(&self, players: usize) -> f32 {
        let mean = (self.points + 1.0 / players as f64) / (f64::from(self.visits) + 1.0);
        self.settled(players).map_or(mean as f32, |outcome| outcome.points_for(self.maker))
    }
}

/// Node 0 is the root, and the moves asked about follow it.
struct Tree<'a, G: Rules> {
    game: &'a G,
    nodes: Vec<Node<G::Move>>,
    most_nodes: usize,
    random: Rng,
    path: Vec<usize>,
    candidates: Vec<Ranked<G::Move>>,
    scratch: Vec<G::Move>,
}

impl<'a, G: Knowledge> Tree<'a, G> {
    fn new(game: &'a G, state: &G::State, moves: &[G::Move], thread: usize, budget: &Budget) -> Self {
        // A growing vector may, for a moment, take its old room and twice that.
        let most_nodes = (budget.memory() / budget.threads() / 3 / size_of::<Node<G::Move>>()).min(1 << 31);
        let mut tree = Self {
            game,
            nodes: vec![Node::new(moves[0], Player::FIRST, Proof::default())],
            most_nodes,
            random: Rng::with_seed(budget.seed().wrapping_add(thread as u64)),
            path: Vec::new(),
            candidates: moves.iter().map(|&mv| (mv, 0)).collect(),
            scratch: Vec::new(),
        };
        tree.add_children(0, state, || Ok(())).expect("the moves asked about are free");
        tree
    }

    fn grow(&mut self, state: &G::State, focus: Focus, budget: &Budget) -> Result<(), Stop> {
        let mut meter = budget.meter();
        let root_moves = self.nodes[0].children();
        for round in 0..u32::MAX as usize {
            let is_open = |&index: &usize| self.nodes[index].proof.outcome(G::PLAYERS).is_none();
            let has_won = |node: &Node<_>| node.proof.wins >> node.maker.index() & 1 == 1;
            let turn = root_moves.start + round / 2 % root_moves.len();
            let Some(next_open) = (turn..root_moves.end).chain(root_moves.start..turn).find(is_open) else { break };
            if focus == Focus::BestMove && self.nodes[root_moves.clone()].iter().any(has_won) {
                break;
            }
            if self.nodes.len() >= self.most_nodes && budget.time_left().is_none() {
                return Err(Stop::Memory);
            }
            let first = if focus == Focus::EveryMove && round % 2 == 0 { next_open } else { self.select(0) };
            self.simulate(state.clone(), first, &mut meter)?;
        }
        Ok(())
    }

    /// Walks down from the root's child `index`, plays on at random, and backs up the result.
    fn simulate(&mut self, mut state: G::State, mut index: usize, meter: &mut Meter) -> Result<(), Stop> {
        self.path.clear();
        self.path.push(0);
        let outcome = loop {
            self.path.push(index);
            let node = &self.nodes[index];
            self.game.apply(&mut state, node.mv);
            let is_open = node.proof.outcome(G::PLAYERS).is_none();
            if is_open
                && node.children == 0
                && node.visits >= VISITS_BEFORE_EXPANDING
                && self.nodes.len() < self.most_nodes
            {
                self.expand(index, &state, meter)?;
            }
            match self.nodes[index].settled(G::PLAYERS) {
                Some(outcome) => break outcome,
                None if self.nodes[index].children > 0 => index = self.select(index),
                None => break self.game.playout(state, &mut self.random, &mut self.scratch),
            }
        };
        self.back_up(outcome);
        meter.node()?;
        meter.charge(PLAYOUT_NODES * self.game.node_work())
    }

    fn back_up(&mut self, outcome: Outcome) {
        let mut proving = true;
        for &index in self.path.iter().rev() {
            let children = &self.nodes[self.nodes[index].children()];
            if let Some(child) = children.first().filter(|_| proving) {
                let unseen = (children.len() >= MOST_MOVES).then(Proof::default);
                let proof = Proof::of_choice(child.maker, children.iter().map(|child| child.proof).chain(unseen));
                self.nodes[index].proof.wins |= proof.wins;
                self.nodes[index].proof.cannot |= proof.cannot;
            }
            let node = &mut self.nodes[index];
            proving &= node.proof.cannot != 0;
            node.visits += 1;
            node.points += f64::from(outcome.points_for(node.maker));
        }
    }

    fn expand(&mut self, index: usize, state: &G::State, meter: &mut Meter) -> Result<(), Stop> {
        list_candidates(self.game, state, Goal::Winner, &mut self.candidates, meter)?;
        self.random.shuffle(&mut self.candidates);
        best_first(&mut self.candidates, |&(_, priority)| priority.into());
        let work = self.game.node_work();
        self.add_children(index, state, || meter.charge(work))
    }

    /// A node whose children could not all be paid for gets none.
    fn add_children(
        &mut self,
        index: usize,
        state: &G::State,
        mut pay: impl FnMut() -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (mover, first_child) = (self.game.status(state).player(), self.nodes.len() as u32);
        for &(mv, _) in &self.candidates {
            pay()?;
            self.nodes.push(Node::new(mv, mover, known(self.game, &self.game.after(state, mv))));
        }
        (self.nodes[index].first_child, self.nodes[index].children) = (first_child, self.candidates.len() as u32);
        Ok(())
    }

    /// The child with the highest upper confidence bound (UCB1). A proved loss comes last.
    fn select(&self, parent: usize) -> usize {
        let parent = &self.nodes[parent];
        let urge = EXPLORATION * (parent.visits as f32 + 1.0).ln().sqrt();
        let (mut best, mut highest) = (parent.first_child as usize, f32::MIN);
        for index in parent.children() {
            let child = &self.nodes[index];
            let bound = match child.settled(G::PLAYERS) {
                Some(Outcome::Win(winner)) if winner == child.maker => return index,
                Some(Outcome::Win(_)) => -1.0,
                _ => child.expected(G::PLAYERS) + urge / (child.visits as f32 + 0.5).sqrt(),
            };
            if bound > highest {
                (best, highest) = (index, bound);
            }
        }
        best
    }
}

/// What the rules and the game's knowledge prove at a glance.
fn known<G: Knowledge>(game: &G, state: &G::State) -> Proof {
    if let Status::Over(outcome) = game.status(state) {
        return Proof::of(outcome);
    }
    let first = game.bounds(state, Player::FIRST);
    let mut proof = Proof::default();
    for player in Player::all(G::PLAYERS) {
        let bounds =
            if G::PLAYERS == 2 { first.flipped_if(player != Player::FIRST) } else { game.bounds(state, player) };
        match bounds.reaches(1) {
            Some(true) => return Proof::of(Outcome::Win(player)),
            Some(false) => proof.cannot |= 1 << player.index(),
            None => {}
        }
    }
    proof
}
