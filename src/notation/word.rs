//! A piece of input that knows where it stood, and an error that points at one.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Line, both_names, means, messages};
use crate::text::Text;

/// The text in lower case and without accents, which is how names are compared.
pub fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    let dash = |symbol| if matches!(symbol, '‐'..='—' | '−') { '-' } else { symbol };
    text.nfd().filter(|&symbol| !is_combining_mark(symbol)).flat_map(char::to_lowercase).map(dash).collect()
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    line: &'a Line,
    start: usize,
    end: usize,
    /// False where `text` is our translation of another program's notation; its parts then keep the whole place.
    verbatim: bool,
}

impl<'a> Word<'a> {
    pub fn within(line: &'a Line, bytes: Range<usize>) -> Self {
        Self { text: &line.text[bytes.clone()], line, start: bytes.start, end: bytes.end, verbatim: true }
    }

    /// Our own notation for this word. It keeps the word's place, for errors.
    pub fn translated(self, text: &'a str) -> Self {
        Self { text, verbatim: false, ..self }
    }

    pub(super) fn place(self) -> (&'a Line, Range<usize>) {
        (self.line, self.start..self.end)
    }

    /// The characters before it on its line.
    pub fn column(self) -> usize {
        self.line.text[..self.start].chars().count()
    }

    pub fn error(self, cause: Text) -> ParseError {
        ParseError::at(self.line, self.start..self.end, cause)
    }

    /// The part at these bytes of `text`.
    pub fn slice(self, bytes: Range<usize>) -> Self {
        let (start, end) =
            if self.verbatim { (self.start + bytes.start, self.start + bytes.end) } else { (self.start, self.end) };
        Self { text: &self.text[bytes], start, end, ..self }
    }

    /// The word for `part`, which `str` methods have cut from `text`.
    pub fn part(self, part: &str) -> Self {
        let start = part.as_ptr() as usize - self.text.as_ptr() as usize;
        self.slice(start..start + part.len())
    }

    /// From this word to the end of `last`, if that stands later on the same line.
    pub fn through(self, last: Self) -> Option<Self> {
        let follows = self.verbatim && last.verbatim && self.line.text.as_ptr() == last.line.text.as_ptr();
        (follows && self.start <= last.start).then(|| Self::within(self.line, self.start..last.end))
    }

    pub fn trim(self) -> Self {
        self.part(self.text.trim())
    }

    pub fn folded(self) -> Cow<'a, str> {
        fold(self.text)
    }

    pub fn is_and(self) -> bool {
        matches!(self.text, "and" | "e")
    }

    /// Every part between separators, empty ones too.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Self> {
        self.text.split(is_separator).map(move |part| self.part(part))
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        self.text.split_once(separator).map(|(left, right)| (self.part(left), self.part(right)))
    }

    /// The items of a list with spaces, commas or semicolons between.
    pub fn words(self) -> impl Iterator<Item = Self> {
        self.split(|symbol| symbol.is_whitespace() || matches!(symbol, ',' | ';')).filter(|word| !word.text.is_empty())
    }

    pub fn chars(self) -> impl Iterator<Item = (char, Self)> {
        self.text.char_indices().map(move |(at, symbol)| (symbol, self.slice(at..at + symbol.len_utf8())))
    }

    /// At most a few dozen characters of it, to quote in a message.
    pub fn quoted(self) -> String {
        const LONGEST: usize = 40;
        match self.text.char_indices().nth(LONGEST) {
            Some((cut, _)) => format!("`{}…`", &self.text[..cut]),
            None => format!("`{}`", self.text),
        }
    }

    pub fn number<T: FromStr + PartialOrd + Display>(self, allowed: RangeInclusive<T>) -> Result<T, ParseError> {
        let (least, most) = (allowed.start(), allowed.end());
        let number = self.folded().parse().ok().filter(|number| allowed.contains(number));
        number
            .ok_or_else(|| self.error(messages::number_expected(&self.quoted(), &least.to_string(), &most.to_string())))
    }

    /// The option that this word names, in either language.
    pub fn choice<T: Copy>(self, options: &[(&str, T)]) -> Result<T, ParseError> {
        let chosen = options.iter().find(|(option, _)| means(self.text, option)).map(|&(_, value)| value);
        chosen.ok_or_else(|| self.error(self.is_none_of(&Vec::from_iter(options.iter().map(|&(name, _)| name)))))
    }

    /// The message that this word is none of `options`, which each language lists by its own names.
    pub fn is_none_of(self, options: &[&str]) -> Text {
        messages::none_of(&self.quoted(), &Text::join(options.iter().copied().map(both_names), ", "))
    }
}

#[derive(Clone, Debug)]
pub struct ParseError {
    pub cause: Text,
    /// `None` if the position as a whole is wrong. The error is then shown at its first line.
    pub place: Option<Box<Place>>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub line: Line,
    pub bytes: Range<usize>,
}

impl Place {
    /// The column in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.line.text[..self.bytes.start].chars().count() + 1
    }
}

impl ParseError {
    pub fn at(line: &Line, bytes: Range<usize>, cause: Text) -> Self {
        Self { cause, place: Some(Box::new(Place { line: line.clone(), bytes })) }
    }
}

impl From<Text> for ParseError {
    fn from(cause: Text) -> Self {
        Self { cause, place: None }
    }
}
