//! The report of `check` as one HTML page, which needs no other file.

use std::io::{self, Write};

use super::messages;
use super::picture::svg::{self, escaped};
use super::picture::{Illustration, with_line};
use crate::notation::{Line, ParseError};
use crate::position::{Position, Subject};
use crate::report::{CheckReport, Finding, Refutation, Ruling};
use crate::text::{Lang, Text};

const STYLE: &str = include_str!("report.css");

/// One position's part of the page.
pub struct Section {
    /// `None` for a position that could not be read.
    ruling: Option<Ruling>,
    pub html: String,
}

impl Section {
    pub fn of_position(position: &Position, source: &str, report: &CheckReport, lang: Lang) -> Self {
        let say = |text: &Text| escaped(text.get(lang));
        let illustration = Illustration::of_position(position, false, lang);
        let mut body = svg::document(&Illustration { title: String::new(), ..illustration.clone() });
        body.extend(
            position
                .remarks
                .iter()
                .filter(|field| field.name == "note")
                .map(|note| format!("<p>{}</p>\n", escaped(&note.text()))),
        );
        for (claim, finding) in &report.claims {
            let found = if finding.ruling() == Ruling::Pass {
                String::new()
            } else {
                format!("<br>{}", say(&finding.found.capitalised()))
            };
            body += &format!("<p>{} <code>{}</code>{found}</p>\n", badge(Some(finding.ruling()), lang), escaped(claim));
            body.extend(refutation(position, finding, lang).as_ref().map(svg::document));
        }
        body.extend(
            report
                .warnings
                .iter()
                .map(|warning| format!("<p class=\"warning\">{}</p>\n", say(&messages::warning(warning)))),
        );
        let title = if illustration.title.is_empty() { position.entry.name } else { &illustration.title };
        Self::new(Some(report.ruling()), title, &format!("{} · {source}", position.entry.name), &body, lang)
    }

    pub fn of_fault(error: &ParseError, file: &str, first_line: &Line, lang: Lang) -> Self {
        const SHOWN: usize = 300;
        let (line, column) = error.place.as_ref().map_or((first_line, 1), |place| (&place.line, place.column()));
        let text: String = line.text.chars().take(SHOWN).collect();
        let body = format!("<p>{}</p>\n<pre>{}</pre>\n", escaped(error.cause.capitalised().get(lang)), escaped(&text));
        Self::new(None, file, &format!("{file}:{}:{column}", line.number.max(1)), &body, lang)
    }

    /// Failures come first, then what could not be read or decided.
    pub fn rank(&self) -> usize {
        match self.ruling {
            Some(Ruling::Fail) => 0,
            None => 1,
            Some(Ruling::Undecided) => 2,
            Some(Ruling::Pass) => 3,
        }
    }

    fn new(ruling: Option<Ruling>, title: &str, source: &str, body: &str, lang: Lang) -> Self {
        let (badge, title, source) = (badge(ruling, lang), escaped(title), escaped(source));
        Self {
            ruling,
            html: format!("<section>\n<h2>{badge} {title}</h2>\n<p class=\"source\">{source}</p>\n{body}</section>\n"),
        }
    }
}

/// The page around the HTML of the `sections`.
pub fn write(
    sections: impl Iterator<Item = io::Result<Vec<u8>>>,
    summary: &Text,
    lang: Lang,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (title, summary) = (escaped(messages::report_title().get(lang)), escaped(summary.capitalised().get(lang)));
    let language = if lang == Lang::Pt { "pt" } else { "en" };
    write!(
        out,
        "<!DOCTYPE html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n\
         <body>\n<h1>{title}</h1>\n<p>{summary}</p>\n<main>\n"
    )?;
    for section in sections {
        out.write_all(&section?)?;
    }
    out.write_all(b"</main>\n</body>\n</html>\n")
}

fn badge(ruling: Option<Ruling>, lang: Lang) -> String {
    let words = ruling.map_or_else(messages::error, messages::ruling);
    format!("<span class=\"badge {}\">{}</span>", ruling.map_or("error", Ruling::name), escaped(words.get(lang)))
}

fn refutation(position: &Position, finding: &Finding, lang: Lang) -> Option<Illustration> {
    let (picture, caption) =
        match (&position.subject, finding.shown_by.as_ref().filter(|_| finding.ruling() == Ruling::Fail)?) {
            (Subject::Game(game), Refutation::Line(line)) if !line.is_empty() => {
                (with_line(game, line), messages::line(&line.join(" ")))
            }
            (Subject::Puzzle(puzzle), Refutation::Solution(solution)) => {
                (puzzle.picture(Some(solution)), messages::a_solution())
            }
            _ => return None,
        };
    Some(Illustration { title: String::new(), caption: caption.get(lang).to_owned(), picture })
}
