//! Boards of cells, which most games share.

use std::ops::{Index, IndexMut};

use crate::error::{Result, quote, require, unreadable};
use crate::game::Player;

/// A file and a rank, from 0, or a step between two cells.
pub type Cell = (i32, i32);

pub const EMPTY: u8 = 0;
/// What is found beyond the edge, and on the cells that a shape leaves out.
pub const OFF: u8 = 255;

pub const FOUR_WAYS: [Cell; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// Clockwise, from north.
pub const EIGHT_WAYS: [Cell; 8] = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
/// Along a row, a column and the two diagonals.
pub const LINES: [Cell; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub fn stone(player: Player) -> u8 {
    player as u8 + 1
}

pub fn go((x, y): Cell, (dx, dy): Cell, steps: i32) -> Cell {
    (x + steps * dx, y + steps * dy)
}

pub fn cell_name((x, y): Cell) -> String {
    format!("{}{}", (b'a' + x as u8) as char, y + 1)
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub width: i32,
    pub height: i32,
    /// Rank by rank, from a1.
    pub contents: Vec<u8>,
}

impl Grid {
    pub fn new(size: (i32, i32)) -> Grid {
        Grid::shaped(size, |_| true)
    }

    /// An empty board, with just those cells of a rectangle that pass a test.
    pub fn shaped((width, height): (i32, i32), has: impl Fn(Cell) -> bool) -> Grid {
        let contents = (0..width * height).map(|i| if has((i % width, i / width)) { EMPTY } else { OFF }).collect();
        Grid { width, height, contents }
    }

    /// Fills the cells from a `board`, if there is one, whose rows go from the highest rank down.
    pub fn read(self, board: Option<String>, symbols: &str) -> Result<Grid> {
        self.read_upwards(board.map(|board| board.rsplit('/').collect::<Vec<_>>().join("/")), symbols)
    }

    /// The same, with rank 1 first. A cell gets the place of its symbol among `symbols`.
    pub fn read_upwards(mut self, board: Option<String>, symbols: &str) -> Result<Grid> {
        let Some(board) = board else { return Ok(self) };
        require(board.split('/').count() == self.height as usize, "the board has the wrong number of rows")?;
        for (row, text) in self.contents.chunks_mut(self.width as usize).zip(board.split('/')) {
            let row: Vec<&mut u8> = row.iter_mut().filter(|content| **content != OFF).collect();
            require(row.len() == text.chars().count(), "a row of the board has the wrong length")?;
            for (content, symbol) in row.into_iter().zip(text.chars()) {
                let place = symbols.find(symbol);
                *content = place.ok_or_else(|| unreadable(format!("the board's symbols are `{symbols}`")))? as u8;
            }
        }
        Ok(self)
    }

    /// A cell's place in `contents`.
    pub fn place(&self, (x, y): Cell) -> usize {
        (y * self.width + x) as usize
    }

    /// The cell at a place in `contents`.
    pub fn at(&self, place: usize) -> Cell {
        (place as i32 % self.width, place as i32 / self.width)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y))).filter(|&cell| self[cell] != OFF)
    }

    pub fn holding(&self, content: u8) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self[cell] == content)
    }

    pub fn count(&self, content: u8) -> i32 {
        self.contents.iter().filter(|&&other| other == content).count() as i32
    }

    pub fn with(&self, cell: Cell, content: u8) -> Grid {
        let mut grid = self.clone();
        grid[cell] = content;
        grid
    }

    /// The cell of this board that has this name.
    pub fn cell(&self, name: &str) -> Option<Cell> {
        let [file @ b'a'..=b'z', b'1'..=b'9', ..] = *name.as_bytes() else { return None };
        let cell = (i32::from(file - b'a'), name[1..].parse::<i32>().ok()? - 1);
        (self[cell] != OFF).then_some(cell)
    }

    /// The same, where anything else makes the file unreadable.
    pub fn named(&self, name: &str) -> Result<Cell> {
        self.cell(name).ok_or_else(|| unreadable(format!("{} is not a cell of the board", quote(name))))
    }

    /// How many cells like this one follow it in a direction.
    pub fn run(&self, cell: Cell, way: Cell) -> i32 {
        (1..).take_while(|&steps| self[go(cell, way, steps)] == self[cell]).count() as i32
    }

    /// The lengths of the four lines of like cells through this one.
    pub fn lines(&self, cell: Cell) -> impl Iterator<Item = i32> {
        LINES.into_iter().map(move |(dx, dy)| 1 + self.run(cell, (dx, dy)) + self.run(cell, (-dx, -dy)))
    }

    /// Some cells, and all that steps lead to from them through cells that pass a test.
    pub fn flood(&self, mut found: Vec<Cell>, ways: &[Cell], passes: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let mut unseen = self.clone();
        found.iter().for_each(|&cell| unseen[cell] = OFF);
        let mut done = 0;
        while let Some(&cell) = found.get(done) {
            for next in ways.iter().map(|&way| go(cell, way, 1)) {
                if unseen[next] != OFF && passes(next) {
                    unseen[next] = OFF;
                    found.push(next);
                }
            }
            done += 1;
        }
        found
    }

    /// The cells, at two bits each. Those that a shape leaves out are the same in every position.
    pub fn key(&self) -> Vec<u8> {
        pack(&self.contents)
    }

    /// A key that a rectangle shares with its flips and turns.
    pub fn symmetric_key(&self) -> Vec<u8> {
        let (width, height) = (self.width, self.height);
        let image = |number: u8| {
            (0..height).flat_map(move |y| (0..width).map(move |x| (x, y))).map(move |(x, y)| {
                let x = if number & 1 == 0 { x } else { width - 1 - x };
                let y = if number & 2 == 0 { y } else { height - 1 - y };
                self[if number & 4 == 0 { (x, y) } else { (y, x) }]
            })
        };
        let images = if width == height { 8 } else { 4 };
        let least = (1..images).fold(0, |least, other| if image(other).lt(image(least)) { other } else { least });
        pack(&image(least).collect::<Vec<_>>())
    }
}

pub fn pack(contents: &[u8]) -> Vec<u8> {
    contents.chunks(4).map(|four| four.iter().fold(0, |byte, content| byte << 2 | content & 3)).collect()
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        let inside = (0..self.width).contains(&cell.0) && (0..self.height).contains(&cell.1);
        if inside { &self.contents[self.place(cell)] } else { &OFF }
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        let place = self.place(cell);
        &mut self.contents[place]
    }
}
