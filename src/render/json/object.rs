//! One line of JSON, put together field by field.

use std::borrow::Cow;

use serde_json::{Map, Value};

use crate::render::page::acts_on_a_terminal;

/// Its fields keep their order. Each is written as it is added, since a tree of values takes twenty times the memory.
#[derive(Default)]
pub struct Object(Vec<(Cow<'static, str>, String)>);

/// The fields of a `json!({...})`.
pub fn object(fields: Value) -> Object {
    let mut object = Object::default();
    object.extend(if let Value::Object(fields) = fields { fields } else { Map::new() });
    object
}

impl Object {
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.set(name.into(), written(&value.into()));
        self
    }

    pub fn with_list(mut self, name: &'static str, items: impl Iterator<Item = Self>) -> Self {
        let mut list = "[".to_owned();
        for (index, item) in items.enumerate() {
            list.extend((index > 0).then_some(','));
            item.write(&mut list);
        }
        self.set(name.into(), list + "]");
        self
    }

    pub fn with_object(mut self, name: &'static str, object: &Self) -> Self {
        let mut text = String::with_capacity(object.length());
        object.write(&mut text);
        self.set(name.into(), text);
        self
    }

    /// With the fields that a game adds of its own.
    pub fn with_extra(mut self, extra: &Map<String, Value>) -> Self {
        self.extend(extra.clone());
        self
    }

    /// With the fields of `other` after its own, or in the place of those with the same names.
    pub fn and(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(name, value)| self.set(name, value));
        self
    }

    fn set(&mut self, name: Cow<'static, str>, value: String) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some(field) => field.1 = value,
            None => self.0.push((name, value)),
        }
    }

    /// At least that of its text.
    fn length(&self) -> usize {
        self.0.iter().map(|(name, value)| name.len() + value.len() + 6).sum()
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
        let mut text = String::with_capacity(self.length());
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

fn written(value: &Value) -> String {
    serde_json::to_string(value).expect("a value's keys are strings")
}

impl Extend<(String, Value)> for Object {
    fn extend<I: IntoIterator<Item = (String, Value)>>(&mut self, fields: I) {
        fields.into_iter().for_each(|(name, value)| self.set(name.into(), written(&value)));
    }
}
