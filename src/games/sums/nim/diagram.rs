//! Reading heaps that are drawn, as rows or as columns.

use super::messages;
use crate::notation::{Field, ParseError, Word};

/// What a counter may be drawn as.
const COUNTERS: &str = "o|OxX*I●○•";

/// A heap a row, as counters, as a number, or as both. A row of numbers alone is so many heaps.
pub fn read(field: &Field) -> Result<Vec<u64>, ParseError> {
    if let Some(sizes) = read_columns(field)? {
        return Ok(sizes);
    }
    let rows = field.rows().flat_map(|row| row.split(|symbol| symbol == '/')).filter(|row| !row.text.trim().is_empty());
    // Beside rows of counters that have no labels of their own, a row of numbers labels columns.
    let is_drawn = field.rows().any(|row| row.text.contains(|symbol| COUNTERS.contains(symbol)))
        && !field.rows().any(|row| row.text.contains(':'));
    let lists_numbers = |row: &Word| numbers_in(*row).nth(1).is_some() && numbers_in(*row).all(is_number);
    if let Some(labels) = field.rows().find(|row| is_drawn && lists_numbers(row)) {
        return Err(labels.trim().error(messages::columns_mislabelled()));
    }
    let heaps_of_row = |row| if numbers_in(row).all(is_number) { numbers_in(row).collect() } else { vec![row] };
    let sizes: Vec<u64> = rows.flat_map(heaps_of_row).zip(1..).map(read_heap).collect::<Result<_, _>>()?;
    if sizes.is_empty() { Err(field.error(messages::no_heaps())) } else { Ok(sizes) }
}

fn is_number(word: Word) -> bool {
    word.text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The items of a list, which may be in brackets, as in `(3, 4, 5)`.
pub fn numbers_in(row: Word) -> impl Iterator<Item = Word> {
    row.part(row.text.trim().trim_start_matches(['(', '[', '{']).trim_end_matches([')', ']', '}'])).words()
}

fn read_heap((row, place): (Word, u64)) -> Result<u64, ParseError> {
    let Some((label, heap)) = row.split_once(':') else { return read_counters(row) };
    let size = read_counters(heap)?;
    // Moves name a heap by its place, so a label that gives it another would mislead.
    match label.words().last().and_then(|number| number.text.parse::<u64>().ok()) {
        Some(number) if number != place && number != size => Err(label.trim().error(messages::heap_misnumbered(place))),
        _ => Ok(size),
    }
}

fn read_counters(row: Word) -> Result<u64, ParseError> {
    let rest = row.text.trim_start_matches(|symbol: char| symbol.is_whitespace() || COUNTERS.contains(symbol));
    let drawn = row.text[..row.text.len() - rest.len()].chars().filter(|symbol| !symbol.is_whitespace()).count() as u64;
    if rest.is_empty() {
        return Ok(drawn);
    }
    let number = row.part(rest.trim_end().trim_matches(['(', ')']));
    if !is_number(number) {
        return Err(number.error(messages::row_expected(&number.quoted())));
    }
    match number.number(0..=u64::MAX)? {
        size if drawn == 0 || drawn == size => Ok(size),
        size => Err(number.error(messages::counters_differ(drawn, size))),
    }
}

/// Counters that stand on one another are columns if numbers below, a floor or a gap in a row shows that.
fn read_columns(field: &Field) -> Result<Option<Vec<u64>>, ParseError> {
    const TALLEST: usize = 100;
    const WIDEST: usize = 1_000;
    let is_floor = |row: &Word| row.text.chars().all(|symbol| "-_─= ".contains(symbol));
    let (floors, rows): (Vec<Word>, Vec<Word>) = field.rows().take(TALLEST + 1).partition(is_floor);
    let is_drawn = |symbol: char| symbol.is_whitespace() || symbol.is_ascii_digit() || COUNTERS.contains(symbol);
    let is_plain = |row: &Word| row.text.len() <= WIDEST && row.text.chars().all(is_drawn);
    let counters = |row: &Word| {
        row.chars().filter(|(symbol, _)| COUNTERS.contains(*symbol)).map(|(_, counter)| counter.column()).collect()
    };
    if rows.len() + floors.len() > TALLEST || !rows.iter().all(is_plain) {
        return Ok(None);
    }
    let mut levels: Vec<Vec<usize>> =
        rows.iter().map(counters).filter(|level: &Vec<usize>| !level.is_empty()).collect();
    let stands =
        |levels: &[Vec<usize>]| levels.windows(2).all(|pair| pair[0].iter().all(|column| pair[1].contains(column)));
    // Columns may hang from their numbers.
    if !stands(&levels) && rows[0].words().all(is_number) && rows[0].words().count() > 1 {
        levels.reverse();
    }
    let Some(lowest) = levels.last().filter(|_| stands(&levels)) else { return Ok(None) };
    let height = |column| levels.iter().filter(|level| level.contains(column)).count() as u64;
    let sizes: Vec<u64> = lowest.iter().map(height).collect();
    let (last, upper) = rows.split_last().expect("a row has counters");
    let has_labels = |row: &Word| lowest.len() > 1 && row.words().all(is_number) && row.words().count() == lowest.len();
    let has_gap = |level: &Vec<usize>| !lowest.windows(level.len()).any(|run| run == level);
    let leans_right = levels.iter().all(|level| level.last() == lowest.last()) && levels[0][0] != lowest[0];
    if !(has_labels(last) || has_labels(&rows[0]) || !floors.is_empty() || leans_right || levels.iter().any(has_gap)) {
        let is_tall = levels.len() > lowest.len() && !rows.iter().any(|row| row.words().any(is_number));
        return if is_tall { Err(field.error(messages::rows_or_columns())) } else { Ok(None) };
    }
    for lines in [upper, &[*last]] {
        let words = lines.iter().flat_map(|row| row.split(|symbol| !symbol.is_ascii_digit()));
        let mut labels: Vec<Word> = words.filter(|word| !word.text.is_empty()).collect();
        labels.sort_by_cached_key(|label| label.column());
        let numbers = || labels.iter().map(|label| label.text.parse().unwrap_or(0));
        if !labels.is_empty() && !numbers().eq(sizes.iter().copied()) && !numbers().eq(1..=sizes.len() as u64) {
            return Err(labels[0].error(messages::columns_mislabelled()));
        }
    }
    Ok(Some(sizes))
}
