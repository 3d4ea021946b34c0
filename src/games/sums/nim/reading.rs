//! Reading and writing heap rules, and reading heaps.

use std::fmt::{self, Display};

use super::notation::PLAYERS;
use super::rules::{Heaps, Nim};
use super::takes::{Rule, Takes};
use super::{diagram, messages};
use crate::notation::{Field, Keys, ParseError, Word, closest};

pub const OPENING: [u64; 4] = [9, 7, 5, 3];

const MOST_HEAPS: usize = 10_000;

/// The most digits in an octal code, and the most numbers after `subtract`.
const MOST_TAKES: usize = 10_000;

/// The rules that have a name, with their octal codes.
const NAMED: [(&str, &str); 5] = [
    ("kayles", "0.77"),
    ("dawsons-chess", "0.137"),
    ("dawsons-kayles", "0.07"),
    ("treblecross", "0.007"),
    ("officers", "0.6"),
];

pub fn read(keys: &Keys) -> Result<(Nim, Heaps), ParseError> {
    let rule = keys.value("rule")?.map_or(Ok(Rule::Nim), read_rule)?;
    let misere = keys.switch("misere")?.unwrap_or(false);
    let sizes = match (keys.get("heaps"), keys.get("board")) {
        (Some(_), Some(board)) => return Err(board.error(messages::heaps_given_twice())),
        (Some(heaps), None) if heaps.rows().flat_map(diagram::numbers_in).next().is_none() => {
            return Err(heaps.error(messages::no_heaps()));
        }
        (Some(heaps), None) => read_sizes(heaps)?,
        (None, Some(board)) => diagram::read(board)?,
        (None, None) => OPENING.to_vec(),
    };
    if let Some(field) = keys.get("heaps").or(keys.get("board")).filter(|_| sizes.len() > MOST_HEAPS) {
        return Err(field.error(messages::too_many_heaps(MOST_HEAPS)));
    }
    Ok((Nim { rule, misere }, Heaps { sizes, mover: keys.named_mover(PLAYERS)?.unwrap_or_default() }))
}

/// `1,000` is not the heaps 1 and 0.
fn read_sizes(heaps: &Field) -> Result<Vec<u64>, ParseError> {
    let is_grouped = |word: &Word| word.text.split(',').skip(1).any(|group| group.len() == 3 && group.starts_with('0'));
    if let Some(word) = heaps.rows().flat_map(|row| row.split(char::is_whitespace)).find(is_grouped) {
        return Err(word.error(messages::digits_grouped(&word.quoted())));
    }
    let sizes = heaps.rows().flat_map(diagram::numbers_in).filter(|word| !word.is_and());
    sizes.take(MOST_HEAPS + 1).map(|word| word.number(0..=u64::MAX)).collect()
}

pub fn read_rule(word: Word) -> Result<Rule, ParseError> {
    let mut words = word.words();
    if words.next().is_some_and(|first| matches!(&*first.folded(), "subtract" | "subtrair")) {
        let counts: Vec<u64> = words.map(|count| count.number(1..=u64::MAX)).collect::<Result<_, _>>()?;
        return match counts.len() {
            1..=MOST_TAKES => Ok(Rule::Limited(Takes::subtraction(counts))),
            _ => Err(word.error(messages::subtract_needs_numbers(MOST_TAKES))),
        };
    }
    if word.text.starts_with(|symbol: char| symbol.is_ascii_digit() || symbol == '.') {
        return read_code(word).map(Rule::Limited);
    }
    let name = word.folded().replace(['\'', '’'], "").replace([' ', '_'], "-");
    match (&*name, NAMED.iter().find(|(known, _)| *known == name)) {
        (_, Some((_, code))) => Ok(Rule::Limited(octal(code))),
        ("nim", _) => Ok(Rule::Nim),
        ("grundy" | "grundys-game", _) => Ok(Rule::Limited(Takes::grundys_game())),
        _ => {
            let names = || ["nim", "grundy"].into_iter().chain(NAMED.map(|(name, _)| name));
            Err(word.error(match closest(&name, names().chain(["subtract"])) {
                Some(meant) => messages::unknown_rule_like(&word.quoted(), meant),
                None => messages::unknown_rule(&word.quoted(), &names().collect::<Vec<_>>().join(", ")),
            }))
        }
    }
}

/// `0.77`, `.77` or, with a decimal comma, `0,77`. A 4 before the point allows a split that takes nothing.
fn read_code(word: Word) -> Result<Takes, ParseError> {
    let parts = word.split_once('.').or(word.split_once(','));
    let parts = parts.filter(|(whole, digits)| ["", "0", "4"].contains(&whole.text) && !digits.text.is_empty());
    let (whole, digits) = parts.ok_or_else(|| word.error(messages::code_expected(&word.quoted())))?;
    if let Some((_, stray)) = digits.chars().find(|(digit, _)| !digit.is_digit(8)) {
        return Err(stray.error(messages::octal_digit_expected(&stray.quoted())));
    }
    if digits.text.len() > MOST_TAKES {
        return Err(word.error(messages::code_too_long(MOST_TAKES)));
    }
    Ok(octal(&format!("{:0>1}.{}", whole.text, digits.text)))
}

/// From a well-formed code such as `0.77`.
pub fn octal(code: &str) -> Takes {
    Takes::octal(code.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0'))
}

/// As `rule:` reads it: by name where it has one.
impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self::Limited(takes) = self else { return f.write_str("nim") };
        if let Some((name, _)) = NAMED.iter().find(|(_, code)| octal(code) == *takes) {
            f.write_str(name)
        } else if !takes.is_octal() {
            f.write_str("grundy")
        } else if takes.is_subtraction() && takes.largest() > 0 {
            f.write_str("subtract")?;
            takes.counts().try_for_each(|count| write!(f, " {count}"))
        } else {
            write!(f, "{}.", takes.digit(0))?;
            (1..=takes.largest().max(1)).try_for_each(|count| write!(f, "{}", takes.digit(count)))
        }
    }
}
