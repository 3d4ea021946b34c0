//! What a release promises: the library's signatures, the JSON fields and the exit statuses. Later releases may
//! add to these, and must keep all that is here.

use std::fmt::{Debug, Display};
use std::time::Duration;

use crate::common::{command, ludus, piped};
use ludus::{Error, Evaluation, Goal, Limits, Position, Report};
use serde_json::Value;

#[test]
fn the_library_keeps_its_signatures() -> Result<(), Error> {
    fn is_shared<T: Debug + Send + Sync + 'static>() {}
    fn is_plain<T: Clone + Default + Debug + Send + Sync + 'static>() {}
    fn is_text<T: Display + std::str::FromStr<Err = Error>>() {}
    fn is_error<T: std::error::Error + Clone + Send + Sync + 'static>() {}
    fn is_choice<T: Copy + Debug + Eq>() {}
    let _ = (is_shared::<Position>, is_text::<Position>, is_error::<Error>, is_choice::<Goal>);
    let _ = (is_plain::<Limits>, is_plain::<Report>, is_plain::<Evaluation>);

    let _: fn(&str, &str) -> Result<Position, Error> = Position::of_game;
    let _: fn(&Position) -> &'static str = Position::game;
    let _: fn(&Position) -> Option<&'static str> = Position::to_move;
    let _: fn(&Position, usize) -> Vec<String> = Position::moves;
    let _: fn(&Position, &str) -> Result<Position, Error> = Position::play;
    let _: fn(&Position) -> String = Position::diagram;
    let _: [fn(&Position, &Limits) -> Report; 2] = [Position::solve, Position::analyze];

    let _: fn() -> Limits = Limits::new;
    let _: fn(Limits, Duration) -> Limits = Limits::time;
    let _: [fn(Limits, usize) -> Limits; 2] = [Limits::threads, Limits::memory];
    let _: [fn(Limits, u64) -> Limits; 2] = [Limits::solutions, Limits::seed];
    let _: (fn(Limits, Goal) -> Limits, _) = (Limits::goal, [Goal::Winner, Goal::Exact]);

    let _: fn(&Report) -> bool = Report::is_proved;
    let _: fn(&Report) -> &Evaluation = Report::evaluation;
    let _: fn(&Report) -> &[String] = Report::line;
    let _: fn(&Report) -> Option<u64> = Report::solutions;
    let _: fn(&Report) -> Option<String> = Report::solution;
    let _: fn(&Report) -> Option<&'static str> = Report::difficulty;

    let _: fn(&Evaluation) -> Option<&'static str> = Evaluation::winner;
    let _: fn(&Evaluation) -> Option<u64> = Evaluation::length;
    let _: fn(&Evaluation) -> Option<i32> = Evaluation::score;
    let _: fn(&Evaluation) -> Option<&str> = Evaluation::value;
    let _: fn(&Evaluation) -> Option<f32> = Evaluation::estimate;
    let _: fn(&Error) -> Option<(usize, usize)> = Error::place;

    let _: fn(&Position, &Limits, Vec<u8>) -> Result<ludus::Proof, Error> = Position::prove;
    let _: fn(&ludus::Proof) -> Option<&str> = ludus::Proof::claim;

    let report = Position::of_game("nim", "heaps: 1")?.analyze(&Limits::new());
    let moves: Vec<(&str, &Evaluation)> = report.moves().collect();
    assert_eq!((moves[0].0, moves[0].1.winner()), ("1:0", Some("first")));
    let games: Vec<&'static str> = ludus::games().collect();
    let released = "nim sprouts col tic-tac-toe connect-four gomoku traffic-lights sim atari-go dris-et-tessa hex y \
                    bridg-it hex-for-three triskelion dots-and-boxes paper-soccer slimetrail elections sierpinski \
                    pencil-mancala pencil-halma infection sudoku battleship pie";
    assert!(released.split(' ').all(|game| games.contains(&game)));
    Ok(())
}

const EVERY_RESULT: &str = "format:number game:string index:number source:string";
const SEARCHED: &str = "status:string position:string stats/nodes:number stats/seconds:number stats/threads:number \
                        stats/engine:string";
const GAME: &str = "to_move:string over:bool exact:bool best_move:string line/0:string";
const SMALL_SUDOKU: &str = "board: .234/3412/2143/432.";

/// A command, its position, and the paths in its JSON with their types.
const FIELDS: &[(&str, &str, &[&str])] = &[
    (
        "solve galo",
        "id: 1; title: A; moves: b2 b1",
        &[SEARCHED, GAME, "id:string title:string winner:string length:number"],
    ),
    ("solve galo", "moves: a1 b1 a2 b2 a3", &[SEARCHED, "to_move:null over:bool winner:string"]),
    ("solve triskelion --time 10ms", "", &[SEARCHED, GAME, "winner:null estimate:number"]),
    ("solve hex", "size: 3", &["mustplay/0:string carrier/0:string"]),
    ("solve col", "map: path 2", &[SEARCHED, GAME, "value:string parts/0/part:string parts/0/value:string"]),
    (
        "analyze galo",
        "moves: b2 b1",
        &[
            SEARCHED,
            GAME,
            "moves_complete:bool moves/0/move:string moves/0/status:string moves/0/winner:string \
                           moves/0/exact:bool moves/0/length:number",
        ],
    ),
    ("analyze dots-and-boxes", "size: 1", &["score:number moves/0/score:number"]),
    ("analyze triskelion --time 10ms", "", &["moves/0/estimate:number moves/0/winner:null"]),
    ("analyze nim", "heaps: 1 2", &["moves/0/value:string moves/0/grundy:number"]),
    (
        "grundy nim",
        "heaps: 1 2",
        &[SEARCHED, GAME, "value:string grundy:number heaps/0/size:number heaps/0/grundy:number"],
    ),
    ("grundy nim", "heaps: 18446744073709551615", &["grundy:string heaps/0/size:string"]),
    (
        "grundy kayles --up-to 200",
        "",
        &["status:string rule:string sequence/200:number period:number preperiod:number"],
    ),
    (
        "analyze sudoku",
        SMALL_SUDOKU,
        &[
            SEARCHED,
            "solutions:number complete:bool solution:string difficulty:string hardest_technique:string \
                     techniques:object",
        ],
    ),
    ("solve sudoku", "board: 11../..../..../....", &["solution:null reason:string"]),
    ("solve battleship", "rows: 1; columns: 1; fleet: 1", &[SEARCHED, "solutions:number solution/0:string"]),
    ("solve pie", "cuts: 1", &[SEARCHED, "pieces:number cuts/0/3:string"]),
    (
        "check galo",
        "expect: over",
        &["verdict:string warnings:array claims/0/claim:string claims/0/verdict:string claims/0/found:string"],
    ),
    ("moves galo", "", &["to_move:string over:bool moves/0/move:string moves_complete:bool count:number"]),
    ("moves galo", "moves: a1 b1 a2 b2 a3", &["winner:string"]),
    ("hint galo", "", &["step:string reason:string cells/0:string status:string"]),
    ("hint sudoku", SMALL_SUDOKU, &["step:string reason:string cells/0:string techniques/0:string"]),
    (
        "review galo",
        "moves: b2 b1",
        &["position:string status:string winner:string moves/1/ply:number moves/1/player:string moves/1/move:string \
           moves/1/status:string moves/1/winner_before:string moves/1/winner_after:string moves/1/threw_away:string \
           moves/1/best_move:string moves/1/estimate_before:number moves/1/estimate_after:number \
           moves/1/mark:string moves/1/mark_proved:bool moves/1/line/0:string swings:array"],
    ),
    ("draw galo", "", &["position:string diagram:string"]),
    ("generate galo --seed 1", "", &["id:string title:string position:string diagram:string"]),
    ("bench galo --playouts 2", "", &["playouts:number first_player_wins:number seconds:number"]),
    ("solve connect-four", "", &[SEARCHED, GAME, "book:string winner:string score:number"]),
    ("split galo", "", &["position:string status:string positions/0:string"]),
    ("solve galo", "moves: z", &["error/message:string error/line:number error/column:number status:null"]),
];

fn assert_fields(object: &Value, fields: &str) {
    for (path, kind) in fields.split_whitespace().map(|field| field.split_once(':').unwrap()) {
        let found = match object.pointer(&format!("/{path}")) {
            None | Some(Value::Null) => "null",
            Some(Value::Bool(_)) => "bool",
            Some(Value::Number(_)) => "number",
            Some(Value::String(_)) => "string",
            Some(Value::Array(_)) => "array",
            Some(Value::Object(_)) => "object",
        };
        assert_eq!(found, kind, "{path} in {object}");
    }
    assert_eq!(object["format"], 1);
}

#[test]
fn every_command_keeps_its_json_fields() {
    for &(command, position, fields) in FIELDS {
        let arguments: Vec<&str> = command.split(' ').chain(["--json"]).collect();
        assert_fields(&piped(&arguments, position).object(), &format!("{EVERY_RESULT} {}", fields.join(" ")));
    }
    let fields = "game:string aliases/0:string players/0:string summary:string keys/0:string example:string";
    assert_fields(&ludus(&["games", "galo", "--json"]).object(), fields);

    let known = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&known, ludus(&["solve", "galo", "--moves", "b2", "--json"]).output).unwrap();
    let run = ludus(&["solve", "galo", "--json", "--known", known.path().to_str().unwrap()]);
    assert_fields(&run.object(), "known/files/0:string known/results:number");
}

#[test]
fn exit_statuses_keep_their_meaning_and_their_order() {
    let (hard, clash) = ("game: triskelion", "game: sudoku; board: 11../..../..../....");
    let undecided = "game: triskelion; expect: not winner none";
    for (command, positions, status) in [
        ("solve", &["game: nim"][..], 0),
        ("solve", &["game: sudoku; size: 4"], 0),
        ("solve", &["game: nim; expect: over"], 0),
        ("analyze", &[hard, clash], 0),
        ("solve", &[hard], 3),
        ("grundy", &["game: sprouts; spots: 60"], 3),
        ("moves --depth 30", &[hard], 3),
        ("check", &[undecided], 3),
        ("solve", &[hard, clash], 1),
        ("check", &[undecided, "game: nim; expect: over"], 1),
        ("solve", &[hard, clash, "game: chess"], 2),
        ("solve --no-such-option", &[], 2),
    ] {
        let arguments: Vec<&str> = command.split(' ').chain(["--time", "30ms"]).collect();
        assert_eq!(piped(&arguments, positions.join("\n---\n")).status, status, "{command} {positions:?}");
    }
}

/// Each run is interrupted once it has answered, while its standard input is still open.
#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_wait_for_input_with_status_130() {
    use std::io::{BufRead, BufReader, Write};

    for (arguments, input) in [
        (&["solve", "--threads", "1", "--brief"][..], "game: nim\n---\n"),
        (&["engine", "gomoku"], "ABOUT\n"),
        (&["engine", "hex"], "name\n"),
    ] {
        let mut child = command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(input.as_bytes()).unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut String::new()).unwrap();
        std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130), "{arguments:?}");
    }
}
