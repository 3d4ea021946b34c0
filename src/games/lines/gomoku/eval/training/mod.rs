//! Learning the weights from games that ludus plays against itself.
//!
//! `cargo test --release gomoku::eval::training -- --ignored --nocapture` plays `LUDUS_GAMES` games (default 4000)
//! with the present weights, fits the weights to them, and writes weights.txt.

mod fit;
mod games;

use self::fit::fit;
use self::games::{Sample, self_play};
use super::Network;
use super::weights::{STORED_SCALE, Weights};
use crate::board::{Grid, Shape};
use crate::games::lines::gomoku::patterns::Variant;
use crate::games::lines::gomoku::rules::{Gomoku, Opening};
use crate::platform::Rng;

const HEADING: &str =
    "# Learnt from games of ludus against itself. weights.rs gives the layout, and training/ learns more.\n";
const GAMES_PER_ROUND: usize = 2000;
/// The work that each move gets, about a millisecond.
const WORK_PER_MOVE: u64 = 16_000;

fn samples_of(games: usize, weights: &Weights, work: u64, random: &mut Rng) -> Vec<Sample> {
    let game = Gomoku::new(Grid::new(Shape::Square, 15, 15), Variant::ExactlyFive, Opening::Free);
    let network = Network::new(weights);
    (0..games).flat_map(|_| self_play(&game, &network, work, random)).collect()
}

#[test]
#[ignore = "takes minutes, and rewrites weights.txt"]
fn retrain() {
    let games = std::env::var("LUDUS_GAMES").map_or(4000, |games| games.parse().unwrap());
    let (mut weights, mut samples, mut random) = (Weights::trained(), Vec::new(), Rng::new());
    for _ in 0..usize::div_ceil(games, GAMES_PER_ROUND) {
        samples.extend(samples_of(GAMES_PER_ROUND, &weights, WORK_PER_MOVE, &mut random));
        let loss = fit(&mut weights, &samples, samples.len() / 64, &mut random);
        println!("{} positions, loss {loss}", samples.len());
        assert!(loss.is_finite());
    }
    let line =
        |row: &[f32; 16]| row.map(|weight| ((weight * STORED_SCALE).round() as i16).to_string()).join(" ") + "\n";
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/lines/gomoku/eval/weights.txt");
    std::fs::write(path, HEADING.to_owned() + &weights.0.iter().map(line).collect::<String>()).unwrap();
}

#[test]
fn fitting_lowers_the_loss() {
    let (mut weights, mut random) = (Weights::trained(), Rng::with_seed(0));
    let samples = samples_of(3, &weights, 1000, &mut random);
    let before = fit(&mut weights.clone(), &samples, 1, &mut random);
    assert!(fit(&mut weights, &samples, 100, &mut random) < 0.9 * before);
}
