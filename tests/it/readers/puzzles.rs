//! Sudoku, Battleship and pie files, as other programs write them and as people type them.

mod battleship;
mod sudoku_files;
mod sudoku_grids;
mod sudoku_tables;

use crate::common::piped;

const ESCARGOT: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const SOLVED: &str = "162857493534129678789643521475312986913586742628794135356478219241935867897261354";

/// Each position of a file on one line, without its game, or its error after the number of its line.
fn read(game: &str, file: &str) -> Vec<String> {
    let text = |object: &serde_json::Value| match object["position"].as_str() {
        Some(position) => position.split_once("; ").unwrap().1.to_owned(),
        None => format!("{}: {}", object["error"]["line"], object["error"]["message"].as_str().unwrap()),
    };
    piped(&["draw", game, "-", "--json"], file).objects().iter().map(text).collect()
}

/// The file holds just `position`, which comes back from both ways of drawing it.
#[track_caller]
fn assert_reads(game: &str, file: &str, position: &str) {
    assert_eq!(read(game, file), [position], "{file}");
    assert_eq!(read(game, &piped(&["draw", game, "-"], file).output), [position], "{file}");
    assert_eq!(read(game, &piped(&["draw", game, "-", "--brief"], file).output.repeat(2)), [position; 2], "{file}");
}

#[track_caller]
fn assert_refused(game: &str, file: &str, cause: &str) {
    let found = read(game, file);
    assert!(
        matches!(&found[..], [error] if error.starts_with(char::is_numeric) && error.contains(cause)),
        "{file}: {found:?}"
    );
}

#[test]
fn cuts_are_read_as_people_list_them() {
    for file in [
        "cuts:\n-1 0 1 0\n0 -1 0.5 1\n",
        "cut: -1,0,1,0\n  0 -1 0,5 1\n",
        "cuts: 2\ncut: (-1, 0) to (1, 0)\ncorte: de (0; -1) a (0,5; 1)\n",
        "cut: -1,0 1,0\ncut: (0,-1) -> (0.5,1)\n",
    ] {
        assert_reads("pie", file, "cut: -1 0 1 0; cut: 0 -1 0.5 1");
    }
    assert_refused("pie", "cut: 0,5 0 1\n", "four numbers, `x1 y1 x2 y2`, not 3");
    assert_refused("pie", "cuts: 3\ncut: 0 0 1 1\n", "differs");
}
