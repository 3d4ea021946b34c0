//! The board as the manager describes it.

use super::messages;
use crate::board::{Grid, Shape};
use crate::catalog;
use crate::position::Position;
use crate::text::Text;

/// The stones. Both rules treat the colours alike, so the engine is always Black.
#[derive(Clone)]
pub struct Game {
    grid: Grid,
    own: Vec<usize>,
    other: Vec<usize>,
}

impl Game {
    pub fn new(width: &str, height: &str) -> Result<Self, Text> {
        let side = |text: &str| text.trim().parse().map_err(|_| messages::size_expected());
        let game =
            Self { grid: Grid::new(Shape::Square, side(width)?, side(height)?), own: Vec::new(), other: Vec::new() };
        game.position("standard").map(|_| game)
    }

    pub fn cleared(self) -> Self {
        Self { own: Vec::new(), other: Vec::new(), ..self }
    }

    /// Puts the engine's stone on the cell of this name, and returns its point.
    pub fn place(&mut self, name: &str) -> Option<String> {
        let cell = self.grid.named(name)?;
        let (x, y) = self.grid.coordinates(cell);
        self.own.push(cell);
        Some(format!("{x},{}", self.grid.height - 1 - y))
    }

    /// Reads `x,y`, from 0 at the top left.
    fn cell(&self, text: &str) -> Result<usize, Text> {
        let number = |text: &str| text.trim().parse::<u8>().ok().map(i32::from);
        let point = text.split_once(',').and_then(|(x, y)| number(x).zip(number(y)));
        let cell = point.and_then(|(x, y)| self.grid.cell(x, self.grid.height as i32 - 1 - y));
        cell.ok_or_else(|| messages::point_expected(text, self.grid.width - 1, self.grid.height - 1))
    }

    pub fn add(&mut self, point: &str, own: bool) -> Result<(), Text> {
        let cell = self.cell(point)?;
        if self.own.contains(&cell) || self.other.contains(&cell) {
            return Err(messages::point_taken(point));
        }
        if own { &mut self.own } else { &mut self.other }.push(cell);
        Ok(())
    }

    /// Reads a line of `BOARD`.
    pub fn add_line(&mut self, line: &str) -> Result<(), Text> {
        match line.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
            Some((point, owner @ ("1" | "2"))) if point.contains(',') => self.add(point, owner == "1"),
            _ => Err(messages::stone_expected(line)),
        }
    }

    pub fn take_back(&mut self, point: &str) -> Result<(), Text> {
        let cell = self.cell(point)?;
        let stones = [&mut self.own, &mut self.other].into_iter().find(|stones| stones.contains(&cell));
        stones.map(|stones| stones.retain(|&stone| stone != cell)).ok_or_else(|| messages::point_empty(point))
    }

    pub fn position(&self, variant: &str) -> Result<Position, Text> {
        let Grid { width, height, .. } = self.grid;
        let [own, other] = [&self.own, &self.other].map(|stones| self.grid.names(stones.iter().copied()));
        let keys = format!("size: {width}x{height}\nvariant: {variant}\nto-move: black\nblack: {own}\nwhite: {other}");
        catalog::read(Some(catalog::find("gomoku")?), &keys).map_err(|error| error.cause)
    }
}
