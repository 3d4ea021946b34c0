//! `--checkpoint`: a run that keeps its finished answers, and the tables of the searches under way.

mod answers;
mod frames;
mod journal;
mod keeper;
mod messages;
mod resumable;
mod tables;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use self::answers::Question;
use self::frames::MAGIC;
use self::keeper::Keeper;
use self::resumable::Resumable;
use self::tables::Tables;
use super::batch::{self, Task, Totals};
use super::inputs::Inputs;
use super::output::{self, Guard};
use super::session::Session;
use crate::search::Budget;
use crate::text::Text;

/// Runs a batch that may answer from known results and books, with the checkpoint if one is asked for. An answer
/// is given again only for the same `request`, and never if there is none.
pub fn run_batch(session: &Session, inputs: Inputs, task: &dyn Task, request: Option<String>) -> Result<Totals, Text> {
    run(session, inputs, task, request.map(|request| Question::new(session, &request, true)))
}

/// Likewise for a batch that proves everything itself.
pub fn run_proofs(session: &Session, inputs: Inputs, task: &dyn Task, request: Option<&str>) -> Result<Totals, Text> {
    run(session, inputs, task, request.map(|request| Question::new(session, request, false)))
}

fn run(session: &Session, mut inputs: Inputs, task: &dyn Task, question: Option<Question>) -> Result<Totals, Text> {
    if let Some(path) = &session.options.checkpoint {
        // Folders are listed before the checkpoint is made in one.
        inputs.stream.list_files();
        // An empty file would pass for a new checkpoint. Any other is known by its first bytes.
        if path.metadata().is_ok_and(|file| file.len() == 0) && Guard::new(session, &mut inputs).is_input(path) {
            return Err(messages::refused(&path.to_string_lossy(), &output::messages::is_an_input()));
        }
    }
    let Some(keeper) = Keeper::open(session)? else { return Ok(batch::run(session, inputs, task)) };
    let resumable = Resumable::new(task, Arc::clone(&keeper), question);
    let totals = session.console.ending_after(|| keeper.tend_during(|| batch::run(session, inputs, &resumable)))?;
    resumable.admission().map(|()| totals)
}

/// Does the one `job` of a run, named by `subject`, with the checkpoint if one is asked for.
pub fn run_job<T>(
    session: &Session,
    subject: String,
    budget: &Budget,
    job: impl FnOnce(&Budget) -> T,
) -> Result<T, Text> {
    let Some(keeper) = Keeper::open(session)? else { return Ok(job(budget)) };
    keeper.admit(1, &subject)?;
    let budget = budget.with_store(Tables::boxed(&keeper, 1, move || subject.clone()));
    keeper.tend_during(|| job(&budget))
}

pub fn is_checkpoint(path: &Path) -> bool {
    let mut start = [0; MAGIC.len()];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == MAGIC
}

#[cfg(test)]
mod tests;
