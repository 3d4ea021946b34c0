//! The *room* of each window of five cells: how many more defending stones it may get. It is kept as nested sets of
//! windows, so that a stone updates all its windows at once.

use crate::board::Bits;
use crate::games::lines::gomoku::patterns::{Cell, Geometry, MOST_SIDE};

const LENGTH: usize = 5;
/// The windows along one side of the largest board.
const ALONG: usize = MOST_SIDE + 1 - LENGTH;

pub type Windows = Bits<{ (2 * ALONG * (MOST_SIDE + ALONG)).div_ceil(64) }>;

/// For each cell, the windows that it lies in.
pub fn windows_through(geometry: &Geometry) -> Vec<Windows> {
    let mut through = vec![Windows::EMPTY; geometry.sites.len()];
    let from = |start: Cell| geometry.rays(start).map(|[ray, _]| Vec::from_iter(ray.take(LENGTH - 1).chain([start])));
    let windows = (0..through.len()).flat_map(from).filter(|cells| cells.len() == LENGTH);
    for (window, cells) in windows.enumerate() {
        cells.into_iter().for_each(|cell| through[cell].insert(window));
    }
    through
}

/// Set n holds the windows with room for at most n stones. A window that is in none has no bound.
#[derive(Clone)]
pub struct Room([Windows; LENGTH]);

impl Room {
    pub const UNBOUNDED: Self = Self([Windows::EMPTY; LENGTH]);

    /// On an empty board, each window may get anything short of a five.
    pub fn of_empty_board() -> Self {
        let mut room = Self::UNBOUNDED;
        room.0[LENGTH - 1] = Windows::below(Windows::CAPACITY);
        room
    }

    /// The windows with no room.
    pub fn full(&self) -> &Windows {
        &self.0[0]
    }

    /// Puts a defending stone in each of `windows`. One that is full stays so.
    pub fn fill(&mut self, windows: &Windows) {
        for level in 1..LENGTH {
            self.0[level - 1] |= self.0[level] & *windows;
        }
    }

    /// Puts an attacking stone in each of `windows`, which lifts their bounds.
    pub fn close(&mut self, windows: &Windows) {
        self.0.iter_mut().for_each(|level| *level -= *windows);
    }

    /// Gives each window the lesser of its two rooms.
    pub fn limit_to(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(level, other)| *level |= *other);
    }
}
