//! `ludus draw`.

mod files;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;

use self::files::Files;
use super::batch::{self, Task};
use super::exit::Exit;
use super::help::{self, spoken};
use super::inputs::Source;
use super::reply::{Reply, Turn};
use super::session::{Session, USUAL_TIME};
use crate::notation::ParseError;
use crate::ops::{self, draw::Additions};
use crate::position::Position;
use crate::render::FAINT;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(short, long, value_name = "FILE", help = spoken(help::output()))]
    output: Option<PathBuf>,
    #[arg(long, requires = "output", help = spoken(help::numbers()))]
    numbers: bool,
    #[arg(long, requires = "output", help = spoken(help::values()))]
    values: bool,
    #[arg(long, requires = "output", help = spoken(help::answers()))]
    answers: bool,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    let Arguments { output, numbers, values, answers, source } = arguments;
    let mut inputs = source.open()?;
    let Some(path) = output else { return Ok(batch::run(session, inputs, &AsText).exit()) };
    let files = Files::new(session, &mut inputs, path, answers)?;
    let task = AsPictures { additions: Additions { numbers, values, answer: answers }, files };
    // The files are still wanted when nobody reads the errors that `--json` prints.
    *session.console.on_closed_pipe.lock() = None;
    let exit = batch::run(session, inputs, &task).exit();
    task.files.finish(session, exit).map(|()| exit)
}

struct AsPictures {
    additions: Additions,
    files: Files,
}

impl Task for AsPictures {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        self.files.add(turn.origin.index, || ops::draw(position, self.additions, &turn.session.options, &turn.budget));
        Ok(Reply::default())
    }

    fn default_time(&self) -> Option<Duration> {
        USUAL_TIME
    }
}

struct AsText;

impl Task for AsText {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        Ok(position_file(turn, position))
    }
}

pub fn position_file(turn: &Turn, position: &Position) -> Reply {
    turn.reply(
        position,
        Exit::Success,
        || ops::draw::record(position),
        || position.one_line(),
        |page| {
            if turn.follows_another {
                page.write(FAINT, "---").end_line();
            }
            page.position_file(position);
        },
    )
}
