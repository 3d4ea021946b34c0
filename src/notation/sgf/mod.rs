//! [SGF](https://www.red-bean.com/sgf/) records. `tree` finds the main line, `charset` its encoding, and `game` the
//! position that it leads to. `writing` goes the other way.

mod charset;
mod game;
mod tree;
mod writing;

pub use game::Format;
pub use writing::{SetUp, escaped};

use super::{Field, Keys, Line, Lines, OwnedWord, ParseError, Word, messages};

/// One value of one property. `AB[a1][b2]` gives two.
pub struct Property {
    pub name: String,
    /// Without its brackets and escapes. A long text keeps only its start.
    pub value: OwnedWord,
}

/// The properties of a record's main line, in order.
pub struct MainLine {
    pub properties: Vec<Property>,
    first_line: Line,
}

impl MainLine {
    /// Reads the next game tree, or returns `None`, taking nothing, if the next line does not open one.
    pub fn read(lines: &mut Lines) -> Option<Result<Self, ParseError>> {
        let first_line = lines.peek(0)?.clone();
        let opening = first_line.text.trim_start().strip_prefix('(')?.trim_start().chars().next();
        let starts_a_node = |line: &Line| line.text.trim_start().starts_with(';');
        (opening == Some(';') || opening.is_none() && lines.peek(1).is_some_and(starts_a_node))
            .then(|| tree::read(lines).map(|properties| Self { properties, first_line }))
    }

    /// The first value of this name that is not empty.
    pub fn value(&self, name: &str) -> Option<Word<'_>> {
        self.values(name).next()
    }

    fn values(&self, name: &str) -> impl Iterator<Item = Word<'_>> {
        let named = self.properties.iter().filter(move |property| property.name == name);
        named.map(|property| property.value.word()).filter(|value| !value.text.is_empty())
    }

    /// A value that the record may repeat, but not change.
    pub fn setting(&self, name: &str) -> Result<Option<Word<'_>>, ParseError> {
        let Some(first) = self.value(name) else { return Ok(None) };
        let other = self.values(name).find(|value| value.text != first.text);
        other.map_or(Ok(Some(first)), |other| Err(other.error(messages::given_twice(name))))
    }

    fn add_remarks(&self, keys: &mut Keys) {
        for (key, name) in [("title", "GN"), ("date", "DT")] {
            let Some(value) = self.value(name) else { continue };
            let label = OwnedWord::translating(value, name);
            keys.fields.push(Field { name: key.into(), label, parts: vec![value.into()] });
        }
        if let (Some(black), Some(white)) = (self.value("PB"), self.value("PW")) {
            keys.add_translated("players", black, format!("{}, {}", black.text, white.text));
        }
    }
}
