//! `ludus engine`: the protocols of game servers and graphical boards.

use clap::Args;

use super::exit::Exit;
use super::help::{self, localised};
use super::session::Session;
use super::{gomocup, gtp, messages};
use crate::catalog;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(help = localised(help::game()))]
    game: String,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    let entry = catalog::find(&arguments.game)?;
    match entry.name {
        "hex" | "y" | "atari-go" => gtp::run(session, entry),
        "gomoku" => gomocup::run(session),
        other => Err(messages::no_protocol(other)),
    }
}
