//! A file as people save it gives the clean file's result, or a message that names the cause.

use super::read;
use crate::common::{ludus, piped};

const SOLVED: &str = "162857493534129678789643521475312986913586742628794135356478219241935867897261354";
const ESCARGOT: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

/// A clean file for every reader.
pub const SAMPLES: &[(&str, &str)] = &[
    ("galo", "X . O\n. X .\n. . .\n"),
    ("galo", "X,,O\n,X,\n,,\n"),
    ("galo", "1. b2 a1\n2. c3\n"),
    ("connect-four", "4453 -2\n44 1\n"),
    ("connect-four", ",,,,,,\n,,,,,,\n,,,,,,\n,,,,,,\n,,,O,,,\n,,X,X,O,,\n"),
    ("hex", "(;AP[HexGui:0.10]GM[11]SZ[5]PB[João]\n;B[c3];W[swap-pieces](;B[b2])(;B[a1]))\n(;SZ[4];W[bb])\n"),
    ("hex", "https://hexworld.org/board/#5c1,c3:sb2\nhttps://trmph.com/hex/board#5,c3b2d2\n"),
    ("atari-go", "(;GM[1]SZ[5]AB[aa:ab]AW[ee]\n;B[cc];W[bb])\n"),
    ("gomoku", "(;GM[4]SZ[15]RU[1]AB[aa:ab]\n;W[hh];B[ig])\n"),
    ("gomoku", "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,31\none.exe\n-1\n"),
    ("gomoku", "h8i9h9\nh8h9\n"),
    ("sprouts", "0*2.AB|AB\n"),
    ("sprouts", "1(4)2 1(5)1[3]\n"),
    ("nim", "1 2 3\n"),
    ("sudoku", ".2|34\n34|12\n21|43\n43|2.\n"),
    ("battleship", ",,,,2\n,,,,0\n,,,,1\n,,,o,1\n1,1,0,2,\nfleet: 2 1 1\n"),
    ("col", "borders: évora-beja beja-faro\nblack: beja\n"),
    ("pie", "cut: -1 0.5 1 0.5\ncut: 0 -1 0.25 1\n"),
];

#[test]
fn encodings_line_ends_titles_and_fences_make_no_difference() {
    for &(game, text) in SAMPLES {
        let clean = read(game, text);
        assert!(clean.iter().all(|position| position.starts_with("game: ")), "{clean:?}");
        let saved: [Vec<u8>; 7] = [
            format!("\u{FEFF}{}", text.replace('\n', " \r\n")).into(),
            text.replace('\n', "\r").trim_end().into(),
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.chars().map(|symbol| symbol as u8).collect(),
            format!("\n\u{200E}{}\n\n", text.replace(' ', "\u{A0}")).into(),
            format!("```text\n{text}```\n").into(),
            format!("{}Monday's problems\n\n{text}", if text.contains(": ") { "# " } else { "" }).into(),
        ];
        for bytes in saved {
            assert_eq!(read(game, &bytes), clean, "{}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn spreadsheets_and_word_processors_make_no_difference() {
    for (game, saved, clean) in [
        ("galo", "\t\t\n\tX\t\n\t\t\n", ".../.X./..."),
        ("galo", "sep=;\nX;;O\n;X;\n;;\n", "X.O/.X./..."),
        ("galo", "size:,3,,\nboard:,,,\nX,,O,\n,X,,\n,,,\n,,,\n", "X.O/.X./..."),
        ("galo", "game:;galo;\n;;\nmoves:;b2;a1\n---;;\n\"moves: b1, c3\";;\n", "moves: b2 a1\n---\nmoves: b1 c3"),
        ("galo", "×○.\n…\n…\n", "XO./.../..."),
        ("galo", "ｂ２ ａ１\n", "b2 a1"),
        ("connect-four", "My list,,\nmoves,score,note\n4453,-2.0,easy\n,,\n", "4453"),
        (
            "hex",
            "\"https://hexworld.org/board/#5,c3\",\n,\n,\n<hexworld.org/board/#5,b2>",
            "(;SZ[5];B[c3])(;SZ[5];B[b2])",
        ),
        ("gomoku", "\"h8i9\",\n,\nh8h9,\n", "h8i9\nh8h9"),
        ("gomoku", "Piskvorky 15x15\t 11:11\t 0\n8\t8\t0\n9;7;31\n-1;;\n", "h8i9"),
        (
            "battleship",
            ",,,2,\n,,,0,\n,,o,1,\n1,1,1,,\n,,,,\nfleet: 2;1\n",
            "rows: 2 0 1; columns: 1 1 1; fleet: 2 1; board: .../.../..o",
        ),
        ("sudoku", &format!("solution,puzzle\n{SOLVED},{ESCARGOT}\n"), ESCARGOT),
    ] {
        let clean = read(game, clean);
        assert!(clean[0].starts_with("game: "), "{clean:?}");
        assert_eq!(read(game, saved), clean, "{saved}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    for (game, saved, refusal) in [
        ("connect-four", "2.25258E+36,-1\n", "1:1 a spreadsheet has rounded"),
        ("sudoku", "1.00007E+80,1.62857E+80\n", "1:1 a spreadsheet has rounded"),
        ("connect-four", "moves,score\nNaN,-2\n", "2:1 move 1"),
        ("galo", "X . oops\n. O .\n. . .\n", "1:"),
        ("battleship", ",,,NaN\n,,,0\n,,o,1\n1,1,1,\nfleet: 2 1\n", "1:"),
        ("hex", "https://hexworld.org/board/#5c1%2Cc3b2\n", "1:32 `%` stands where"),
        ("nim", "heaps: 1,000 2\n", "1:8 commas separate heaps"),
        ("galo", "{\\rtf1\\ansi\nmoves: b2}", "1:1 this is an RTF or PDF"),
        ("galo", "PK\x03\x04\x14\0", "1:1 this is not a text file"),
    ] {
        let found = read(game, saved);
        assert!(found[0].starts_with(refusal), "{saved}: {found:?}");
    }
    assert!(read("hex", "(;SZ[5];B[c3]) (;SZ[5];B[z9])")[1].starts_with("1:26 "));
}

#[test]
fn a_blank_edge_that_changes_the_size_gets_a_warning() {
    let warnings = |table| piped(&["check", "galo", "--json"], table).object()["warnings"].to_string();
    assert_eq!(warnings("X,,O\n,X,\n,,\n"), "[]");
    assert!(warnings("X,,O,\n,X,,\n,,,\n").contains("4x3"));
}

#[test]
fn odd_names_are_read_and_a_systems_litter_is_not() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["-x", "a b.TXT", "posição (1)", "Thumbs.db", "desktop.ini", "~$jogos.xlsx", "._a"] {
        std::fs::write(folder.path().join(name), "game: galo").unwrap();
    }
    let run = ludus(&["check", folder.path().to_str().unwrap(), "--json"]);
    assert_eq!((run.status, run.objects().len()), (0, 3));
}

#[test]
fn protocols_take_any_line_end_and_outlive_a_bad_line() {
    let noise = format!("\0\0x\r{}\r", "y".repeat(5 << 20));
    let gtp = piped(&["engine", "hex"], format!("name\r{noise}name\r")).output;
    assert_eq!(gtp, "= ludus\n\n? unknown command\n\n? unknown command\n\n= ludus\n\n");
    let gomocup = piped(&["engine", "gomoku"], format!("START 15\r{noise}RESTART\r")).output;
    assert_eq!(gomocup.lines().map(|reply| &reply[..2]).collect::<Vec<_>>(), ["OK", "UN", "UN", "OK"]);
}
