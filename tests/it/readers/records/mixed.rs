//! Records where they are not expected, and lines that could be taken for part of one.

use super::{assert_reads_as, assert_refused, objects};

#[test]
fn keys_under_a_record_are_no_position_of_their_own() {
    let results = objects("hex", b"(;GM[11]SZ[3];B[b2])\nexpect: winner white\n");
    assert!(results[1]["error"]["message"].as_str().unwrap().contains("--set"));
    assert_reads_as(
        "hex",
        &[("(;GM[11]SZ[3];B[b2])\n---\nsize: 4\n---\nsize: 5", "size: 3; moves: b2\n---\nsize: 4\n---\nsize: 5")],
    );
}

#[test]
fn a_tag_is_no_title_in_any_game() {
    assert_reads_as("galo", &[("[Site \"school\"]\n\n1. b2 a1 *\n", "moves: b2 a1")]);
    assert!(objects("galo", b"[Variant \"Misere\"]\n\n1. b2 a1\n")[0]["error"].is_object());
}

#[test]
fn a_row_whose_encoding_is_a_guess_is_refused_and_a_title_is_not() {
    assert_refused("connect-four", &[(b"\x85\x85.\n\x85\x85.\n\x85X\x85\n", "1:1 UTF-8")]);
    assert_reads_as(
        "galo",
        &[(b"title: \xEA\xF0\xE5\xF1\xF2\xE8\xEA\xE8-\xED\xEE\xEB\xE8\xEA\xE8\nmoves: b2", "moves: b2")],
    );
}

#[test]
fn a_row_that_starts_with_a_ship_is_no_comment() {
    let clean = "fleet: 1 1; rows: 1 0 1; columns: 1 0 1; board: X../.../...";
    assert_reads_as(
        "battleship",
        &[
            ("fleet: 1 1\nboard:\n# . . 1\n. . . 0\n. . . 1\n1 0 1\n", clean),
            ("fleet: 1 1\n# . . 1\n. . . 0\n. . . 1\n1 0 1\n", clean),
            (
                "fleet: 10\n.......... 0\n#......... 10\n1 1 1 1 1 1 1 1 1 1\n",
                "fleet: 10; rows: 0 10; columns: 1 1 1 1 1 1 1 1 1 1; board: ........../X.........",
            ),
        ],
    );
}

#[test]
fn a_spreadsheets_error_value_is_no_comment() {
    let solved = "162857493534129678789643521475312986913586742628794135356478219241935867897261354";
    let row = format!("{},{solved}\n", solved.replace('1', "0"));
    let results = objects("sudoku", format!("puzzle,solution\n{row}#N/A,{solved}\n{row}").as_bytes());
    assert_eq!(results.iter().map(|result| result["error"].is_object()).collect::<Vec<_>>(), [false, true, false]);
}
