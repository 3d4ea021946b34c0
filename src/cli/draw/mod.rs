//! `ludus draw`.

mod files;

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use serde_json::json;

use self::files::{Drawn, Files};
use super::batch::{self, Task};
use super::help::{self, spoken};
use super::inputs::Source;
use super::reply::{Exit, Reply, Turn};
use super::session::{Session, USUAL_TIME};
use crate::notation::ParseError;
use crate::position::coach::model_answer;
use crate::position::{Position, PuzzleRequest, Subject};
use crate::render::picture::Illustration;
use crate::render::{FAINT, Look, Page, json};
use crate::text::Text;
use crate::value::Goal;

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
    let task = AsPictures { numbers, values, answers, files: Files::new(session, &mut inputs, path, answers)? };
    // The files are still wanted when nobody reads the errors that `--json` prints.
    *session.console.on_closed_pipe.lock() = None;
    let exit = batch::run(session, inputs, &task).exit();
    task.files.finish(session, exit).map(|()| exit)
}

struct AsPictures {
    numbers: bool,
    values: bool,
    answers: bool,
    files: Files,
}

impl AsPictures {
    fn draw(&self, turn: &Turn, position: &Position) -> Drawn {
        let (session, lang) = (turn.session, turn.session.console.output.lang);
        let mut problem = Illustration::of_position(position, self.numbers, lang);
        if let Subject::Game(game) = &position.subject
            && self.values
        {
            let share = turn.budget.time_left().filter(|_| self.answers).map_or(Duration::MAX, |left| left / 2);
            let report = game.analyze(&session.request(Goal::Winner), &turn.budget.within(share));
            problem.picture.show_values(report.moves_so_far(), game.status().player());
        }
        let answer = match &position.subject {
            _ if !self.answers => None,
            Subject::Game(game) => {
                let report = model_answer(game, &session.request(Goal::Exact), &turn.budget);
                Some(Illustration::of_game_answer(position, game, &report, lang))
            }
            Subject::Puzzle(puzzle) => {
                let report = puzzle.solve(&PuzzleRequest::up_to(2), &turn.budget);
                Some(Illustration::of_puzzle_answer(position, puzzle.picture(report.solution.as_ref()), &report, lang))
            }
        };
        (problem, answer)
    }
}

impl Task for AsPictures {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        self.files.add(turn.origin.index, || self.draw(turn, position));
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
    let fields = || {
        let mut plain = Page::new(Look::default());
        plain.position_file(position);
        json::object(json!({ "position": position.one_line(), "diagram": plain.finish() }))
    };
    turn.reply(
        position,
        Exit::Success,
        fields,
        || position.one_line(),
        |page| {
            if turn.follows_another {
                page.write(FAINT, "---").end_line();
            }
            page.position_file(position);
        },
    )
}
