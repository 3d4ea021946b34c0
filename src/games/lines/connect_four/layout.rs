//! Where a board's cells lie in a word, and the patterns that shifts find there.
//!
//! Columns follow one another from the left, each from the bottom up and topped by a spare bit, its *lid*,
//! which keeps lines and carries from running into the next column. On 7x6:
//!
//! ```text
//! 6 13 20 27 34 41 48   lids
//! 5 12 19 26 33 40 47
//! ...
//! 0  7 14 21 28 35 42
//! ```

use super::cells::Cells;

#[derive(Clone, Copy, Debug)]
pub struct Layout<C> {
    pub width: usize,
    pub height: usize,
    pub cells: C,
    /// The top row, and every second row below it: the cells that go to a player who answers each move in its
    /// own column until the board is full.
    pub even: C,
    bottom: C,
    lids: C,
}

impl<C: Cells> Layout<C> {
    pub fn new(width: usize, height: usize) -> Self {
        let bottom = (0..width).fold(C::zero(), |row, column| row | C::one() << (column * (height + 1)));
        let even = (0..height).rev().step_by(2).fold(C::zero(), |rows, row| rows | bottom << row);
        let lids = bottom << height;
        Self { width, height, cells: lids - bottom, even, bottom, lids }
    }

    /// The bits that a board of this size takes.
    pub fn bits(&self) -> usize {
        self.width * (self.height + 1)
    }

    #[inline(always)]
    pub fn cell(&self, column: usize, row: usize) -> C {
        C::one() << (column * (self.height + 1) + row)
    }

    /// The column and the row of the first of `cells`.
    #[inline(always)]
    pub fn coordinates(&self, cells: C) -> (usize, usize) {
        let bit = cells.trailing_zeros() as usize;
        (bit / (self.height + 1), bit % (self.height + 1))
    }

    #[inline(always)]
    pub fn column(&self, column: usize) -> C {
        self.cell(column, self.height) - self.cell(column, 0)
    }

    /// Every column that holds one of `cells`.
    #[inline(always)]
    pub fn columns_of(&self, cells: C) -> C {
        let lids = (cells + self.cells) & self.lids;
        lids - (lids >> self.height)
    }

    /// In each column, all up to and including the lowest of `cells`; the whole column if it has none.
    #[inline(always)]
    pub fn up_to(&self, cells: C) -> C {
        let stops = cells | self.lids;
        stops ^ (stops - self.bottom)
    }

    #[inline(always)]
    pub fn top_rows(&self, rows: i64) -> C {
        self.lids - (self.lids >> (rows.max(0) as usize).min(self.height))
    }

    /// The cells that zugzwang gives to a player, which depends on who would fill the last one.
    #[inline(always)]
    pub fn favoured(&self, moves_last: bool) -> C {
        if moves_last { self.even } else { self.cells ^ self.even }
    }

    /// The cells where a player's threat may matter. It does not if it is right above one of the opponent's, or
    /// anywhere above one that zugzwang favours.
    #[inline(always)]
    pub fn clear_of(&self, opposing_threats: C, moves_last: bool) -> C {
        !(opposing_threats << 1) & self.up_to(opposing_threats & self.favoured(!moves_last))
    }

    /// Where the next disc of each column would land.
    #[inline(always)]
    pub fn playable(&self, taken: C) -> C {
        (taken + self.bottom) & self.cells
    }

    /// The columns in reverse order, lids and all.
    pub fn mirrored(&self, cells: C) -> C {
        let (start, first) = (|column: usize| column * (self.height + 1), self.column(0) | self.lids.first());
        let moved = |column| (cells >> start(column) & first) << start(self.width - 1 - column);
        (0..self.width).fold(C::zero(), |image, column| image | moved(column))
    }

    /// Along a row and along the two diagonals. Upright lines are easily blocked, and are dealt with apart.
    #[inline(always)]
    pub fn directions(&self) -> [Direction; 3] {
        [Direction(self.height + 1), Direction(self.height), Direction(self.height + 2)]
    }

    #[inline(always)]
    pub fn has_four(&self, discs: C) -> bool {
        let [row, falling, rising] = self.directions();
        (Direction::UP.lines_within(discs) | row.lines_within(discs)).any()
            | (falling.lines_within(discs) | rising.lines_within(discs)).any()
    }

    /// The empty cells, playable or not, that would give `discs` a four.
    #[inline(always)]
    pub fn threats(&self, discs: C, taken: C) -> C {
        let [row, falling, rising] = self.directions();
        let upright = discs << 1 & discs << 2 & discs << 3;
        (upright | row.gaps(discs) | falling.gaps(discs) | rising.gaps(discs)) & (self.cells ^ taken)
    }

    /// The moves after which an opponent with these `threats` cannot win at once: the block if there is just one
    /// to make, and never the cell under a threat.
    #[inline(always)]
    pub fn safe_moves(&self, taken: C, threats: C) -> C {
        let playable = self.playable(taken);
        let blocks = threats & playable;
        (blocks.or_else(playable) & !(threats >> 1)).only_if(!blocks.several())
    }
}

/// The shift from one cell of a line to the next. A line is four cells in a row, and a set of lines that run
/// one way is the set of their first cells.
#[derive(Clone, Copy, Debug)]
pub struct Direction(usize);

impl Direction {
    pub const UP: Self = Self(1);

    #[inline(always)]
    pub fn lines_within<C: Cells>(self, cells: C) -> C {
        let pairs = cells & cells >> self.0;
        pairs & pairs >> (2 * self.0)
    }

    /// The lines with at least one of `cells`, some of which run off the board.
    #[inline(always)]
    pub fn lines_meeting<C: Cells>(self, cells: C) -> C {
        let pairs = cells | cells >> self.0;
        pairs | pairs >> (2 * self.0)
    }

    /// The lines with at least two of `cells`, some of which run off the board.
    #[inline(always)]
    pub fn lines_meeting_twice<C: Cells>(self, cells: C) -> C {
        let (both, either) = (cells & cells >> self.0, cells | cells >> self.0);
        both | both >> (2 * self.0) | either & either >> (2 * self.0)
    }

    #[inline(always)]
    pub fn cells_of<C: Cells>(self, lines: C) -> C {
        let pairs = lines | lines << self.0;
        pairs | pairs << (2 * self.0)
    }

    /// The fourth cell of each line that has three of `discs`.
    #[inline(always)]
    fn gaps<C: Cells>(self, discs: C) -> C {
        let (behind, ahead) = (discs << self.0, discs >> self.0);
        let (two_behind, two_ahead) = (behind & behind << self.0, ahead & ahead >> self.0);
        two_behind & (ahead | discs << (3 * self.0)) | two_ahead & (behind | discs >> (3 * self.0))
    }
}

/// The discs of a position, from the side of the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Discs<C> {
    pub own: C,
    pub taken: C,
}

impl<C: Cells> Discs<C> {
    #[inline(always)]
    pub fn theirs(self) -> C {
        self.own ^ self.taken
    }

    #[inline(always)]
    pub fn after(self, cell: C) -> Self {
        Self { own: self.theirs(), taken: self.taken | cell }
    }

    /// The whole position in one word: a column of n discs sums to between 2^n - 1 and 2^(n+1) - 2, which tells
    /// its height, and then its colours.
    #[inline(always)]
    pub fn key(self) -> C {
        self.own + self.taken
    }

    pub fn map<D>(self, change: impl Fn(C) -> D) -> Discs<D> {
        Discs { own: change(self.own), taken: change(self.taken) }
    }
}
