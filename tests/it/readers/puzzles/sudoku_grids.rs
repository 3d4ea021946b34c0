//! What a Sudoku's grid itself can say: its digits, its boxes and its pencil marks.

use super::{ESCARGOT, SOLVED, assert_reads, assert_refused, read};
use crate::common::piped;

const TALL: &str = "54..3..1......2......56.35......1...";
const TALL_SOLVED: &str = "546132215346632415123564354621461253";

/// A line for each row, from each cell's row and column.
fn lines(side: usize, cell: impl Fn(usize, usize) -> String) -> String {
    (0..side).map(|row| (0..side).map(|column| cell(row, column)).collect::<String>() + "\n").collect()
}

/// A full grid of these symbols, in boxes `width` wide, with `blank` on two of its diagonals.
fn pattern(symbols: &[String], width: usize, blank: &str) -> String {
    let side = symbols.len();
    lines(side, |row, column| match (row + 2 * column) % side {
        0 | 1 => blank.to_owned(),
        _ => symbols[(row * width + row / (side / width) + column) % side].clone(),
    })
}

fn solutions(file: &str) -> String {
    piped(&["solve", "sudoku", "-", "--brief"], file).output.trim_end().to_owned()
}

#[test]
fn other_alphabets_are_read_and_kept() {
    for (run, width) in [
        ("ABCD", 2),
        ("ABCDEF", 3),
        ("ABCDEFGHI", 3),
        ("012345678", 3),
        ("0123456789AB", 4),
        ("ABCDEFGHIJKL", 4),
        ("0123456789ABCDEF", 4),
        ("ABCDEFGHIJKLMNOP", 4),
        ("0123456789ABCDEFGHIJKLMNO", 5),
        ("ABCDEFGHIJKLMNOPQRSTUVWXY", 5),
    ] {
        let grid = pattern(&run.chars().map(String::from).collect::<Vec<_>>(), width, ".");
        let board = grid.replace('\n', "");
        let position = format!("digits: {}-{}; board: {board}", &run[..1], &run[run.len() - 1..]);
        assert_reads("sudoku", &format!("{board}\n"), &position);
        for file in [grid.to_lowercase(), grid.replace('.', "-"), grid.replace("", " "), format!("Big one\n{grid}")] {
            assert_eq!(read("sudoku", &file), [position.as_str()], "{file}");
        }
        let solution = piped(&["solve", "sudoku", "--json"], &grid).object()["solution"].as_str().unwrap().to_owned();
        assert!(
            solution
                .chars()
                .zip(board.chars())
                .all(|(digit, clue)| run.contains(digit) && [digit, '.'].contains(&clue))
        );
        assert_eq!(piped(&["check", "sudoku"], format!("{position}; expect: solution {solution}")).status, 0);
    }
}

#[test]
fn zero_stays_a_blank_where_it_is_no_digit() {
    assert_eq!(solutions(&format!("{}\n", ESCARGOT.replacen('.', "0", 3))), SOLVED);
    assert_eq!(read("sudoku", "10../..../..../...."), ["board: 1..............."]);
    let seventeen = format!("0G{}", ".".repeat(254));
    assert_refused("sudoku", &seventeen, "`G` is neither a blank (`.`) nor a digit of this grid (0 to F)");
    assert_eq!(
        read("sudoku", &format!("digits: 1-G; board: {seventeen}")),
        [format!("board: {}", seventeen.replace('0', "."))]
    );
}

#[test]
fn wide_blanks_stand_among_wide_numbers() {
    for (side, width) in [(6, 3), (9, 3), (12, 4), (16, 4), (25, 5)] {
        let numbers: Vec<String> = (1..=side).map(|number| format!("{number:02} ")).collect();
        let clean = read("sudoku", &pattern(&numbers, width, "0 "));
        assert!(clean[0].starts_with("board: ."), "{clean:?}");
        for blank in [".. ", "-- ", "__ ", "00 ", " . ", "** "] {
            assert_eq!(read("sudoku", &pattern(&numbers, width, blank)), clean, "{blank}");
        }
    }
}

#[test]
fn a_doubled_dot_among_single_ones_is_a_slip() {
    let grid = lines(9, |row, column| format!("{} ", &ESCARGOT[9 * row + column..][..1]));
    assert_refused("sudoku", &grid.replacen('.', "..", 1), "9 cells, not 10");
}

#[test]
fn a_line_of_dashes_is_a_row_where_one_is_missing() {
    for empty in [0, 4, 8] {
        let grid = lines(9, |row, column| if row == empty { "." } else { &ESCARGOT[9 * row + column..][..1] }.into());
        assert_eq!(read("sudoku", &grid.replace('.', "-")), [format!("board: {}", grid.replace('\n', ""))]);
    }
}

#[test]
fn upright_boxes_are_known_by_their_frame_or_their_key() {
    let tall = |bar: &str, rule: &str| {
        lines(6, |row, column| {
            let before = if (row, column) == (3, 0) {
                rule
            } else if column == 2 || column == 4 {
                bar
            } else {
                ""
            };
            format!("{before}{}", &TALL[6 * row + column..][..1])
        })
    };
    let table = tall("║", "").lines().map(|row| row.replace("", "│").replace("│║│", "║") + "\n").collect();
    for file in [
        tall("|", "--+--+--\n"),
        tall("|", ""),
        tall("", "------\n"),
        tall(" ", ""),
        tall("", "\n"),
        tall("|", "").trim_end().replace('\n', "/"),
        table,
        format!("{TALL}\ncaixa: 2x3\n"),
        format!("{}box: 2 x 3\n", tall("", "")),
        "3x2:5_4b3b1f2f5_6a3_5f1c".to_owned(),
    ] {
        assert_reads("sudoku", &file, &format!("box: 2x3; board: {TALL}"));
        assert_eq!(solutions(&file), TALL_SOLVED);
    }
    assert_eq!(read("sudoku", &tall("", "")), [format!("board: {TALL}")]);
    assert_refused("sudoku", &format!("box: 3x2\nboard:\n{}", tall("|", "")), "boxes of 2x3");
    assert_refused("sudoku", &format!("box: 3x3; board: {TALL}"), "3x2, 2x3");
    assert_refused("sudoku", &format!("{TALL}; box: 2x3"), "`box` is a key");
    assert_eq!(read("sudoku", &"...|...|...|...\n".repeat(12)), [format!("box: 3x4; board: {}", ".".repeat(144))]);
    let made = piped(&["generate", "sudoku", "--set", "box=2x3", "--set", "digits=A-F", "--seed", "1"], "").output;
    assert!(made.contains("box: 2x3\ndigits: A-F\n") && piped(&["check"], &made).status == 0, "{made}");
}

#[test]
fn a_frame_of_other_regions_is_refused() {
    for file in [
        "1 . .|.\n.|. . .\n. .|. .\n. .|. .\n".to_owned(),
        "......|......\n".repeat(12),
        "...|...\n...|...\n...|...\n-------\n".repeat(2),
    ] {
        assert_refused("sudoku", &file, "jigsaw");
    }
}

/// Each cell allows its digit of the solution and the next one, but for a few that are filled in.
fn candidates(row: usize, column: usize) -> Vec<char> {
    let digit = SOLVED.as_bytes()[9 * row + column];
    let other = if (row + column).is_multiple_of(4) { digit } else { b'1' + (digit - b'0') % 9 };
    (b'1'..=b'9').filter(|&mark| mark == digit || mark == other).map(char::from).collect()
}

#[test]
fn pencil_marks_read_alike_in_every_layout() {
    let slots = |gap: &str| {
        let slot = |marks: &[char], digit| if marks.contains(&digit) { digit } else { '.' };
        lines(9, |row, column| ('1'..='9').map(|digit| slot(&candidates(row, column), digit)).collect::<String>() + gap)
    };
    let marks = |gaps: [&str; 3]| lines(9, |row, column| String::from_iter(candidates(row, column)) + gaps[column % 3]);
    let position = read("sudoku", &marks([" "; 3])).remove(0);
    assert!(
        position.starts_with("board: 1...5...3") && position.contains("; candidates: r1c2=67 r1c3=23 "),
        "{position}"
    );
    for file in [
        format!(".------.\n{}'------'\n", marks(["  ", "  ", " | "])),
        marks([","; 3]),
        marks([" "; 3]).lines().zip("ABCDEFGHJ".chars()).map(|(row, label)| format!("{label} | {row}\n")).collect(),
        marks([" "; 3]).replace('\n', ""),
        slots(" "),
        slots(""),
        slots("").replace('.', "0"),
        slots("\n").replace("\n\n", "\n"),
        slots("").replace('\n', "") + " ED=7.1\n",
    ] {
        assert_reads("sudoku", &file, &position);
        assert_eq!(solutions(&file), SOLVED, "{file}");
    }
    assert_refused("sudoku", &slots("")[82..], "729 places");
    assert_refused("sudoku", &slots("").replace('\n', "").replacen("1.", ".1", 1), "729 places");
    assert_refused("sudoku", &marks([" "; 3]).replacen('1', ".", 1), "`67` is not one digit");
}

#[test]
fn candidates_bind_the_count_and_the_claims() {
    let count = |marks| {
        piped(&["solve", "sudoku", "--json", "--limit", "0"], format!("size: 4; candidates: {marks}")).object()["solutions"].clone()
    };
    assert_eq!([count("r1c1=12"), count("r1c1=3"), count("r1c1="), count("r1c1=12 r1c2=21")], [144, 72, 0, 48]);
    let claim = format!("game: sudoku; candidates: r1c2=345; expect: solution {SOLVED}");
    let judged = piped(&["check"], claim);
    assert!(judged.status == 1 && judged.output.contains("6 is not a candidate of r1c2"), "{}", judged.output);
    assert_refused("sudoku", &format!("board: {ESCARGOT}; candidates: r1c1=23"), "r1c1 is set up twice");
    assert_refused("sudoku", "size: 4; candidates: r1c1=15", "`r1c1=15` is not a cell of this grid");
}
