//! `--level`, in either language.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

use super::help::{language, localised};
use crate::notation::{Line, in_portuguese};
use crate::report::Level;
use crate::text::{Lang, Text};

pub fn level_named(name: &str) -> Result<Level, Text> {
    Line::new(0, name).word().choice(&Level::ALL.map(|level| (level.name(), level))).map_err(|error| error.cause)
}

#[derive(Clone)]
pub struct LevelParser;

impl TypedValueParser for LevelParser {
    type Value = Level;

    fn parse_ref(&self, command: &Command, argument: Option<&Arg>, value: &OsStr) -> Result<Level, clap::Error> {
        (|name: &str| level_named(name).map_err(localised)).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let name = |level: Level| if language() == Lang::Pt { in_portuguese(level.name()) } else { level.name() };
        Some(Box::new(Level::ALL.into_iter().map(name).map(PossibleValue::new)))
    }
}
