//! The default Battleship solver: a depth-first search over the placements of ships, with constraint propagation on
//! bit masks. It branches by impacts, after Refalo's "Impact-Based Search Strategies for Constraint Programming"
//! (2004), and restarts. A *segment* is a cell that is known to be part of a ship.
//!
//! Invariant: propagation removes only placements that are in no solution of the node, and the two branches of a node
//! share no solution. So the search counts each solution exactly once.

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

use super::{Battleship, Count, Layout};
use crate::platform::Rng;
use crate::search::{Budget, Stop};
use branching::Brancher;
use lines::{Lines, Word};
use propagate::{Kernel, Workspace};
use search::Search;
use state::State;

const ENGINE: &str = "propagation";

/// Evaluates `job` with the propagation for the narrowest words that hold the puzzle's lines.
macro_rules! with_kernel {
    ($puzzle:expr, |$kernel:ident| $job:expr) => {
        match $puzzle.size.longer_side() {
            ..16 => {
                let $kernel = fastest::<u16, 2>();
                $job
            }
            16..32 => {
                let $kernel = fastest::<u32, 8>();
                $job
            }
            // Lines this wide fit no registers, so AVX2 would gain little for a much longer build.
            32.. => {
                let $kernel: Kernel<u64> = propagate::propagate::<Lines<u64>>;
                $job
            }
        }
    };
}

/// Counts the solutions, up to `limit`.
pub fn count(puzzle: &Battleship, limit: u64, budget: &Budget) -> Count {
    search(puzzle, Brancher::new(puzzle), limit, budget)
}

/// A solution picked at random, if there is one.
pub fn sample(puzzle: &Battleship, random: &mut Rng, budget: &Budget) -> Result<Option<Layout>, Stop> {
    search(puzzle, Brancher::randomised(puzzle, random), 1, budget).first()
}

/// Whether propagation alone shows that there is no solution.
pub fn propagation_refutes(puzzle: &Battleship) -> bool {
    fn refutes<W: Word>(kernel: Kernel<W>, puzzle: &Battleship) -> bool {
        kernel(&mut State::new(puzzle), &mut Workspace::new(puzzle)).is_err()
    }
    puzzle.miscount().is_some() || with_kernel!(puzzle, |kernel| refutes(kernel, puzzle))
}

fn search(puzzle: &Battleship, brancher: Brancher, limit: u64, budget: &Budget) -> Count {
    if puzzle.miscount().is_some() {
        return Count::new(ENGINE);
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
