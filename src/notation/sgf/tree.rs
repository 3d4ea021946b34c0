//! The syntax of a game tree. The reader keeps a count of depth and no stack, so no nesting is too deep for it.

use super::{Property, charset};
use crate::notation::messages::{after_the_end, rest_not_read, sgf_too_long, sgf_unclosed, sgf_unexpected};
use crate::notation::{Line, Lines, OwnedWord, ParseError, Word};

const MOST_VALUES: usize = 100_000;
const LONGEST_VALUE: usize = 400;
/// How far into a record its `CA` is looked for.
const ROOT_LINES: usize = 64;

/// The properties of the first branch of the tree that the next line opens.
pub fn read(lines: &mut Lines) -> Result<Vec<Property>, ParseError> {
    let (mut reader, mut encoding, mut early, mut last) = (Reader::default(), None, Vec::new(), None);
    while let Some(mut line) = lines.next_if(|line| reader.value.is_some() || !line.is_separator()) {
        if let Some(encoding) = encoding {
            line = charset::decode(line, encoding);
        } else if early.len() < ROOT_LINES {
            encoding = charset::named_in(&line).next().map(|(_, encoding)| encoding);
            early.push(line.clone());
            if encoding.is_some() {
                early.drain(..).rev().for_each(|line| lines.put_back(line));
                reader = Reader::default();
                continue;
            }
        }
        reader.error = reader.error.or_else(|| charset::ambiguity(&line));
        if let Some(end) = reader.read_line(&line, 0) {
            let (starts, rest) = (starts_of_trees(&line, end), line.word().slice(end..line.text.len()).trim());
            // Each tree that follows on this line is put back as a line of its own.
            let mut until = line.text.len();
            for &start in starts.iter().rev() {
                lines.put_back(line.part(start..std::mem::replace(&mut until, start)));
            }
            let stray = (starts.is_empty() && rest.text.contains('[')).then(|| rest.error(after_the_end()));
            return reader.error.or(stray).map_or(Ok(reader.properties), Err);
        }
        if let Some(error) = reader.error.take_if(|_| reader.values_past_limit > MOST_VALUES) {
            lines.abandon();
            return Err(ParseError { cause: rest_not_read(&error.cause), ..error });
        }
        last = Some(line);
    }
    let unclosed = last.map(|line| ParseError::at(&line, line.text.len()..line.text.len(), sgf_unclosed()));
    Err(reader.error.or(unclosed).unwrap_or_else(|| sgf_unclosed().into()))
}

/// Where each game tree starts that follows another on this line, which ended at `end`.
fn starts_of_trees(line: &Line, end: usize) -> Vec<usize> {
    let opens = |at: &usize| line.text[*at..].trim_start().starts_with('(');
    let next = |&at: &usize| Reader { past_main_line: true, ..Reader::default() }.read_line(line, at).filter(opens);
    std::iter::successors(Some(end).filter(opens), next).collect()
}

#[derive(Default)]
struct Reader {
    properties: Vec<Property>,
    error: Option<ParseError>,
    values_past_limit: usize,
    depth: usize,
    name: String,
    /// The name has had a value, so the next letter starts another.
    name_used: bool,
    /// The place of the value that is open, and its text so far.
    value: Option<(OwnedWord, String)>,
    escaped: bool,
    past_main_line: bool,
}

impl Reader {
    /// Returns where the game tree ends, if on this line.
    fn read_line(&mut self, line: &Line, from: usize) -> Option<usize> {
        for (at, symbol) in line.text[from..].char_indices().map(|(at, symbol)| (from + at, symbol)) {
            let here = Word::within(line, at..at + symbol.len_utf8());
            if self.value.is_some() {
                self.read_in_value(symbol);
            } else if symbol == '[' {
                if self.name.is_empty() {
                    self.refuse(here);
                }
                let length = line.text[at + 1..].find(']').unwrap_or(line.text.len() - at - 1);
                let place = Word::within(line, at + 1..at + 1 + length).trim();
                (self.value, self.name_used) = (Some((place.into(), String::new())), true);
            } else if self.read_structure(symbol, here) {
                return Some(at + 1);
            }
        }
        // A line break in a value is a space, unless it is escaped.
        if !std::mem::take(&mut self.escaped) {
            self.read_in_value(' ');
        }
        None
    }

    fn read_in_value(&mut self, symbol: char) {
        let Some((_, text)) = &mut self.value else { return };
        match (std::mem::take(&mut self.escaped), symbol) {
            (false, '\\') => self.escaped = true,
            (false, ']') => self.close_value(),
            _ if text.len() >= LONGEST_VALUE || text.is_empty() && symbol.is_whitespace() => {}
            _ => text.push(symbol),
        }
    }

    fn close_value(&mut self) {
        let Some((place, text)) = self.value.take() else { return };
        if self.properties.len() == MOST_VALUES {
            self.values_past_limit += 1;
            self.error.get_or_insert_with(|| place.word().error(sgf_too_long(MOST_VALUES)));
        } else if !self.past_main_line {
            // Early SGF spells names out, as in `AddBlack`.
            let name =
                if self.name.len() > 2 { self.name.replace(char::is_lowercase, "") } else { self.name.to_uppercase() };
            self.properties.push(Property { name, value: OwnedWord::translating(place.word(), text.trim_end()) });
        }
    }

    /// Whether the game tree ends here.
    fn read_structure(&mut self, symbol: char, here: Word) -> bool {
        if symbol.is_whitespace() {
            return false;
        }
        if std::mem::take(&mut self.name_used) {
            self.name.clear();
        }
        match symbol {
            'A'..='Z' | 'a'..='z' if self.name.len() < 32 => self.name.push(symbol),
            ';' | '(' | ')' if self.name.is_empty() => {}
            _ => self.refuse(here),
        }
        match symbol {
            '(' => self.depth += 1,
            ')' => (self.depth, self.past_main_line) = (self.depth.saturating_sub(1), true),
            _ => {}
        }
        self.depth == 0
    }

    fn refuse(&mut self, word: Word) {
        self.error.get_or_insert_with(|| word.error(sgf_unexpected(&word.quoted())));
    }
}
