//! Bytes, however they were saved, as a stream of lines with look-ahead.

#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Line, ParseError, messages};
use crate::text::Text;

pub const LONGEST_LINE: usize = 4 << 20;

/// Reads UTF-8, UTF-16 and Windows-1252, with any line ends. Input that cannot be read ends the stream, and
/// [`Self::take_error`] then says why.
pub struct Lines {
    reader: Option<Box<dyn BufRead + Send>>,
    ahead: VecDeque<Line>,
    bytes: Vec<u8>,
    count: usize,
    after_return: bool,
    error: Option<ParseError>,
    is_dialogue: bool,
    /// Whether no position has been read yet, so that what comes may be a title or a heading.
    pub at_top: bool,
    /// The names of a table's columns, which a reader keeps here for the rows to come.
    pub heading: Option<Line>,
}

/// Whole lines that are not decoded.
pub struct Raw {
    pub text: Vec<u8>,
    pub count: usize,
    pub first_line: usize,
}

impl Lines {
    pub fn new(reader: impl Read + Send + 'static) -> Self {
        const BUFFER: usize = 1 << 16;
        let reader = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
        Self {
            reader: Some(Box::new(BufReader::with_capacity(BUFFER, reader))),
            ahead: VecDeque::new(),
            bytes: Vec::new(),
            count: 0,
            after_return: false,
            error: None,
            is_dialogue: false,
            at_top: true,
            heading: None,
        }
    }

    /// Lines for an engine protocol, which a bad line must not end: zero bytes are dropped, and too long a line is cut.
    pub fn of_dialogue(reader: impl Read + Send + 'static) -> Self {
        Self { is_dialogue: true, ..Self::new(reader) }
    }

    pub fn of_text(text: &str) -> Self {
        Self::new(Cursor::new(text.to_owned()))
    }

    /// The line `distance` ahead, where 0 is the next. It never reads past a `---`, since the writer may be waiting for
    /// a reply there.
    pub fn peek(&mut self, distance: usize) -> Option<&Line> {
        while self.ahead.len() <= distance && !self.ahead.back().is_some_and(Line::is_separator) {
            let line = self.read_line()?;
            self.ahead.push_back(line);
        }
        self.ahead.get(distance)
    }

    /// The next line, if it is `wanted`.
    pub fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek(0).is_some_and(wanted).then(|| self.next())?
    }

    /// Makes `line` the next.
    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// Passes over a spreadsheet's empty rows.
    pub fn skip_padding(&mut self) {
        while self.next_if(Line::is_padding).is_some() {}
    }

    /// Leaves the rest unread.
    pub fn abandon(&mut self) {
        (self.reader, self.error) = (None, None);
        self.ahead.clear();
    }

    /// Takes the undecoded lines that come next, as many as `measure` says: it returns their bytes, ends
    /// included, and their number.
    pub fn take_raw(&mut self, measure: fn(&[u8]) -> (usize, usize)) -> Option<Raw> {
        let reader = self.reader.as_mut().filter(|_| self.ahead.is_empty())?;
        if self.after_return && reader.fill_buf().ok()?.starts_with(b"\n") {
            reader.consume(1);
        }
        self.after_return = false;
        let chunk = reader.fill_buf().ok()?;
        let (bytes, lines) = measure(chunk);
        let taken = chunk[..bytes].to_vec();
        reader.consume(bytes);
        self.count += lines;
        self.at_top &= lines == 0;
        (lines > 0).then_some(Raw { text: taken, count: lines, first_line: self.count + 1 - lines })
    }

    /// Why the stream ended early, once every line before that has been taken.
    pub fn take_error(&mut self) -> Option<ParseError> {
        self.error.take_if(|_| self.ahead.is_empty())
    }

    fn read_line(&mut self) -> Option<Line> {
        // RTF and PDF. Other binary files are recognised by their zero bytes.
        let is_document = |bytes: &[u8]| bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%PDF-");
        match self.fill_bytes() {
            Ok(true) if self.count == 0 && !self.is_dialogue && is_document(&self.bytes) => {
                self.error = Some(messages::is_a_document().into());
            }
            Ok(true) => {
                self.count += 1;
                return Some(Line::decode(self.count, &self.bytes));
            }
            Ok(false) => {}
            Err(cause) => self.error = Some(ParseError::at(&Line::new(self.count + 1, ""), 0..0, cause)),
        }
        self.reader = None;
        None
    }

    /// Reads the next line into `self.bytes`, and says whether there was one.
    fn fill_bytes(&mut self) -> Result<bool, Text> {
        self.bytes.clear();
        let Some(reader) = &mut self.reader else { return Ok(false) };
        loop {
            let chunk = reader.fill_buf().map_err(|error| messages::unreadable(&error))?;
            if chunk.is_empty() {
                return Ok(!self.bytes.is_empty());
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                reader.consume(1);
                continue;
            }
            let length = memchr::memchr3(b'\n', b'\r', 0, chunk).unwrap_or(chunk.len());
            let end = chunk.get(length).copied();
            self.bytes.extend_from_slice(&chunk[..length]);
            reader.consume(length + usize::from(end.is_some()));
            self.after_return = end == Some(b'\r');
            if self.is_dialogue {
                self.bytes.truncate(LONGEST_LINE);
            }
            match end {
                Some(0) if self.is_dialogue => {}
                _ if self.bytes.len() > LONGEST_LINE => return Err(messages::line_too_long(LONGEST_LINE >> 20)),
                Some(0) => return Err(messages::not_text()),
                Some(_) => return Ok(true),
                None => {}
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        self.ahead.pop_front().or_else(|| self.read_line())
    }
}
