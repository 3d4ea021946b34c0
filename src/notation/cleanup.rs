//! What people and their programs add to a file: titles, fences, a spreadsheet's padding, a word processor's signs.

use std::borrow::Cow;

use super::{Line, Word, fold};

/// What a spreadsheet puts between its fields.
pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Whether a line has a word in it, as a title does and a row of cells, labels or moves does not.
pub fn reads_as_prose(line: &str) -> bool {
    words_in(line) > 0
}

/// Whether a line is a title. A row of cells with one word among them is a typing error, and must not be skipped as
/// one.
pub fn reads_as_title(line: &str) -> bool {
    let has_cell =
        || line.split(|symbol: char| symbol.is_whitespace() || DELIMITERS.contains(&symbol)).any(|word| word == ".");
    let starts_late = || !line.split([',', ';']).take(2).any(reads_as_prose) && !line.contains(' ');
    match words_in(line) {
        0 => false,
        1 => !has_cell() && !starts_late(),
        _ => true,
    }
}

/// The first size in a title, as in *Hex 13x13*.
pub fn size_in(title: Word) -> Option<(Word, (usize, usize))> {
    title.split(|symbol| !symbol.is_alphanumeric() && symbol != '×').find_map(|word| {
        let (width, height) = word.text.split_once(['x', 'X', '×'])?;
        Some((word, (width.parse().ok()?, height.parse().ok()?)))
    })
}

/// Whether a line has empty cells side by side, as most diagrams have and no list of moves does.
pub fn shows_cells(line: &Word) -> bool {
    ["..", ". .", "- -", "+ +", "+-"].iter().any(|cells| line.text.contains(cells))
}

/// The number of real words in a line, counted up to two. Labels, cells and `swap` or `pass` are not words.
fn words_in(line: &str) -> usize {
    let is_word = |word: &&str| {
        let is_labels = "abcdefghijklmnopqrstuvwxyz".contains(word) || "abcdefghjklmnopqrst".contains(word);
        word.len() >= 3
            && !is_labels
            && !matches!(*word, "swap" | "pass")
            && word.contains(|letter| !"xobwpngyr".contains(letter))
    };
    fold(line).split(|symbol: char| !symbol.is_alphabetic()).filter(is_word).take(2).count()
}

/// Undoes a word processor's changes. Invisible marks and special spaces always go. Outside prose, `…` and full-width
/// signs also become the ASCII that was typed.
pub fn as_typed(line: &str) -> Cow<'_, str> {
    let is_invisible = |symbol: &char| {
        matches!(symbol, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(symbol, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
    };
    if line.is_ascii() {
        return line.into();
    }
    let spaced = |symbol| if matches!(symbol, '\u{A0}' | '\u{202F}') { ' ' } else { symbol };
    let visible: String = line.chars().filter(|symbol| !is_invisible(symbol)).map(spaced).collect();
    let is_wide = |symbol| ('！'..='～').contains(&symbol);
    let narrow =
        |symbol| if is_wide(symbol) { char::from((symbol as u32 - '！' as u32) as u8 + b'!') } else { symbol };
    let typed = visible.replace('…', "...").chars().map(narrow).collect::<String>();
    if typed == visible || reads_as_prose(&typed) { visible } else { typed }.into()
}

/// The first cell of a spreadsheet's row whose other cells are empty, without its quotes.
pub fn lone_cell(row: Word) -> Word {
    let cell = row.text.trim_end_matches(|symbol: char| symbol == ' ' || DELIMITERS.contains(&symbol)).trim_start();
    row.part(cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell))
}

/// A line without the quotes that a spreadsheet puts round a link, or the angle brackets that mail programs do.
pub fn bare_link(line: &Line) -> Word<'_> {
    let cell = lone_cell(line.word()).trim();
    cell.part(cell.text.trim_matches(['<', '>']))
}

/// A long string of digits that a spreadsheet took for a number, as in `2.25258E+36`.
pub fn rounded_number(line: Word) -> Option<Word> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_rounded = |word: &Word| {
        word.text.split_once("E+").or(word.text.split_once("e+")).is_some_and(|(digits, power)| {
            digits.split('.').all(is_digits) && is_digits(power) && power.trim_start_matches('0').len() >= 2
        })
    };
    line.words().find(is_rounded)
}
