//! Answering from stored results where there are any, and saying so.

use serde_json::{Map, Value, json};

use super::known::{self, Results};
use super::session::{Format, Session};
use crate::position::{GamePosition, Position};
use crate::report::GameReport;
use crate::search::{Book, Budget, Focus, Request};
use crate::text::{Text, messages};

messages! {
    taken_as_given() { en: "Results taken as given from", pt: "Resultados aceites de" }
    results_taken(start: &Text, files: &Text, count: &str) {
        en: "{start} {files}, and not proved again here{count}.",
        pt: "{start} {files}, sem os voltar a provar{count}.",
    }
    from_the_book(name: &str) {
        en: "From the opening book `{name}`, which ludus computed; --no-book proves it again.",
        pt: "Do livro de aberturas `{name}`, calculado pelo ludus; --no-book volta a prová-lo.",
    }
}

/// The stored results that an answer draws on.
pub enum Basis {
    Known,
    Book(&'static Book),
}

/// What [`answer`] draws on, given the time.
pub fn basis(session: &Session, position: &Position, budget: &Budget) -> Option<Basis> {
    let (game, budget) = (position.game().ok()?, budget.renewed(None));
    let bears = |results: &Results| results.get(position.entry.name).is_some_and(|known| known.bears_on(game, &budget));
    if bears(&session.known) {
        return Some(Basis::Known);
    }
    book_for(session, game).filter(|book| known::of_book(book).is_ok_and(|results| bears(&results))).map(Basis::Book)
}

/// The user's own results set the book aside, and so does a forced engine.
fn book_for(session: &Session, game: &GamePosition) -> Option<&'static Book> {
    let options = &session.options;
    game.book().filter(|_| !options.no_book && options.known.is_empty() && options.engine.is_none())
}

pub fn answer(
    session: &Session,
    position: &Position,
    game: &GamePosition,
    request: &Request,
    focus: Focus,
    budget: &Budget,
) -> Result<GameReport, Text> {
    if let Some(known) = session.known.get(position.entry.name).filter(|known| known.bears_on(game, budget)) {
        let answer = known.answer("known", game, request, focus, budget)?;
        return Ok(credited(session, answer.report, known_credit(session, answer.results_used)));
    }
    if let Some(book) = book_for(session, game)
        && let results = known::of_book(book)?
        && let Some(known) = results.get(position.entry.name).filter(|known| known.bears_on(game, budget))
    {
        let report = known.answer("book", game, request, focus, budget)?.report;
        let fields = Map::from_iter([("book".to_owned(), book.name.into())]);
        return Ok(credited(session, report, (from_the_book(book.name), fields)));
    }
    Ok(game.answer(request, focus, budget))
}

/// What is said of results taken from `--known`: a sentence, and JSON fields.
pub fn known_credit(session: &Session, results: usize) -> (Text, Map<String, Value>) {
    let files: Vec<_> = session.options.known.iter().map(|path| path.to_string_lossy()).collect();
    let field: Value = json!({ "files": files, "results": results });
    (known_note(session, &format!(": {results}")), Map::from_iter([("known".to_owned(), field)]))
}

fn known_note(session: &Session, count: &str) -> Text {
    let files = session.options.known.iter().map(|path| Text::verbatim(path.display()));
    results_taken(&taken_as_given(), &Text::list(files), count)
}

/// Whether a JSON line or a report for people has the credit of [`known_credit`].
pub fn is_credited(session: &Session, output: &[u8]) -> bool {
    let output = String::from_utf8_lossy(output);
    output.contains(r#""known":{"#) || output.contains(taken_as_given().get(session.console.output.lang))
}

/// For an answer out of a checkpoint, whose brief line does not tell its `basis`.
pub fn credit_again(session: &Session, basis: impl FnOnce() -> Option<Basis>) {
    if session.format == Format::Brief && !session.said_stored.is_completed() {
        let note = match basis() {
            Some(Basis::Known) => known_note(session, ""),
            Some(Basis::Book(book)) => from_the_book(book.name),
            None => return,
        };
        session.said_stored.call_once(|| session.console.note(&note));
    }
}

fn credited(session: &Session, mut report: GameReport, (note, fields): (Text, Map<String, Value>)) -> GameReport {
    // A brief line has no room for it.
    if session.format == Format::Brief {
        session.said_stored.call_once(|| session.console.note(&note));
    }
    report.notes.push(note);
    fields.iter().for_each(|(name, value)| report.extra.insert(name, value));
    report
}
