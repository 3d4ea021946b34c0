//! Why a certificate is refused.

use std::fmt::{self, Display};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The file can be read, but does not prove its claim.
    Unproved,
    /// The file is no certificate, or is past a limit.
    Unreadable,
}

#[derive(Clone, Debug)]
pub struct Error {
    pub kind: Kind,
    pub reason: String,
    /// The line at fault. Left at 0, it is the last line read.
    pub line: u64,
    /// The moves from the certificate's position to where the proof fails.
    pub play: Option<String>,
}

pub fn unproved(reason: impl Display) -> Error {
    Error { kind: Kind::Unproved, reason: reason.to_string(), line: 0, play: None }
}

pub fn unreadable(reason: impl Display) -> Error {
    Error { kind: Kind::Unreadable, ..unproved(reason) }
}

/// Refuses the file as unreadable, unless a condition holds.
pub fn require(condition: bool, reason: &str) -> Result<()> {
    if condition { Ok(()) } else { Err(unreadable(reason)) }
}

impl Error {
    /// Blames a line, unless one is blamed already.
    pub fn on_line(self, line: u64) -> Error {
        Error { line: if self.line == 0 { line } else { self.line }, ..self }
    }

    /// Puts moves in front of the line of play.
    pub fn after(self, moves: &str) -> Error {
        let play = format!("{moves} {}", self.play.unwrap_or_default());
        Error { play: Some(play.split_ascii_whitespace().collect::<Vec<_>>().join(" ")), ..self }
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(out, "line {}: ", self.line)?;
        }
        write!(out, "{}", escape(&self.reason, 500))?;
        match self.play.as_deref() {
            Some("") if self.kind == Kind::Unproved => write!(out, "\nLine of play: (no moves)"),
            Some(play) if self.kind == Kind::Unproved => write!(out, "\nLine of play: {}", escape(play, 10_000)),
            _ => Ok(()),
        }
    }
}

/// Text from the file, as a message quotes it.
pub fn quote(text: &str) -> String {
    format!("`{}`", escape(text, 60))
}

/// Text that is safe on a terminal: printable ASCII, and at most so many characters of the original.
pub fn escape(text: &str, most: usize) -> String {
    let show = |c: char| if matches!(c, ' '..='~') { c.to_string() } else { c.escape_unicode().to_string() };
    let rest = if text.chars().nth(most).is_some() { "... (cut short)" } else { "" };
    text.chars().take(most).map(show).collect::<String>() + rest
}
