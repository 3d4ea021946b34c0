//! The parts of a record that depend on its game, for writing.

use crate::board::{Bits, Grid, Shape};
use crate::value::Player;

/// The position that a record starts from.
pub struct SetUp {
    /// The value of `GM`.
    number: &'static str,
    grid: Grid,
    stones: [Vec<usize>; 2],
    /// The value of `RU`.
    pub rules: Option<&'static str>,
}

impl SetUp {
    pub fn new<const N: usize>(number: &'static str, grid: Grid, stones: [Bits<N>; 2]) -> Self {
        Self { number, grid, stones: stones.map(|own| own.iter().collect()), rules: None }
    }

    /// Those of the root node.
    pub fn properties(&self, mover: Player) -> String {
        let Grid { width, height, .. } = self.grid;
        let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
        let mut text = format!("FF[4]GM[{}]CA[UTF-8]AP[ludus:{}]SZ[{size}]", self.number, env!("CARGO_PKG_VERSION"));
        text.extend(self.rules.map(|rules| format!("RU[{rules}]")));
        for (name, cells) in ["AB", "AW"].into_iter().zip(&self.stones).filter(|(_, cells)| !cells.is_empty()) {
            text += name;
            text.extend(cells.iter().map(|&cell| format!("[{}]", self.point(cell))));
        }
        let is_usual = mover == Player::FIRST && self.stones.iter().all(Vec::is_empty);
        if is_usual { text } else { format!("{text}PL[{}]", colour(mover)) }
    }

    /// The node of a move, which has ludus's `name`. The one move that names no cell is the swap.
    pub fn node(&self, mover: Player, name: &str) -> String {
        let point = self.grid.named(name).map_or_else(|| "swap-pieces".to_owned(), |cell| self.point(cell));
        format!(";{}[{point}]", colour(mover))
    }

    /// Rows count from the top, and on boards of hexagons they are numbers. A triangle's top is its apex.
    fn point(&self, cell: usize) -> String {
        let ((x, y), letter) = (self.grid.coordinates(cell), |index: usize| char::from(b'a' + index as u8));
        let row = if self.grid.shape == Shape::Rhombus { y } else { self.grid.height - 1 - y };
        match self.grid.shape {
            Shape::Rhombus | Shape::Triangle => format!("{}{}", letter(x), row + 1),
            _ => format!("{}{}", letter(x), letter(row)),
        }
    }
}

fn colour(player: Player) -> char {
    ['B', 'W'][player]
}

/// Text as the value of a property.
pub fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}
