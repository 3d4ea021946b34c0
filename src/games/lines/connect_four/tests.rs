//! Tests of Connect Four from text to results and errors.

use super::GAME;
use super::rules::{Column, ConnectFour, State};
use crate::catalog;
use crate::conformance::read;
use crate::notation::{Keys, Lines, Records};
use crate::platform::Rng;
use crate::rules::{Knowledge, Rules};
use crate::search::{Budget, EngineChoice, Focus, Request};
use crate::value::{Goal, Outcome};

crate::conformance::suite!(
    super::GAME,
    small: ["size: 4", "size: 5x4", "size: 4x5", "size: 9x2", "moves: 44444432222233336666"],
    large: ["size: 7x6", "size: 8x7", "size: 12x9", "size: 16x7", "size: 8x15", "size: 1"],
);

#[test]
fn errors_have_a_place_and_a_cause() {
    for (text, place, cause) in [
        ("moves: 4444444", "1:14:", "move 7, `4`, is illegal: column 4 is full"),
        ("moves: 12121212", "1:15:", "the game is already over"),
        ("moves: 448", "1:10:", "a column from 1 to 7"),
        ("moves: 40", "1:9:", "a column from 1 to 7"),
        ("moves: 1.4 2.4", "1:8:", "a column from 1 to 7"),
        ("size: 10x4; moves: 10 4453", "1:23:", "need spaces"),
        ("board:\n....\n.X..\n....\nO...", "3:2:", "the disc at b3 is floating"),
        ("black: d1\nwhite: e2", "2:8:", "the disc at e2 is floating"),
        ("board: XO../XO../XO../XO..", "1:1:", "more than one player has won"),
        ("size: 12x10", "1:1:", "at most 9 rows"),
    ] {
        let error = catalog::read(Some(&GAME), text).err().unwrap();
        let at = error.place.unwrap();
        let found = format!("{}:{}: {}", at.line.number, at.column(), error.cause);
        assert!(found.starts_with(place) && found.contains(cause), "{text}: {found}");
    }
}

/// Each position's keys, on a line.
fn records(text: &str) -> Vec<String> {
    let spelled = |keys: Keys| keys.fields.iter().map(|key| format!("{}={};", key.name, key.text())).collect();
    Records::new(Lines::of_text(text), Some(GAME.foreign)).map(|record| spelled(record.keys.unwrap())).collect()
}

#[test]
fn a_list_has_a_position_a_line() {
    let pons = ["moves=4453;expect=score -2;", "moves=7;expect=score 2;"];
    assert_eq!(records("4453 -2\n\n# A comment.\n7 2\n"), pons);
    assert_eq!(records("moves,score\r\n4453,-2\r\n,\r\n7\t2\r\n,\r\n"), pons);
    assert_eq!(records("\"moves\";\"score\"\n\"4453\";\"-2\"\n\"7\";\"2\""), pons);
    assert!(Records::new(Lines::of_text(",4"), Some(GAME.foreign)).next().unwrap().keys.is_err());
    let bare = ["moves=1 2 3;", "moves=4 4;", "moves=10 2;", "moves=1. 4 4 2. 5;"];
    assert_eq!(records("1 2 3\n4 4\n10 2\n1. 4 4 2. 5"), bare);
    let with_errors = ["moves=44;", "moves=4x4;", "moves=oops;", "moves=45;", "moves=1;"];
    assert_eq!(records("44\n4x4\noops\n45\n---\nmoves: 1"), with_errors);
}

#[test]
fn a_bare_diagram_is_not_a_list() {
    let expected = read(&GAME, "board: ..../..../.O../.X..").one_line();
    for text in [
        "1 2 3 4\n. . . .\n. . . .\n. O . .\n. X . .",
        "4....\n3....\n2.O..\n1.X..\n 1234",
        ",,,\n,,,\n,O,,\n,X,,",
        "4;;;;\n3;;;;\n2;;O;;\n1;;X;;",
    ] {
        assert_eq!(records(text).len(), 1);
        assert_eq!(read(&GAME, text).one_line(), expected);
    }
}

#[test]
fn a_board_played_on_after_a_four_is_warned_of() {
    let warnings = |board: &str| {
        let keys = Records::new(Lines::of_text(board), None).next().unwrap().keys.unwrap();
        super::setup::read(&keys).map(|_| keys.take_warnings().len()).ok()
    };
    assert_eq!(warnings("board: ..../X.../XO../XO../XO.."), Some(0));
    assert_eq!(warnings("board: ..../X.../XO../XO../XOO."), Some(1));
    assert_eq!(warnings("board: O.../X.../XO../XO../XOX."), Some(1));
}

pub fn played(game: &ConnectFour, moves: &str) -> State {
    moves.bytes().fold(State::EMPTY, |state, digit| game.after(&state, (digit - b'1').into()))
}

/// The outcome that the solver proves.
fn outcome(game: &ConnectFour, state: &State) -> Option<Outcome> {
    game.solve(state, &Request { detailed: false, ..Request::new(Goal::Winner) }, &Budget::for_tests()).verdict.outcome
}

/// A position after so many random moves, none of which wins or loses at once.
fn quiet_position(game: &ConnectFour, moves: usize, random: &mut Rng) -> Option<State> {
    (0..moves).try_fold(State::EMPTY, |state, _| {
        let quiet = |next: &State| {
            game.status(next).mover().is_some_and(|mover| {
                game.moves(next).all(|mv| game.status(&game.after(next, mv)).outcome() != Some(Outcome::Win(mover)))
            })
        };
        random.choice(game.moves(&state).map(|column| game.after(&state, column)).filter(quiet).collect::<Vec<_>>())
    })
}

#[test]
fn a_brief_estimate_usually_finds_a_winning_move() {
    let (game, mut random) = (ConnectFour::new(7, 6), Rng::with_seed(1));
    let (mut tried, mut found) = (0, 0);
    while tried < 60 {
        let Some(state) = quiet_position(&game, 13 + tried % 2, &mut random) else { continue };
        let moves: Vec<Column> = game.moves(&state).collect();
        let won = Some(Outcome::Win(state.player));
        if outcome(&game, &state) == won {
            let ratings =
                game.estimator().unwrap().rate(&state, &moves, Focus::BestMove, &Budget::for_tests().slice(50_000));
            tried += 1;
            found += usize::from(outcome(&game, &game.after(&state, moves[ratings.best])) == won);
        }
    }
    assert!(found >= 50, "only {found} of {tried}");
}

#[test]
fn a_playout_takes_a_win_and_blocks_a_loss() {
    let (game, mut random) = (ConnectFour::new(7, 6), Rng::with_seed(1));
    let mut black_wins = |moves: &str| {
        let mut playout = || game.playout(played(&game, moves), &mut random, &mut Vec::new());
        (0..200).filter(|_| playout() == Outcome::Win(State::EMPTY.player)).count()
    };
    assert_eq!([black_wins("121212"), black_wins("44553")], [200; 2]);
    assert!(black_wins("14141") < 120);
}
