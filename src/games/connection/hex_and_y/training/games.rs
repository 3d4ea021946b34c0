//! Quick games, whose positions the solver is then set on.

use super::super::analysis::{Analyst, Filled, Position, TRAINED, Threats};
use super::super::board::{BLACK, Board, Stones};
use crate::platform::Rng;
use crate::search::Budget;

pub const MEMORY: usize = 256 << 20;

pub fn slice(work: u64) -> Budget {
    Budget::for_small_jobs().slice(work)
}

/// The positions of a game that opens at random and goes on by the guide's policy, until connections decide it.
pub fn self_play(board: &Board<2>, random: &mut Rng) -> Vec<Position<2>> {
    let mut analyst = Analyst::new(board, &TRAINED);
    let (mut game, mut position) = (Vec::new(), Position { stones: Stones::default(), mover: BLACK });
    let random_moves = random.usize(1..=3);
    loop {
        let mut filled = Filled::new(board, position);
        let mut threats = Threats::new(board.empty(&filled.position.stones));
        if analyst.examine(&mut filled, &mut threats).is_some() {
            return game;
        }
        let cells: Vec<usize> = threats.mustplay.iter().collect();
        let cell = if cells.len() == 1 {
            cells[0]
        } else if game.len() < random_moves {
            let empty: Vec<usize> = board.empty(&position.stones).iter().collect();
            empty[random.usize(..empty.len())]
        } else {
            // A race of exponential clocks picks each move in proportion to its share squared.
            let policy = &analyst.evaluate(position.mover, &threats).policy;
            let clocks = policy.iter().map(|share| -random.f32().ln() / (share * share));
            cells[clocks.enumerate().min_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |(index, _)| index)]
        };
        game.push(position);
        position.stones[position.mover].insert(cell);
        position.mover = position.mover.opponent();
    }
}
