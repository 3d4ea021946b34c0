//! The guide's samples: positions from games on small boards, with the move and the value that the network's search gave.

use super::eval::Evaluation;
use super::rules::AtariGo;
use crate::board::{Grid, Shape};
use crate::platform::Rng;
use crate::rules::{Notation, Rules};
use crate::search::learned::LearnedEstimator;
use crate::search::{Budget, Estimator, Focus, Samples};
use crate::value::WIN;

const BOARDS: [(usize, usize); 5] = [(5, 5), (6, 5), (6, 6), (6, 6), (7, 7)];
/// A proof must answer every move, so it meets many positions that follow a mistake.
const RANDOM_MOVES: f32 = 0.2;

/// Plays a game with `work` a move, and returns how many samples it gave. A sample has the counts that the value
/// weighs, each move's hints, and then the value and the index of the best move.
pub fn sample(work: u64, random: &mut Rng, samples: &mut Samples) -> usize {
    let (width, height) = BOARDS[random.usize(..BOARDS.len())];
    let game = AtariGo::<1>::new(Grid::new(Shape::Go, width, height));
    let (mut state, mut count) = (game.opening(), 0);
    while game.at_a_glance(&state).sign().is_none() {
        let viable = game.viable_moves(&state);
        let moves: Vec<usize> = game.threat(&state, WIN).map_or(viable, |threat| viable & threat.zone).iter().collect();
        if moves.is_empty() {
            break;
        }
        let budget = Budget::new(None, 1, 16 << 20, 0).slice(work);
        let ratings = Estimator::<AtariGo<1>>::rate(&LearnedEstimator(&game), &state, &moves, Focus::BestMove, &budget);
        let (eval, best) = (Evaluation::new(&game, &state), &ratings.of_moves[ratings.best]);
        let (hints, expected) = (eval.hints(), best.proved.map_or(best.expected, |end| end.points_for(state.mover())));
        samples.array(eval.counts().map(|count| count as i16));
        samples.array(moves.iter().flat_map(|&point| hints.map(|points| i8::from(points.contains(point)))));
        samples.array([expected, ratings.best as f32]);
        count += 1;
        let played = if random.f32() < RANDOM_MOVES { random.usize(..moves.len()) } else { ratings.best };
        game.apply(&mut state, moves[played]);
    }
    count
}
