//! The 9x9 solver: a depth-first search with a different grid in each lane of a vector. It propagates on the triads of
//! each band, as Tom Dillon's tdoku does.
//!
//! A cell's candidates in up to 32 grids fill one register, so the rules are applied to all of them with plain bitwise
//! logic and no shuffles or branches. The grids are branches of one puzzle's search, or of many puzzles'. No lane works
//! in vain, since a proof of uniqueness has to visit every branch anyway.
//!
//! Invariant: each solution that is still to be counted lies in exactly one grid, in a lane or on the stack.

mod branching;
mod lanes;
mod propagate;
mod search;
mod stack;
#[cfg(target_arch = "x86_64")]
mod x86;

use arrayvec::ArrayVec;

use self::lanes::Portable;
use self::search::Search;
use crate::platform::vectors::Vectors;
use crate::search::{Budget, Stop};

/// A grid in reading order: 1 to 9, or 0 for a blank.
pub type Digits = [u8; 81];

/// What the search found for one puzzle.
#[derive(Clone, Default)]
pub struct PuzzleCount {
    pub solutions: u64,
    /// The first solutions.
    pub examples: ArrayVec<Digits, 2>,
    /// Whether the puzzle was left unfinished, for the exact cover solvers to take over.
    pub abandoned: bool,
    pub guesses: u64,
}

impl PuzzleCount {
    /// The hardest known puzzles take a small part of these guesses. A few sparse grids would take millions, because
    /// their contradiction lies in a digit's places, and this search guesses only at cells.
    const MOST_GUESSES: u64 = 10_000;
    const GUESSES_PER_SOLUTION: u64 = 100;

    /// Counts a guess, unless the puzzle is finished or abandoned.
    #[inline]
    fn allows_guess(&mut self, limit: u64) -> bool {
        self.guesses += 1;
        let is_open = self.solutions < limit;
        self.abandoned |= is_open && self.guesses > Self::MOST_GUESSES + Self::GUESSES_PER_SOLUTION * self.solutions;
        is_open && !self.abandoned
    }
}

type Run = fn(Search) -> Result<(), Stop>;

/// The search, compiled for one instruction set.
#[derive(Clone, Copy)]
pub struct Kernel {
    pub name: &'static str,
    run: Run,
}

impl Kernel {
    /// The kernels that this processor can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let kernels: [(Vectors, Run); _] = [
            #[cfg(target_arch = "x86_64")]
            (Vectors::Avx512, x86::search_avx512),
            #[cfg(target_arch = "x86_64")]
            (Vectors::Avx2, x86::search_avx2),
            (Vectors::Portable, |search| search.run::<Portable>()),
        ];
        let usable = kernels.into_iter().filter(|(vectors, _)| vectors.are_usable());
        usable.map(|(vectors, run)| Self { name: vectors.name(), run })
    }

    pub fn chosen() -> Self {
        Self::available().next().expect("the portable kernel runs anywhere")
    }

    /// Counts each puzzle's solutions, up to `limit`. After a stop, the counts hold the solutions found so far.
    pub fn count(self, puzzles: &[Digits], limit: u64, budget: &Budget) -> (Vec<PuzzleCount>, Result<(), Stop>) {
        let mut counts = vec![PuzzleCount::default(); puzzles.len()];
        let outcome = (self.run)(Search::new(puzzles, &mut counts, limit, budget.meter()));
        (counts, outcome)
    }
}
