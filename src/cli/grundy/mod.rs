//! `ludus grundy`: the Grundy value of a position, or of every heap up to some size.

mod messages;
mod sequence;

use std::ffi::OsString;
use std::path::Path;

use clap::Args;

use super::batch::Task;
use super::checkpoint;
use super::exit::Exit;
use super::help::localised;
use super::inputs::Source;
use super::reply::{Item, Reply};
use super::session::Session;
use super::solve::Solve;
use crate::catalog;
use crate::notation::{Field, Keys, Line, ParseError};
use crate::ops::Options;
use crate::ops::grundy::{self, Rule, read_rule};
use crate::position::{Entry, Position};
use crate::search::Focus;
use crate::text::Text;
use crate::value::Goal;

#[derive(Args)]
#[command(after_help = localised(messages::examples()))]
#[command(mut_arg("words", |words| words.value_name("GAME|RULE|HEAP|INPUT").help(localised(messages::words()))))]
pub struct Arguments {
    #[arg(long, value_name = "N", help = localised(messages::up_to()))]
    up_to: Option<u32>,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, Arguments { up_to, mut source }: Arguments) -> Result<Exit, Text> {
    grundy::check_engine(&session.options, up_to.is_some())?;
    let (game, rule) = name_the_game(&mut source.words)?;
    if let Some(largest) = up_to {
        let is_alone = source.words.len() == 1 && source.in_place.is_empty() && source.set.is_empty();
        return match game {
            Some("nim") if is_alone && source.moves.is_none() && source.size.is_none() => {
                sequence::print(session, &rule.unwrap_or(Rule::Nim), largest.into())
            }
            _ => Err(messages::up_to_takes_a_rule()),
        };
    }
    let rule = rule.map(|rule| Field::of_option("rule", &rule.to_string()));
    let after_game = source.words.len().min(1);
    let numbers: Vec<String> =
        source.words.extract_if(after_game.., |word| is_numbers(word)).flat_map(OsString::into_string).collect();
    match game {
        _ if numbers.is_empty() => {}
        _ if source.words.len() > 1 || !source.in_place.is_empty() => return Err(messages::numbers_or_positions()),
        Some("nim") => source.set.push(("heaps".to_owned(), numbers.join(" "))),
        Some("sprouts") => source.in_place.extend(numbers.iter().map(|spots| format!("spots: {spots}"))),
        _ => return Err(messages::takes_no_numbers()),
    }
    let mut inputs = source.open()?;
    inputs.overrides.extend(rule);
    let task =
        Grundy(Solve { focus: Focus::BestMove, options: Options { goal: Some(Goal::Exact), ..session.options } });
    Ok(checkpoint::run_batch(session, inputs, &task, Some("grundy".to_owned()))?.exit())
}

/// Leaves the game's name as the first word, where that word tells the game: a heap rule or a heap means Nim.
fn name_the_game(words: &mut Vec<OsString>) -> Result<(Option<&'static str>, Option<Rule>), Text> {
    let Some(first) = words.first().map(|word| word.to_string_lossy().into_owned()) else { return Ok((None, None)) };
    if let Ok(entry) = catalog::find(&first) {
        return grundy::check_game(entry).map(|()| (Some(entry.name), None));
    }
    if first.bytes().all(|byte| byte.is_ascii_digit()) {
        words.insert(0, "nim".into());
        return Ok((Some("nim"), None));
    }
    match read_rule(Line::new(0, &first).word().trim()) {
        Ok(rule) => {
            words[0] = "nim".into();
            Ok((Some("nim"), Some(rule)))
        }
        Err(_) if first == "subtract" => Err(messages::quote_the_rule()),
        Err(_) if first == "-" || first.contains('/') || Path::new(&first).exists() => Ok((None, None)),
        Err(error) => Err(error.cause),
    }
}

fn is_numbers(word: &OsString) -> bool {
    let is_part_of_a_list = |byte: &u8| byte.is_ascii_digit() || b", ".contains(byte);
    !word.is_empty() && word.as_encoded_bytes().iter().all(is_part_of_a_list)
}

struct Grundy(Solve);

impl Task for Grundy {
    fn read(&self, _: &Item, entry: &'static Entry, keys: Keys) -> Result<Position, ParseError> {
        grundy::read(entry, keys)
    }

    fn answer(&self, item: &Item, position: &Position) -> Result<Reply, ParseError> {
        self.0.answer(item, position)
    }
}
