//! The dialects of Hex and Y.

use super::{assert_reads_as, assert_refused};

const MIRRORED: &str = "size: 5; swap: on; moves: b4 swap c3";
const SEATS_CHANGED: &str = "size: 5; moves: b4 c3";

#[test]
fn the_next_colour_tells_which_swap_is_meant() {
    for writer in ["", "AP[HexGui:0.9.GIT]", "AP[HexGui:0.10.GIT]", "AP[HexGui:1.0.]"] {
        for swap in ["swap-pieces", "SWAP"] {
            let record = |next: &str| format!("(;{writer}GM[11]SZ[5];B[b4];W[{swap}];{next}[c3])");
            assert_reads_as("hex", &[(record("B"), MIRRORED), (record("W"), SEATS_CHANGED)]);
        }
    }
}

#[test]
fn each_program_has_its_own_swap() {
    assert_reads_as(
        "hex",
        &[
            ("(;AP[HexGui:0.10.GIT]GM[11]SZ[5];B[b4];W[swap-pieces])", "size: 5; swap: on; moves: b4 swap"),
            ("(;AP[HexGui:1.0.]GM[11]SZ[5];B[b4];W[swap-pieces];B[resign])", "size: 5; moves: b4"),
            ("(;US[twogtp.py]GM[11]SZ[5];B[b4];W[swap-pieces])", "size: 5; moves: b4"),
            ("(;GM[11]SZ[5];B[b4];W[swap-sides];W[c3];B[resign])", SEATS_CHANGED),
            ("(;GM[11]SZ[5];W[b4];B[swap-pieces];W[c3])", "size: 5; black: d2; to-move: white; moves: c3"),
            ("(;FF[4]EV[hex.mc.2020]SZ[5];W[bd];B[swap];W[cc];B[resign])", MIRRORED),
            ("https://hexworld.org/board/#5r9c1,b4:sc3,a1", MIRRORED),
            ("hexworld.org/board/#5n,b4:Sc3:rb", SEATS_CHANGED),
            ("http://www.trmph.com/hex/board#5,b4b4c3", MIRRORED),
            ("Friday's game\n1. b4 swap-pieces\n2. c3 resign", "swap: on; moves: b4 swap c3"),
            ("b4 swap-sides c3", "moves: b4 c3"),
            ("b4 swap c3\nsize: 5\nswap: on", MIRRORED),
        ],
    );
}

#[test]
fn colours_are_exchanged_only_for_little_golem() {
    let white_first = "size: 5; to-move: white; moves: b4 c3";
    assert_reads_as(
        "hex",
        &[
            ("(;SZ[5]SO[http://www.littlegolem.com];W[bd];B[cc])", SEATS_CHANGED),
            ("(;SZ[5];B[bd];W[cc])", SEATS_CHANGED),
            ("(;SZ[5];W[b4];B[c3])", white_first),
            ("(;SZ[5]AP[Other:2];W[bd];B[cc])", white_first),
            ("(;SZ[5]AB[aa];W[bd])", "size: 5; black: a1; moves: b4"),
        ],
    );
}

#[test]
fn what_moves_cannot_say_becomes_a_set_up() {
    assert_reads_as(
        "hex",
        &[
            ("(;GM[11]SZ[4:3];W[a1];B[d3])", "size: 4x3; to-move: white; moves: a1 d3"),
            ("(;GM[11]SZ[4];B[a1];W[b1];W[c1])", "size: 4; black: a1; white: b1; to-move: white; moves: c1"),
            ("hexworld.org/board/#4x3,a1:pb2", "size: 4x3; black: a1; to-move: black; moves: b2"),
        ],
    );
}

#[test]
fn hexgui_numbers_y_from_the_apex() {
    assert_reads_as(
        "y",
        &[
            ("(;GM[11]SZ[5];B[a1];W[e5];B[b2])", "size: 5; moves: a5 e1 b4"),
            ("(;GM[11]SZ[5];B[b2];W[swap-pieces];B[c3])", MIRRORED),
            ("(;GM[11]SZ[5]AB[a4:b5]PL[W])", "size: 5; black: a1 b1 a2 b2; to-move: white"),
            ("trmph.com/y/board#5,b4swapc3", MIRRORED),
        ],
    );
    assert_refused("y", &[("(;GM[11]SZ[5];B[b1])", "1:17 from `a1` to `e5`"), ("(;SZ[5:4])", "1:6 one number")]);
}

#[test]
fn a_fault_points_at_its_cause() {
    assert_refused(
        "hex",
        &[
            ("(;GM[11]SZ[5];B[f1])", "1:17 not a point"),
            ("(;GM[11]SZ[5];B[a1];W[a1])", "1:23 is taken"),
            ("(;GM[11]SZ[5];B[a1];W[b1];B[swap-pieces])", "1:29 the second move"),
            ("(;GM[11]SZ[5:4];B[a1];W[swap-pieces])", "1:25 square board"),
            ("(;GM[11]RU[Rex])", "1:12 `Rex`"),
            ("(;EV[go19.ch.1];B[dd])", "1:6 go19"),
            ("hexworld.org/board/#5,a1:é", "1:25 not a move"),
            ("hexworld.org/board/#5b2c3", "1:22 should have a comma"),
            ("trmph.com/hex/board#5,a1,b2", "1:26 no commas"),
            ("trmph.com/havannah/board#5,a1", "1:1 havannah"),
        ],
    );
}
