//! Bridg-it, by David Gale, decided at any size by Lehman's theorem.

mod dots;
mod lehman;
mod messages;
mod notation;

use self::lehman::{Network, Verdict};
pub use self::notation::GAME;
use crate::board::{Bits, Grid, Symmetries};
use crate::rules::{Knowledge, Ranked, Rules, fingerprint, stable_hash};
use crate::search::{AlphaBeta, Budget, EngineChoice, Prover};
use crate::value::{Bounds, Goal, Player, Status, WIN};

const BLACK: Player = Player::FIRST;
const RED: Player = Player::SECOND;
/// The segments on the board when Red may swap.
const SEGMENTS_AT_SWAP: usize = 3;

/// Room for the crossing points of the largest board.
type Crossings = Bits<6>;

struct BridgIt {
    grid: Grid,
    swap: bool,
    crossings: Crossings,
    /// For each player and crossing, the two dots that its segment joins. Dots 0 and 1 stand for the player's sides.
    ends: [Vec<[usize; 2]>; 2],
    /// For each player and dot, the crossings around it.
    around: [Vec<Crossings>; 2],
    symmetries: Symmetries<6>,
}

#[derive(Clone, Copy)]
struct State {
    segments: [Crossings; 2],
    status: Status,
}

stable_hash!(State { segments, status });

#[derive(Clone, Copy, PartialEq)]
enum Move {
    Draw(usize),
    Swap,
}

impl BridgIt {
    fn new(grid: Grid, swap: bool) -> Self {
        let size = grid.size().0;
        // Black's dots stand at (odd, even) of a grid 0..2N; Red's are their mirror images.
        let dot = |x: usize, y: usize| {
            if y == 0 {
                0
            } else if y == 2 * size {
                1
            } else {
                2 + (y / 2 - 1) * size + x / 2
            }
        };
        let black_ends = |x: usize, y: usize| {
            if x % 2 == 1 { [dot(x, y - 1), dot(x, y + 1)] } else { [dot(x - 1, y), dot(x + 1, y)] }
        };
        let ends = [BLACK, RED].map(|player| {
            let at = |cell| grid.coordinates(if player == BLACK { cell } else { mirrored(grid, cell) });
            let mut ends = vec![[0; 2]; grid.span()];
            grid.cells().for_each(|cell| ends[cell] = black_ends(at(cell).0 + 1, at(cell).1 + 1));
            ends
        });
        let around = ends.each_ref().map(|ends| {
            (0..2 + size * (size - 1))
                .map(|dot| grid.cells().filter(|&cell| ends[cell].contains(&dot)).collect())
                .collect::<Vec<Crossings>>()
        });
        // A symmetry that turns rows into columns would exchange the players.
        let keeps_rows =
            |image: &Vec<usize>| image.get(2).is_none_or(|&third| third / grid.width == image[0] / grid.width);
        let symmetries = Symmetries::new(grid.symmetries().into_iter().filter(keeps_rows));
        Self { grid, swap, crossings: grid.all(), ends, around, symmetries }
    }

    fn free(&self, state: &State) -> Crossings {
        self.crossings - state.segments[0] - state.segments[1]
    }

    /// The crossings in `touching`, and all that share a dot with the player's `own` segments that it leads to.
    fn spread(&self, player: Player, mut touching: Crossings, own: Crossings) -> Crossings {
        let mut followed = Crossings::EMPTY;
        while let Some(cell) = ((touching & own) - followed).first() {
            followed.insert(cell);
            self.ends[player][cell].iter().for_each(|&dot| touching |= self.around[player][dot]);
        }
        touching
    }

    /// The crossings that `player` can reach from one of its sides with no more segments, with one more, and so on.
    fn reach(&self, state: &State, player: Player, side: usize) -> impl Iterator<Item = Crossings> {
        let (own, free) = (state.segments[player], self.free(state));
        let first = self.spread(player, self.around[player][side], own);
        std::iter::successors(Some(first), move |&reached| {
            Some(self.spread(player, reached, own | (reached & free))).filter(|&more| more != reached)
        })
    }

    fn has_joined(&self, segments: Crossings, player: Player) -> bool {
        (self.spread(player, self.around[player][0], segments) & segments).intersects(self.around[player][1])
    }

    /// For each number of moves, the free crossings that a shortest way of joining the sides can use at that point.
    fn shortest_ways(&self, state: &State, player: Player) -> Vec<Crossings> {
        let (free, backward): (_, Vec<Crossings>) = (self.free(state), self.reach(state, player, 1).collect());
        let needed = self
            .reach(state, player, 0)
            .position(|reached| (reached & free).intersects(backward[0]))
            .map_or(0, |last| last + 1);
        self.reach(state, player, 0)
            .zip(backward[..needed].iter().rev())
            .map(|(forward, &back)| forward & back & free)
            .collect()
    }

    /// How many moves come before Red's chance to swap, if that is still to come.
    fn moves_before_swap(&self, state: &State) -> Option<usize> {
        let moves = SEGMENTS_AT_SWAP.checked_sub((state.segments[0] | state.segments[1]).len())?;
        (self.swap && moves.is_multiple_of(2) == (state.status.player() == RED)).then_some(moves)
    }

    fn winner(&self, state: &State) -> Option<Player> {
        if let Some(moves) = self.moves_before_swap(state) {
            // Red takes whichever side of the position wins, unless Black can finish first.
            return (state.segments[BLACK].len() + moves.div_ceil(2) < self.grid.size().0 || moves == 0).then_some(RED);
        }
        let mut network = Network::new(self.around[BLACK].len());
        state.segments[BLACK].iter().for_each(|cell| network.merge(self.ends[BLACK][cell]));
        Some(match network.verdict(self.free(state).iter().map(|cell| self.ends[BLACK][cell])) {
            Verdict::Joins => BLACK,
            Verdict::MoverWins => state.status.player(),
            Verdict::IsCut => RED,
        })
    }
}

fn mirrored(grid: Grid, cell: usize) -> usize {
    let (x, y) = grid.coordinates(cell);
    x * grid.width + y
}

impl Rules for BridgIt {
    type State = State;
    type Move = Move;

    fn status(&self, state: &State) -> Status {
        state.status
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        self.free(state).iter().map(Move::Draw).chain((self.moves_before_swap(state) == Some(0)).then_some(Move::Swap))
    }

    fn apply(&self, state: &mut State, mv: Move) {
        let mover = state.status.player();
        match mv {
            Move::Draw(cell) => state.segments[mover].insert(cell),
            Move::Swap => {
                state.segments = [RED, BLACK]
                    .map(|player| state.segments[player].iter().map(|cell| mirrored(self.grid, cell)).collect())
            }
        }
        state.status = if self.has_joined(state.segments[mover], mover) {
            Status::won_by(mover)
        } else {
            Status::Turn(mover.opponent())
        };
    }
}

impl Knowledge for BridgIt {
    fn node_work(&self) -> u64 {
        2 * self.grid.span() as u64
    }

    fn key(&self, state: &State) -> u128 {
        fingerprint(&(self.symmetries.canonical(state.segments), state.status))
    }

    /// The winner still needs a turn for each segment of a shortest way across.
    fn bounds(&self, state: &State, side: Player) -> Bounds {
        let Some(winner) = self.winner(state) else { return Bounds::UNKNOWN };
        let needed =
            if self.moves_before_swap(state).is_some() { 1 } else { self.shortest_ways(state, winner).len() as i32 };
        let soonest = 2 * needed - i32::from(state.status.player() == winner);
        let latest = self.free(state).len() as i32 + i32::from(self.swap);
        Bounds { low: WIN - latest, high: WIN - soonest }.flipped_if(winner != side)
    }

    fn candidates(&self, state: &State, _goal: Goal, moves: &mut Vec<Ranked<Move>>) {
        let mover = state.status.player();
        let [own, other] = [mover, mover.opponent()]
            .map(|player| self.shortest_ways(state, player).into_iter().fold(Crossings::EMPTY, |all, step| all | step));
        let priority = |mv| match mv {
            Move::Draw(cell) => 2 * i32::from(own.contains(cell)) + i32::from(other.contains(cell)),
            Move::Swap => 0,
        };
        moves.extend(self.moves(state).map(|mv| (mv, priority(mv))));
    }
}

impl EngineChoice for BridgIt {
    /// The winner is known at a glance, so there is no short win to look for.
    fn prover(&self, budget: &Budget) -> Box<dyn Prover<Self> + '_> {
        Box::new(AlphaBeta::new(self, budget).deepening(0))
    }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 2", "size: 2; swap: on", "size: 3", "size: 3; swap: on", "size: 4"], large: ["size: 10; swap: on"]);
