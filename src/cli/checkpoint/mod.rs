//! `--checkpoint`: a run that keeps its finished answers, and the tables of the searches under way.

mod frames;
mod journal;
mod messages;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

pub use self::frames::MAGIC;
use self::frames::{Frame, Kind};
use self::journal::Journal;
use super::batch::{self, Task, Totals};
use super::console::Console;
use super::inputs::Inputs;
use super::reply::{Exit, Origin, Reply, Turn};
use super::session::Session;
use crate::model::{Entry, Position};
use crate::notation::{Fault, Keys, messages::failure};
use crate::render::json::Object;
use crate::search::{Budget, Vault};
use crate::text::Text;

/// Runs a batch, with the checkpoint if one is asked for. An answer is given again only for the same `request`,
/// and never if there is none.
pub fn run_batch(session: &Session, inputs: Inputs, task: &dyn Task, request: Option<String>) -> Result<Totals, Text> {
    let Some(checkpoint) = Checkpoint::open(session)? else { return Ok(batch::run(session, inputs, task)) };
    let resumable = Resumable { task, checkpoint, request, admission: OnceLock::new() };
    let totals = batch::run(session, inputs, &resumable);
    resumable.admission.into_inner().unwrap_or(Ok(())).map(|()| totals)
}

/// The budget of a run that has one job, named by `subject`, with the checkpoint if one is asked for.
pub fn for_one_job(session: &Session, subject: String, budget: Budget) -> Result<Budget, Text> {
    let Some(checkpoint) = Checkpoint::open(session)? else { return Ok(budget) };
    checkpoint.admit(1, &subject)?;
    Ok(budget.with_vault(Box::new(Tables { checkpoint, index: 1, position: subject })))
}

struct Checkpoint {
    name: String,
    journal: Mutex<Journal>,
    console: Console,
    is_failing: AtomicBool,
}

impl Checkpoint {
    fn open(session: &Session) -> Result<Option<Arc<Self>>, Text> {
        let Some(path) = &session.options.checkpoint else { return Ok(None) };
        let name = path.to_string_lossy().into_owned();
        let journal = Mutex::new(Journal::open(path).map_err(|cause| messages::refused(&name, &cause))?);
        Ok(Some(Arc::new(Self { name, journal, console: session.console.clone(), is_failing: AtomicBool::new(false) })))
    }

    fn admit(&self, index: u64, position: &str) -> Result<(), Text> {
        let mut journal = self.journal.lock();
        if journal.admit(index, position).map_err(|cause| messages::refused(&self.name, &cause))? {
            self.console.note(&messages::carrying_on(&self.name));
        }
        if journal.torn_bytes() > 0 {
            self.console.warn(&messages::torn(&self.name, journal.torn_bytes()));
        }
        Ok(())
    }

    /// A full disk does not end a long proof. It is reported once, until a save succeeds again.
    fn report(&self, saved: io::Result<()>) {
        if let (false, Err(error)) = (self.is_failing.swap(saved.is_err(), Relaxed), saved) {
            self.console.warn(&messages::cannot_save(&self.name, &failure(&error)));
        }
    }
}

/// The tables of one position.
struct Tables {
    checkpoint: Arc<Checkpoint>,
    index: u64,
    position: String,
}

impl Tables {
    fn frame(&self, kind: Kind, name: &str) -> Frame {
        Frame { kind, index: self.index, position: self.position.clone(), name: name.to_owned() }
    }
}

impl Vault for Tables {
    fn load(&self, table: &str) -> Vec<u64> {
        let stored = self.checkpoint.journal.lock().find(&self.frame(Kind::Table, table)).ok().flatten();
        stored.iter().flat_map(|stored| stored.body().as_chunks().0).map(|&word| u64::from_le_bytes(word)).collect()
    }

    fn store(&self, table: &str, words: &[u64]) {
        let pieces = words.chunks(1 << 15).map(|piece| piece.iter().flat_map(|word| word.to_le_bytes()).collect());
        let saved = self.checkpoint.journal.lock().append(self.frame(Kind::Table, table), size_of_val(words), pieces);
        self.checkpoint.report(saved);
    }
}

struct Resumable<'a> {
    task: &'a dyn Task,
    checkpoint: Arc<Checkpoint>,
    request: Option<String>,
    /// Whether the file is this run's. The first position settles that, and the others wait for it.
    admission: OnceLock<Result<(), Text>>,
}

impl Resumable<'_> {
    fn is_admitted(&self, turn: &Turn, position: &str) -> bool {
        if !turn.follows_another {
            self.admission.get_or_init(|| self.checkpoint.admit(turn.origin.index as u64, position));
        }
        self.admission.wait().is_ok()
    }

    /// All that an answer's text depends on, besides the position.
    fn name_of_answer(&self, turn: &Turn, position: &Position) -> Option<String> {
        let remarks: Vec<String> =
            position.remarks.iter().map(|field| format!("{}: {}", field.name, field.text())).collect();
        Some(format!(
            "{}\n{}\n{}\n{}",
            self.request.as_ref()?,
            turn.session.manner(),
            turn.source(),
            remarks.join("\n")
        ))
    }
}

impl Task for Resumable<'_> {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, Fault> {
        let tables = Tables {
            checkpoint: Arc::clone(&self.checkpoint),
            index: turn.origin.index as u64,
            position: position.one_line(),
        };
        if !self.is_admitted(turn, &tables.position) {
            return Ok(Reply::default());
        }
        let frame = self.name_of_answer(turn, position).map(|name| tables.frame(Kind::Answer, &name));
        let stored = frame.as_ref().and_then(|frame| self.checkpoint.journal.lock().find(frame).ok()?);
        if let Some((&status, output)) = stored.as_ref().and_then(|stored| stored.body().split_first()) {
            let exit = if status == Exit::Refuted.code() { Exit::Refuted } else { Exit::Success };
            return Ok(Reply { output: output.to_vec(), exit, ..Reply::default() });
        }
        let Origin { index, file, first_line } = &turn.origin;
        let origin = Origin { index: *index, file: Arc::clone(file), first_line: first_line.clone() };
        let budget = turn.budget.with_vault(Box::new(tables));
        let reply = self.task.answer(&Turn { origin, budget, ..*turn }, position)?;
        // A false claim settles the status of `check`, even where a limit has left other claims open.
        let is_final = reply.exit == Exit::Success || reply.exit == Exit::Refuted && turn.budget.check().is_ok();
        if let Some(frame) = frame.filter(|_| is_final) {
            let body = [vec![reply.exit.code()], reply.output.clone()];
            let saved = self.checkpoint.journal.lock().append(frame, 1 + reply.output.len(), body.into_iter());
            self.checkpoint.report(saved);
        }
        Ok(reply)
    }

    fn default_time(&self) -> Option<Duration> {
        self.task.default_time()
    }

    fn read(&self, turn: &Turn, entry: &'static Entry, keys: Keys) -> Result<Position, Fault> {
        self.task.read(turn, entry, keys)
    }

    fn no_result(&self, turn: &Turn, entry: Option<&Entry>, fault: &Fault) -> (Object, String) {
        if !turn.follows_another {
            self.is_admitted(turn, &turn.origin.first_line.text);
        }
        self.task.no_result(turn, entry, fault)
    }
}

#[cfg(test)]
mod tests;
