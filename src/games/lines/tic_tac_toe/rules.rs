//! The rules of m,n,k games: the first line of k marks wins.

use crate::board::{Bits, Grid, Symmetries};
use crate::games::lines::runs;
use crate::rules::{Rules, stable_hash};
use crate::value::{Outcome, Status};

pub struct TicTacToe<const N: usize> {
    pub grid: Grid,
    pub connect: usize,
    pub cells: Bits<N>,
    /// Every run of `connect` cells.
    pub lines: Vec<Bits<N>>,
    pub lines_through: Vec<Vec<Bits<N>>>,
    pub symmetries: Symmetries<N>,
}

#[derive(Clone, Copy)]
pub struct State<const N: usize> {
    pub marks: [Bits<N>; 2],
    pub status: Status,
}

stable_hash!(State<N> { marks, status });

impl<const N: usize> TicTacToe<N> {
    pub fn new(grid: Grid, connect: usize) -> Self {
        let lines: Vec<Bits<N>> = runs(grid, connect);
        let lines_through =
            (0..grid.span()).map(|cell| lines.iter().copied().filter(|line| line.contains(cell)).collect()).collect();
        Self { grid, connect, cells: grid.all(), lines, lines_through, symmetries: Symmetries::new(grid.symmetries()) }
    }

    pub fn empty(&self, state: &State<N>) -> Bits<N> {
        self.cells - state.marks[0] - state.marks[1]
    }
}

impl<const N: usize> Rules for TicTacToe<N> {
    type State = State<N>;
    type Move = usize;

    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    fn moves(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        self.empty(state).iter()
    }

    fn apply(&self, state: &mut State<N>, cell: usize) {
        let mover = state.status.player();
        state.marks[mover].insert(cell);
        state.status = if self.lines_through[cell].iter().any(|line| line.is_subset(state.marks[mover])) {
            Status::won_by(mover)
        } else if self.empty(state).is_empty() {
            Status::Over(Outcome::Draw)
        } else {
            Status::Turn(mover.opponent())
        };
    }
}
