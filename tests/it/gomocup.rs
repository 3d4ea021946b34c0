//! Dialogues with `ludus engine gomoku`, as a match manager holds them.

use std::io::Write;
use std::process::{Command, Stdio};

fn replies(dialogue: &str) -> Vec<String> {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_ludus"))
        .args(["engine", "gomoku", "--lang", "en", "--threads", "1", "--time", "60ms"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    engine.stdin.take().unwrap().write_all(dialogue.replace(';', "\r\n").as_bytes()).unwrap();
    let output = engine.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().split_terminator("\r\n").map(str::to_owned).collect()
}

#[test]
fn a_game_is_played_from_the_top_left() {
    let dialogue = "INFO timeout_turn 0;INFO folder c:\\x y;START 20;START 19;BEGIN;TAKEBACK 9,9;rectstart 9,7;\
                    BOARD;0,1,2;4,4,1;1,1,2;2,1,2;5,4,1;3,1,2;8,6,1;DONE;RESTART;END;ABOUT;";
    assert_eq!(replies(dialogue), ["OK", "OK", "9,9", "OK", "OK", "4,1", "OK"]);
}

#[test]
fn the_rule_decides_whether_six_win() {
    let board = "BOARD;0,0,1;1,0,1;2,0,1;4,0,1;5,0,1;0,5,2;1,5,2;2,5,2;3,5,2;9,9,2;DONE";
    let replies = replies(&format!("START 15;{board};INFO rule 1;{board};INFO rule 4;{board};"));
    assert_eq!(replies[..3], ["OK", "3,0", "4,5"]);
    assert!(replies[3].starts_with("ERROR rule 4"));
}

#[test]
fn a_bad_line_is_answered_and_changes_nothing() {
    let dialogue = "TURN 1,1;START 99;START x;START 15;TURN 15,0;TURN 3;hello;TAKEBACK 1,1;\
                    BOARD;1,1,1;1,1,2;DONE;BOARD;1,1,3;DONE;INFO max_memory 1;BEGIN;TURN 7,7;ABOUT;";
    let starts = [
        "ERROR send START",
        "ERROR size 99",
        "ERROR give the size",
        "OK",
        "ERROR `15,0` is not a point",
        "ERROR `3` is not a point",
        "UNKNOWN",
        "ERROR there is no stone",
        "ERROR 1,1 is taken",
        "ERROR `1,1,3`",
        "7,7",
        "ERROR 7,7 is taken",
        "name=\"ludus\"",
    ];
    let replies = replies(dialogue);
    assert_eq!(replies.len(), starts.len(), "{replies:?}");
    replies.iter().zip(starts).for_each(|(reply, start)| assert!(reply.starts_with(start), "{reply}"));
}

#[test]
fn a_rule_that_is_no_number_is_refused() {
    assert!(replies("START 15;INFO rule renju;BEGIN;")[1].starts_with("ERROR rule renju"));
}

#[cfg(unix)]
#[test]
fn a_brain_is_known_by_its_name_in_any_case() {
    use std::os::unix::process::CommandExt;

    for name in ["pbrain-ludus", "PBRAIN-LUDUS.EXE"] {
        let mut engine = crate::common::command(&[]).arg0(name).spawn().unwrap();
        engine.stdin.take().unwrap().write_all(b"START 15\r\n").unwrap();
        assert_eq!(engine.wait_with_output().unwrap().stdout, b"OK\r\n");
    }
}
