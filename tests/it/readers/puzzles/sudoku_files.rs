//! Sudoku in other programs' files, links and tables.

use super::{ESCARGOT, SOLVED, assert_refused, read};
use crate::common::piped;

fn escargot() -> String {
    format!("board: {ESCARGOT}")
}

fn nine_lines(cells: &str) -> String {
    (0..9).map(|row| format!("{}\n", &cells[9 * row..][..9])).collect()
}

fn warnings(file: &str) -> String {
    piped(&["check", "sudoku", "--json"], file).object()["warnings"].to_string()
}

#[test]
fn a_solution_is_never_taken_for_a_missing_puzzle() {
    let loose = ESCARGOT.replacen('1', ".", 1);
    let rows = [
        format!(",{SOLVED}"),
        format!("7,,{SOLVED},23"),
        format!("NaN;{SOLVED}"),
        format!("{SOLVED},"),
        format!("\t{SOLVED}"),
        ",1234341221434321".to_owned(),
    ];
    for row in rows {
        let file = format!("{ESCARGOT},{SOLVED}\n{row}\n{SOLVED},{loose}\n{SOLVED}\n");
        assert!(read("sudoku", &file)[1].starts_with("2: the puzzle is missing"), "{row}");
        let answers = piped(&["solve", "sudoku", "-", "--brief"], file).output;
        assert_eq!(answers, format!("{SOLVED}\nerror\nmultiple\n{SOLVED}\n"));
    }
}

#[test]
fn a_table_may_have_a_column_for_each_cell() {
    let row = ESCARGOT.chars().map(String::from).collect::<Vec<_>>().join(",");
    let names: [fn(usize) -> String; 4] = [
        |at| format!("c{}", at + 1),
        |at| at.to_string(),
        |at| format!("\"r{}c{}\"", at / 9, at % 9),
        |at| format!("cell_{at}"),
    ];
    for name in names {
        let heading = (0..81).map(name).collect::<Vec<_>>().join(",");
        let file = format!("{heading}\n{}\n{}\n{row},\n", row.replace('.', "0"), row.replace('.', ""));
        for file in [file.replace(',', ";"), file.replace(',', "\t"), file] {
            assert_eq!(read("sudoku", &file), vec![escargot(); 3], "{file}");
        }
    }
    assert_refused("sudoku", &format!("7,{row}"), "82 cells");
}

#[test]
fn variants_are_refused_by_name() {
    let (grid, regions) =
        (nine_lines(ESCARGOT), "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3));
    for (file, name) in [
        (format!("Killer Sudoku\n{grid}"), "`Killer`"),
        (format!("Monday\nSudoku-X\n{grid}expect: solutions 1\n"), "`X`"),
        (format!("{grid}Mind the diagonals!\n"), "diagonals"),
        (format!("[\"{ESCARGOT}\", \"{ESCARGOT}\"]\n"), "second puzzle"),
        (format!("board:\nJigsaw\n{grid}"), "`Jigsaw`"),
        (format!("Diagonal puzzles\n{ESCARGOT}\n{ESCARGOT}\n"), "`Diagonal`"),
        (format!("{ESCARGOT},windoku\n"), "`windoku`"),
        (format!("{ESCARGOT} {regions}\n"), "jigsaw regions"),
        (format!("[Puzzle]\n{grid}[Groups]\n{}", nine_lines(&regions)), "`[Groups]`"),
        (format!(":0000:x:{ESCARGOT}:212 213::\n").replace(":x:", ":2:"), "`212 213`"),
        (format!("{{\"puzzle\": \"{ESCARGOT}\", \"sums\": [[3, 0, 1]]}}"), "`sums`"),
        (format!("{{\n  \"type\": \"x\",\n  \"puzzle\": \"{ESCARGOT}\"\n}}"), "`type`"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={ESCARGOT}"), "`SudokuX`"),
        (format!("https://example.org/sudoku?p={ESCARGOT}&shape=4"), "`shape`"),
        (format!("<opensudoku><game type='jigsaw' data='{ESCARGOT}'/></opensudoku>"), "`jigsaw`"),
        ("https://puzz.link/p?nurikabe/4/4/g1k23k3g".to_owned(), "`nurikabe`"),
        ("https://puzz.link/p?sudoku/v:/4/4/g1k23k3g".to_owned(), "`v:`"),
        ("pzprv3.1\nkropki\n4\n4\n. . . .\n".to_owned(), "`kropki`"),
    ] {
        assert_refused("sudoku", &file, name);
        assert_eq!(piped(&["solve", "sudoku", "-", "--brief"], &file).output, "error\n", "{file}");
    }
    for file in [
        format!("Sudoku 9 x 9, with an X-Wing\n{grid}"),
        format!("title: A real killer\nboard:\n{grid}"),
        format!("{ESCARGOT} symmetry=diagonal # killer\n"),
        format!("{{\"id\": 3, \"puzzle\": \"{ESCARGOT}\", \"solution\": \"{SOLVED}\", \"diagonal\": false}}"),
        format!("[\n {{\n  \"solution\": \"{SOLVED}\",\n  \"grid\": {:?}\n }}\n]", grid.lines().collect::<Vec<_>>()),
    ] {
        assert_eq!(read("sudoku", &file), [escargot()], "{file}");
    }
}

#[test]
fn links_hold_puzzles() {
    let zeros = ESCARGOT.replace('.', "0");
    let links = [
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={zeros}"),
        format!("<https://sudokuexchange.com/play/?s={zeros}&d=4>"),
        format!("\"https://sudoku.coach/en/play/{zeros}\","),
        "https://puzz.link/p?sudoku/9/9/1j7g9h3h2i8h96h5j53h9i1h8i26j4i3l1h4l7h7i3h".to_owned(),
        "http://pzv.jp/p.html?type=editor&sudoku/9/9/1j7g9h3h2i8h96h5j53h9i1h8i26j4i3l1h4l7h7i3.g/".to_owned(),
    ];
    assert_eq!(read("sudoku", &links.join("\n")), vec![escargot(); 5]);
    assert_eq!(read("sudoku", &format!("board: {}", links[0])), [escargot()]);
    let large = read("sudoku", &format!("puzz.link/p?sudoku/16/16/a-10{}t", "z".repeat(12)));
    assert_eq!(large, [format!("board: AG{}", ".".repeat(254))]);
    assert_refused("sudoku", &links[3][..60], "cells, but a 9x9 Sudoku has 81");
    assert_refused("sudoku", "https://sudokupad.app/abc123", "holds no Sudoku that ludus reads");
}

#[test]
fn a_pzpr_file_has_clues_and_then_the_players_entries() {
    let clues = "pzprv3\nsudoku\n4\n. 1 . . \n. . . 2 \n3 . - . \n. . 3 . \n";
    let untouched = format!("{clues}{}", ". . . . \n".repeat(4));
    let played = format!("{clues}2 . .[3,4,,] . \n{}info:{{\n \"metadata\": {{}}\n}}\n", ". . . . \n".repeat(3));
    let file = format!("{untouched}{played}{}", untouched.replace('\n', "/"));
    assert_eq!(
        read("sudoku", &file),
        ["board: .1.....23.....3.", "board: 21.....23.....3.", "board: .1.....23.....3."]
    );
    assert!(warnings(&untouched) == "[]" && warnings(&played).contains("count as clues"));
    assert_refused("sudoku", &format!("{untouched}1 2 3 4\n"), "12: `1 2 3 4` could change the puzzle");
}

/// A game as the app exports it, with `fields` between each cell's digit and its last field.
fn saved(version: u8, fields: &str) -> String {
    let cell = |digit| if digit == '.' { format!("0|{fields}|1|") } else { format!("{digit}|{fields}|0|") };
    format!("version: {version}&#10;{}", ESCARGOT.chars().map(cell).collect::<String>())
}

#[test]
fn every_version_of_the_opensudoku_export_reads() {
    let export = |key, data: &str| {
        format!(
            "<?xml version='1.0' ?><opensudoku version=\"2\"><folder name=\"X\"><game note=\"a > b\" {key}=\"{data}\" /></folder></opensudoku>"
        )
    };
    for (version, fields, key) in [
        (1, "-", "data"),
        (1, "1,2,", "data"),
        (2, "5|", "data"),
        (3, "0", "data"),
        (4, "3|0", "cells_data"),
        (5, "0|0|2", "cells_data"),
    ] {
        assert_eq!(read("sudoku", &export(key, &saved(version, fields))), [escargot()], "{version}");
    }
    let played = export("data", &saved(1, "-").replacen("0|-|1|0|-|", "6|-|1|0|2,8,|", 1));
    assert_eq!(read("sudoku", &played), [escargot().replacen("1.", "16", 1)]);
    assert!(warnings(&played).contains("count as clues") && warnings(&played).contains("notes"));
    assert_refused("sudoku", &export("data", &saved(6, "0")), "`version: 6`");
    assert_refused("sudoku", &export("data", &saved(4, "0")), "cells, but a 9x9 Sudoku has 81");
}

#[test]
fn opensudoku_is_read_as_xml() {
    let zeros = ESCARGOT.replace('.', "0");
    let file = format!(
        "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>A & B: data=\"1\"</name>\n<!--\n<game data=\"1\"/>\n-->\n\
         <game\tdata = '{zeros}'/><game\n data=\"&#49;{}\"></game>\n<game data=\"12\"/>\n<game data=\"{zeros}\"/></opensudoku>\n",
        &zeros[1..]
    );
    let found = read("sudoku", &file);
    assert!(
        found.len() == 4 && found[2].starts_with("9: ") && [0, 1, 3].iter().all(|&at| found[at] == escargot()),
        "{found:?}"
    );
    assert_refused("sudoku", &file.replace("</opensudoku>", ""), "ends before `</opensudoku>`");
    assert_refused(
        "sudoku",
        "<?xml version=\"1.0\"?>\n<puzzle type=\"sudoku\"/>\n",
        "2: this XML starts with `<puzzle>`",
    );
}
