//! `ludus hint`.

use super::batch;
use super::exit::Exit;
use super::inputs::Source;
use super::session::{Session, USUAL_TIME};
use crate::ops;
use crate::render::{Page, brief};
use crate::text::Text;

pub fn run(session: &Session, source: Source) -> Result<Exit, Text> {
    Ok(batch::answer_each(session, source.open()?, USUAL_TIME, &|item, position| {
        let hint = ops::hint(position, &session.options, &item.budget);
        let in_brief = || brief::line(&item.source(), &[hint.step.clone(), Some(hint.reason.to_string())]);
        let for_people = |page: &mut Page| {
            item.heading(page, position);
            page.hint(position, &hint);
        };
        Ok(item.reply(position, Exit::Success, || ops::hint::record(&hint), in_brief, for_people))
    }))
}
