//! From keys to a pie.

use super::construct::possible_pieces;
use super::cut::Cut;
use super::decimal::Decimal;
use super::{Pie, messages};
use crate::notation::{Field, Keys, ParseError, Word};

pub const MOST_CUTS: u64 = 1000;
const USUAL_CUTS: u64 = 4;

pub fn pie(keys: &Keys) -> Result<Pie, ParseError> {
    // People list the cuts under `cuts:` too.
    let (lists, count): (Vec<&Field>, Vec<&Field>) =
        keys.all("cuts").partition(|field| field.words().nth(1).is_some() && !field.text().contains(':'));
    let count = count.first().map(|field| field.value()?.number(0..=MOST_CUTS)).transpose()?;
    let fields: Vec<&Field> = lists.into_iter().chain(keys.all("cut")).collect();
    if fields.is_empty() {
        let cuts = count.unwrap_or(USUAL_CUTS);
        let pieces = keys.number("pieces", 0..=u64::MAX)?.unwrap_or(*possible_pieces(cuts).end());
        return Ok(Pie::Uncut { cuts, pieces });
    }
    if let Some(empty) = fields.iter().find(|field| field.rows().next().is_none()) {
        return Err(empty.error(messages::four_numbers_expected(0)));
    }
    let lines = || fields.iter().flat_map(|field| field.rows()).map(Word::trim);
    if let Some(extra) = lines().nth(MOST_CUTS as usize) {
        return Err(extra.error(messages::too_many_cuts(MOST_CUTS)));
    }
    let cuts = lines().map(cut).collect::<Result<Vec<Cut>, ParseError>>()?;
    if let Some(field) = keys.get("cuts").filter(|_| count.is_some_and(|count| count != cuts.len() as u64)) {
        return Err(field.error(messages::cuts_miscounted(cuts.len())));
    }
    keys.get("pieces").map_or(Ok(Pie::Cut(cuts)), |field| Err(field.error(messages::pieces_beside_cuts())))
}

fn cut(value: Word) -> Result<Cut, ParseError> {
    let numbers = numbers(value);
    let read = |word: &Word| {
        Decimal::parse(&word.folded())
            .ok_or_else(|| word.error(messages::not_a_decimal(&word.quoted(), Decimal::LONGEST)))
    };
    let points = numbers.iter().take(5).map(read).collect::<Result<Vec<_>, _>>()?;
    let points = points.try_into().map_err(|_| value.error(messages::four_numbers_expected(numbers.len())))?;
    Cut::through(points).ok_or_else(|| value.error(messages::points_coincide()))
}

/// A comma separates numbers in a whole list or in both points. Anywhere else it is a decimal comma.
fn numbers(value: Word<'_>) -> Vec<Word<'_>> {
    let is_number = |part: &Word| !matches!(&*part.folded(), "" | "from" | "to" | "de" | "a" | "ate" | "->" | "→");
    let parts = value.split(|symbol| symbol.is_whitespace() || "()[];".contains(symbol));
    let spaced: Vec<Word> = parts.map(|part| part.part(part.text.trim_matches(','))).filter(is_number).collect();
    let commas_separate = spaced.iter().all(|part| part.words().count() * spaced.len() == 4);
    if commas_separate { spaced.into_iter().flat_map(Word::words).collect() } else { spaced }
}
