//! From a puzzle to keys and diagrams.

use super::read::{key_of, spell, spell_tally};
use crate::games::puzzles::battleship::{Axis, Battleship, Cell, Line, Piece};
use crate::notation::Settings;
use crate::scene::{Diagram, Glyph, Ink};

pub fn settings(puzzle: &Battleship) -> Settings {
    let size = puzzle.size();
    let tallies = |axis| (key_of(axis), spell(&size.lines_of(axis).map(|line| puzzle.tally(line)).collect::<Vec<_>>()));
    let row = |row: Line| (0..size.width).map(|at| glyph(puzzle.given(row.cell(at))).symbol).collect::<String>();
    let board = size.lines_of(Axis::Row).map(row).collect::<Vec<_>>().join("/");
    vec![tallies(Axis::Row), tallies(Axis::Column), fleet(puzzle), ("board", board)]
}

pub fn fleet(puzzle: &Battleship) -> (&'static str, String) {
    ("fleet", puzzle.fleet().lengths().map(|length| length.to_string()).collect::<Vec<_>>().join(" "))
}

pub fn glyph(piece: Option<Piece>) -> Glyph {
    piece.map_or(Glyph::EMPTY_CELL, |piece| {
        Glyph::new(piece.symbol(), if piece == Piece::Water { Ink::Blue } else { Ink::Plain })
    })
}

/// The labels stand above and to the left, and the tallies below and to the right.
pub fn diagram(puzzle: &Battleship, glyph_at: impl Fn(Cell) -> Glyph) -> Diagram {
    let size = puzzle.size();
    let widest = |line| size.label(line).len().max(spell_tally(puzzle.tally(line)).len());
    let pitch = 1 + size.lines_of(Axis::Column).map(widest).max().unwrap_or(1);
    let margin = size.height.to_string().len();
    let end_of = |column: usize| margin + pitch * (column + 1);
    let mut diagram = Diagram::default();
    let mut write_up_to = |row, end: usize, text: String, ink| diagram.write(row, end - text.len(), &text, ink);
    for column in size.lines_of(Axis::Column) {
        write_up_to(0, end_of(column.index), size.label(column), Ink::Faint);
        write_up_to(size.height + 1, end_of(column.index), spell_tally(puzzle.tally(column)), Ink::Yellow);
    }
    for row in size.lines_of(Axis::Row) {
        let tally = format!("{:>2}", spell_tally(puzzle.tally(row)));
        write_up_to(row.index + 1, margin, size.label(row), Ink::Faint);
        write_up_to(row.index + 1, end_of(size.width - 1) + 1 + tally.len(), tally, Ink::Yellow);
    }
    for cell in size.cells() {
        diagram.put_spot(size.name(cell), cell.row + 1, end_of(cell.column) - 1, glyph_at(cell));
    }
    diagram
}
