//! `ludus grundy` as users run it.

use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn grundy(arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludus"));
    let done = command.args(["--lang", "en", "grundy"]).args(arguments).stdin(Stdio::null()).output().unwrap();
    (done.status.code().unwrap(), String::from_utf8(done.stdout).unwrap(), String::from_utf8(done.stderr).unwrap())
}

fn report(arguments: &[&str]) -> Value {
    serde_json::from_str(&grundy(&[arguments, &["--json"]].concat()).1).unwrap()
}

#[test]
fn heaps_have_their_values_and_a_winning_move() {
    let nim = report(&["nim", "9", "7", "5", "3"]);
    assert_eq!((&nim["grundy"], &nim["best_move"]), (&json!(8), &json!("1:1")));
    assert_eq!(nim["heaps"][1], json!({ "size": 7, "grundy": 7 }));
    assert_eq!(report(&["9", "7", "5", "3"])["value"], "*8");
    assert_eq!(report(&["subtract 1 3 4", "6", "5"])["value"], "*");
}

#[test]
fn a_size_that_a_double_would_round_is_a_string() {
    let kayles = report(&["kayles", "18446744073709551615"]);
    assert_eq!(kayles["heaps"], json!([{ "size": "18446744073709551615", "grundy": 8 }]));
}

#[test]
fn a_sequence_has_a_period_once_its_heaps_prove_one() {
    let proved = report(&["0.77", "--up-to", "167"]);
    assert_eq!((&proved["period"], &proved["preperiod"]), (&json!(12), &json!(71)));
    assert_eq!(proved["sequence"].as_array().unwrap().len(), 168);
    assert_eq!(report(&["0.77", "--up-to", "166"])["period"], Value::Null);
    assert_eq!(grundy(&["nim", "--up-to", "3", "--brief"]).1, "0 1 2 3\n");
    assert!(grundy(&["kayles", "--up-to", "200"]).1.contains("   72: 4 1 2 8 1 4 7 2 1 8 2 7\n"));
}

#[test]
fn a_sequence_past_the_memory_is_cut_short() {
    let (status, output, _) = grundy(&["0.6", "--up-to", "4000000000", "--memory", "1MiB", "--json"]);
    let cut: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((status, &cut["status"], &cut["sequence"][100_000]), (3, &json!("estimated"), &json!(38)));
}

#[test]
fn col_is_taken_as_impartial() {
    let path = report(&["col", "-p", "map: path 7"]);
    assert_eq!((&path["grundy"], &path["winner"]), (&json!(1), &json!("first")));
}

#[test]
fn what_has_no_value_is_refused() {
    for (arguments, cause) in [
        (&["tic-tac-toe"][..], "no Grundy values"),
        (&["nim", "3", "--set", "misere=on"], "misère"),
        (&["subtract", "1", "2"], "quoted"),
        (&["0.79", "5"], "octal digit"),
        (&["col", "5"], "numbers"),
        (&["col", "--up-to", "5"], "heap rule"),
    ] {
        let (status, _, errors) = grundy(arguments);
        assert!(status == 2 && errors.contains(cause), "{arguments:?}: {errors}");
    }
}
