//! Input up to the stated limits is read, input past them is refused, and no search outlasts its own.

use std::io::Write;

use super::read;
use crate::common::{command, piped};

#[test]
fn nesting_and_long_lines_within_the_limits_are_read() {
    let deep = format!("(;SZ[5];B[c3]{}{}", "(;".repeat(300_000), ")".repeat(300_001));
    assert_eq!(read("hex", deep), ["game: hex; size: 5; moves: c3"]);
    assert_eq!(read("hex", "(;SZ[5];B[c3])".repeat(3_000)).len(), 3_000);
    let moves: String = (0..50_000).rev().map(|left| format!(" 1:{left}")).collect();
    assert!(read("nim", format!("heaps: 50000; moves:{moves}"))[0].ends_with(" 1:0"));
}

#[test]
fn input_past_a_limit_is_refused_in_its_place() {
    let next = "game: nim; to-move: first; heaps: 1";
    for (text, refusal) in [
        ("note: a\n".repeat(100_001), "100000 lines"),
        ("note: a;".repeat(100_001) + "\n", "100000 lines"),
        (format!("moves:{}\n", " 1:1".repeat(140_000)), "limit of 512 KiB"),
        (format!("heaps:{}\n", " 1".repeat(10_001)), "limit of 10000"),
    ] {
        let found = read("nim", text + "---\n" + next);
        assert!(found[0].contains(refusal) && found[1] == next, "{}", found[0]);
    }
}

#[test]
fn endless_input_is_refused() {
    for (start, repeated) in [("", "x"), ("", "note: a\n"), ("(;SZ[5]\n", "C[a]\n")] {
        let mut child = command(&["check", "hex", "--json"]).spawn().unwrap();
        let (mut stdin, block) = (child.stdin.take().unwrap(), repeated.repeat(10_000));
        stdin.write_all(start.as_bytes()).unwrap();
        std::thread::spawn(move || while stdin.write_all(block.as_bytes()).is_ok() {});
        let done = child.wait_with_output().unwrap();
        assert!(String::from_utf8(done.stdout).unwrap().contains("the rest of the file is not read"), "{repeated}");
        assert_eq!(done.status.code(), Some(2));
    }
}

#[test]
fn a_game_of_billions_of_moves_still_gets_an_estimate() {
    let run =
        piped(&["solve", "nim", "--engine", "mcts", "--time", "10ms", "--json"], "rule: kayles; heaps: 4000000000");
    assert_eq!((run.status, run.object()["best_move"].is_string()), (3, true));
}

#[test]
fn moves_that_a_limit_left_unlisted_are_said_to_be_missing() {
    let chains =
        "spots: 100; moves: 1(101)2 3(102)4 4(103)5 6(104)7 7(105)8 8(106)9 10(107)11 11(108)12 12(109)13 13(110)14";
    for command in ["moves", "analyze", "analyze --set misere=on", "analyze --engine dfpn"] {
        let arguments: Vec<&str> = command.split(' ').chain(["sprouts", "-", "--time", "0", "--json"]).collect();
        let report = piped(&arguments, chains).object();
        assert!(report["moves_complete"] == false && report["winner"].is_null(), "{command}");
        assert!((1..500).contains(&report["moves"].as_array().unwrap().len()), "{command}");
    }
}

#[test]
fn the_library_searches_deeply_from_a_small_stack() {
    let position: ludus::Position = "game: gomoku; moves: h8 a1 h9 a3 j8 a5".parse().unwrap();
    let solve = move || position.solve(&ludus::Limits::new().threads(1)).evaluation().winner();
    assert_eq!(std::thread::Builder::new().stack_size(32 << 10).spawn(solve).unwrap().join().unwrap(), Some("black"));
}

#[test]
fn a_long_row_of_words_is_refused_beside_a_comment_too() {
    for comment in ["", "\n# . ."] {
        let row = format!("board: {}{comment}", "1 ".repeat(1_000_000));
        assert!(read("nim", row)[0].contains("limit"));
    }
}
