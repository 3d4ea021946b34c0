//! `ludus bench`: the speed of a game's rules, by random playouts on one thread; or the engines' signature.

use std::time::Instant;

use clap::Args;
use serde_json::json;

use super::batch::{self, Task};
use super::help::{self, spoken};
use super::inputs::Source;
use super::messages;
use super::reply::{Exit, Reply, Turn};
use super::session::{Format, Session};
use super::signals::interrupt;
use crate::notation::ParseError;
use crate::position::Position;
use crate::render::{PLAIN, brief, json};
use crate::search::Stop;
use crate::signature::{self, Searched};
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = 10_000, help = spoken(help::playouts()))]
    playouts: u64,
    #[arg(long, conflicts_with_all = ["playouts", "Source"], help = spoken(help::signature()))]
    signature: bool,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    if arguments.signature {
        return Ok(print_signature(session).map_or(Exit::Interrupted, |()| Exit::Success));
    }
    Ok(batch::run(session, arguments.source.open()?, &Playouts(arguments.playouts)).exit())
}

/// A line for each search, so that two builds can be compared, and then the total.
fn print_signature(session: &Session) -> Result<(), Stop> {
    let print = |text: String, fields| {
        let line = if session.format == Format::Json { json::object(fields).line() } else { text };
        session.console.print((line + "\n").as_bytes());
    };
    let mut total = 0;
    for searched in signature::searches(interrupt()) {
        let Searched { game, engine, nodes } = searched?;
        print(
            format!("{game:16}{engine:20}{nodes:>10}"),
            json!({ "format": json::FORMAT, "game": game, "engine": engine, "nodes": nodes }),
        );
        total += nodes;
    }
    print(total.to_string(), json!({ "format": json::FORMAT, "signature": total }));
    Ok(())
}

struct Playouts(u64);

impl Task for Playouts {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let started = Instant::now();
        let (games, wins) = position.game()?.play_out(self.0, &turn.budget);
        let seconds = started.elapsed().as_secs_f64();
        Ok(turn.reply(
            position,
            Exit::Success,
            || json::object(json!({ "playouts": games, "first_player_wins": wins, "seconds": seconds })),
            || brief::line(&turn.source(), &[Some(games.to_string()), Some(seconds.to_string())]),
            |page| page.paragraph(PLAIN, &messages::playouts(games, &format!("{seconds:.3}"), wins)),
        ))
    }
}
