//! The dialects of SGF for Hex and Y, each put into today's before it is interpreted.

use super::super::notation::SGF_NUMBER;
use super::{SIDES, game_name, messages};
use crate::board::Shape;
use crate::notation::sgf::{Format, MainLine, Property};
use crate::notation::{Keys, Lines, OwnedWord, ParseError};

/// Reads the next game tree, if one starts here.
pub fn read(shape: Shape, lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    Some(MainLine::read(lines)?.and_then(|mut record| {
        check_game(shape, &record)?;
        let is_golems = is_little_golems(&record);
        if is_golems {
            record.properties.iter_mut().for_each(exchange_colours);
        }
        settle_swap(&mut record, is_golems);
        Format { number: SGF_NUMBER, shape, sides: SIDES, usual_size: "11" }.interpret(&record)
    }))
}

/// Little Golem gives no `GM`, but its tournaments are named like `hex.ch.12.1.1` or `go19.mc.2010.1`.
fn check_game(shape: Shape, record: &MainLine) -> Result<(), ParseError> {
    const GOLEMS: [&str; 9] = ["hex", "go", "go9", "go13", "go19", "twixt", "havannah", "connect6", "reversi"];
    let game = game_name(shape);
    let is_other = |event: &str| event.split_once('.').is_some_and(|(name, _)| name != game && GOLEMS.contains(&name));
    if let Some(event) = record.value("EV").filter(|event| record.value("GM").is_none() && is_other(event.text)) {
        return Err(event.error(messages::not_this_game(&event.quoted(), game)));
    }
    match record.setting("RU")? {
        Some(rules) if ![game, "standard", "normal", "swap"].contains(&&*rules.folded()) => {
            Err(rules.error(messages::other_rules(&rules.quoted())))
        }
        _ => Ok(()),
    }
}

/// It names no game and no program, sets nothing up, and opens with a `W` on a point of two letters.
fn is_little_golems(record: &MainLine) -> bool {
    let first = record.properties.iter().find(|property| matches!(&*property.name, "B" | "W" | "AB" | "AW" | "PL"));
    let is_lettered = |point: &str| point.len() == 2 && point.bytes().all(|byte| byte.is_ascii_alphabetic());
    record.value("GM").is_none()
        && record.value("AP").is_none_or(|program| program.folded().contains("golem"))
        && first.is_some_and(|first| first.name == "W" && is_lettered(first.value.word().text))
}

fn exchange_colours(property: &mut Property) {
    let other = match &*property.name {
        "B" => "W",
        "W" => "B",
        "AB" => "AW",
        "AW" => "AB",
        _ => return,
    };
    property.name = other.to_owned();
}

/// Writers differ on what `swap` and `swap-pieces` mean, but after an exchange of seats the same colour moves again.
/// Only in a record that ends at the swap does the writer decide.
fn settle_swap(record: &mut MainLine, is_golems: bool) {
    let is_move = |property: &Property| {
        matches!(&*property.name, "B" | "W") && !matches!(&*property.value.word().folded(), "resign" | "forfeit")
    };
    let is_swap = |property: &Property| matches!(&*property.value.word().folded(), "swap" | "swap-pieces");
    let Some(at) = record.properties.iter().position(|property| is_move(property) && is_swap(property)) else { return };
    let (swap, later) = (&record.properties[at], &record.properties[at + 1..]);
    let next_colour = later.iter().find_map(|property| match &*property.name {
        "PL" => property.value.word().text.get(..1).filter(|letter| "BWbw".contains(letter)),
        name => is_move(property).then_some(name),
    });
    let mirrors = match next_colour {
        Some(colour) => !colour.eq_ignore_ascii_case(&swap.name),
        None => is_golems || swap.value.word().folded() == "swap-pieces" && !is_by_old_writer(record),
    };
    record.properties[at].value =
        OwnedWord::translating(swap.value.word(), if mirrors { "swap-pieces" } else { "swap-sides" });
}

/// HexGui up to 0.9 and an early one that called itself 1.0., and Benzene's tools.
fn is_by_old_writer(record: &MainLine) -> bool {
    let [program, user] = ["AP", "US"].map(|name| record.value(name).map_or("", |value| value.text));
    let minor = program.strip_prefix("HexGui:0.").and_then(|rest| rest.split('.').next()?.parse::<u32>().ok());
    minor.is_some_and(|minor| minor <= 9)
        || program == "HexGui:1.0."
        || program.starts_with("Hex-benzene")
        || user.starts_with("twogtp")
}
