//! The rules of Bridg-it: draw segments until one player joins two sides.

use crate::board::{Bits, Grid, Symmetries};
use crate::rules::{Rules, stable_hash};
use crate::value::{Player, Status};

pub const BLACK: Player = Player::FIRST;
pub const RED: Player = Player::SECOND;
/// The segments on the board when Red may swap.
const SEGMENTS_AT_SWAP: usize = 3;

/// Room for the crossing points of the largest board.
pub type Crossings = Bits<6>;

pub struct BridgIt {
    pub grid: Grid,
    pub swap: bool,
    pub crossings: Crossings,
    /// For each player and crossing, the two dots that its segment joins. Dots 0 and 1 stand for the player's sides.
    pub ends: [Vec<[usize; 2]>; 2],
    /// For each player and dot, the crossings around it.
    pub around: [Vec<Crossings>; 2],
    pub symmetries: Symmetries<6>,
}

#[derive(Clone, Copy)]
pub struct State {
    pub segments: [Crossings; 2],
    pub status: Status,
}

stable_hash!(State { segments, status });

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Draw(usize),
    Swap,
}

impl BridgIt {
    pub fn new(grid: Grid, swap: bool) -> Self {
        let size = grid.size().0;
        // Black's dots stand at (odd, even) of a grid 0..2N; Red's are their mirror images.
        let dot = |x: usize, y: usize| match y {
            0 => 0,
            _ if y == 2 * size => 1,
            _ => 2 + (y / 2 - 1) * size + x / 2,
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

    pub fn free(&self, state: &State) -> Crossings {
        self.crossings - state.segments[0] - state.segments[1]
    }

    /// Extends `touching` along the player's `own` segments: each one that it holds adds the crossings round its two
    /// dots.
    pub fn spread(&self, player: Player, mut touching: Crossings, own: Crossings) -> Crossings {
        let mut followed = Crossings::EMPTY;
        while let Some(cell) = ((touching & own) - followed).first() {
            followed.insert(cell);
            self.ends[player][cell].iter().for_each(|&dot| touching |= self.around[player][dot]);
        }
        touching
    }

    pub fn has_joined(&self, segments: Crossings, player: Player) -> bool {
        (self.spread(player, self.around[player][0], segments) & segments).intersects(self.around[player][1])
    }

    /// How many moves come before Red's chance to swap, if that is still to come.
    pub fn moves_before_swap(&self, state: &State) -> Option<usize> {
        let moves = SEGMENTS_AT_SWAP.checked_sub((state.segments[0] | state.segments[1]).len())?;
        (self.swap && moves.is_multiple_of(2) == (state.status.player() == RED)).then_some(moves)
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
