//! `ludus moves`.

use clap::Args;

use super::batch::{self, Task};
use super::help::{self, spoken};
use super::inputs::Source;
use super::reply::{Exit, Reply, Turn};
use super::session::Session;
use crate::notation::ParseError;
use crate::position::Position;
use crate::render::{brief, json};
use crate::text::Text;

const MOST_LISTED: usize = 50_000;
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
        let moves = game.legal_moves_within(MOST_LISTED, &turn.budget);
        let (complete, moves) = (moves.is_whole(), moves.into_so_far());
        let count = game.count_sequences(self.depth.unwrap_or(1), &turn.budget).ok();
        Ok(turn.reply(
            position,
            if count.is_some() { Exit::Success } else { Exit::Unfinished },
            || json::legal_moves(game, &moves, complete, count),
            || {
                brief::line(
                    &turn.source(),
                    &[count.map(|count| count.to_string()), (!moves.is_empty()).then(|| moves.join(" "))],
                )
            },
            |page| {
                turn.heading(page, position);
                page.legal_moves(position, game, &moves, complete);
                self.depth.into_iter().for_each(|depth| page.sequence_count(depth, count));
            },
        ))
    }
}
