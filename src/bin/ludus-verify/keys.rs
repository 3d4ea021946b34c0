//! The keys of the certificate's position.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::error::{Result, quote, require, unreadable};
use crate::game::Player;
use crate::reader::number;

/// A game takes out the keys that it knows, so any that are left are unknown.
pub struct Keys {
    values: BTreeMap<String, String>,
    /// Who `to-move` names.
    pub to_move: Option<Player>,
    /// Whether a set-up has replaced the opening.
    pub is_set_up: bool,
}

impl Keys {
    pub fn parse(position: &str) -> Result<Keys> {
        let mut values = BTreeMap::new();
        for part in position.split(';') {
            let (key, value) = part.split_once(':').ok_or_else(|| unreadable(format!("{} has no key", quote(part))))?;
            if values.insert(key.trim().to_string(), value.trim().to_string()).is_some() {
                return Err(unreadable(format!("the key {} is given twice", quote(key.trim()))));
            }
        }
        Ok(Keys { values, to_move: None, is_set_up: false })
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.values.remove(key)
    }

    /// Takes a key that makes the position a set-up, which then needs `to-move`.
    pub fn take_set_up(&mut self, key: &str) -> Option<String> {
        self.is_set_up |= self.values.contains_key(key);
        self.take(key)
    }

    /// Who moves before any of `moves` is played.
    pub fn mover(&self) -> Player {
        self.to_move.unwrap_or(0)
    }

    /// Takes a key whose value is one of some words. The first is the default.
    pub fn choice(&mut self, key: &str, words: &[&'static str]) -> Result<&'static str> {
        let Some(value) = self.take(key) else { return Ok(words[0]) };
        let word = words.iter().copied().find(|&word| word == value);
        word.ok_or_else(|| unreadable(format!("`{key}` is {}, not {}", words.join(" or "), quote(&value))))
    }

    /// Takes a key that is `on` or, by default, `off`.
    pub fn switch(&mut self, key: &str) -> Result<bool> {
        Ok(self.choice(key, &["off", "on"])? == "on")
    }

    pub fn number(&mut self, key: &str, default: i32, limits: RangeInclusive<i32>) -> Result<i32> {
        self.take(key).map_or(Ok(default), |value| within(key, &value, &limits))
    }

    /// Takes `size`, as N or WxH.
    pub fn size(&mut self, default: (i32, i32), limits: RangeInclusive<i32>) -> Result<(i32, i32)> {
        let Some(size) = self.take("size") else { return Ok(default) };
        let (width, height) = size.split_once('x').unwrap_or((&size, &size));
        Ok((within("size", width, &limits)?, within("size", height, &limits)?))
    }

    /// Takes a key that holds two counts.
    pub fn two_numbers(&mut self, key: &str, most: i32) -> Result<Option<[i32; 2]>> {
        let Some(value) = self.take_set_up(key) else { return Ok(None) };
        let words: Vec<&str> = value.split_ascii_whitespace().collect();
        require(words.len() == 2, &format!("`{key}` takes two numbers"))?;
        Ok(Some([within(key, words[0], &(0..=most))?, within(key, words[1], &(0..=most))?]))
    }

    /// Refuses any key that has not been taken.
    pub fn finish(&self) -> Result<()> {
        self.values.keys().next().map_or(Ok(()), |key| Err(unreadable(format!("unknown key {}", quote(key)))))
    }
}

fn within(key: &str, word: &str, limits: &RangeInclusive<i32>) -> Result<i32> {
    let value = number(word)?;
    require(limits.contains(&value), &format!("`{key}` goes from {} to {}", limits.start(), limits.end()))?;
    Ok(value)
}
