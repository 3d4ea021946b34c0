//! One line of JSON, put together field by field.

use serde_json::{Map, Value};

use crate::render::page::acts_on_a_terminal;

/// Its fields keep their order. Each is written as it is added, since a tree of values takes twenty times the memory.
#[derive(Default)]
pub struct Object(Vec<(String, String)>);

/// The fields of a `json!({...})`.
pub fn object(fields: Value) -> Object {
    let mut object = Object::default();
    object.extend(if let Value::Object(fields) = fields { fields } else { Map::new() });
    object
}

impl Object {
    pub fn insert(&mut self, name: &str, value: impl Into<Value>) {
        self.set(name.to_owned(), value.into().to_string());
    }

    pub fn insert_list(&mut self, name: &str, items: impl Iterator<Item = Self>) {
        let mut list = "[".to_owned();
        for (index, item) in items.enumerate() {
            list.extend((index > 0).then_some(','));
            item.write(&mut list);
        }
        self.set(name.to_owned(), list + "]");
    }

    /// With the fields of `other` after its own, or in the place of those with the same names.
    pub fn and(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(name, value)| self.set(name, value));
        self
    }

    fn set(&mut self, name: String, value: String) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some(field) => field.1 = value,
            None => self.0.push((name, value)),
        }
    }

    /// Names are ours, and need no escapes.
    fn write(&self, text: &mut String) {
        text.push('{');
        for (index, (name, value)) in self.0.iter().enumerate() {
            text.extend([if index > 0 { ",\"" } else { "\"" }, name, "\":", value]);
        }
        text.push('}');
    }

    /// With no line end. JSON lets DEL, the C1 controls and Unicode's line breaks and reorderings stand raw, but
    /// they act on a terminal or split a line, so they are escaped too.
    pub fn line(&self) -> String {
        let mut text = String::with_capacity(self.0.iter().map(|(name, value)| name.len() + value.len() + 6).sum());
        self.write(&mut text);
        // The first bytes of those characters.
        if memchr::memchr3(0x7F, 0xC2, 0xE2, text.as_bytes()).is_none() {
            return text;
        }
        text.chars().fold(String::with_capacity(text.len()), |mut line, symbol| {
            if acts_on_a_terminal(symbol) || matches!(symbol, '\u{2028}' | '\u{2029}') {
                line += &format!("\\u{:04x}", u32::from(symbol));
            } else {
                line.push(symbol);
            }
            line
        })
    }
}

impl Extend<(String, Value)> for Object {
    fn extend<I: IntoIterator<Item = (String, Value)>>(&mut self, fields: I) {
        fields.into_iter().for_each(|(name, value)| self.set(name, value.to_string()));
    }
}
