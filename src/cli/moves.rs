//! `ludus moves`.

use clap::Args;

use super::batch;
use super::exit::Exit;
use super::help::{self, localised};
use super::inputs::Source;
use super::session::Session;
use crate::ops;
use crate::render::{Page, brief};
use crate::text::Text;

const DEEPEST: i64 = 1_000;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=DEEPEST), help = localised(help::depth()))]
    depth: Option<u32>,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    Ok(batch::answer_each(session, arguments.source.open()?, None, &|item, position| {
        let game = position.game()?;
        let found = ops::moves(game, arguments.depth.unwrap_or(1), &item.budget);
        let (moves, count) = (&found.moves, found.count);
        let fields = || [count.map(|count| count.to_string()), (!moves.is_empty()).then(|| moves.join(" "))];
        let in_brief = || brief::line(&item.source(), &fields());
        let for_people = |page: &mut Page| {
            item.heading(page, position);
            page.legal_moves(position, game, moves, found.moves_complete);
            arguments.depth.into_iter().for_each(|depth| page.sequence_count(depth, count));
        };
        Ok(item.reply(position, Exit::of_work(count.is_some()), || &found, in_brief, for_people))
    }))
}
