//! A puzzle: a board, a fleet, and the clues, which are tallies and hints.

use super::geometry::{Axis, Cell, Line, Size};
use super::piece::{Piece, Shapes};

/// How many ships there are of each length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fleet {
    /// The number of ships of each length, from 1 to the longest.
    counts: Vec<usize>,
}

impl Fleet {
    /// Each length must be from 1 to [`Size::LIMIT`].
    pub fn new(lengths: impl IntoIterator<Item = usize>) -> Self {
        let mut counts = Vec::new();
        for length in lengths {
            counts.resize(counts.len().max(length), 0);
            counts[length - 1] += 1;
        }
        Self { counts }
    }

    /// One ship of length `longest`, two of the next length, and so on. The usual fleet has a longest of 4.
    pub fn pyramid(longest: usize) -> Self {
        Self { counts: (1..=longest).rev().collect() }
    }

    pub fn longest(&self) -> usize {
        self.counts.len()
    }

    pub fn count(&self, length: usize) -> usize {
        self.counts.get(length - 1).copied().unwrap_or(0)
    }

    /// Every ship's length, the longest first.
    pub fn lengths(&self) -> impl Iterator<Item = usize> {
        (1..=self.longest()).rev().flat_map(|length| std::iter::repeat_n(length, self.count(length)))
    }

    pub fn cells(&self) -> usize {
        self.lengths().sum()
    }

    /// The corner points of the ships' cells. Ships that do not touch share none.
    pub fn corners(&self) -> usize {
        self.lengths().map(|length| 2 * (length + 1)).sum()
    }
}

/// A tally or a hint. The diagnosis of an unsolvable puzzle tries leaving these out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Tally(Line, usize),
    Hint(Cell, Piece),
}

/// Why the numbers alone rule out a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miscount {
    ShipTooLong,
    /// Each ship needs the corner points of its cells to itself, and the board has too few.
    Crowded,
    TallyTooBig(Line, usize),
    /// The shown tallies of an axis have a sum that the hidden ones cannot bring to the fleet's.
    Sum(Axis, usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleship {
    pub size: Size,
    pub fleet: Fleet,
    /// Indexed by axis. A hidden tally is `None`.
    tallies: [Vec<Option<usize>>; 2],
    hints: Vec<Option<Piece>>,
}

impl Battleship {
    pub fn new(size: Size, fleet: Fleet, clues: impl IntoIterator<Item = Clue>) -> Self {
        let tallies = [vec![None; size.height], vec![None; size.width]];
        let mut puzzle = Self { size, fleet, tallies, hints: vec![None; size.width * size.height] };
        for clue in clues {
            match clue {
                Clue::Tally(line, tally) => puzzle.tallies[line.axis as usize][line.index] = Some(tally),
                Clue::Hint(cell, piece) => puzzle.hints[size.index(cell)] = Some(piece),
            }
        }
        puzzle
    }

    /// The same board and fleet, with other clues.
    pub fn with_clues(&self, clues: impl IntoIterator<Item = Clue>) -> Self {
        Self::new(self.size, self.fleet.clone(), clues)
    }

    pub fn tally(&self, line: Line) -> Option<usize> {
        self.tallies[line.axis as usize][line.index]
    }

    pub fn given(&self, cell: Cell) -> Option<Piece> {
        self.hints[self.size.index(cell)]
    }

    pub fn hints(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.size.cells().filter_map(|cell| Some((cell, self.given(cell)?)))
    }

    /// The tallies, then the hints.
    pub fn clues(&self) -> impl Iterator<Item = Clue> {
        let tallies = self.size.lines().filter_map(|line| Some(Clue::Tally(line, self.tally(line)?)));
        tallies.chain(self.hints().map(|(cell, piece)| Clue::Hint(cell, piece)))
    }

    pub fn shapes(&self, line: Line) -> Shapes {
        Shapes::new(line.axis, (0..self.size.along(line.axis)).map(|at| self.given(line.cell(at))))
    }

    pub fn miscount(&self) -> Option<Miscount> {
        if self.fleet.longest() > self.size.longer_side() {
            return Some(Miscount::ShipTooLong);
        }
        let too_big = |line: Line| {
            let tally = self.tally(line)?;
            (tally > self.size.along(line.axis)).then_some(Miscount::TallyTooBig(line, tally))
        };
        (self.size.lines().find_map(too_big))
            .or_else(|| Axis::BOTH.into_iter().find_map(|axis| self.wrong_sum(axis)))
            .or((self.fleet.corners() > self.size.corners()).then_some(Miscount::Crowded))
    }

    fn wrong_sum(&self, axis: Axis) -> Option<Miscount> {
        let tallies = &self.tallies[axis as usize];
        let shown: usize = tallies.iter().flatten().sum();
        let hidden_room = tallies.iter().filter(|tally| tally.is_none()).count() * self.size.along(axis);
        (!(shown..=shown + hidden_room).contains(&self.fleet.cells())).then_some(Miscount::Sum(axis, shown))
    }
}
