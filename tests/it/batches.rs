//! Answers come out as soon as they can, and a signal loses none.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command};

use serde_json::Value;

use crate::common::{command, piped};

const EASY: &str = "game: tic-tac-toe; moves: b2\n---\n";
const ENDLESS: &str = "game: hex; size: 11\n---\n";

struct Dialogue {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Dialogue {
    fn start(options: &[&str]) -> Self {
        let mut child = command(&[&["solve", "--json", "--no-book"], options].concat()).spawn().unwrap();
        Self { replies: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn write(&mut self, text: &str) {
        self.child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
    }

    fn read(&mut self) -> Option<Value> {
        self.replies.next().map(|line| serde_json::from_str(&line.unwrap()).unwrap())
    }

    /// Sends the signals, and returns the replies that were still to come and the exit status.
    fn end_with(mut self, signals: &[&str]) -> (Vec<Value>, Option<i32>) {
        let kills: Vec<String> = signals.iter().map(|signal| format!("kill -{signal} {}", self.child.id())).collect();
        Command::new("sh").args(["-c", &kills.join(";")]).status().unwrap();
        (std::iter::from_fn(|| self.read()).collect(), self.child.wait().unwrap().code())
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn each_position_of_an_open_pipe_gets_its_reply_before_the_next_is_written() {
    const SUDOKU: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let of_games = [
        (&["-"][..], EASY.to_owned()),
        (&["hex", "-"], "size: 3\n---\n".to_owned()),
        (&["hex", "-"], "(;GM[11]SZ[3];B[b2])\n---\n".to_owned()),
        (&["connect-four", "-"], "size: 4x4\nmoves: 2\n---\n".to_owned()),
        (&["connect-four", "-"], "445566\n---\n".to_owned()),
        (&["gomoku", "-"], "moves: h8 a1 h9 a2 h10 a3 h11 b1\n---\n".to_owned()),
        (&["sudoku", "-"], format!("{SUDOKU}\n---\n")),
        (&["-"], "game: no-such-game\n---\n".to_owned()),
    ];
    for (threads, (options, position)) in
        ["1", "3"].iter().flat_map(|threads| of_games.iter().map(move |case| (threads, case)))
    {
        let mut dialogue = Dialogue::start(&[options, &["--threads", threads][..]].concat());
        let mut index = 0;
        for at_once in [1, 1, 5, 1] {
            dialogue.write(&position.repeat(at_once));
            for _ in 0..at_once {
                index += 1;
                assert_eq!(dialogue.read().unwrap()["index"], index, "{position}");
            }
        }
    }
}

#[test]
fn a_lone_position_of_a_dialogue_gets_every_thread() {
    let mut dialogue = Dialogue::start(&["-", "--threads", "3"]);
    dialogue.write(EASY);
    assert_eq!(dialogue.read().unwrap()["stats"]["threads"], 3);
}

#[test]
fn answers_do_not_wait_behind_a_later_hard_position_and_a_signal_loses_none() {
    for signals in [&["INT"][..], &["TERM"], &["INT", "INT"], &["TERM", "TERM"]] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, [&EASY.repeat(200), ENDLESS, &EASY.repeat(20)].concat()).unwrap();
        let mut run = Dialogue::start(&[file.path().to_str().unwrap(), "--threads", "2"]);
        (1..=200).for_each(|index| assert_eq!(run.read().unwrap()["index"], index));
        let (rest, status) = run.end_with(signals);
        assert_eq!(status, Some(130), "{signals:?}");
        assert!(rest.iter().zip(201..).all(|(reply, index)| reply["index"] == index), "{signals:?}");
    }
}

#[test]
fn a_long_search_speaks_up_and_a_signal_gives_its_estimate_and_the_answers_after_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, [EASY, ENDLESS, &EASY.repeat(20)].concat()).unwrap();
    let options = [file.path().to_str().unwrap(), "--threads", "2"];
    let mut quiet = Dialogue::start(&[&options[..], &["--quiet"]].concat());
    let mut run = Dialogue::start(&options);
    let line = BufReader::new(run.child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(["positions done: 21", ":3; ", "memory in use", "--time"].iter().all(|part| line.contains(part)), "{line}");
    let (replies, _) = run.end_with(&["TERM"]);
    assert!(replies.len() == 22 && replies[1]["estimate"].is_f64(), "{replies:?}");

    let errors = quiet.child.stderr.take().unwrap();
    quiet.end_with(&["TERM"]);
    assert_eq!(std::io::read_to_string(errors).unwrap(), "");
}

#[test]
fn every_kind_of_search_comes_to_tell_of_its_best_move() {
    let runs = ["solve hex", "solve hex --engine mcts", "solve col --size 9", "analyze col --size 9 --time 1h"];
    for run in runs {
        let mut child = command(&Vec::from_iter(run.split(' ').chain(["--threads", "1", "-p", ""]))).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let tells = lines.take(4).any(|line| line.unwrap().contains("best move so far"));
        let _ = (child.kill(), child.wait());
        assert!(tells, "{run}");
    }
}

#[test]
fn sigterm_leaves_the_way_back_to_a_game_that_the_engine_plays_alone() {
    let mut child = command(&["play", "hex", "--as", "none", "--moves", "a1", "--level", "beyond"]).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next();
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    assert!(lines.last().unwrap().contains("ludus play -p"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

/// `--set` keeps a list off the fast path.
#[test]
fn a_list_of_sudoku_has_the_same_json_on_the_fast_path() {
    let hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let puzzles = [hard.to_owned(), "0".repeat(81), hard.replace('.', "0"), format!("11{}", &hard[2..])];
    let list = puzzles.join(" # a remark\r\n") + "\n";
    for shard in ["1/1", "2/3", "1/2"] {
        let without_stats = |more: &[&str]| {
            let run = piped(&[&["solve", "sudoku", "-", "--json", "--shard", shard], more].concat(), list.repeat(3));
            let mut objects = run.objects();
            for stats in objects.iter_mut().map(|object| object["stats"].as_object_mut().unwrap()) {
                stats.values_mut().filter(|value| value.is_number()).for_each(|value| *value = 0.into());
            }
            (Value::from(objects).to_string(), run.status)
        };
        assert_eq!(without_stats(&[]), without_stats(&["--set", "box=3x3"]));
    }
}

#[test]
fn the_sprouts_of_a_batch_share_their_nimbers() {
    let reports = piped(&["solve", "-", "--json", "--threads", "1"], "game: sprouts; spots: 12\n".repeat(2)).objects();
    let nodes = |index: usize| reports[index]["stats"]["nodes"].as_u64().unwrap();
    assert_eq!([&reports[0]["winner"], &reports[1]["winner"]], ["second"; 2]);
    assert!(nodes(1) < nodes(0) / 4, "{} {}", nodes(0), nodes(1));
}
