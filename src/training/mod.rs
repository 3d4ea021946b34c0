//! `ludus-samples`, the trainer's way into the solver: it plays and searches with the weights so far, and writes what
//! it saw. `training/` runs it and learns from its output.

mod calibration;
mod effort;
mod gumbel;
mod self_play;

use std::io::{self, Write};

use clap::{Parser, ValueEnum};

use self::gumbel::Gumbel;
use self::self_play::Settings;
use crate::catalog;
use crate::games::capture::atari_go;
use crate::games::connection::hex_and_y;
use crate::games::lines::gomoku;
use crate::platform::Rng;
use crate::position::GamePosition;
use crate::search::Samples;

/// Writes training samples to the standard output. They depend only on the arguments and the weights.
#[derive(Parser)]
struct Arguments {
    kind: Kind,
    #[arg(long)]
    seed: u64,
    /// How many samples to make, at least
    #[arg(long)]
    count: usize,
    /// The work that a prover gets at a time, in units of about 50 ns
    #[arg(long, default_value_t = 0)]
    work: u64,
    #[command(flatten)]
    search: Gumbel,
    /// The most moves with which a game of self-play is led in by the network's policy, or the random moves of `effort`
    #[arg(long, default_value_t = 0)]
    moves: usize,
    /// Positions to start from, each as likely as any other
    boards: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Positions from the games of a graph network against itself, with what its search made of them
    SelfPlay,
    /// The estimates of positions that were then proved
    Calibration,
    /// The work of solving random positions
    Effort,
    /// Positions for the guide of the Hex solver
    HexGuide,
    /// Positions for the guide of the Atari Go solver
    AtariGoGuide,
    /// Positions for Gomoku's evaluation
    Gomoku,
    /// Not samples, but a new `templates.txt` for the Hex solver
    HexTemplates,
    /// Not samples, but the opening book of Gomoku, for the board given
    GomokuBook,
}

pub fn main() -> io::Result<()> {
    let Arguments { kind, seed, count, work, search, moves, boards } = Arguments::parse();
    let read = |text: &String| catalog::read(None, text).ok()?.game().ok().cloned();
    let boards: Option<Vec<GamePosition>> = boards.iter().map(read).collect();
    let boards = boards.ok_or_else(|| io::Error::other("a board is not a position of a game"))?;
    let board = |random: &mut Rng| match boards.len() {
        0 => Err(io::Error::other("no board is given")),
        count => Ok(&boards[random.usize(..count)]),
    };
    let (random, samples) = (&mut Rng::with_seed(seed), &mut Samples::default());
    let (settings, mut made) = (Settings { search, lead_in: moves, work }, 0);
    while made < count {
        made += match kind {
            Kind::SelfPlay => self_play::sample(board(random)?, settings, random, samples),
            Kind::Calibration => calibration::sample(board(random)?, settings, random, samples),
            Kind::Effort => effort::sample(board(random)?, moves, work, random, samples),
            Kind::HexGuide => hex_and_y::training::sample(work, random, samples),
            Kind::AtariGoGuide => atari_go::training::sample(work, random, samples),
            Kind::Gomoku => gomoku::sample(work, random, samples),
            Kind::GomokuBook => return write!(io::stdout(), "{}", gomoku::make_book(board(random)?)),
            Kind::HexTemplates => {
                return write!(io::stdout(), "{}", hex_and_y::training::mine_templates(count, random));
            }
        };
    }
    io::stdout().write_all(&samples.0)
}
