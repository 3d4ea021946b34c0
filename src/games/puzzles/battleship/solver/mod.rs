//! The fast solver: a search over the places of the ships, with propagation on bit masks.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod branching;
mod lines;
mod packing;
mod placements;
mod propagate;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod work_queue;

use super::census::Census;
use super::{Battleship, Layout};
use crate::platform::Rng;
use crate::search::{Budget, Stop};
use branching::Brancher;
use lines::{Lines, Word};
use propagate::{Kernel, Workspace};
use search::Search;
use state::State;

/// Evaluates `job` with the propagation for the narrowest words that hold the puzzle's lines.
macro_rules! with_kernel {
    ($puzzle:expr, |$kernel:ident| $job:expr) => {
        match $puzzle.size().longer_side() {
            ..16 => with_kernel!(u16, 2, $kernel, $job),
            16..32 => with_kernel!(u32, 8, $kernel, $job),
            // Lines this wide fit no registers, so AVX2 would gain little for a much longer build.
            32.. => {
                let $kernel: Kernel<u64> = propagate::propagate::<Lines<u64>>;
                $job
            }
        }
    };
    ($word:ty, $registers:literal, $kernel:ident, $job:expr) => {{
        let $kernel = fastest::<$word, $registers>();
        $job
    }};
}

/// Counts the solutions, up to `limit`.
pub fn count(puzzle: &Battleship, limit: u64, budget: &Budget) -> Census {
    search(puzzle, Brancher::new(puzzle), limit, budget)
}

/// A solution picked at random, if there is one.
pub fn sample(puzzle: &Battleship, random: &mut Rng, budget: &Budget) -> Result<Option<Layout>, Stop> {
    search(puzzle, Brancher::randomised(puzzle, random), 1, budget).first()
}

/// Whether propagation alone shows that there is no solution.
pub fn is_plainly_unsolvable(puzzle: &Battleship) -> bool {
    fn refutes<W: Word>(kernel: Kernel<W>, puzzle: &Battleship) -> bool {
        kernel(&mut State::new(puzzle), &mut Workspace::new(puzzle)).is_err()
    }
    puzzle.miscount().is_some() || with_kernel!(puzzle, |kernel| refutes(kernel, puzzle))
}

fn search(puzzle: &Battleship, brancher: Brancher, limit: u64, budget: &Budget) -> Census {
    if puzzle.miscount().is_some() {
        return Census::default();
    }
    with_kernel!(puzzle, |kernel| Search { puzzle, kernel, limit }.run(brancher, budget))
}

/// The best propagation that this processor can run, for lines that fill `REGISTERS` of 256 bits.
fn fastest<W: Word, const REGISTERS: usize>() -> Kernel<W> {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = avx2::kernel::<W, REGISTERS>() {
        return kernel;
    }
    propagate::propagate::<Lines<W>>
}
