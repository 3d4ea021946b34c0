//! A record as one line of JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::page::acts_on_a_terminal;

/// How every line starts. The reader of known results finds the next record after a torn one by this.
pub const LINE_START: &str = r#"{"format""#;

#[derive(Serialize)]
struct Versioned<T> {
    format: u32,
    version: &'static str,
    #[serde(flatten)]
    record: T,
}

/// Writes the fields of `record` after the versions of the format and of ludus, with no line end.
pub fn write(out: impl Write, record: impl Serialize) -> io::Result<()> {
    let versioned = Versioned { format: 1, version: env!("CARGO_PKG_VERSION"), record };
    Ok(versioned.serialize(&mut serde_json::Serializer::with_formatter(out, TerminalSafe))?)
}

pub fn line(record: impl Serialize) -> String {
    let mut bytes = Vec::with_capacity(512);
    write(&mut bytes, record).expect("a record has only strings for keys");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// A list whose items are made as they are written, so that a huge one takes no memory of its own.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// JSON lets DEL, the C1 controls and Unicode's line breaks and reorderings stand raw in a string. They act on a
/// terminal or split a line, so this escapes them too.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    #[inline]
    fn write_string_fragment<W: Write + ?Sized>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        // With no early exit, the compiler tests many bytes at once.
        let is_plain = text.bytes().fold(true, |is_plain, byte| is_plain & (byte < 0x7F));
        if is_plain { out.write_all(text.as_bytes()) } else { write_escaped(out, text) }
    }
}

#[cold]
fn write_escaped<W: Write + ?Sized>(out: &mut W, text: &str) -> io::Result<()> {
    text.chars().try_for_each(|symbol| {
        if acts_on_a_terminal(symbol) || matches!(symbol, '\u{2028}' | '\u{2029}') {
            write!(out, "\\u{:04x}", u32::from(symbol))
        } else {
            write!(out, "{symbol}")
        }
    })
}
