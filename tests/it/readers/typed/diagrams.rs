//! A typed diagram gives the position that it shows, or is refused with the cause.

use ludus::Position;

/// In these tables `¶` ends a line.
pub fn read(game: &str, text: &str) -> Result<Position, String> {
    Position::of_game(game, &text.replace('¶', "\n")).map_err(|error| error.to_string())
}

pub fn check_same(game: &str, clean: &str, typed: &[&str]) {
    let shown = |text| read(game, text).map(|position| (position.diagram(), position.to_move(), position.moves(99)));
    let expected = shown(clean).unwrap();
    for text in typed {
        assert_eq!(shown(text).as_ref(), Ok(&expected), "{game}: {text}");
    }
}

#[test]
fn square_boards_read_in_any_style() {
    check_same(
        "galo",
        "x: a3 b2; o: c3",
        &[
            "X - O¶- X -¶- - -",
            "board: X-O/-X-/---",
            "X + O¶+ X +¶+ + +",
            "X * O¶* X *¶* * *",
            "X . 0¶. X .¶. . .",
            "[X][ ][O]¶[ ][X][ ]¶[ ][ ][ ]",
            "X|_|O¶_|X|_¶ | | ",
            "_X_|___|_O_¶___|_X_|___¶   |   |",
            " X | - | O¶---+---+---¶ - | X | -¶---+---+---¶ - | - | -",
            "   |   |¶ X |   | O¶-----------¶   |   |¶   | X |¶-----------¶   |   |¶   |   |",
            "|   |   |   |¶|---|---|---|¶| X |   | O |¶|   | X |   |¶|   |   |   |",
            "| | a | b | c |¶|---|---|---|---|¶| 3 | X | | O |¶| 2 | | X | |¶| 1 | | | |",
            "┌───┬───┬───┐¶│ X │   │ O │¶├───┼───┼───┤¶│   │ X │   │¶├───┼───┼───┤¶│   │   │   │¶└───┴───┴───┘",
            " _______¶| X . O |¶| . X . |¶| . . . |¶ -------",
            "3. X . O¶2. . X .¶1. . . .",
            "    a   b   c¶3 | X |   | O¶2 |   | X |¶1 |   |   |",
            "X . O 3¶. X . 2¶. . . 1¶a b c",
            "  a b c¶1 . . .¶2 . X .¶3 X . O",
            "  1 2 3¶A . . X¶B . X .¶C . . O",
            "  0 1 2¶0 X . O¶1 . X .¶2 . . .",
            "X . O¶. X .¶. . .¶jogam: as bolas",
        ],
    );
    check_same(
        "atari go",
        "size: 4; black: b3 c2; white: c3",
        &[
            "+ + + +¶+ P B +¶+ + P +¶+ + + +",
            "++++¶+BW+¶++B+¶++++",
            "+-+-+-+¶| | | |¶+-X-O-+¶| | | |¶+-+-X-+¶| | | |¶+-+-+-+",
            "┌─┬─┬─┐¶├─●─○─┤¶├─┼─●─┤¶└─┴─┴─┘",
            ". . . .¶. # O .¶. + # .¶. . . .",
            "o o o o¶o B W o¶o o B o¶o o o o",
            "+---------+¶| + + + + |¶| + X O + |¶| + + X + |¶| + + + + |¶+---------+",
        ],
    );
    check_same("4 em linha", "board: .../.O./XX.", &["1 - - -¶2 - O -¶3 X X -¶  1 2 3", "...¶.A.¶VV."]);
    check_same("semáforo", "board: G.Y./..R./....", &["V - A -¶- - E -¶- - - -", "1 0 2 0¶0 0 3 0¶0 0 0 0"]);
    check_same("infection", "board: .O./+O./X..; to-move: bacteria", &["tabuleiro: -B-/+B-/A--; joga: bactérias"]);
    check_same(
        "rastros",
        "size: 4; white: b2; black: c3",
        &[". . . 2¶. . X .¶. O . .¶1 . . .", "+ + + 2¶+ + # +¶+ O + +¶1 + + +"],
    );
}

#[test]
fn no_row_or_column_passes_for_a_frame_or_a_comment() {
    check_same("galo", "x: b2", &["  |   |¶  | X |¶  |   |", "| _ _ _ |¶| _ X _ |¶| _ _ _ |", "3,,,,3¶2,,X,,2¶1,,,,1"]);
    check_same("galo", "size: 4; x: b2", &[" | | |¶-+-+-+-¶ | | |¶-+-+-+-¶ |X| |¶-+-+-+-¶ | | |"]);
    check_same("atari go", "board: .../X.O/...", &["board:¶. . .¶# . w¶. . ."]);
    check_same("rastros", "size: 3; white: b2; black: a3", &["# . 2¶. O .¶1 . .", "board:¶# - 2¶- O -¶1 - -"]);
}

#[test]
fn boards_of_hexagons_read_either_way_up() {
    check_same(
        "y",
        "size: 3; black: b1; white: a3",
        &["  O¶ . .¶. X .", "3   O¶2  . .¶1 . X .¶  a b c", "  a b c¶1 - X -¶ 2 - -¶  3 O"],
    );
    check_same(
        "hex",
        "size: 3; black: a1; white: c2",
        &[
            "  . . .¶ . . O¶X . .",
            "3 . . .¶2 . . O¶1 X . .",
            "board: X . .¶ . . O¶  . . .",
            "1 P + +¶ 2 + + B¶  3 + + +¶     a b c",
        ],
    );
    check_same("hex para três", "size: 2; grey: b2; white: a1", &[" - -¶- C -¶ O -"]);
    check_same("eleições", "black: d4; white: e3 c2", &["  . . .¶ .   X .¶. .     O¶ .   O .¶  . . ."]);
}

#[test]
fn lines_between_dots_read() {
    check_same(
        "pontos e quadrados",
        "board: +-+-+/|A|  /+-+ +; to-move: second",
        &[
            "board:¶o---o---o¶| A |¶o---o   o¶joga: B",
            "board:¶  a  b  c¶2 *--*--*¶  |1 |¶1 *--*  *¶joga: o segundo jogador",
            "board:¶1 •─• •¶  │X│¶2 •─•─•¶to move: 2",
        ],
    );
    check_same("dots and boxes", "size: 1; lines: a1-b1 a1-a2", &["tamanho: 1; linhas: A1B1, a2–a1"]);
    check_same("bridg-it", "size: 2; black: a3 b2; red: c1", &["  X   X¶O | O   O¶  X---X¶O   O---O¶  X   X"]);
    check_same(
        "morris",
        "white: a7; black: d6; joga: brancas; na mão: 11 11",
        &[
            "board:¶W--o--o¶|o-B-o|¶||ooo||¶ooo ooo¶||ooo||¶|o-o-o|¶o--o--o¶in hand: 11 11",
            "board:¶O--+--+¶|+-X-+|¶||+++||¶+++ +++¶||+++||¶|+-+-+|¶+--+--+¶in hand: 11 11",
        ],
    );
    check_same(
        "futebol",
        "moves: 0 1 6 4",
        &["N NE W S", "jogadas: norte, nordeste, oeste, sul", "1. N 2. NE 3. O 4. S", "moves: ↑↗←↓", "moves: N-NE-W-S"],
    );
}

#[test]
fn heaps_maps_and_lists_read() {
    check_same(
        "nim",
        "heaps: 3 1 2",
        &[
            "o¶o   o¶o o o",
            "3¶o   2¶o 1 o¶o o o¶-----¶1 2 3",
            "|||¶|¶||",
            "1 2 3¶o o o¶o   o¶o",
            "(3, 1, 2)",
            "heaps: [3,1,2]",
        ],
    );
    check_same("sim", "black: 12 23; white: 56", &["negras: AB, b-c; brancas: (5-6)", "board: X..../X.../.../../O"]);
    check_same(
        "mancala a lápis",
        "sectors: BWBB BWWW; to-move: white",
        &["setores: PBPP PBBB; joga: brancas", "board: XOXX/XOOO; joga: o"],
    );
    check_same(
        "col",
        "black: vila_real; white: castelo_branco",
        &[
            "negras: Vila Real¶brancas: Castelo  Branco",
            "jogadas: 1. Vila Real 2. Castelo Branco",
            "tabuleiro:¶P Vila Real¶B Castelo Branco¶. Évora",
        ],
    );
    check_same(
        "col",
        "borders: costa_rica-panama panama-colombia; black: costa_rica",
        &["fronteiras: Costa Rica - Panamá, Panamá - Colômbia; jogadas: Costa Rica"],
    );
}

#[test]
fn lists_read_as_they_are_written_in_a_sentence() {
    check_same("nim", "heaps: 9 7 5 3", &["colunas: 9, 7, 5 e 3"]);
    check_same("col", "black: lisboa vila_real; white: faro", &["negras: Lisboa e Vila Real; brancas: Faro"]);
    check_same("galo", "size: 4x3; x: a1 b1; o: c1", &["tamanho: 4 por 3; cruzes: a1 e b1; bolas: c1"]);
    check_same("rastros", "size: 3x4; moves: b3", &["size: 3x4; moves: C3 - B3", ". . 2¶. * #¶. . .¶1 . ."]);
}

#[test]
fn what_is_ambiguous_is_refused_by_name() {
    for (game, text, cause) in [
        ("galo", "X¶  O¶    X", "spaces are not cells"),
        ("galo", "X . .¶. O .¶. . .¶a b c d", "4 columns"),
        ("galo", "X . B¶. O .¶. . .", "the same piece"),
        ("galo", "X--¶-O-¶---", "`---`"),
        ("galo", "   |   |¶_X_|___|___¶   |   |¶___|_O_|___¶   |   |", "empty row"),
        ("galo", "title: Monday¶X . .¶. O .¶. . .", "no key"),
        ("galo", "note: Monday¶b2 a1", "no key"),
        ("atari go", "jogo: atari go¶. . .¶. B .¶. . .", "`B` as black"),
        ("atari go", "posição: .../.B./...", "`B` as black"),
        ("nim", "board:¶1 2¶o o o¶  o", "these numbers"),
        ("atari go", "+-+-+¶| | |¶+-+-+¶| | |¶+-+-+", "points or as boxes"),
        ("atari go", "* O *¶* * *¶* * *", "`*`"),
        ("gomoku", &format!("board:¶a b c d e f g h j¶{}moves: j1", ".........¶".repeat(9)), "`j1` is ambiguous"),
        ("hex", "X . .¶ . . .¶. . .", "zigzag"),
        ("hex", ".¶. .¶. . .¶. .¶.", ".../.../..."),
        ("y", "board:¶  .¶ . .¶. X .¶moves: a1", "`a1` is ambiguous"),
        ("triskelion", "1 . .¶2 X . .¶3 . .", "numbered from the top"),
        ("rastros", "1 . . .¶2 . O .¶3 . . .", "numbered from the top"),
        ("rastros", ". . 1¶. O .¶2 . .", "goals"),
        ("sierpinski", "X......./..../..../../..../../../.", "no known layout"),
        ("dots and boxes", "board:¶+-+¶¶+ +¶White to play", "out of place"),
        ("dots and boxes", "board: +-+-+/|A|/+-+ +; score: 0 1; to-move: first", "contradicts"),
        ("futebol", "moves: N-E", "a kick is"),
        ("futebol", "+-+-+¶+ . +¶+ O +¶+-. +¶+-+-+", "one trail"),
        ("nim", "o¶o¶o o¶o o", "rows or the columns"),
        ("nim", "board:¶2: o o o¶1: o o o o", "this is heap 1"),
        ("semáforo", "V . A¶. . .", "`V` as green"),
        ("dots and boxes", "board:¶2 . .¶1. ¶", "cells"),
        ("hex", "hex · -p¶X .¶ . .¶White to move. Black wins.¶Best move: a2", "this line is text"),
        ("sim", "black: A2", "two different points"),
        ("col", "borders: a-b; regions: Costa Rica, Cuba", "one region or several"),
    ] {
        let found = read(game, text).map(|position| position.to_string());
        assert!(found.as_ref().is_err_and(|error| error.contains(cause)), "{game}: {text}: {found:?}");
    }
}
