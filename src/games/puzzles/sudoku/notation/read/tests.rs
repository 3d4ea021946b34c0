use super::{next_puzzle, read_grid};
use crate::games::puzzles::sudoku::tests::ESCARGOT;
use crate::notation::{Lines, Records};
use crate::platform::Rng;

/// Each puzzle on one line, or its error as `line:column: cause`.
fn read(text: &str) -> Vec<String> {
    let grids = Records::new(Lines::of_text(text), Some(next_puzzle)).map(|record| read_grid(&record.keys?));
    let show = |error: crate::notation::ParseError| {
        let place = error.place.unwrap();
        format!("{}:{}: {}", place.line.number, place.column(), error.cause)
    };
    grids.map(|grid| grid.map_or_else(show, |grid| grid.to_string())).collect()
}

/// AI Escargot, a line for each row, as `write` sets out its number and its cells.
fn rows(write: impl Fn(usize, Vec<&str>) -> String) -> String {
    let cells = |row: usize| (9 * row..9 * row + 9).map(|at| &ESCARGOT[at..=at]).collect();
    (0..9).map(|row| write(row + 1, cells(row)) + "\n").collect()
}

#[test]
fn every_sample_file_is_escargot() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sudoku-formats")).unwrap();
    let samples: Vec<String> = folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(samples.len() > 25);
    for text in samples {
        assert_eq!(read(&text), [ESCARGOT], "{text}");
        assert_eq!(read(&format!("{text}\n{text}")), [ESCARGOT; 2], "{text}");
        assert_eq!(read(&text.replace('\n', "  \r\n\r\n")), [ESCARGOT], "{text}");
    }
}

#[test]
fn other_ways_of_typing_it_read_alike() {
    let texts = [
        format!("My puzzle\n\n{}", rows(|_, cells| cells.concat().replace('.', "-"))),
        format!("  1 2 3 4 5 6 7 8 9\n{}", rows(|row, cells| format!("{row} {}", cells.join(" ")))),
        format!(",A,B,C,D,E,F,G,H,I\n{}", rows(|row, cells| format!("{row},{}", cells.join(",").replace('.', "")))),
        format!("Title,,,,,,,,\n,,,,,,,,\n{}", rows(|_, cells| cells.join(",").replace('.', "") + ",")),
        rows(|_, cells| format!("\"{}\"", cells.join("\";\"").replace('.', ""))),
        rows(|_, cells| cells.join("\t").replace('.', "").trim_end().to_owned()),
        rows(|_, cells| format!("\t{}\t# a row", cells.join(" "))),
        rows(|_, cells| cells.concat()).trim_end().replace('\n', "/"),
        rows(|_, cells| cells.join(" ")).replace('\n', " "),
        rows(|_, cells| cells.join(",").replace('.', "0")).trim_end().replace('\n', ","),
        format!("id,puzzle,rating\n17,\"{ESCARGOT}\",10.5"),
        format!("[\n{}]", rows(|_, cells| format!(" [\n  {}\n ],", cells.join(",\n  ").replace('.', "0")))),
        format!("```text\n{}```", rows(|_, cells| cells.join(",").replace('.', "NaN"))),
        format!("board:\n{}", rows(|_, cells| cells.join(" "))),
    ];
    for text in texts {
        assert_eq!(read(&text), [ESCARGOT], "{text}");
    }
}

#[test]
fn sixteen_cells_are_a_small_puzzle_or_a_large_row() {
    assert_eq!(read("1..2............\n..3.............\n"), ["1..2............", "..3............."]);
    let large = "1...............\n".to_owned() + &"................\n".repeat(14) + "...............g\n";
    assert_eq!(read(&large), [large.replace('\n', "").to_uppercase()]);
    let decimal = large.replace('.', " 0").replace('g', " 16");
    assert_eq!(read(&decimal), read(&large));
}

#[test]
fn grids_may_follow_each_other_closely() {
    assert_eq!(read(&rows(|_, cells| cells.concat()).repeat(3)), [ESCARGOT; 3]);
}

#[test]
fn a_typo_is_reported_in_its_place() {
    let plain = rows(|_, cells| cells.concat());
    let typos = [
        (plain.replace("..96..5..", "..96..5."), "5:8: this row should have 9 cells, not 8"),
        (plain.replace("1....7.9.", "1....7..9."), "3:10: this row should have 9 cells, not 10"),
        (plain.replace("..96..5..\n", ""), "10:1: this grid should have 9 rows, not 8"),
        (plain.replace("96", "9z"), "5:4: `z` is neither a blank (`.` or `0`) nor a digit of this grid (1 to 9)"),
        (ESCARGOT.replace("96", "9A"), "3:22: `A` is neither a blank (`.` or `0`) nor a digit of this grid (1 to 9)"),
        (format!("{},{ESCARGOT}", &ESCARGOT[1..]), "3:80: this puzzle has 80 cells, but a 9x9 Sudoku has 81"),
        (
            rows(|_, cells| cells.join(",")).replace("9,6", "9,six"),
            "5:7: `six` is neither a blank (`.` or `0`) nor a digit of this grid (1 to 9)",
        ),
        ("oops".to_owned(), "3:1: `oops` is not a Sudoku, nor a title above one; start a comment with `#`"),
        ("3x3:1a2".to_owned(), "3:1: this puzzle has 3 cells, but a 9x9 Sudoku has 81"),
    ];
    for (text, error) in typos {
        assert_eq!(read(&format!("{ESCARGOT}\n\n{text}\n{ESCARGOT}")), [ESCARGOT, error, ESCARGOT]);
    }
}

#[test]
fn mangled_files_never_panic() {
    let symbols: Vec<char> = "..0123456789AGx \t\n\n,;|-/#:<\"é│".chars().collect();
    let mut rng = Rng::with_seed(5);
    for separator in ["", " ", ",", "\t", "|"].repeat(200) {
        let mut text: Vec<char> = rows(|_, cells| cells.join(separator)).chars().collect();
        for _ in 0..rng.usize(1..30) {
            let at = rng.usize(..text.len());
            text.splice(at..at + rng.usize(..2), rng.choice(&symbols).copied());
        }
        assert!(!read(&String::from_iter(text)).is_empty());
    }
}
