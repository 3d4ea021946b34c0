//! What reports need in order to become JSON.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The JSON fields that only one game has, in the order in which it adds them. They follow the common fields.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Extra(Map<String, Value>);

impl Extra {
    pub fn insert(&mut self, name: &str, value: impl Serialize) {
        self.0.insert(name.to_owned(), serde_json::to_value(value).expect("the keys of a field's maps are strings"));
    }
}

impl Deref for Extra {
    type Target = Map<String, Value>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// In JSON, an integer that a reader with doubles would round is a string.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Integer {
    Number(u64),
    Digits(String),
}

impl Integer {
    pub fn new(number: impl Into<u128>) -> Self {
        match number.into() {
            small if small <= 1 << 53 => Self::Number(small as u64),
            large => Self::Digits(large.to_string()),
        }
    }
}
