//! Pencil Mancala.

mod knowledge;
mod notation;
mod reading;
mod ring;
mod solver;

pub use self::notation::GAME;
use crate::rules::{Rules, stable_hash};
use crate::value::{Outcome, Player, Scale, Status};

const MOST_SECTORS: usize = 16;
const FULL: u8 = 9;
/// Black adds two balls, then White two, before the sowing starts.
const OPENING_BALLS: u8 = 4;
/// What each ball of a sector scores.
const POINTS: [i8; 9] = [0, 0, 0, 0, 0, 1, 0, 0, 2];

struct Mancala {
    sectors: usize,
}

#[derive(Clone, Copy)]
struct State {
    balls: [u8; MOST_SECTORS],
    /// A bit for each of a sector's balls that is white, the first lowest.
    white: [u16; MOST_SECTORS],
    /// How many of those bits are set.
    whites: [u8; MOST_SECTORS],
    /// A bit for each sector that is not full.
    open: u16,
    lead: i8,
    opening_balls: u8,
    mover: Player,
}

stable_hash!(State { balls, white, whites, open, lead, opening_balls, mover });

impl State {
    fn add(&mut self, sector: usize, player: Player) {
        let points = POINTS[usize::from(self.balls[sector])];
        self.lead += if player == Player::FIRST { points } else { -points };
        self.white[sector] |= (player.index() as u16) << self.balls[sector];
        self.whites[sector] += player.index() as u8;
        self.balls[sector] += 1;
        self.open &= !(u16::from(self.balls[sector] == FULL) << sector);
    }

    fn own_balls(&self, sector: usize) -> u8 {
        let white = self.whites[sector];
        if self.mover == Player::FIRST { self.balls[sector] - white } else { white }
    }

    /// The next sector that is not full, going the mover's way round. There must be one.
    fn next_open(&self, sector: usize) -> usize {
        match self.mover {
            Player::FIRST => {
                (sector + 1 + self.open.rotate_right(sector as u32 + 1).trailing_zeros() as usize) % MOST_SECTORS
            }
            _ => {
                (sector + 2 * MOST_SECTORS - 1 - self.open.rotate_right(sector as u32).leading_zeros() as usize)
                    % MOST_SECTORS
            }
        }
    }
}

impl Rules for Mancala {
    type State = State;
    type Move = usize;

    const SCALE: Scale = Scale::Margin;

    fn status(&self, state: &State) -> Status {
        if state.open == 0 { Status::Over(Outcome::of_lead(state.lead.into())) } else { Status::Turn(state.mover) }
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = usize> {
        (0..self.sectors).filter(|sector| state.open >> sector & 1 == 1)
    }

    fn apply(&self, state: &mut State, mut sector: usize) {
        if state.opening_balls > 0 {
            state.add(sector, state.mover);
            state.opening_balls -= 1;
            state.mover = Player::new(usize::from(matches!(state.opening_balls, 1 | 2)));
            return;
        }
        for _ in 0..state.own_balls(sector) {
            if state.open != 0 {
                sector = state.next_open(sector);
                state.add(sector, state.mover);
            }
        }
        state.mover = state.mover.opponent();
    }

    fn lead(&self, state: &State) -> i32 {
        state.lead.into()
    }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 1", "size: 2", "size: 3", "size: 5"], large: ["", "size: 16"]);
