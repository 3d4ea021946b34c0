//! Estimates where nothing is proved: the lines of `analyze`, the swap, `review` and its files, and the levels of `play`.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};

use crate::common::{ludus, piped};

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

fn is_legal(position: &str, moves: &[&str]) -> bool {
    ludus(&["moves", "-p", &format!("{position} {}", moves.join(" "))]).status == 0
}

#[test]
fn the_leading_moves_have_their_own_legal_lines() {
    for game in ["hex", "y", "atari-go", "dots-and-boxes; size: 5", "paper-soccer", "morris", "galo", "triskelion"] {
        let position = format!("game: {game}; moves:");
        let report = ludus(&["analyze", "-p", &position, "--time", "300ms", "--json"]).object();
        assert_eq!(report["moves"][0]["line"], report["line"], "{game}");
        for entry in &report["moves"].as_array().unwrap()[..5] {
            let line = words(&entry["line"]);
            assert!(entry["move"] == line[0] && is_legal(&position, &line), "{game}: {entry}");
        }
    }
}

#[test]
fn the_openings_to_swap_are_those_that_win_without_the_swap() {
    let analyze = |swap| ludus(&["analyze", "hex", "--size", "4", "--set", swap, "--json"]).object();
    let moves_where = |report: &Value, key: &str, wanted: Value| -> HashSet<String> {
        let all = report["moves"].as_array().unwrap().iter();
        all.filter(|entry| entry[key] == wanted).map(|entry| entry["move"].to_string()).collect()
    };
    let (with, without) = (analyze("swap=on"), analyze("swap=off"));
    assert_eq!(moves_where(&with, "swap", json!(true)), moves_where(&without, "winner", json!("black")));
    assert_eq!([json!(true), json!(false)].map(|swap| moves_where(&with, "swap", swap).len()), [4, 12]);
    assert_eq!(moves_where(&with, "winner", json!("white")).len(), 16);
}

#[test]
fn proved_marks_have_exact_estimates_and_a_line_that_wins() {
    let review = ludus(&["review", "galo", "--moves", "b2 b1 b3", "--json"]).object();
    let fields = |mv: &Value| json!([mv["estimate_before"], mv["estimate_after"], mv["mark"], mv["mark_proved"]]);
    let found: Vec<Value> = review["moves"].as_array().unwrap().iter().map(fields).collect();
    assert_eq!(json!(found), json!([[0.5, 0.5, null, null], [0.5, 0.0, "??", true], [1.0, 0.5, "??", true]]));
    let punished = format!("b2 b1 {}", words(&review["moves"][1]["line"]).join(" "));
    assert_eq!(ludus(&["moves", "galo", "--moves", &punished, "--json"]).object()["winner"], "x");
}

#[test]
fn a_move_into_a_proved_loss_is_marked_as_an_estimate() {
    let review = ludus(&["review", "atari-go", "--size", "9", "--moves", "e5 d4 a1 b1", "--time", "200ms", "--json"]);
    let mv = &review.object()["moves"][2];
    assert_eq!(json!([mv["winner_before"], mv["estimate_after"], mv["mark_proved"]]), json!([null, 0.0, false]));
    assert!(mv["mark"].is_string() && mv["best_move"].is_string() && mv["best_move"] != "a1", "{mv}");
    assert!(
        !words(&mv["line"]).is_empty() && is_legal("game: atari-go; size: 9; moves: e5 d4 a1", &words(&mv["line"]))
    );
}

#[test]
fn the_sgf_of_a_review_reads_back_as_the_same_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("review.sgf");
    let file = file.to_str().unwrap();
    for (game, keys) in [
        ("hex", "size: 4; moves: a1 a2 d4 c2 b3"),
        ("hex", "size: 4; swap: on; moves: a1 swap b3 a4"),
        ("hex", "size: 5x3; black: a1; white: c2 d2; to-move: black; moves: e3 a3"),
        ("y", "size: 5; moves: a1 a2 b2 c1"),
        ("atari-go", "size: 4; moves: b2 a1 d4 c3"),
        ("gomoku", "size: 9; variant: freestyle; opening: free; moves: e5 a1 e6 a2 e7 a3"),
    ] {
        let keys = format!(r"title: a ]b\; {keys}");
        assert_eq!(ludus(&["review", game, "-p", &keys, "--time", "50ms", "-o", file]).status, 0);
        let [written, read] =
            [&["-p", &keys][..], &[file]].map(|input| ludus(&[&["draw", game, "--json"], input].concat()).object());
        assert_eq!([&read["diagram"], &read["title"]], [&written["diagram"], &written["title"]]);
        let record = fs::read_to_string(file).unwrap();
        assert!(record.contains("BM[") && record.contains("C[A better move.]"), "{record}");
    }
    let before = fs::read(file).unwrap();
    let refused = ludus(&["review", "galo", "--moves", "b2", "-o", file]);
    assert!(refused.status == 2 && refused.errors.contains("has no SGF") && fs::read(file).unwrap() == before);
}

#[test]
fn the_page_of_a_review_has_a_graph_and_two_diagrams_for_each_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("review.html");
    let games = "title: <b>One\nmoves: b2 b1 b3\n---\nmoves: z9\n---\nmoves: b2 a1";
    assert_eq!(piped(&["review", "galo", "--report", file.to_str().unwrap()], games).status, 2);
    let page = fs::read_to_string(file).unwrap();
    let counts = |article: &str| [article.matches("class=\"graph\"").count(), article.matches("<svg xmlns").count()];
    assert_eq!(page.split("<article>").skip(1).map(counts).collect::<Vec<_>>(), [[1, 4], [1, 0]]);
    assert!(
        page.contains("&lt;b&gt;One")
            && page.contains("href=\"#game-1-move-2\"")
            && page.contains("id=\"game-1-move-2\"")
    );
}

#[test]
fn every_level_varies_its_opening_and_the_top_one_keeps_its_win() {
    for level in ["easy", "medium", "beyond"] {
        let opening = |seed: u32| {
            let arguments =
                ["play", "hex", "--size", "4", "--as", "white", "--level", level, "--seed", &seed.to_string()];
            piped(&arguments, "quit\n").output.split("moves: ").last().unwrap()[..2].to_owned()
        };
        let openings: HashSet<String> = (0..8).map(opening).collect();
        let all_win = openings.iter().all(|cell| ["d1", "c2", "b3", "a4"].contains(&cell.as_str()));
        assert!(openings.len() > 1 && (all_win || level != "beyond"), "{level}: {openings:?}");
    }
}

#[test]
fn all_weights_together_are_small() {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/weights")).unwrap();
    assert!(files.map(|file| file.unwrap().metadata().unwrap().len()).sum::<u64>() < 3_000_000);
}
