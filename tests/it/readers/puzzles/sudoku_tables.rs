//! What stands beside a Sudoku's cells: other columns of its table, or a map of regions.

use super::{ESCARGOT, assert_refused, read};

#[test]
fn a_heading_tells_the_cells_from_the_other_columns() {
    let cells = ESCARGOT.replace('.', "0").chars().map(String::from).collect::<Vec<_>>().join(",");
    let names = |prefix: &str| (0..81).map(|cell| format!("{prefix}{cell}")).collect::<Vec<_>>().join(",");
    for file in [
        format!(",{}\n0,{cells}\n1,{cells}\n", names("")),
        format!("id,{},level\n7,{cells},easy\n1234,{cells},hard\n", names("c")),
    ] {
        assert_eq!(read("sudoku", &file), vec![format!("board: {ESCARGOT}"); 2]);
    }
    assert_eq!(read("sudoku", &format!("{}\n{cells}\n{}\n", names("c"), ",".repeat(80))).len(), 1);
    assert_refused("sudoku", &format!("{}\n{cells}\n", names("c").replace("c1,c2", "c2,c1")), "order");
    assert_refused("sudoku", &format!("{},rules\n{cells},diagonal\n", names("c")), "names a variant");
    assert_refused("sudoku", &format!("{}\n0,{cells}\n", names("c")), "82 cells");
}

#[test]
fn a_map_of_regions_under_a_grid_is_no_second_puzzle() {
    for map in ["1112\n1322\n3342\n3444", "A A A B\nA C B B\nC C D B\nC D D D"] {
        assert_refused("sudoku", &format!("1..4\n..1.\n.1..\n4..1\n\n{map}\n"), "jigsaw");
    }
}

#[test]
fn numbers_from_zero_may_have_wide_blanks() {
    let cell = |row: usize, column: usize| match (4 * row + row / 4 + column) % 16 {
        _ if (row + column).is_multiple_of(3) => ("--".to_owned(), ".".to_owned()),
        digit => (format!("{digit:2}"), format!("{digit:X}")),
    };
    let rows = (0..16).map(|row| (0..16).map(|column| cell(row, column).0).collect::<Vec<_>>().join(" ") + "\n");
    let board: String = (0..256).map(|at| cell(at / 16, at % 16).1).collect();
    assert_eq!(read("sudoku", &rows.collect::<String>()), [format!("digits: 0-F; board: {board}")]);
}
