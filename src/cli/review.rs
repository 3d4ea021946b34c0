//! `ludus review`.

use super::batch::{self, Task};
use super::exit::Exit;
use super::inputs::Source;
use super::reply::{Reply, Turn};
use super::session::{Session, USUAL_TIME};
use crate::notation::ParseError;
use crate::ops;
use crate::position::Position;
use crate::render::review::in_brief;
use crate::text::Text;

pub fn run(session: &Session, source: Source) -> Result<Exit, Text> {
    Ok(batch::run(session, source.open()?, &MoveByMove).exit())
}

struct MoveByMove;

impl Task for MoveByMove {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let game = position.game()?;
        let review = ops::review(game, turn.session.flags.time.or(USUAL_TIME), &turn.session.options, &turn.budget)?;
        Ok(turn.reply(
            position,
            Exit::Success,
            || ops::review::record(position, game, &review),
            || in_brief(&turn.source(), game, &review),
            |page| {
                turn.heading(page, position);
                page.review(position, game, &review);
            },
        ))
    }
}
