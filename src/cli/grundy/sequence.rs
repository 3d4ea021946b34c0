//! `ludus grundy RULE --up-to N`. There may be many millions of values, so they are printed as a stream.

use std::io::Write;
use std::time::Instant;

use anstyle::Style;
use indicatif::HumanCount;
use serde_json::json;

use super::messages;
use crate::cli::checkpoint;
use crate::cli::progress::{Status, with_progress};
use crate::cli::reply::Exit;
use crate::cli::session::{Format, Session};
use crate::cli::signals::is_interrupted;
use crate::games::sums::nim::{self, HeapValues, Rule};
use crate::render::{Page, json};
use crate::text::Text;

/// The values in a row of the table, unless a short period fits a row better.
const USUAL_ROW: u64 = 20;
const LONGEST_ROW: u64 = 34;

/// Output is handed over in pieces of about this size.
const PIECE_BYTES: usize = 1 << 16;

pub fn print(session: &Session, rule: &Rule, largest: u64) -> Result<Exit, Text> {
    let budget = session.budget(None, 1);
    let progress = || Status { text: messages::progress(&HumanCount(budget.nodes()).to_string()), has_estimate: false };
    let ((values, finished), time) = checkpoint::run_job(session, format!("grundy {rule}"), &budget, |budget| {
        let started = Instant::now();
        (with_progress(session, || Some(progress()), || HeapValues::up_to(largest, rule, budget)), started.elapsed())
    })?;
    let period = values.period_within(largest);
    let last = values.last_known(largest);
    let out = Printer { session, values: &values, last };
    match session.format {
        Format::Json => {
            let fields = json::object(json!({
                "format": json::FORMAT, "game": "nim", "index": 1, "source": "options:1", "rule": rule.to_string(),
                "status": json::status(finished.is_ok()),
                "period": period.map(|period| period.length), "preperiod": period.map(|period| period.start),
            }));
            let object = fields.and(json::stats(nim::ENGINE, budget.nodes(), time, budget.threads())).line();
            out.list(&format!("{},\"sequence\":[", &object[..object.len() - 1]), ",", "]}\n");
        }
        Format::Brief => out.list("", " ", "\n"),
        Format::ForPeople => {
            out.page(|page| {
                page.paragraph(Style::new().bold(), &messages::heading(&rule.to_string(), last));
                page.end_line();
            });
            let short = period.map(|period| period.length).filter(|&length| length <= LONGEST_ROW);
            out.table(short.map_or(USUAL_ROW, |length| length * (USUAL_ROW / length).max(1)));
            out.page(|page| {
                page.end_line();
                page.paragraph(
                    Style::new().bold(),
                    &values.summary(largest, finished).unwrap_or_else(|| nim::messages::no_period(largest)),
                );
                page.stats(nim::ENGINE, budget.nodes(), time, budget.threads());
            });
        }
    }
    Ok(if finished.is_ok() { Exit::Success } else { Exit::Unfinished })
}

/// Prints the values of the heaps from 0 to `last`.
struct Printer<'a> {
    session: &'a Session,
    values: &'a HeapValues,
    last: u64,
}

impl Printer<'_> {
    fn list(&self, before: &str, between: &str, after: &str) {
        self.stream(|out, heap, value| write!(out, "{}{value}", if heap == 0 { before } else { between }));
        self.session.console.print(after.as_bytes());
    }

    /// Each row starts with the size of its first heap.
    fn table(&self, row: u64) {
        let (digits, width) = (self.last.to_string().len(), self.values.highest(self.last).0.to_string().len());
        self.stream(|out, heap, value| {
            if heap % row == 0 {
                write!(out, "  {heap:>digits$}:")?;
            }
            write!(out, " {value:>width$}{}", if heap % row == row - 1 || heap == self.last { "\n" } else { "" })
        });
    }

    /// Ctrl-C cuts the printing short, unless it came earlier and these are the values found until then.
    fn stream(&self, write: impl Fn(&mut Vec<u8>, u64, u64) -> std::io::Result<()>) {
        let (mut piece, interrupted_before) = (Vec::new(), is_interrupted());
        for (heap, value) in (0..=self.last).map_while(|heap| Some((heap, self.values.get(heap)?))) {
            write(&mut piece, heap, value.0).expect("writing to memory does not fail");
            if piece.len() >= PIECE_BYTES {
                self.session.console.print(&std::mem::take(&mut piece));
                if is_interrupted() && !interrupted_before {
                    break;
                }
            }
        }
        self.session.console.print(&piece);
    }

    fn page(&self, fill: impl FnOnce(&mut Page)) {
        let mut page = Page::new(self.session.console.output);
        fill(&mut page);
        self.session.console.print(page.finish().as_bytes());
    }
}
