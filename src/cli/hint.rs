//! `ludus hint`.

use std::time::Duration;

use super::batch::{self, Task};
use super::inputs::Source;
use super::messages;
use super::reply::{Exit, Reply, Turn};
use super::session::{Session, USUAL_TIME};
use crate::notation::ParseError;
use crate::position::{Position, Subject, coach};
use crate::render::{brief, json};
use crate::report::Hint;
use crate::text::Text;

pub fn run(session: &Session, source: Source) -> Result<Exit, Text> {
    Ok(batch::run(session, source.open()?, &NextStep).exit())
}

struct NextStep;

impl Task for NextStep {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let hint = match &position.subject {
            Subject::Game(game) => coach::hint(game, &turn.session.request(game.default_goal()), &turn.observed(game)),
            Subject::Puzzle(puzzle) => puzzle
                .hint(&turn.budget)
                .unwrap_or_else(|_| Hint { reason: messages::limit_came_first(), ..Hint::default() }),
        };
        Ok(turn.reply(
            position,
            Exit::Success,
            || json::hint(&hint),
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
