//! `ludus review`.

use super::batch::{self, Task};
use super::inputs::Source;
use super::messages;
use super::reply::{Exit, Reply, Turn};
use super::session::{Session, USUAL_TIME};
use crate::notation::ParseError;
use crate::position::{Position, coach};
use crate::render::review::{as_json, in_brief};
use crate::text::Text;
use crate::value::Goal;

pub fn run(session: &Session, source: Source) -> Result<Exit, Text> {
    Ok(batch::run(session, source.open()?, &MoveByMove).exit())
}

struct MoveByMove;

impl Task for MoveByMove {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let game = position.game()?;
        game.last_move().ok_or_else(messages::nothing_to_review)?;
        let time = turn.session.options.time.or(USUAL_TIME);
        let review = coach::review(game, &turn.session.request(Goal::Winner), || turn.budget.renewed(time));
        Ok(turn.reply(
            position,
            Exit::Success,
            || as_json(position, game, &review),
            || in_brief(&turn.source(), game, &review),
            |page| {
                turn.heading(page, position);
                page.review(position, game, &review);
            },
        ))
    }
}
