//! `ludus hint`.

use std::time::Duration;

use super::batch::{self, Task};
use super::exit::Exit;
use super::inputs::Source;
use super::reply::{Reply, Turn};
use super::session::{Session, USUAL_TIME};
use crate::notation::ParseError;
use crate::ops;
use crate::position::Position;
use crate::render::brief;
use crate::text::Text;

pub fn run(session: &Session, source: Source) -> Result<Exit, Text> {
    Ok(batch::run(session, source.open()?, &NextStep).exit())
}

struct NextStep;

impl Task for NextStep {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let hint = ops::hint(position, &turn.session.options, &turn.outlook.follow(position, &turn.budget));
        Ok(turn.reply(
            position,
            Exit::Success,
            || ops::hint::record(&hint),
            || brief::line(&turn.source(), &[hint.step.clone(), Some(hint.reason.to_string())]),
            |page| {
                turn.heading(page, position);
                page.hint(position, &hint);
            },
        ))
    }

    fn default_time(&self) -> Option<Duration> {
        USUAL_TIME
    }
}
