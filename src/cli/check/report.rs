//! `check --report`: the HTML page.

use std::path::Path;

use crate::cli::inputs::Inputs;
use crate::cli::output::{Spool, Target, messages};
use crate::cli::session::Session;
use crate::cli::signals::is_interrupted;
use crate::render::html::{self, Section};
use crate::text::Text;

pub struct Report {
    target: Target,
    /// By rank, and then by index.
    sections: Spool<(usize, usize)>,
}

impl Report {
    pub fn new(session: &Session, inputs: &mut Inputs, path: &Path) -> Result<Self, Text> {
        let target = inputs.guard(&session.flags).target(path, &["html", "htm"])?;
        Ok(Self { sections: target.spool()?, target })
    }

    pub fn add(&self, index: usize, section: &Section) {
        self.sections.add((section.rank(), index), section.html.as_bytes());
    }

    /// An earlier report is worth more than part of one, or than one with no position that was `checked`.
    pub fn write(self, session: &Session, checked: usize, summary: &Text) -> Result<(), Text> {
        let Self { target, sections } = self;
        if is_interrupted() {
            return Err(messages::not_written(&target.name, &messages::stopped()));
        }
        if checked == 0 && target.exists() {
            session.console.warn(&messages::not_written(&target.name, &messages::nothing_to_show()));
            return Ok(());
        }
        target.write_with(|out| html::write(sections.into_parts()?, summary, session.console.output.lang, out))
    }
}
