//! The commands' output, JSON fields and exit statuses, which users' scripts rely on.

use std::io::{BufRead, BufReader, Write};

use crate::common::{Run, command, ludus, piped};
use serde_json::{Value, json};

fn fields(object: &Value, names: &[&str]) -> Value {
    names.iter().map(|&name| object[name].clone()).collect()
}

#[test]
fn solve_reports_a_proved_win() {
    let run = ludus(&["solve", "galo", "-p", "id: 7; title: A trap; moves: b2 b1", "--json"]);
    let names = ["format", "version", "game", "index", "source", "id", "title", "position", "to_move", "over"];
    let position = "game: tic-tac-toe; size: 3; moves: b2 b1";
    assert_eq!(
        fields(&run.object(), &names),
        json!([1, env!("CARGO_PKG_VERSION"), "tic-tac-toe", 1, "-p:1", "7", "A trap", position, "x", false])
    );
    let names = ["status", "winner", "exact", "length", "score", "estimate"];
    assert_eq!(fields(&run.object(), &names), json!(["proved", "x", true, 5, null, null]));
    assert_eq!(run.object()["line"].as_array().unwrap().len(), 5);
    assert_eq!(run.status, 0);
}

#[test]
fn analyze_lists_every_move_best_first() {
    let report =
        ludus(&["analyze", "dots-and-boxes", "--size", "2x1", "--moves", "a1-b1 a1-a2 a2-b2", "--json"]).object();
    let moves: Vec<Value> =
        report["moves"].as_array().unwrap().iter().map(|entry| fields(entry, &["move", "score"])).collect();
    assert_eq!(moves[0], json!(["b1-b2", 2]));
    assert_eq!(moves.len(), 4);
    assert!(moves.is_sorted_by_key(|entry| -entry[1].as_i64().unwrap()));
}

#[test]
fn a_limit_gives_an_estimate_and_status_3() {
    let run = ludus(&["solve", "triskelion", "--time", "50ms", "--json"]);
    assert_eq!(fields(&run.object(), &["status", "winner", "exact"]), json!(["estimated", null, false]));
    assert!(run.object()["best_move"].is_string() && run.object()["estimate"].is_f64());
    assert_eq!(run.status, 3);
    assert_eq!(ludus(&["analyze", "triskelion", "--time", "50ms"]).status, 0);
}

#[test]
fn one_thread_repeats_exactly() {
    let run = || {
        let report = ludus(&["analyze", "sim", "--moves", "12 34 13", "--threads", "1", "--json"]).object();
        json!([report["moves"], report["line"], report["stats"]["nodes"]])
    };
    assert_eq!(run(), run());
}

#[test]
fn a_bad_position_is_reported_in_its_place() {
    let batch = "game: galo\n---\ngame: galo\nmoves: b2 b2\n---\ngame: galo; szie: 4\n---\ngame: galo; moves: a1 b1";
    let run = piped(&["solve", "--json"], batch);
    let objects = run.objects();
    assert_eq!(
        objects.iter().map(|object| object["source"].as_str().unwrap()).collect::<Vec<_>>(),
        ["-:1", "-:3", "-:6", "-:8"]
    );
    assert_eq!(
        objects[1]["error"],
        json!({ "message": "move 2, `b2`, is illegal: b2 is taken", "line": 4, "column": 11 })
    );
    assert_eq!(objects[2]["error"]["message"], "unknown key `szie`; did you mean `size`?");
    assert_eq!(objects[3]["winner"], "x");
    assert_eq!(run.status, 2);
    assert!(piped(&["solve"], batch).errors.contains("-:4:11"));
    assert_eq!(piped(&["solve", "--brief"], batch).output.lines().nth(1), Some("-:3\terror\t-\t-"));
}

#[test]
fn a_long_batch_keeps_its_order_and_shards_keep_their_indices() {
    let batch: String = (1..=3_000).map(|id| format!("id: {id}; moves: b2 a1 c3 a3\n---\n")).collect();
    let in_order = |run: Run| run.objects().iter().map(|object| fields(object, &["index", "id"])).collect::<Vec<_>>();
    let expected = |step| (step..=3_000).step_by(step).map(|id| json!([id, id.to_string()])).collect::<Vec<_>>();
    assert_eq!(in_order(piped(&["solve", "galo", "--json", "--threads", "3"], &batch)), expected(1));
    assert_eq!(in_order(piped(&["solve", "galo", "--json", "--shard", "7/7"], &batch)), expected(7));
}

#[test]
fn options_override_the_file() {
    let position = |arguments: &[&str]| {
        piped(&[&["draw", "--brief", "-"], arguments].concat(), "game: galo; size: 3; moves: a1 b2 c3").output
    };
    assert_eq!(position(&["--size", "4", "--ply", "2"]), "game: tic-tac-toe; size: 4; moves: a1 b2\n");
    assert_eq!(position(&["--set", "jogadas=b1"]), "game: tic-tac-toe; size: 3; moves: b1\n");
    assert_eq!(piped(&["draw", "sim", "-"], "game: galo").status, 2);
}

#[test]
fn files_without_keys_are_diagrams_or_moves() {
    let position = |text: &str| piped(&["draw", "galo", "--brief"], text).output;
    assert_eq!(position("1. b2 a1 2. c3\r\n"), "game: tic-tac-toe; size: 3; moves: b2 a1 c3\n");
    assert_eq!(
        position("My puzzle\n\nx . .\n. O .\n. . .\n"),
        "game: tic-tac-toe; size: 3; to-move: x; board: X../.O./...\n"
    );
}

#[test]
fn a_folder_is_read_by_name_without_its_hidden_files() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("inner")).unwrap();
    for (name, text) in
        [("b.txt", "game: sim"), ("a.txt", "game: galo"), (".swap", "junk"), ("inner/c", "game: elections")]
    {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let run = ludus(&["check", folder.path().to_str().unwrap(), "no-such-file.txt", "--json"]);
    let games: Vec<Value> = run.objects().iter().map(|object| fields(object, &["game", "verdict"])).collect();
    assert_eq!(json!(games), json!([["tic-tac-toe", "pass"], ["sim", "pass"], ["elections", "pass"], [null, "error"]]));
}

#[test]
fn check_proves_claims_true_or_false() {
    let check = |position: &str, claim: &str| {
        let run = ludus(&["check", "-p", &format!("{position}; expect: {claim}"), "--json", "--time", "2s"]);
        (run.status, run.object()["claims"][0]["found"].as_str().unwrap_or_default().to_owned())
    };
    let trap = "game: galo; moves: b2 b1 a1 c3";
    let true_claims = [
        "winner x",
        "winning-move a3",
        "winning-moves a2 a3",
        "best-moves a3 a2",
        "length 3",
        "threats 0",
        "legal a3 c1",
        "wins-now",
    ];
    let false_claims = [
        "winner draw",
        "winning-move c1",
        "winning-moves a3",
        "best-moves c1",
        "length 5",
        "threats 1",
        "legal a3 a3",
        "over",
    ];
    for (claims, status) in [(true_claims, 0), (false_claims, 1)] {
        for claim in claims {
            assert_eq!(check(trap, claim).0, status, "{claim}");
            assert_eq!(check(trap, &format!("not {claim}")).0, 1 - status, "not {claim}");
        }
    }
    assert!(check(trap, "winning-move b3").1.starts_with("after b3, a draw"));
    assert_eq!(check(trap, "winer x").0, 2);
    assert_eq!(check(trap, "can-take 1").0, 2);
    assert_eq!(ludus(&["check", "-p", "game: triskelion; expect: not winner none", "--time", "50ms"]).status, 3);
}

#[test]
fn check_warns_of_counts_that_play_cannot_reach() {
    let run = ludus(&["check", "galo", "-p", "board: XX./.../...; to-move: o", "--json"]);
    assert_eq!((run.status, run.object()["warnings"].as_array().unwrap().len()), (0, 1));
    assert_eq!(ludus(&["check", "galo", "-p", "board: XX./.../..."]).status, 2);
}

/// Some of the others take seconds each, so `.ci/run` proves them with a release build.
#[test]
fn the_cards_pass_and_no_shipped_position_is_refuted_at_a_glance() {
    let positions = concat!(env!("CARGO_MANIFEST_DIR"), "/positions");
    let cards = ludus(&["check", &format!("{positions}/cards"), "--time", "60s"]);
    assert_eq!(cards.status, 0, "{}{}", cards.output, cards.errors);
    let all = ludus(&["check", positions, "--time", "5ms"]);
    assert!(matches!(all.status, 0 | 3), "{}{}", all.output, all.errors);
}

#[test]
fn moves_counts_sequences() {
    let report = ludus(&["moves", "tic-tac-toe", "--depth", "6", "--json"]).object();
    assert_eq!(fields(&report, &["to_move", "over", "count"]), json!(["x", false, 54_720]));
    assert_eq!(report["moves"][0], json!({ "move": "a1" }));
}

#[test]
fn users_text_cannot_act_on_the_terminal() {
    let run = piped(&["solve", "galo"], "title: \x1b[2Jgone\n---\nmoves: \x1b]0;x\x07");
    assert!(run.output.contains("gone") && !(run.output + &run.errors).contains(['\x1b', '\x07']));
}

#[test]
fn text_for_people_follows_the_language_and_json_does_not() {
    assert!(ludus(&["solve", "galo", "--lang", "pt"]).output.contains("Empate"));
    let run = ludus(&["solve", "galo", "--moves", "z9", "--lang", "pt", "--json"]);
    assert!(run.errors.contains("é ilegal") && run.output.contains("is illegal"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&["draw", "galo", "-"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || while stdin.write_all(b"moves: b2\n---\n").is_ok() {});
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn the_manual_has_the_current_guides() {
    let page = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/games/rules.md")).unwrap();
    assert!(page == ludus(&["games", "--markdown"]).output, "run: ludus games --markdown > docs/games/rules.md");
}
