//! `ludus generate`.

use clap::Args;

use super::batch::{self, Task};
use super::help::{self, spoken};
use super::inputs::{Inputs, Source, Stream};
use super::levels::LevelParser;
use super::reply::{Exit, Reply, Turn};
use super::session::Session;
use super::{draw, messages};
use crate::catalog;
use crate::notation::{Field, Keys, ParseError};
use crate::position::coach::{Problem, compose_problem};
use crate::position::{Entry, Position, Subject};
use crate::report::Level;
use crate::report::messages::player;
use crate::rules::fingerprint;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(help = spoken(help::game()))]
    game: String,
    #[arg(long, value_name = "N", default_value_t = 1, help = spoken(help::count()))]
    count: usize,
    #[arg(long, default_value = "medium", value_parser = LevelParser, help = spoken(help::level()))]
    level: Level,
    #[arg(long, value_name = "KEY=VALUE", value_parser = super::inputs::setting, help = spoken(help::set()))]
    set: Vec<(String, String)>,
    #[arg(long, value_name = "N|WxH", help = spoken(help::size()))]
    size: Option<String>,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    let Arguments { game, count, level, set, size } = arguments;
    let entry = catalog::find(&game)?;
    if entry.is_puzzle() && entry.generator.is_none() {
        return Err(messages::no_generator(entry.name));
    }
    let inputs = Source { words: vec![game.into()], set, size, ..Source::default() }.open()?;
    let task = Generate { level, seed: session.options.seed.unwrap_or_else(|| fastrand::u64(..1 << 32)) };
    Ok(batch::run(session, Inputs { stream: Stream::of_options(count), ..inputs }, &task).exit())
}

struct Generate {
    level: Level,
    seed: u64,
}

impl Task for Generate {
    /// Each problem has a seed of its own, so that the output does not depend on the threads.
    fn read(&self, turn: &Turn, entry: &'static Entry, keys: Keys) -> Result<Position, ParseError> {
        entry.check_keys(&keys)?;
        let budget = turn.budget.with_threads(1).with_seed(fingerprint(&(self.seed, turn.origin.index as u64)) as u64);
        let mut remarks = vec![("id", format!("{}-{}-{}", self.level.name(), self.seed, turn.origin.index))];
        let subject = if let Some(generator) = entry.generator {
            remarks.push(("expect", "solutions 1".to_owned()));
            Subject::Puzzle(generator(&keys, self.level, &budget)?.map_err(|_| messages::no_problem_found())?)
        } else {
            let problem = compose_problem(entry.position(keys)?.game()?, self.level, &budget);
            let Problem { position, winning_move, length } = problem.map_err(|_| messages::no_problem_found())?;
            let title = messages::to_play_and_win(&player(position.mover_name().unwrap_or_default())).capitalised();
            remarks.extend([("title", spoken(title)), ("expect", format!("winning-moves {winning_move}"))]);
            remarks.extend(length.map(|length| ("expect", format!("length {length}"))));
            Subject::Game(position)
        };
        let remarks = remarks.iter().map(|(key, value)| Field::of_option(key, value)).collect();
        Ok(Position { remarks, ..Position::new(entry, subject) })
    }

    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        Ok(draw::position_file(turn, position))
    }
}
