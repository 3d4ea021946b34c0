//! One thread's tree of moves, scored by playouts.

use std::ops::Range;

use super::super::analysis::{Analyst, Filled, Position, TRAINED, Threats};
use super::super::board::{BLACK, Board, Stones, WHITE};
use super::playout::Playout;
use crate::platform::Rng;
use crate::search::{Budget, Focus, Meter, Stop};
use crate::value::Player;

/// A leaf gets this many playouts at a visit, which spares most of the walk down to it.
const BATCH: usize = 4;
/// A leaf is examined once its playouts have cost about as much as that will.
const EXPAND_AFTER: f32 = 24.0;
/// The playouts after which a move's own results count as much as those in which it was played later.
const RAVE_EQUIVALENCE: f32 = 600.0;
/// How strongly the network's policy draws playouts to a move.
const EXPLORATION: f32 = 0.6;

/// A move's results, for the player who makes it.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub games: f32,
    wins: f32,
    /// Whether it wins, if that is proved.
    pub proved: Option<bool>,
}

impl Score {
    pub fn add(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.proved = self.proved.or(other.proved);
    }

    pub fn mean(&self) -> f32 {
        self.proved.map_or((self.wins + 0.5) / (self.games + 1.0), f32::from)
    }
}

#[derive(Clone, Default)]
struct Edge {
    cell: usize,
    prior: f32,
    direct: Score,
    /// The playouts in which the mover got the cell at any time.
    rave: Score,
    /// The replies, once the position after it is examined.
    replies: Range<usize>,
}

/// The stones at the end of each playout of a batch, and its winner.
type Results<const N: usize> = Result<[(Stones<N>, Player); BATCH], Stop>;

pub struct Tree<'a, const N: usize> {
    analyst: Analyst<'a, N>,
    root: Filled<N>,
    /// The root's come first.
    edges: Vec<Edge>,
    root_moves: usize,
    most_edges: usize,
    random: Rng,
}

impl<'a, const N: usize> Tree<'a, N> {
    pub fn new(board: &'a Board<N>, position: Position<N>, cells: &[usize], seed: u64, memory: usize) -> Self {
        // The root's moves may be on cells that fill-in would take, so the root is left as it is.
        let root = Filled { position, played: position.stones, captured: Stones::default() };
        let (analyst, random) = (Analyst::new(board, &TRAINED), Rng::with_seed(seed));
        let most_edges = memory / size_of::<Edge>();
        let mut tree = Self { analyst, root, edges: Vec::new(), root_moves: cells.len(), most_edges, random };
        tree.examine(position);
        let prior = |cell| tree.edges.iter().find(|edge| edge.cell == cell).map_or(0.0, |edge| edge.prior);
        tree.edges = cells.iter().map(|&cell| Edge { cell, prior: prior(cell), ..Edge::default() }).collect();
        tree
    }

    /// Searches until the budget ends or the root's moves are proved, and gives their scores.
    pub fn grow(mut self, focus: Focus, budget: &Budget) -> Vec<Score> {
        let (mut meter, moves) = (budget.meter(), 0..self.root_moves);
        for round in 0.. {
            let open = self.edges[moves.clone()].iter().enumerate().filter(|(_, edge)| edge.direct.proved.is_none());
            let least_tried = open.min_by(|one, other| one.1.direct.games.total_cmp(&other.1.direct.games));
            let is_won = self.edges[moves.clone()].iter().any(|edge| edge.direct.proved == Some(true));
            let chosen = match least_tried {
                Some((index, _)) if focus == Focus::EveryMove && (round % 3 != 0 || is_won) => index,
                Some(_) if !is_won => self.select(moves.clone()),
                _ => break,
            };
            if self.play(self.root, moves.clone(), chosen, &mut meter).is_err() {
                break;
            }
        }
        self.edges[moves].iter().map(|edge| edge.direct).collect()
    }

    /// Adds edges for the moves worth trying, or says who wins.
    fn examine(&mut self, position: Position<N>) -> Option<Player> {
        let board = self.analyst.board;
        let mut filled = Filled::new(board, position);
        let mut threats = Threats::new(board.empty(&filled.position.stones));
        if let Some(proof) = self.analyst.examine(&mut filled, &mut threats) {
            self.edges.extend(proof.key.map(|cell| Edge { cell, prior: 1.0, ..Edge::default() }));
            return Some(proof.winner);
        }
        let policy = if threats.mustplay.len() > 1 { &self.analyst.evaluator.prediction.policy[..] } else { &[1.0] };
        // The network learnt from positions near their end, so its choice is softened.
        let total: f32 = policy.iter().map(|share| share.sqrt()).sum();
        let edges = threats.mustplay.iter().zip(policy);
        self.edges.extend(edges.map(|(cell, share)| Edge { cell, prior: share.sqrt() / total, ..Edge::default() }));
        None
    }

    fn select(&self, moves: Range<usize>) -> usize {
        let edges = &self.edges[moves.clone()];
        let pull = EXPLORATION * edges.iter().map(|edge| edge.direct.games).sum::<f32>().max(1.0).sqrt();
        let urgency = |Edge { direct, rave, prior, .. }: &Edge| {
            let trust =
                RAVE_EQUIVALENCE / (RAVE_EQUIVALENCE + direct.games * (1.0 + RAVE_EQUIVALENCE / (rave.games + 1.0)));
            let value = trust * rave.mean() + (1.0 - trust) * direct.mean() + pull * prior / (1.0 + direct.games);
            // With no prior a move is inferior or refuted.
            direct.proved.map_or(value - f32::from(*prior == 0.0), |_| f32::MIN)
        };
        let best = moves.zip(edges).map(|(index, edge)| (index, urgency(edge)));
        best.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(index, _)| index)
    }

    /// Plays the `chosen` one of `moves`, goes on down to a leaf, and scores what its playouts show.
    fn play(&mut self, before: Filled<N>, moves: Range<usize>, chosen: usize, meter: &mut Meter) -> Results<N> {
        let (mover, Edge { cell, direct, replies, .. }) = (before.position.mover, self.edges[chosen].clone());
        let after = before.after(self.analyst.board, cell);
        let results = if replies.is_empty() {
            if direct.games >= EXPAND_AFTER && self.edges.len() + 64 * N < self.most_edges {
                self.expand(chosen, after.position, meter)?;
            }
            self.play_out(after.position, cell, meter)?
        } else {
            let reply = self.select(replies.clone());
            let results = self.play(after, replies.clone(), reply, meter)?;
            let all_lose = || self.edges[replies].iter().all(|edge| edge.direct.proved == Some(false));
            self.edges[chosen].direct.proved =
                self.edges[reply].direct.proved.filter(|&wins| wins || all_lose()).map(|wins| !wins);
            results
        };
        for (stones, winner) in &results {
            let direct = &mut self.edges[chosen].direct;
            direct.games += 1.0;
            direct.wins += f32::from(direct.proved.unwrap_or(*winner == mover));
            for Edge { cell, rave, .. } in &mut self.edges[moves.clone()] {
                let got = f32::from(stones[mover].contains(*cell));
                (rave.games, rave.wins) = (rave.games + got, rave.wins + got * f32::from(*winner == mover));
            }
        }
        Ok(results)
    }

    fn expand(&mut self, edge: usize, position: Position<N>, meter: &mut Meter) -> Result<(), Stop> {
        meter.charge(self.analyst.work(&position))?;
        let first = self.edges.len();
        match self.examine(position) {
            Some(winner) => self.edges[edge].direct.proved = Some(winner != position.mover),
            None => self.edges[edge].replies = first..self.edges.len(),
        }
        Ok(())
    }

    fn play_out(&mut self, position: Position<N>, last: usize, meter: &mut Meter) -> Results<N> {
        let board = self.analyst.board;
        meter.node()?;
        meter.charge((8 + BATCH * board.empty(&position.stones).len() / 4) as u64)?;
        let (start, ring) = (Playout::new(board, position), board.ring(&position.stones, last));
        Ok(std::array::from_fn(|_| {
            let stones = start.clone().finish(board, ring, last, &mut self.random);
            (stones, if board.connects(BLACK, stones[BLACK]) { BLACK } else { WHITE })
        }))
    }
}
