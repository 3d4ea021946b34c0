//! Text for a terminal, in one language, with or without colour.

use std::borrow::Cow;
use std::fmt::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::messages;
use crate::notation::{Line, ParseError};
use crate::text::{Lang, Text};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const FAIR: Style = AnsiColor::Yellow.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// Where paragraphs wrap.
pub const WIDTH: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    pub lang: Lang,
    pub colour: bool,
}

pub(super) fn acts_on_a_terminal(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A count with its figures in threes, which reads alike in both languages.
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{} {:03}", grouped(count / 1000), count % 1000) }
}

/// Users' text without the characters that would act on a terminal or reorder a line.
pub fn harmless(text: &str) -> Cow<'_, str> {
    let stand_in = |symbol| match symbol {
        '\t' => ' ',
        _ if acts_on_a_terminal(symbol) => '\u{FFFD}',
        _ => symbol,
    };
    if text.contains(acts_on_a_terminal) { text.chars().map(stand_in).collect() } else { text.into() }
}

/// Text on its way to a terminal. All of it passes through [`harmless`].
pub struct Page {
    pub look: Look,
    text: String,
}

impl Page {
    pub fn new(look: Look) -> Self {
        Self { look, text: String::new() }
    }

    pub fn finish(self) -> String {
        self.text
    }

    pub fn write(&mut self, style: Style, text: &str) -> &mut Self {
        let style = if self.look.colour { style } else { PLAIN };
        let _ = write!(self.text, "{style}{}{style:#}", harmless(text));
        self
    }

    pub fn say(&mut self, style: Style, text: &Text) -> &mut Self {
        self.write(style, text.get(self.look.lang))
    }

    pub fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    /// Wraps each line of `text`, and keeps its indentation.
    pub fn paragraph(&mut self, style: Style, text: &Text) {
        for line in text.get(self.look.lang).lines() {
            let indent = &line[..line.len() - line.trim_start().len()];
            let (fits, room) = (line.width() <= WIDTH, WIDTH.saturating_sub(indent.len()));
            let lines = if fits { vec![line.trim_start().to_owned()] } else { wrapped(line, room) };
            lines.iter().for_each(|part| self.write(PLAIN, indent).write(style, part).end_line());
        }
    }

    /// Prints a table of two columns, either of which wraps where it is too long.
    pub fn table(&mut self, rows: &[(Style, String, String)]) {
        let left_width = rows.iter().map(|(_, left, _)| left.width()).max().unwrap_or(0).min(WIDTH * 2 / 5);
        for (style, left, right) in rows {
            let (left, right) = (wrapped(left, left_width), wrapped(right, WIDTH - left_width - 4));
            for index in 0..left.len().max(right.len()) {
                let [left, right] = [&left, &right].map(|lines| lines.get(index).map_or("", String::as_str));
                let gap = " ".repeat(left_width.saturating_sub(left.width()) + 2);
                self.write(PLAIN, "  ").write(*style, left).write(PLAIN, &gap).write(PLAIN, right).end_line();
            }
        }
    }

    /// Prints an error with its file, line and column, and shows the line. An error with no place shows `first_line`.
    pub fn parse_error(&mut self, error: &ParseError, file: &str, first_line: &Line) {
        let (line, bytes) = error.place.as_ref().map_or((first_line, 0..0), |place| (&place.line, place.bytes.clone()));
        if error.place.is_none() && line.text.is_empty() {
            let file = (line.number > 0).then(|| Text::verbatim(file));
            return self.error(&Text::join(file.into_iter().chain([error.cause.clone()]), ": "));
        }
        let cause = harmless(error.cause.get(self.look.lang));
        let file = if line.number == 0 { messages::command_line() } else { Text::verbatim(harmless(file)) };
        // A line may be megabytes long, and no terminal shows more than this of it.
        let text = &line.text[..line.text.floor_char_boundary(bytes.start + 1_000)];
        let (start, end) = (harmless(&text[..bytes.start]).len(), harmless(&text[..bytes.end.min(text.len())]).len());
        let snippet = Snippet::source(harmless(text)).line_start(line.number.max(1)).path(file.get(self.look.lang));
        let snippet = snippet.annotation(AnnotationKind::Primary.span(start..end));
        let level = Level::ERROR.with_name(messages::error().get(self.look.lang).to_owned());
        let renderer = if self.look.colour { Renderer::styled() } else { Renderer::plain() };
        self.text += &renderer.render(&[level.primary_title(cause).element(snippet)]);
        self.end_line();
    }

    /// Prints an error that belongs to no file.
    pub fn error(&mut self, cause: &Text) {
        self.say(BAD.bold(), &messages::error()).write(PLAIN, ": ").say(BOLD, cause).end_line();
    }
}

pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => *line = format!("{line} {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
