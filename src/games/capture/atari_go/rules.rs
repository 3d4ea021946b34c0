//! The rules of Atari Go. Groups and their [liberties](https://senseis.xmp.net/?Liberty) are kept up to date move by
//! move. A group with one liberty left is *in atari*.

use crate::board::{Bits, Grid, ORTHOGONAL, Steps, Symmetries};
use crate::rules::{Rules, stable_hash};
use crate::value::{Player, Status};

pub struct AtariGo<const N: usize> {
    pub grid: Grid,
    pub points: Bits<N>,
    pub edge: Bits<N>,
    pub steps: Steps<N, 4>,
    pub symmetries: Symmetries<N>,
    /// The neighbours of each point.
    around: Vec<Bits<N>>,
    /// The points of the files `a`, `c`, `e`...
    alternate_files: Bits<N>,
}

/// The stones and the status are the position. The rest follows from them while the game lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const N: usize> {
    pub stones: [Bits<N>; 2],
    /// The stones, of both colours, whose groups have two liberties or fewer.
    pub weak: Bits<N>,
    /// For each colour, the only liberties of its groups in atari.
    pub last_liberties: [Bits<N>; 2],
    pub status: Status,
}

stable_hash!(State<N> { stones, weak, last_liberties, status });

impl<const N: usize> State<N> {
    #[inline]
    pub fn mover(&self) -> Player {
        self.status.player()
    }

    /// The mover's stones, then the opponent's.
    #[inline]
    pub fn sides(&self) -> [Bits<N>; 2] {
        [self.stones[self.mover()], self.stones[self.mover().opponent()]]
    }

    /// The same stones with the other player to move.
    #[inline]
    pub fn passed(&self) -> Self {
        Self { status: Status::Turn(self.mover().opponent()), ..*self }
    }

    #[inline]
    fn note_group(&mut self, owner: Player, group: Bits<N>, liberties: Bits<N>) {
        let spare = but_one(liberties);
        self.weak = if but_one(spare).is_empty() { self.weak | group } else { self.weak - group };
        if spare.is_empty() {
            self.last_liberties[owner] |= liberties;
        }
    }
}

/// All of `points` but the lowest.
#[inline]
pub fn but_one<const N: usize>(points: Bits<N>) -> Bits<N> {
    let mut borrow = true;
    Bits(points.0.map(|word| {
        let rest = word & word.wrapping_sub(borrow.into());
        borrow &= word == 0;
        rest
    }))
}

impl<const N: usize> AtariGo<N> {
    pub fn new(grid: Grid) -> Self {
        let steps = Steps::new(grid, ORTHOGONAL);
        let around = grid.cells().map(|point| steps.neighbours(Bits::single(point))).collect();
        let edge = grid.cells_where(|x, y| x == 0 || y == 0 || x + 1 == grid.width || y + 1 == grid.height);
        let alternate_files = grid.cells_where(|x, _| x % 2 == 0);
        let symmetries = Symmetries::new(grid.symmetries());
        Self { grid, points: grid.all(), edge, steps, symmetries, around, alternate_files }
    }

    pub fn set_up(&self, stones: [Bits<N>; 2], status: Status) -> State<N> {
        let mut state = State { stones, weak: Bits::EMPTY, last_liberties: [Bits::EMPTY; 2], status };
        let empty = self.empty(&state);
        for owner in Player::all(2) {
            for group in self.groups(stones[owner], stones[owner]) {
                state.note_group(owner, group, self.steps.neighbours(group) & empty);
            }
        }
        state
    }

    #[inline]
    pub fn empty(&self, state: &State<N>) -> Bits<N> {
        self.points - state.stones[0] - state.stones[1]
    }

    /// How many pairs of empty points lie side by side, at least, with no point in two of them.
    #[inline]
    pub fn empty_pairs(&self, state: &State<N>) -> i32 {
        let empty = self.empty(state);
        (self.steps.step(empty & self.alternate_files, 0) & empty).len() as i32
    }

    /// The connected parts of `within` that hold any of `seeds`.
    #[inline]
    pub fn groups(&self, seeds: Bits<N>, within: Bits<N>) -> impl Iterator<Item = Bits<N>> {
        let mut seeds = seeds & within;
        std::iter::from_fn(move || {
            let group = self.steps.flood(Bits::single(seeds.first()?), within);
            seeds -= group;
            Some(group)
        })
    }

    /// `points` moved one step in each direction. It is written out because `array::map` is not inlined here.
    #[inline(always)]
    pub fn shifted(&self, points: Bits<N>) -> [Bits<N>; 4] {
        let step = |direction| self.steps.step(points, direction);
        [step(0), step(1), step(2), step(3)]
    }

    /// The points with two neighbours or more among `points`.
    #[inline]
    pub fn next_to_two(&self, points: Bits<N>) -> Bits<N> {
        let [a, b, c, d] = self.shifted(points);
        (a & b) | (c & d) | ((a | b) & (c | d))
    }

    /// The liberties that a stone of `player`'s on `point` would have, with the groups that it joins.
    #[inline]
    pub fn liberties_after(&self, state: &State<N>, player: Player, point: usize) -> Bits<N> {
        let group = self.steps.flood(Bits::single(point), state.stones[player]);
        self.steps.neighbours(group) & self.empty(state).without(point)
    }

    /// The points where a stone of `player`'s would have two liberties or more.
    #[inline]
    pub fn safe_points(&self, state: &State<N>, player: Player) -> Bits<N> {
        let (own, empty) = (state.stones[player], self.empty(state));
        let mut safe = (self.next_to_two(empty) | self.steps.neighbours(own - state.weak)) & empty;
        for point in self.steps.neighbours(own & state.weak) & (empty - safe) {
            if !but_one(self.liberties_after(state, player, point)).is_empty() {
                safe.insert(point);
            }
        }
        safe
    }
}

impl<const N: usize> Rules for AtariGo<N> {
    type State = State<N>;
    type Move = usize;

    #[inline]
    fn status(&self, state: &State<N>) -> Status {
        state.status
    }

    #[inline]
    fn moves(&self, state: &State<N>) -> impl Iterator<Item = usize> {
        self.empty(state).iter()
    }

    #[inline]
    fn apply(&self, state: &mut State<N>, point: usize) {
        let (mover, opponent) = (state.mover(), state.mover().opponent());
        state.stones[mover] |= Bits::single(point);
        if state.last_liberties[opponent].contains(point) {
            state.status = Status::won_by(mover);
            return;
        }
        let empty = self.empty(state);
        let group = self.steps.flood(Bits::single(point), state.stones[mover]);
        let liberties = self.steps.neighbours(group) & empty;
        state.last_liberties[mover].remove(point);
        state.note_group(mover, group, liberties);
        for group in self.groups(self.around[point], state.stones[opponent]) {
            state.note_group(opponent, group, self.steps.neighbours(group) & empty);
        }
        state.status = if liberties.is_empty() { Status::won_by(opponent) } else { Status::Turn(opponent) };
    }
}
