//! PGN, as programs for morris, gomoku and others write it.

use super::{assert_reads_as, assert_refused};

#[test]
fn the_variant_is_honoured_or_refused() {
    let game = |tag: &str| format!("[Site \"Club\"]\n{tag}\n\n1. a1 d6\n2. b2");
    assert_reads_as(
        "morris",
        &[
            (game("[Variant \"Nine Men's Morris\"]"), "variant: nine; moves: a1 d6 b2"),
            (game("[Variant \"Twelve Men’s Morris\"]"), "variant: morabaraba; moves: a1 d6 b2"),
            (game("[variant \"Morabaraba\"] [SetUp \"0\"]"), "variant: morabaraba; moves: a1 d6 b2"),
            (game("[Date \"????.??.??\"]"), "moves: a1 d6 b2"),
        ],
    );
    assert_refused(
        "morris",
        &[(game("[Variant \"Lasker Morris\"]"), "2:11 Lasker"), (game("[FEN \"O*******/*\"]"), "2:2 `FEN`")],
    );
    assert_reads_as(
        "gomoku",
        &[("[Rule \"Free-style\"]\n[Size \"9\"]\n1. a1", "size: 9; variant: freestyle; opening: free; moves: a1")],
    );
    assert_refused("gomoku", &[("[Variant \"Renju\"]\n1. h8", "1:11 Renju")]);
    assert_refused("connect-four", &[("[Variant \"PopOut\"]\n1. 4", "1:2 `Variant`")]);
}

#[test]
fn only_the_main_line_is_played() {
    for result in ["1-0", "0-1", "1/2-1/2", "*", ""] {
        let game = format!(
            "[Event \"a: b\"]\n\n1.h8! {{a (\n[b \"c\"] }} 1... i9 $2 (1... a1 (b1) {{)}}) ; a1\n2. g7?! {result}\n"
        );
        assert_reads_as("gomoku", &[(game.repeat(2), "h8i9g7\nh8i9g7")]);
    }
    assert_reads_as("gomoku", &[("1. h8 i9\n2. g7 1-0\n1. h8 g9 *", "h8i9g7\nh8g9")]);
    assert_reads_as("connect-four", &[("[Variant \"Standard\"]\n1.4 4\n2.5 0-1", "445")]);
    assert_reads_as("hex", &[("[Size \"5\"]\n1. b2 swap 2. c3 1-0", "size: 5; swap: on; moves: b2 swap c3")]);
    assert_refused(
        "gomoku",
        &[
            ("[Site \"a\"]\n1. h8 {good i9", "2:7 no partner"),
            ("[Site \"a\"]\n1. h8 1-0 i9", "2:11 after the result"),
            ("[Site \"a\"]\n1... h8", "2:1 second player"),
        ],
    );
}
