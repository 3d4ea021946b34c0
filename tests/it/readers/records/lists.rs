//! The formats of single games: Piskvork's, Connect Four's and the WGOSA's.

use super::{assert_reads_as, assert_refused};

fn psq(ending: &str) -> String {
    format!("Piskvorky 15x15, 11:11, 0\n1,1,0\n9,7,31\n{ending}")
}

#[test]
fn a_psq_has_the_rules_of_its_league() {
    let freestyle = "variant: freestyle; opening: free; moves: a15 i9";
    assert_reads_as(
        "gomoku",
        &[
            (psq("one.zip\ntwo.zip\n-1\n1,Freestyle15_2\n"), freestyle),
            (psq("one.zip;;\ntwo.zip;;\n-1;;\n0;Fastgame;\n"), freestyle),
            (psq("2,Freestyle1"), freestyle),
            (psq("one.zip\ntwo.zip\n-1\n1,Standard2\n"), "a15i9"),
            (psq("-1"), "a15i9"),
        ],
    );
    assert_refused(
        "gomoku",
        &[
            (psq("-1\n2,Renju"), "5:3 Renju"),
            (psq("-1\n2,Caro1"), "5:3 Caro"),
            (psq("1,16,0"), "4:3 `16`"),
            (psq("oops\n2,2,0"), "4:1 `oops`"),
            (psq("2,"), "4:1 `2,`"),
            (psq("x,2,0\n-1"), "4:1 `x`"),
            (psq("-1\nvariant: freestyle"), "5:1 has no place"),
            ("Piskvorky 99x99, 11:11, 0\n1,1,0".into(), "1:11 size 99"),
            ("h8i9h8".into(), "1:5 move 3"),
        ],
    );
}

#[test]
fn connect_four_is_read_in_its_players_notations() {
    assert_reads_as(
        "connect-four",
        &[
            ("d1 d2 e1 c1 c2", "44533"),
            ("1. d1 D2\n2. e1\n1. 4 4\n2. 3", "445\n443"),
            ("ddec\nd1d2\nd d e\n41", "4453\n44\n445\n41"),
            ("https://connect4.gamesolver.org/en/?pos=44526\n45\n<connect4.gamesolver.org/?pos=3>", "44526\n45\n3"),
            ("....\n....\n.Y..\n.RRY", "board: ..../..../.O../.XXO"),
            ("1 2 3 4\n. . . .\nr y . .\ny r . .", "board: ..../XO../OX.."),
            ("⚪⚪⚪⚪\n⚪🟡⚪⚪\n🟡🔴⚪⚪", "to-move: black; board: ..../.O../OX.."),
            ("a b c d\n. . . .\nX . . .", "board: ..../X..."),
        ],
    );
    assert_refused(
        "connect-four",
        &[
            ("d1 d3", "1:4 lands on d2"),
            ("board: ..../RXOO", "1:14 `X`"),
            ("connect4.gamesolver.org/?moves=44", "1:1 `?pos=`"),
            ("id,moves\n1,4453", "1:4 first column"),
        ],
    );
}

#[test]
fn a_sprouts_header_gives_the_spots_and_the_rules() {
    assert_reads_as(
        "sprouts",
        &[
            ("4+ (One* - Two) 1(5)2 3(6)3[4] I", "spots: 4; moves: 1(5)2 3(6)3[4]"),
            ("Round two\n4- (One-Two*)\n\n1(5)2\n3(6)3[4] II.\n", "spots: 4; misere: on; moves: 1(5)2 3(6)3[4]"),
            ("3+ 1(4)2\n5-", "spots: 3; moves: 1(4)2\n---\nspots: 5; misere: on"),
            ("0+0", "regions: 0+0"),
        ],
    );
    assert_refused("sprouts", &[("4+ (One - Two) 1(4)2", "1:16 move 1")]);
}
