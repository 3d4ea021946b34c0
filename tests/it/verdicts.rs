//! A verdict rests on the whole list of moves, and the move or line that comes with a value reaches it.

use serde_json::{Value, json};

use crate::common::ludus;

/// The piece on a1 has millions of chains, and they are listed before the one that wins.
pub const HALMA: &str = "game: pencil-halma; to-move: black; \
    board: OO.O.O.XX/...OOXO../.O.O.O.O./OOOOOOOOO/.O.O.O.O./OOOOOOOOO/.O.O.O.O./OOOOOOOOO/XO.O.O.O.";

fn result(command: &str, position: &str, options: &[&str]) -> Value {
    ludus(&[&[command, "-p", position, "--json", "--threads", "1"], options].concat()).object()
}

fn ruling(position: &str, claim: &str) -> Value {
    result("check", &format!("{position}; expect: {claim}"), &[])["verdict"].clone()
}

#[test]
fn a_win_past_the_end_of_a_cut_list_is_played() {
    assert_eq!(result("solve", HALMA, &[])["best_move"], "f8-h8");
    assert_eq!(result("hint", HALMA, &[])["step"], "f8-h8");
    let analysis = result("analyze", HALMA, &["--time", "1s"]);
    assert_eq!((&analysis["best_move"], &analysis["moves_complete"]), (&json!("f8-h8"), &json!(false)));
}

#[test]
fn a_cut_list_can_refute_a_claim_but_not_prove_it() {
    assert_eq!(ruling(HALMA, "wins-now none"), "fail");
    assert_eq!(ruling(HALMA, "wins-now f8-h8"), "undecided");
    let threatened = HALMA.replace("to-move: black", "to-move: white");
    assert_eq!(ruling(&threatened, "threats 0"), "fail");
    assert_eq!(ruling(&threatened, "threats 1"), "undecided");
}

#[test]
fn claims_on_huge_heaps_hold_only_where_a_theorem_covers_the_unlisted_moves() {
    let splitting = "game: nim; heaps: 2000000; rule: 0.75";
    let analysis = result("analyze", splitting, &[]);
    assert_eq!(analysis["winning_moves_complete"], false);
    let listed: Vec<&str> =
        analysis["moves"].as_array().unwrap().iter().map(|mv| mv["move"].as_str().unwrap()).collect();
    assert_eq!(ruling(splitting, &format!("winning-moves {}", listed.join(" "))), "undecided");
    assert_eq!(ruling(splitting, "wins-now none"), "pass");

    assert_eq!(ruling("game: nim; heaps: 1000000 7", "winning-moves 1:7"), "pass");
    assert_eq!(ruling("game: nim; heaps: 1000000 7", "winning-moves 1:7 1:8"), "fail");
    assert_eq!(ruling("game: nim; heaps: 1000000 7; misere: on", "winning-moves 1:7"), "pass");
    assert_eq!(ruling("game: nim; heaps: 1000000", "wins-now 1:0"), "pass");
}

#[test]
fn a_length_that_comes_unasked_comes_with_a_move_that_reaches_it() {
    let position = "game: atari-go; to-move: white; board: .X/XX/XX/X./.X/XX/..";
    for command in ["solve", "analyze"] {
        let found = result(command, position, &["--goal", "winner"]);
        assert!(found["length"].is_u64() && (found["best_move"] == "a1" || found["best_move"] == "b1"), "{found}");
    }
}

#[test]
fn a_book_gives_a_length_only_with_a_move_that_reaches_it() {
    for moves in ["", "4", "1", "2", "44", "12", "35"] {
        let position = format!("game: connect-four; moves: {moves}");
        let found = result("solve", position.trim_end_matches("; moves: "), &["--goal", "winner", "--time", "50ms"]);
        let Some(length) = found["length"].as_u64() else { continue };
        let next = result("solve", &format!("{position}{}", found["best_move"].as_str().unwrap()), &["--time", "50ms"]);
        assert!(next["length"].as_u64().is_none_or(|rest| rest + 1 == length), "{found}\n{next}");
    }
}

#[test]
fn the_line_on_an_answer_sheet_is_best_play() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("sheet.tex");
    for (start, moves) in [("game: hex; size: 3", "a1 c3"), ("game: y; size: 4", "a1"), ("game: tic-tac-toe", "a1 b1")]
    {
        let position = format!("{start}; moves: {moves}");
        assert_eq!(ludus(&["draw", "-p", &position, "--answers", "-o", sheet.to_str().unwrap()]).status, 0);
        let text = std::fs::read_to_string(&sheet).unwrap();
        let line = text.split("Line: ").nth(1).unwrap().split(['}', '\n', '\\']).next().unwrap();
        let length = |position: &str| result("solve", position, &["--goal", "exact"])["length"].as_u64().unwrap();
        assert_eq!(length(&position), line.split(' ').count() as u64, "{position}: {line}");
        assert_eq!(length(&format!("{position} {line}")), 0);
    }
}

#[test]
fn values_are_compared_as_values() {
    let half = "game: col; borders: a-b b-c; white: a; to-move: black";
    for (claim, verdict) in [("2/4", "pass"), ("0.5", "pass"), ("1/2*", "fail"), ("1/3", "fail"), ("half", "error")] {
        assert_eq!(ruling(half, &format!("value {claim}")), verdict, "{claim}");
    }
    assert_eq!(ruling("game: tic-tac-toe", "not value 1"), "error");
    let forced = result("check", "game: nim; heaps: 2; expect: value *2", &["--engine", "alpha-beta"]);
    assert_eq!(forced["verdict"], "undecided");
}

#[test]
fn with_no_basis_there_is_no_estimate() {
    for position in ["game: sprouts; spots: 40", "game: nim; heaps: 1000000000000; rule: grundy"] {
        let found = result("solve", position, &["--time", "20ms"]);
        assert_eq!((&found["status"], &found["estimate"]), (&json!("estimated"), &Value::Null), "{position}");
    }
}

#[test]
fn the_swap_rule_proves_the_winner_and_not_the_move() {
    let found = result("solve", "game: hex; size: 11; swap: on; moves: c2", &["--time", "20ms"]);
    assert_eq!((&found["winner"], &found["best_move_estimated"]), (&json!("white"), &json!(true)));
}

#[test]
fn a_known_move_is_not_followed_where_its_own_length_is_known_to_be_longer() {
    // a3 wins at once, and b2 in three moves.
    let position = "game: hex; size: 3; moves: a1 c1 a2 c2";
    let mut known = result("analyze", position, &["--goal", "exact"]);
    known["best_move"] = json!("b2");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, known.to_string()).unwrap();
    let report = result("solve", position, &["--goal", "exact", "--known", file.path().to_str().unwrap()]);
    assert_eq!((&report["length"], &report["best_move"]), (&json!(1), &json!("a3")));
}

#[test]
fn a_claim_that_is_made_many_times_has_the_time_of_one() {
    let claims =
        "expect: winner draw\nexpect: not best-moves none\n".repeat(2) + &"expect: winner draw\n".repeat(20_000);
    let run =
        crate::common::piped(&["check", "connect-four", "--brief", "--time", "60s"], format!("size: 4x4\n{claims}"));
    assert_eq!(run.output, "-:1\tpass\n");
}
