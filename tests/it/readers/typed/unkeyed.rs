//! Diagrams, moves and titles that have no key.

use super::diagrams::{check_same, read};

#[test]
fn a_diagram_may_follow_the_name_of_the_game() {
    check_same(
        "galo",
        "x: a3 b2; o: c3",
        &[
            "jogo: galo¶X . O¶. X .¶. . .",
            "game: galo¶¶X . O¶. X .¶. . .¶to-move: o",
            "game: galo¶# A comment.¶size: 3¶to-move: o¶a b c¶X . O¶. X .¶. . .",
            "game: galo¶# . O¶. # .¶. . .",
            "1. a3 c3 2. b2 1/2-1/2",
        ],
    );
    check_same("galo", "x: b2", &["game: galo¶,,¶,X,¶,,", "game: galo¶\t\t¶\tX\t¶\t\t", "game: galo,,¶,,¶x: b2,,"]);
    assert!(read("connect four", "game: connect four¶4453¶44").is_err());
}

#[test]
fn a_title_that_agrees_with_the_position_is_a_remark() {
    for (game, text, clean) in [
        ("galo", "O to play¶...¶.X.¶...", "x: b2"),
        ("galo", "Board of 3x3¶b2", "x: b2"),
        ("galo", "O melhor a jogar¶...¶.X.¶O..", "x: b2; o: a1"),
        ("connect four", "Games on 6x7¶4453", "moves: 4453"),
        ("nim", "Misère Nim¶|||¶|||||¶misere: on", "heaps: 3 5; misere: on"),
        ("gomoku", "Problem nine¶h8", "moves: h8"),
        ("gomoku", "title: Renju club; moves: h8", "moves: h8"),
        ("gomoku", "(;GM[4]GN[Renju club];B[hh])", "moves: h8"),
    ] {
        let moves = |text| read(game, text).map(|position| (position.to_move(), position.moves(999)));
        assert_eq!(moves(text), Ok(moves(clean).unwrap()), "{text}");
    }
}

#[test]
fn a_title_that_speaks_of_another_position_is_refused() {
    for (game, text, cause) in [
        ("atari go", "White to play¶. X .¶. O .¶. . .", "the title names"),
        ("galo", "O to play¶X . .¶. O .¶. . .", "the title names"),
        ("galo", "Joga o X¶X . .¶. . .¶. . .", "the title names"),
        ("nim", "Misère Nim¶|||¶|||||", "`misere:`"),
        ("nim", "Kayles¶3 5", "`rule:`"),
        ("sprouts", "Game of 4 spots¶1(3)2", "`spots:`"),
        ("gomoku", "Renju game¶h8 h9", "`variant:`"),
        ("morris", "Nine Men's Morris¶1. a1 d6 2. b2 1-0", "`variant:`"),
        ("hex", "Hex 13x13¶c2 d3", "`size:`"),
        ("atari go", "Game on 9×9¶e5 d4", "`size:`"),
        ("connect four", "Board 8x7¶4453", "`size:`"),
    ] {
        let found = read(game, text).map(|position| position.to_string());
        assert!(found.as_ref().is_err_and(|error| error.contains(cause)), "{game}: {text}: {found:?}");
    }
}
