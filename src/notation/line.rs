//! A line of input.

use std::ops::Range;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, WINDOWS_1252};

use super::Word;
use super::cleanup::{self, DELIMITERS};

/// A line without its end. Clones share the text.
#[derive(Clone, Debug)]
pub struct Line {
    /// From 1; 0 for what was given as an option.
    pub number: usize,
    pub text: Arc<str>,
    /// The bytes as they were saved, unless they were Unicode, for a format that names its own encoding.
    pub(super) legacy: Option<Arc<[u8]>>,
    /// Whether the encoding is too uncertain a guess for a position to depend on it.
    pub(super) is_garbled: bool,
}

impl Line {
    pub fn new(number: usize, text: &str) -> Self {
        Self { number, text: text.into(), legacy: None, is_garbled: false }
    }

    /// Each line is decoded by itself, so that none waits for those after it.
    pub(super) fn decode(number: usize, bytes: &[u8]) -> Self {
        const END_OF_DOS_FILE: u8 = 0x1A;
        // Naming a country makes the detector expect its encoding, here Windows-1252.
        const COUNTRY: &[u8] = b"pt";
        let bytes = bytes.strip_suffix(&[END_OF_DOS_FILE]).unwrap_or(bytes);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(bytes, true);
        let encoding = detector.guess(Some(COUNTRY), Utf8Detection::Allow);
        let text = encoding.decode_without_bom_handling(bytes).0;
        let text = cleanup::as_typed(&text);
        // A Markdown fence, or the line on which a spreadsheet names its delimiter, reads as blank.
        let is_wrapping = text.starts_with("```") || text.strip_prefix("sep=").is_some_and(|rest| rest.len() == 1);
        let legacy = (encoding != UTF_8).then(|| bytes.into());
        let is_garbled = ![UTF_8, WINDOWS_1252].contains(&encoding);
        Self { legacy, is_garbled, ..Self::new(number, if is_wrapping { "" } else { &text }) }
    }

    pub fn word(&self) -> Word<'_> {
        Word::within(self, 0..self.text.len())
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// A spreadsheet's empty row, or a blank line.
    pub fn is_padding(&self) -> bool {
        self.text.chars().all(|symbol| symbol.is_whitespace() || DELIMITERS.contains(&symbol))
    }

    pub fn is_comment(&self) -> bool {
        self.text.starts_with('#') && !self.is_error_value()
    }

    /// Whether a spreadsheet's formula failed where a position should be.
    pub fn is_error_value(&self) -> bool {
        const ERRORS: [&str; 8] = ["N/A", "N/D", "REF!", "VALUE!", "VALOR!", "NAME?", "NOME?", "NUM!"];
        self.text.strip_prefix('#').is_some_and(|rest| ERRORS.iter().any(|error| rest.starts_with(error)))
    }

    /// The `---` between positions.
    pub fn is_separator(&self) -> bool {
        self.text.starts_with("---") && cleanup::lone_cell(self.word()).text.trim_end() == "---"
    }

    /// These bytes as a line of their own. It is padded to keep its columns, unless the padding would be very long.
    pub(super) fn part(&self, bytes: Range<usize>) -> Self {
        const FURTHEST: usize = 4096;
        let indent = if bytes.start <= FURTHEST { self.text[..bytes.start].chars().count() } else { 0 };
        Self::new(self.number, &(" ".repeat(indent) + &self.text[bytes]))
    }
}
