//! A checkpoint gives again only what still holds, and a run outlives its disk.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use serde_json::json;

use crate::files::{Desk, interrupt};

const BATCH: &str = "game: hex; size: 3; moves: b2\n---\ngame: galo\n";

/// Black is the true winner.
fn known(winner: &str) -> String {
    let position = "game: hex; size: 3; moves: b2";
    json!({ "position": position, "status": "proved", "winner": winner, "best_move": "a1" }).to_string()
}

fn holds(desk: &Desk, file: &str, line: &str) -> bool {
    String::from_utf8_lossy(&fs::read(desk.path(file)).unwrap()).contains(line)
}

#[test]
fn an_answer_taken_as_given_says_so_again_and_follows_its_file() {
    let desk = Desk::with(&[("in.txt", BATCH), ("known.jsonl", &known("white"))]);
    let solve = || desk.shell("ludus solve in.txt --brief --known known.jsonl --checkpoint c");
    for run in [solve(), solve()] {
        assert!(run.output.starts_with("in.txt:1\twhite") && run.errors.contains("taken as given"), "{}", run.errors);
    }
    fs::write(desk.path("known.jsonl"), known("black")).unwrap();
    assert!(solve().output.starts_with("in.txt:1\tblack"));
    fs::write(desk.path("known.jsonl"), "").unwrap();
    assert!(!solve().errors.contains("taken as given"));
}

#[test]
fn an_answer_from_a_book_says_so_again() {
    let desk = Desk::with(&[]);
    for _ in 0..2 {
        assert!(desk.shell("ludus solve hex --size 6 --brief --checkpoint c").errors.contains("opening book"));
    }
}

/// The first release made these files, two of them when `known.jsonl` had the wrong winner.
#[test]
fn the_first_releases_answers_are_given_again_unless_they_were_taken_as_given() {
    let desk = Desk::with(&[("in.txt", BATCH), ("known.jsonl", "")]);
    let solve = |name: &str, options: &str| {
        let pinned = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/checkpoints/format-1-{name}"));
        fs::write(desk.path("c"), fs::read(pinned).unwrap()).unwrap();
        fs::copy(desk.path("c"), desk.path("before")).unwrap();
        let output = desk.shell(&format!("ludus solve in.txt {options} --checkpoint c")).output;
        assert!(output.contains("black") && !output.contains("white\t") && !output.contains("\"winner\":\"white"));
        output.lines().map(|line| holds(&desk, "before", line)).collect::<Vec<_>>()
    };
    assert_eq!(solve("plain", "--json"), [true, true]);
    assert_eq!(solve("json", "--json --known known.jsonl"), [false, true]);
    assert!(!solve("brief", "--brief --known known.jsonl")[0]);
}

#[test]
fn a_changed_position_is_answered_afresh() {
    let desk = Desk::with(&[]);
    for (heaps, winner) in [("1 1", "second"), ("1 2", "first"), ("1 1", "second")] {
        fs::write(desk.path("in.txt"), format!("game: galo\n---\ngame: nim; heaps: {heaps}\n")).unwrap();
        let run = desk.shell("ludus solve in.txt --json --checkpoint c");
        assert_eq!(run.objects()[1]["winner"], winner);
    }
}

#[test]
fn a_long_easy_batch_is_given_again_whole() {
    let batch: Vec<String> = (0..1_500).map(|heap| format!("game: nim; heaps: {heap} 5\n")).collect();
    let desk = Desk::with(&[("in.txt", &batch.join("---\n"))]);
    let solve = || desk.shell("ludus solve in.txt --json --checkpoint c").output;
    let first = solve();
    // The seconds too.
    assert!(first.lines().count() == batch.len() && solve() == first);
}

#[test]
fn a_list_of_sudokus_is_stored_by_its_text() {
    let hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..\n";
    let desk = Desk::with(&[("in.txt", &hard.repeat(6))]);
    let solve = |options: &str| desk.shell(&format!("ludus solve sudoku in.txt --shard 2/2 {options}"));
    let plain = solve("--brief").output;
    assert_eq!(solve("--brief --checkpoint c").output, plain);
    assert!(holds(&desk, "c", &plain));
    // Whichever way a list is solved, the checkpoint belongs to its first puzzle.
    assert!(solve("--json --checkpoint c").errors.contains("Carrying on"));
    fs::write(desk.path("in.txt"), hard.repeat(5) + &hard.replacen("1.", "11", 1)).unwrap();
    assert!(solve("--brief --checkpoint c").output.ends_with("\nnone\n"));
}

#[test]
fn a_run_that_cannot_save_still_gives_its_answers() {
    let desk = Desk::with(&[("in.txt", &[BATCH; 20].join("---\n"))]);
    for blocks in [0, 2] {
        let run = desk.shell(&format!("ulimit -f {blocks}; ludus solve in.txt --json --checkpoint c{blocks}"));
        assert_eq!((run.status, run.objects().len()), (0, 40));
        assert!(run.errors.contains("limit on the size") && run.errors.contains("may lack"), "{}", run.errors);
        assert_eq!(desk.shell(&format!("ludus solve in.txt --json --checkpoint c{blocks}")).objects().len(), 40);
    }
}

#[test]
fn a_search_is_saved_while_it_runs() {
    let desk = Desk::with(&[]);
    let mut child = desk.start("solve hex --size 9 --threads 1 --checkpoint c");
    crate::long_runs::wait_until(|| desk.path("c").exists() && holds(&desk, "c", "links"));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(desk.shell("ludus solve hex --size 9 --time 1ms --checkpoint c").errors.contains("Carrying on"));
}

#[test]
fn an_empty_input_does_not_become_a_checkpoint() {
    let desk = Desk::with(&[("in.txt", BATCH), ("empty", "")]);
    for inputs in ["in.txt empty", "in.txt --known empty"] {
        let run = desk.shell(&format!("ludus solve {inputs} --checkpoint empty"));
        assert!(run.status == 2 && run.errors.contains("it is an input"), "{}", run.errors);
    }
}

#[test]
fn a_signal_ends_the_reading_of_known_results() {
    let desk = Desk::with(&[]);
    let mut child = desk.start("solve galo --known /dev/stdin");
    let (mut input, mut errors) = (child.stdin.take().unwrap(), BufReader::new(child.stderr.take().unwrap()).lines());
    input.write_all(b"{\"format\":1,\n{\"form").unwrap();
    assert!(errors.next().unwrap().unwrap().contains("cut off"));
    interrupt(&child);
    assert!(errors.next().unwrap().unwrap().contains("stopped while it read"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

/// The first release made this file, and passed the claim.
#[test]
fn the_first_releases_verdicts_are_proved_again() {
    let desk = Desk::with(&[("in.txt", &format!("{}; expect: wins-now none\n", crate::verdicts::HALMA))]);
    fs::write(desk.path("c"), include_bytes!("../checkpoints/format-1-check")).unwrap();
    let run = desk.shell("ludus check in.txt --brief --checkpoint c");
    assert!(run.output == "in.txt:1\tfail\n" && run.errors.contains("Carrying on"), "{}", run.errors);
}

#[test]
fn checkpoints_in_an_input_folder_are_no_positions() {
    let desk = Desk::with(&[("in.txt", BATCH)]);
    for checkpoint in ["a", "a", "z"] {
        let run = desk.shell(&format!("ludus solve . --json --checkpoint {checkpoint}"));
        assert_eq!((run.status, run.objects().len()), (0, 2), "{}", run.errors);
    }
}

#[test]
fn a_closed_pipe_stops_the_searches_and_keeps_their_work() {
    let desk = Desk::with(&[]);
    let mut child = desk.start("solve - --json --threads 1 --checkpoint c");
    drop(child.stdout.take());
    let batch = "game: nim; heaps: 3\n---\ngame: hex\n";
    child.stdin.take().unwrap().write_all(batch.as_bytes()).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), &*done.stderr), (Some(0), &b""[..]));
    assert!(holds(&desk, "c", r#""index":1,"#));
}
