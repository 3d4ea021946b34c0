//! `ludus review`.

use super::batch;
use super::exit::Exit;
use super::inputs::Source;
use super::session::{Session, USUAL_TIME};
use crate::ops;
use crate::render::{Page, review::in_brief};
use crate::text::Text;

pub fn run(session: &Session, source: Source) -> Result<Exit, Text> {
    Ok(batch::answer_each(session, source.open()?, None, &|item, position| {
        let game = position.game()?;
        let review = ops::review(game, session.flags.time.or(USUAL_TIME), &session.options, &item.budget)?;
        let brief = || in_brief(&item.source(), game, &review);
        let for_people = |page: &mut Page| {
            item.heading(page, position);
            page.review(position, game, &review);
        };
        Ok(item.reply(position, Exit::Success, || ops::review::record(position, game, &review), brief, for_people))
    }))
}
