//! `ludus generate`.

use clap::Args;

use super::batch::{self, Task};
use super::draw;
use super::exit::Exit;
use super::flags::LevelParser;
use super::help::{self, localised};
use super::inputs::{Inputs, Source, Stream};
use super::reply::{Item, Reply};
use super::session::Session;
use crate::catalog;
use crate::notation::{Keys, ParseError};
use crate::ops::{self, Generation};
use crate::position::{Entry, Position};
use crate::report::Level;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(help = localised(help::game()))]
    game: String,
    #[arg(long, value_name = "N", default_value_t = 1, help = localised(help::count()))]
    count: usize,
    #[arg(long, default_value = "medium", value_parser = LevelParser, help = localised(help::level()))]
    level: Level,
    #[arg(long, value_name = "KEY=VALUE", value_parser = super::inputs::setting, help = localised(help::set()))]
    set: Vec<(String, String)>,
    #[arg(long, value_name = "N|WxH", help = localised(help::size()))]
    size: Option<String>,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    let Arguments { game, count, level, set, size } = arguments;
    ops::check_generator(catalog::find(&game)?)?;
    let inputs = Source { words: vec![game.into()], set, size, ..Source::default() }.open()?;
    let task = Generate { level, seed: session.flags.seed.unwrap_or_else(|| fastrand::u64(..1 << 32)) };
    Ok(batch::run(session, Inputs { stream: Stream::of_options(count), ..inputs }, &task).exit())
}

struct Generate {
    level: Level,
    seed: u64,
}

impl Task for Generate {
    fn read(&self, item: &Item, entry: &'static Entry, keys: Keys) -> Result<Position, ParseError> {
        let generation = Generation { level: self.level, seed: self.seed, number: item.origin.index };
        ops::generate(entry, keys, generation, &item.session.options, &item.budget)
    }

    fn answer(&self, item: &Item, position: &Position) -> Result<Reply, ParseError> {
        Ok(draw::text_file(item, position))
    }
}
