//! Reading `--json` output back in: the files of `--known`, and the opening books.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use serde_json::Value;

use super::console::Console;
use super::signals::is_interrupted;
use super::waiting::Interruptible;
use crate::catalog;
use crate::notation::{Line, Lines, messages::unreadable};
use crate::position::GamePosition;
use crate::position::known::{Claim, Known};
use crate::report::Verdict;
use crate::rules::fingerprint;
use crate::search::Book;
use crate::text::{Text, messages};
use crate::value::{Outcome, Player};

messages! {
    bad_file(file: &str, cause: &Text) { en: "{file}: {cause}", pt: "{file}: {cause}" }
    not_json(source: &str) {
        en: "{source} is not the output of `ludus solve --json` or `ludus analyze --json`",
        pt: "{source} não é a saída de `ludus solve --json` nem de `ludus analyze --json`",
    }
    cut_off(source: &str) {
        en: "{source} is cut off, as when a job is killed, and is left out",
        pt: "{source} está cortada, como quando uma tarefa é terminada, e fica de fora",
    }
    stopped_reading(file: &str) {
        en: "the run was stopped while it read {file}",
        pt: "a execução foi interrompida durante a leitura de {file}",
    }
}

#[derive(Default)]
pub struct Results {
    by_game: HashMap<&'static str, Known>,
    /// Of all the lines read, so that a checkpoint can tell that a file has changed.
    pub digest: u128,
}

impl Results {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn get(&self, game: &str) -> Option<&Known> {
        self.by_game.get(game)
    }
}

pub fn read_files(paths: &[PathBuf], console: &Console) -> Result<Results, Text> {
    let mut known = Results::new();
    for path in paths {
        let name = path.to_string_lossy();
        let file = Interruptible::open(path).map_err(|error| bad_file(&name, &unreadable(&error)))?;
        let mut lines = Lines::new(file);
        // Ctrl-C may have cut the last line short.
        let whole_lines = lines.by_ref().take_while(|_| !is_interrupted());
        read_lines(&mut known, &name, whole_lines, &|source| console.warn(&cut_off(source)))?;
        if is_interrupted() {
            return Err(stopped_reading(&name));
        }
        lines.take_error().map_or(Ok(()), |error| Err(bad_file(&name, &error.cause)))?;
    }
    Ok(known)
}

/// Read once, when first wanted.
pub fn of_book(book: &'static Book) -> Result<Arc<Results>, Text> {
    static READ: LazyLock<Mutex<HashMap<&str, Arc<Results>>>> = LazyLock::new(Mutex::default);
    let mut read = READ.lock();
    if !read.contains_key(book.name) {
        let mut known = Results::new();
        read_lines(&mut known, book.name, Lines::of_text(book.results), &|_| {})?;
        read.insert(book.name, Arc::new(known));
    }
    Ok(Arc::clone(&read[book.name]))
}

fn read_lines(
    known: &mut Results,
    file: &str,
    lines: impl Iterator<Item = Line>,
    on_cut: &dyn Fn(&str),
) -> Result<(), Text> {
    for Line { number, text, .. } in lines.filter(|line| !line.is_blank()) {
        let source: Arc<str> = format!("{file}:{number}").into();
        let text = text.trim();
        known.digest = fingerprint(&(known.digest, text));
        // The next job's line may follow a torn one without a break.
        let last_record = text.rfind("{\"format\"").filter(|&start| start > 0).map(|start| &text[start..]);
        match serde_json::from_str::<Value>(text) {
            Ok(record) => add_record(known, &record, &source)?,
            Err(error) if text.starts_with('{') && (error.is_eof() || last_record.is_some()) => {
                on_cut(&source);
                if let Some(Ok(record)) = last_record.map(serde_json::from_str) {
                    add_record(known, &record, &source)?;
                }
            }
            Err(_) => return Err(not_json(&source)),
        }
    }
    Ok(())
}

/// Errors and puzzles say nothing of any game, and are passed over.
fn add_record(known: &mut Results, record: &Value, source: &Arc<str>) -> Result<(), Text> {
    if !record["error"].is_null() || !record["solutions"].is_null() {
        return Ok(());
    }
    let text = record["position"].as_str().ok_or_else(|| not_json(source))?;
    let position = catalog::read(None, text).map_err(|error| bad_file(source, &error.cause))?;
    let game = position.game().map_err(|_| not_json(source))?;
    let of_move = |entry: &Value| Some((entry["move"].as_str()?.to_owned(), verdict(game, entry)?));
    let claim = || {
        let is_proved = record["status"] == "proved" && record["best_move_estimated"] != true;
        Some(Claim {
            verdict: verdict(game, record)?,
            best_move: record["best_move"].as_str().filter(|_| is_proved).map(str::to_owned),
            moves: record["moves"].as_array().into_iter().flatten().map(of_move).collect::<Option<_>>()?,
            source: Arc::clone(source),
        })
    };
    known.by_game.entry(position.entry.name).or_default().add(game, &claim().ok_or_else(|| not_json(source))?)
}

/// What is only estimated gives an empty verdict.
fn verdict(game: &GamePosition, fields: &Value) -> Option<Verdict> {
    if fields["status"].as_str()? != "proved" {
        return Some(Verdict::default());
    }
    let mut outcomes = Player::all(game.players().len()).map(Outcome::Win).chain([Outcome::Draw]);
    Some(Verdict {
        outcome: Some(outcomes.find(|&outcome| fields["winner"] == game.outcome_name(outcome))?),
        length: fields["length"].as_u64().and_then(|length| length.try_into().ok()),
        score: fields["score"].as_i64().and_then(|score| score.try_into().ok()),
        value: fields["value"].as_str().map(str::to_owned),
        ..Verdict::default()
    })
}
