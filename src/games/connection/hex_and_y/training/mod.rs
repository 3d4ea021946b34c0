//! Where the edge templates and the network's weights come from: ludus's own searches of its own games.
//!
//! Each ignored test improves one data file in place, starting from what the file holds:
//! `cargo test --release --lib hex_and_y::training -- --ignored`. `LUDUS_SEED` picks other games.

pub mod mining;
mod network;

use std::fs;
use std::path::Path;

use super::analysis::{Analyst, Filled, Position, TRAINED, Threats};
use super::board::{BLACK, Board, Stones};
use super::tests::after;
use crate::platform::Rng;

const MEMORY: usize = 256 << 20;

#[test]
#[ignore = "takes a minute, and rewrites templates.txt"]
fn mine_templates() {
    rewrite("analysis/templates.txt", mining::mine(2_000, 1_000, &mut random()).as_bytes());
}

#[test]
#[ignore = "takes a minute, and rewrites weights.bin"]
fn train_network() {
    rewrite("eval/weights.bin", &network::train(800_000, &mut random()));
}

fn random() -> Rng {
    Rng::with_seed(std::env::var("LUDUS_SEED").map_or(0, |seed| seed.parse().unwrap()))
}

fn rewrite(file: &str, contents: &[u8]) {
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games/connection/hex_and_y").join(file), contents)
        .unwrap();
}

/// The positions of a game that opens at random and goes on by the network's policy, until connections decide it.
fn self_play(board: &Board<2>, random: &mut Rng) -> Vec<Position<2>> {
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
            random.choice(board.empty(&position.stones).iter().collect::<Vec<_>>()).unwrap()
        } else {
            // A race of exponential clocks picks each move in proportion to its share squared.
            let clocks = analyst.evaluator.prediction.policy.iter().map(|share| -random.f32().ln() / (share * share));
            cells[clocks.enumerate().min_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0]
        };
        game.push(position);
        position = after(position, cell);
    }
}
