//! A position as the search holds it, and what is known of its children without search.

use super::claimeven::Claimeven;
use super::format::{Format, Geometry};
use super::{Cells, Discs, Layout, Scoring};

/// The search meets only positions whose mover cannot win at once and has a safe move.
#[derive(Clone, Copy, Debug)]
pub struct Node<C> {
    pub discs: Discs<C>,
    mirror_image: Discs<C>,
    pub own_threats: C,
    pub their_threats: C,
    /// The moves that do not lose at once.
    pub moves: C,
    pub scoring: Scoring,
}

impl<C: Cells> Node<C> {
    pub fn new(layout: &Layout<C>, discs: Discs<C>) -> Self {
        let their_threats = layout.threats(discs.theirs(), discs.taken);
        Self {
            discs,
            mirror_image: discs.map(|cells| layout.mirrored(cells)),
            own_threats: layout.threats(discs.own, discs.taken),
            their_threats,
            moves: layout.safe_moves(discs.taken, their_threats),
            scoring: Scoring { empty: (layout.cells ^ discs.taken).count() as i32 },
        }
    }

    /// The same for a position and its mirror image.
    #[inline(always)]
    pub fn key(&self) -> C {
        self.discs.key().min(self.mirror_image.key())
    }

    /// Whether the mover would fill the last cell.
    #[inline(always)]
    pub fn moves_last(&self) -> bool {
        self.scoring.empty % 2 == 1
    }

    /// A question about a score asks whether one player, the *attacker*, wins by a deadline. The mover attacks if
    /// `target` is positive, and else defends. These are the moves, of both players, until that deadline.
    #[inline(always)]
    pub fn depth(&self, target: i32) -> i32 {
        if target > 0 { 2 * (self.scoring.win_in(1) - target) + 1 } else { 2 * (self.scoring.win_in(2) + target) }
    }
}

/// The positions that a node's moves lead to, a lane for each column.
pub struct Children<F: Format> {
    /// The threats of the player who has moved.
    pub threats: F::Lanes<F::Cells>,
    /// The opponent's safe moves.
    pub replies: F::Lanes<F::Cells>,
    pub keys: F::Lanes<F::Cells>,
    /// The opponent's lines that claimeven would not stop.
    pub open_lines: F::Lanes<i64>,
    /// The best score that some move is proved to reach.
    pub floor: Scored,
}

impl<F: Format> Children<F> {
    #[inline(always)]
    pub fn of(geometry: &Geometry<F>, node: &Node<F::Cells>, target: i32) -> Self {
        let layout = geometry.layout();
        let claimeven = Claimeven::new(&layout, node.moves_last(), target);
        let mirrored_moves = layout.playable(node.mirror_image.taken);
        // A move that leaves no safe reply wins on the next turn, and any other safe move lasts two more.
        let (quick_win, survival) = (i64::from(node.scoring.win_in(3)), -i64::from(node.scoring.win_in(4)));
        let [mut threats, mut replies, mut keys] = [F::Lanes::<F::Cells>::default(); 3];
        let mut open_lines = F::Lanes::<i64>::default();
        let mut floor = Scored::NONE;
        geometry.for_each_lane(
            node.moves,
            #[inline(always)]
            |lane, cell| {
                let child = node.discs.after(cell);
                let mirror_image = node.mirror_image.after(mirrored_moves & geometry.mirrored_columns[lane]);
                threats[lane] = layout.threats(child.theirs(), child.taken);
                replies[lane] = layout.safe_moves(child.taken, threats[lane]);
                keys[lane] = child.key().min(mirror_image.key());
                let verdict = claimeven.evaluate(child, threats[lane]);
                open_lines[lane] = verdict.open_lines;
                let lasting = if verdict.open_lines == 0 { verdict.score } else { survival };
                let score = if replies[lane].any() { lasting } else { quick_win };
                floor = floor.or_better(Scored::new(score, lane).only_if(cell.any()));
            },
        );
        Self { threats, replies, keys, open_lines, floor }
    }

    #[inline(always)]
    pub fn node(&self, geometry: &Geometry<F>, parent: &Node<F::Cells>, lane: usize) -> Node<F::Cells> {
        let cell = parent.moves & geometry.columns[lane];
        let mirrored_cell = geometry.layout().playable(parent.mirror_image.taken) & geometry.mirrored_columns[lane];
        Node {
            discs: parent.discs.after(cell),
            mirror_image: parent.mirror_image.after(mirrored_cell),
            own_threats: parent.their_threats & !cell,
            their_threats: self.threats[lane],
            moves: self.replies[lane],
            scoring: Scoring { empty: parent.scoring.empty - 1 },
        }
    }
}

/// A lane and its score or priority, in one word so that a vector maximum finds the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scored(i64);

impl Scored {
    pub const NONE: Self = Self(i32::MIN as i64);

    #[inline(always)]
    pub fn new(score: impl Into<i64>, lane: usize) -> Self {
        Self(score.into() << 4 | lane as i64)
    }

    #[inline(always)]
    pub fn score(self) -> i32 {
        (self.0 >> 4) as i32
    }

    #[inline(always)]
    pub fn lane(self) -> usize {
        self.0 as usize % 16
    }

    #[inline(always)]
    pub fn only_if(self, condition: bool) -> Self {
        Self(if condition { self.0 } else { Self::NONE.0 })
    }

    /// As `max`, in a form that the compiler vectorises.
    #[inline(always)]
    pub fn or_better(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
}

impl Default for Scored {
    #[inline(always)]
    fn default() -> Self {
        Self::NONE
    }
}
