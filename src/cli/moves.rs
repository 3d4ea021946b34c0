//! `ludus moves`.

use clap::Args;

use super::batch::{self, Task};
use super::exit::Exit;
use super::help::{self, spoken};
use super::inputs::Source;
use super::reply::{Reply, Turn};
use super::session::Session;
use crate::notation::ParseError;
use crate::ops;
use crate::position::Position;
use crate::render::brief;
use crate::text::Text;

const DEEPEST: i64 = 1_000;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=DEEPEST), help = spoken(help::depth()))]
    depth: Option<u32>,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    Ok(batch::run(session, arguments.source.open()?, &Moves { depth: arguments.depth }).exit())
}

struct Moves {
    depth: Option<u32>,
}

impl Task for Moves {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let game = position.game()?;
        let found = ops::moves(game, self.depth.unwrap_or(1), &turn.budget);
        let (moves, count) = (&found.moves, found.count);
        let fields = || [count.map(|count| count.to_string()), (!moves.is_empty()).then(|| moves.join(" "))];
        Ok(turn.reply(
            position,
            Exit::of_work(count.is_some()),
            || &found,
            || brief::line(&turn.source(), &fields()),
            |page| {
                turn.heading(page, position);
                page.legal_moves(position, game, moves, found.moves_complete);
                self.depth.into_iter().for_each(|depth| page.sequence_count(depth, count));
            },
        ))
    }
}
