//! One key and its value.

use std::borrow::Cow;
use std::ops::Range;

use super::names::usual_name;
use super::{Line, ParseError, Word, messages};
use crate::text::Text;

/// A [`Word`] that owns its line.
#[derive(Clone, Debug)]
pub struct OwnedWord {
    line: Line,
    bytes: Range<usize>,
    translation: Option<Box<str>>,
}

impl OwnedWord {
    /// `text`, which is our notation for what another program wrote at `source`. An error in it points at `source`.
    pub fn translating(source: Word, text: impl Into<Box<str>>) -> Self {
        let (line, bytes) = source.place();
        Self { line: line.clone(), bytes, translation: Some(text.into()) }
    }

    pub fn word(&self) -> Word<'_> {
        let source = Word::within(&self.line, self.bytes.clone());
        self.translation.as_deref().map_or(source, |text| source.translated(text))
    }
}

impl From<Word<'_>> for OwnedWord {
    fn from(word: Word) -> Self {
        let (line, bytes) = word.place();
        let translation = (!std::ptr::eq(word.text, &line.text[bytes.clone()])).then(|| word.text.into());
        Self { line: line.clone(), bytes, translation }
    }
}

/// One key, with its value on one or more lines.
#[derive(Clone, Debug)]
pub struct Field {
    pub name: Cow<'static, str>,
    /// The key as it was written.
    pub label: OwnedWord,
    /// The value, line by line, blank lines included.
    pub parts: Vec<OwnedWord>,
}

impl Field {
    /// A key given as an option.
    pub fn of_option(name: &str, value: &str) -> Self {
        let line = Line::new(0, &format!("{name}: {value}"));
        let part = |bytes| OwnedWord::from(Word::within(&line, bytes));
        let (label, value) = (part(0..name.len()), part(name.len() + 2..line.text.len()));
        Self { name: usual_name(name).into(), label, parts: vec![value] }
    }

    /// Whether `game:` or `board:` was written in Portuguese.
    pub fn is_portuguese(&self) -> bool {
        matches!(&*self.label.word().folded(), "jogo" | "tabuleiro" | "diagrama" | "posicao")
    }

    pub fn error(&self, cause: Text) -> ParseError {
        self.label.word().error(cause)
    }

    /// The lines of the value that are not blank, untrimmed.
    pub fn rows(&self) -> impl Iterator<Item = Word<'_>> {
        self.parts.iter().map(OwnedWord::word).filter(|row| !row.text.trim().is_empty())
    }

    pub fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.rows().flat_map(Word::words)
    }

    /// The words of a list, without an *and* between them.
    pub fn items(&self) -> impl Iterator<Item = Word<'_>> {
        self.words().filter(|word| !word.is_and())
    }

    /// The value, which must fill just one line.
    pub fn value(&self) -> Result<Word<'_>, ParseError> {
        let mut rows = self.rows().map(Word::trim);
        let value = rows.next().ok_or_else(|| self.error(messages::value_missing(&self.name)))?;
        rows.next().map_or(Ok(value), |stray| Err(stray.error(messages::stray_line(&self.name))))
    }

    /// The lines of the value, joined.
    pub fn text(&self) -> String {
        self.rows().map(|row| row.text.trim()).collect::<Vec<_>>().join(" ")
    }
}
