//! Answering from known results or from an opening book, and saying so.

use std::collections::BTreeMap;

use parking_lot::Mutex;
use serde::Serialize;

use super::known::KnownResults;
use super::options::Options;
use crate::position::known::Known;
use crate::position::{Entry, GamePosition, Position};
use crate::report::GameReport;
use crate::search::{Book, Budget, Focus, Request};
use crate::text::{Text, messages};
use crate::value::Player;

/// The stored results that bear on a position.
pub enum Stored<'a> {
    Known { results: &'a Known, files: &'a [String] },
    Book { results: &'a Known, name: &'static str },
}

/// What an answer owes to stored results. In JSON it is the field `known` or `book`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Credit {
    Known { files: Vec<String>, results: usize },
    Book(&'static str),
}

/// The user's own results set the book aside, and so does a forced engine.
pub fn find<'a>(
    position: &Position,
    options: &Options,
    known: &'a KnownResults,
    budget: &Budget,
) -> Option<Stored<'a>> {
    let game = position.game().ok()?;
    let bearing = |all: &'a KnownResults| all.of_game(position.entry).filter(|results| results.bears_on(game, budget));
    if !known.files.is_empty() {
        return Some(Stored::Known { results: bearing(known)?, files: &known.files });
    }
    let book = game.book().filter(|_| options.allow_books())?;
    Some(Stored::Book { results: bearing(results_of(book))?, name: book.name })
}

/// The move with which a book wins for `player`, if it is that player's turn and the book names one.
pub fn book_move(entry: &'static Entry, game: &GamePosition, player: Player, options: &Options) -> Option<String> {
    let book = game.book().filter(|_| options.allow_books() && game.status().mover() == Some(player))?;
    results_of(book).of_game(entry)?.winning_move(game)
}

/// A book is read when it is first wanted, and then kept for as long as the process lasts.
fn results_of(book: &Book) -> &'static KnownResults {
    static BOOKS: Mutex<BTreeMap<&str, &KnownResults>> = Mutex::new(BTreeMap::new());
    BOOKS.lock().entry(book.name).or_insert_with(|| Box::leak(Box::new(KnownResults::of_book(book))))
}

impl Stored<'_> {
    /// Searches only what the results leave open. Fails if they prove to be contradictory.
    pub fn answer(
        &self,
        game: &GamePosition,
        request: &Request,
        focus: Focus,
        budget: &Budget,
    ) -> Result<(GameReport, Option<Credit>), Text> {
        let (mut report, credit) = match *self {
            Self::Known { results, files } => {
                let answer = results.answer("known", game, request, focus, budget)?;
                (answer.report, Credit::Known { files: files.to_vec(), results: answer.results_used })
            }
            Self::Book { results, name } => {
                (results.answer("book", game, request, focus, budget)?.report, Credit::Book(name))
            }
        };
        report.notes.push(credit.note());
        Ok((report, Some(credit)))
    }

    /// As [`Credit::note`], where it is not known how many results were used.
    pub fn note(&self) -> Text {
        match self {
            Self::Known { files, .. } => known_note(files, ""),
            Self::Book { name, .. } => from_the_book(name),
        }
    }
}

impl Credit {
    pub fn note(&self) -> Text {
        match self {
            Self::Known { files, results } => known_note(files, &format!(": {results}")),
            Self::Book(name) => from_the_book(name),
        }
    }
}

fn known_note(files: &[String], count: &str) -> Text {
    results_taken(&taken_as_given(), &Text::list(files.iter().map(Text::verbatim)), count)
}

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
