//! Battleship as people type it, and the layouts that ludus only recognises.

use super::{assert_reads, assert_refused};

#[test]
fn typed_puzzles_read_alike() {
    for file in [
        "fleet: 2 1\n. . ~ 2\n. . . 0\n. . o 1\n1 1 1\n",
        "ships: <> o\n  1 1 1\n2: . . w\n0: . . .\n1: . . O\n",
        "rows: [2, 0, 1]\nfleet: 2,\n  1\ncols: 1 1 1\n\n..~\n...\n..o\n",
        "Puzzle 12 of 20\n  0 1 2\n0 . . ~ 2\n1 . . . 0\n2 . . o 1\n  1 1 1\nfrota: 2 1\n",
        "linhas: 2 0 1; colunas: 1 1 1; navios: 2 1\ntabuleiro:\nA,,,~\nB,,,\nC,,,o\n",
    ] {
        assert_reads("battleship", file, "rows: 2 0 1; columns: 1 1 1; fleet: 2 1; board: ..~/.../..o");
    }
}

#[test]
fn tallies_that_look_like_labels_are_drawn_so_that_they_read_back() {
    let position = "rows: 3 2 1; columns: 1 2 3; fleet: 1; board: .../.../...";
    assert_reads("battleship", position, position);
}

#[test]
fn other_layouts_get_a_message_that_shows_ours() {
    for file in [
        "ROW\t2\t0\t1\nCOLUMN\t1\t1\t1\n1\nHINT\t2\t2\tC\n",
        "ROW\t2\t0\t1\nCOLUMN\t1\t1\t1\n0\n",
        "% A puzzle\nwidth = 3;\nheight = 3;\nship = [1, 1];\nrowsum = [2, 0, 1];\ncolsum = [1, 1, 1];\n",
        "https://puzz.link/p?battleship/3/3/111201o//c\n",
        "pzprv3\nbattleship\n2\n2\nc\n. 1 0\n1 . .\n0 . .\n",
        "Fleet 2 1\n. . . 2\n. . . 0\n. . . 1\n1 1 1\n",
        ". . .\n. . .\n. . o\n",
    ] {
        assert_refused("battleship", file, "`rows: 2 0 1; columns: 1 1 1; fleet: 2 1; board: .../.../..o`");
    }
}

#[test]
fn numbers_that_run_together_are_not_one_number() {
    assert_refused("battleship", "rows: 201\ncolumns: 111\n", "`201` is not a tally");
    assert_refused("battleship", "rows: 2 0 1; columns: 1 1 1; fleet: 1x2 1x1\n", "`1x2` is not a ship's length");
}

#[test]
fn a_hash_is_any_part_unless_other_parts_are_drawn() {
    let position = "rows: 2 0 1; columns: 1 1 1; fleet: 2 1; board: X.~/.../..X";
    assert_reads("battleship", "# . ~ 2\n. . . 0\n. . # 1\n1 1 1\nfleet: 2 1\n", position);
    assert_refused("battleship", "< # > 3\n. . . 0\n1 1 1\nfleet: 3\n", "`#` is not a cell");
}
