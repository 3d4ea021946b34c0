//! The fast path for long lists of 9x9 puzzles, which goes from input bytes to output bytes with no keys or reports.

use super::notation::read::{least_repeats, variant_in};
use super::solver::simd::{Digits, Kernel};
use super::solver::{Counter, from_digits};
use crate::position::{BulkOutcome, BulkVisitor, Unique};
use crate::search::{Budget, Stop};

/// This is enough to keep the lanes full, and few enough to share a short list among threads.
const MOST_LINES: usize = 256;

/// The bytes and lines at the start of `text` that are one puzzle each.
pub fn measure(text: &[u8]) -> (usize, usize) {
    let puzzles = lines(text).take(MOST_LINES).take_while(|&(cells, fields, _)| is_plain(cells, fields));
    puzzles.fold((0, 0), |(bytes, count), (.., length)| (bytes + length, count + 1))
}

/// Appends each puzzle's solution, or the word that stands for it. A time limit is for each puzzle: those that
/// are not settled together in that time get as long again, one by one.
pub fn solve(text: &[u8], output: &mut Vec<u8>, budget: &Budget) -> BulkOutcome {
    let (puzzles, time) = (puzzles_in(text), budget.time_left());
    let (counts, outcome) = Kernel::chosen().count(&puzzles, 2, budget);
    let mut summary = BulkOutcome::default();
    output.reserve(82 * puzzles.len());
    for (puzzle, count) in puzzles.iter().zip(&counts) {
        let is_unsettled = count.abandoned || outcome == Err(Stop::Time);
        let recount = is_unsettled.then(|| Counter::usual().count(&from_digits(puzzle), 2, &budget.renewed(time)));
        match recount.as_ref().map_or((count.solutions, outcome), |recount| (recount.solutions, recount.outcome)) {
            (2.., _) => output.extend(b"multiple"),
            (_, Err(_)) => {
                summary.undecided = true;
                output.extend(b"undecided");
            }
            (0, _) => {
                summary.unsolvable = true;
                output.extend(b"none");
            }
            (1, _) => match recount {
                Some(recount) => output.extend(recount.examples[0].to_string().bytes()),
                None => output.extend(count.examples[0].iter().map(|digit| digit + b'0')),
            },
        }
        output.push(b'\n');
    }
    summary
}

pub fn each(text: &[u8], budget: &Budget, visit: &mut BulkVisitor) {
    let (kernel, mut rest) = (Kernel::chosen(), text);
    let (counts, outcome) = kernel.count(&puzzles_in(text), 2, budget);
    for ((cells, fields, length), count) in lines(text).zip(&counts) {
        let line = &rest.split_off(..length).unwrap_or_default()[..cells.len() + fields.len()];
        if count.solutions != 1 || count.abandoned || outcome.is_err() {
            visit(line, None);
            continue;
        }
        let board = &cells.map(|cell| if cell == b'0' { b'.' } else { cell });
        let solution = &count.examples[0].map(|digit| digit + b'0');
        visit(line, Some(Unique { board, solution, nodes: count.guesses, engine: kernel.name }));
    }
}

fn puzzles_in(text: &[u8]) -> Vec<Digits> {
    let mut puzzles = Vec::with_capacity(MOST_LINES);
    puzzles.extend(lines(text).map(|(cells, ..)| cells.map(|cell| cell.saturating_sub(b'0'))));
    puzzles
}

/// Each line's first 81 bytes, its further fields and its length, up to the first that has no field of that length.
fn lines(mut text: &[u8]) -> impl Iterator<Item = (&[u8; 81], &[u8], usize)> {
    std::iter::from_fn(move || {
        let (cells, rest) = text.split_first_chunk::<81>()?;
        let end = match rest.first()? {
            b'\n' => 0,
            b'\r' | b' ' | b'\t' | b',' | b';' | b'#' => memchr::memchr3(b'\n', b'\r', 0, rest)?,
            _ => return None,
        };
        let line_end = [&b"\n"[..], b"\r\n"].into_iter().find(|line_end| rest[end..].starts_with(line_end))?;
        text = &rest[end + line_end.len()..];
        Some((cells, &rest[..end], cells.len() + end + line_end.len()))
    })
}

/// Whether the line is surely an ordinary puzzle. Any that the full reader might take otherwise is left to that.
fn is_plain(cells: &[u8; 81], fields: &[u8]) -> bool {
    /// In a row of pencil marks, each digit stands in its own place.
    const PLACES: &[u8; 81] = b"123456789123456789123456789123456789123456789123456789123456789123456789123456789";
    let is_clue = |cell: u8| (b'1'..=b'9').contains(&cell);
    let may_be_marks = || {
        count(cells, PLACES, |cell, place| is_clue(cell) & (cell != place)) == 0 && cells.iter().copied().any(is_clue)
    };
    let may_count_from_zero = || cells.contains(&b'.') && cells.contains(&b'0') && !cells.contains(&b'9');
    // A 9 outside the ninth place rules out both, and most puzzles have one.
    let has_stray_nine = count(cells, PLACES, |cell, place| (cell == b'9') & (place != b'9')) > 0;
    count(cells, cells, |cell, _| cell.is_ascii_digit() | (cell == b'.')) == 81
        && (has_stray_nine || !may_be_marks() && !may_count_from_zero())
        && (fields.is_empty() || count(cells, cells, |cell, _| is_clue(cell)) < 81 && are_remarks(fields))
}

fn are_remarks(fields: &[u8]) -> bool {
    let fields = &fields[..memchr::memchr(b'#', fields).unwrap_or(fields.len())];
    let Some((_, nexts)) = fields.split_first() else { return true };
    let may_be_regions =
        || usize::from(count(fields, nexts, |byte, next| (byte == next) & (byte >= b'0'))) >= least_repeats(81);
    // A variant's name is `x`, or has three letters or more.
    let may_name_variant =
        count(fields, fields, |byte, _| byte >= b'A') > 2 || memchr::memchr2(b'x', b'X', fields).is_some();
    let is_classic = || str::from_utf8(fields).is_ok_and(|text| variant_in(text).is_none());
    fields.len() <= u8::MAX.into() && (fields.len() < 81 || !may_be_regions()) && (!may_name_variant || is_classic())
}

/// Counts the places where two short texts pass `test`. A byte-sized count with no early exit compiles to vectors.
#[inline]
fn count(first: &[u8], second: &[u8], test: impl Fn(u8, u8) -> bool) -> u8 {
    first.iter().zip(second).fold(0, |count: u8, (&a, &b)| count.wrapping_add(test(a, b).into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::puzzles::sudoku::tests::{ESCARGOT, ESCARGOT_SOLVED, THRASHER};

    #[test]
    fn a_list_is_taken_up_to_its_first_other_line() {
        let list = format!("{ESCARGOT} # hard\r\n{}\n{THRASHER},X-Wing\n11{}\n", "0".repeat(81), &ESCARGOT[2..]);
        let others = [
            String::new(),
            format!("{ESCARGOT}1\n"),
            format!("x{}\n", &ESCARGOT[1..]),
            ESCARGOT.to_owned(),
            format!("{ESCARGOT} diagonal\n"),
            format!("{ESCARGOT},X\n"),
            format!("{ESCARGOT},{}\n", "111222333".repeat(9)),
            format!("{ESCARGOT_SOLVED},{ESCARGOT}\n"),
            ESCARGOT.replace('9', "0") + "\n",
            "1.3.5..8.".repeat(9) + "\n",
        ];
        for other in others {
            assert_eq!(measure((list.clone() + &other).as_bytes()), (list.len(), 4));
        }
        let mut output = Vec::new();
        assert!(solve(list.as_bytes(), &mut output, &Budget::for_tests()).unsolvable);
        assert_eq!(String::from_utf8(output).unwrap(), format!("{ESCARGOT_SOLVED}\nmultiple\nnone\nnone\n"));
    }

    #[test]
    fn a_time_limit_is_for_each_puzzle() {
        // One of these ends before the clock is first looked at, but a whole list of them does not.
        let list = format!("00{}\n", &ESCARGOT_SOLVED[2..]).repeat(MOST_LINES - 9) + &format!("{ESCARGOT}\n").repeat(9);
        let mut output = Vec::new();
        solve(list.as_bytes(), &mut output, &Budget::for_tests().renewed(Some(Default::default())));
        assert!(output.starts_with(format!("{ESCARGOT_SOLVED}\n").repeat(MOST_LINES - 9).as_bytes()));
    }
}
