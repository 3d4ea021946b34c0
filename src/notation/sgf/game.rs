//! What the properties of a record mean, in any game of black and white stones.

use super::{MainLine, Property};
use crate::board::{Grid, Shape};
use crate::notation::replay::{BLACK, WHITE};
use crate::notation::{Keys, OwnedWord, ParseError, Replay, Word, messages};
use crate::value::Player;

/// How SGF records one game.
pub struct Format {
    /// The value of `GM`.
    pub number: &'static str,
    pub shape: Shape,
    /// The least and the greatest side of a board.
    pub sides: (usize, usize),
    /// The size of a record without `SZ`.
    pub usual_size: &'static str,
}

impl Format {
    /// The position at the end of the main line. `RU` is left to the game.
    pub fn interpret(&self, record: &MainLine) -> Result<Keys, ParseError> {
        if let Some(game) = record.setting("GM")?.filter(|game| game.text != self.number) {
            return Err(game.error(messages::other_game(&game.quoted(), self.number)));
        }
        let usual_size = OwnedWord::translating(record.first_line.word(), self.usual_size);
        let replay = Replay::new(self.shape, record.setting("SZ")?.unwrap_or(usual_size.word()), self.sides)?;
        let mut game = Game { grid: replay.grid(), replay, handicap: 0, pass: None };
        // Beside white stones, a handicap only tells how the game once began.
        let handicap = record.setting("HA")?.filter(|_| record.value("AW").is_none());
        if let Some(stones @ 2..) = handicap.map(|stones| stones.number(0..=game.grid.span())).transpose()? {
            game.handicap = stones;
            game.replay.give_turn(WHITE);
        }
        record.properties.iter().try_for_each(|property| game.apply(property))?;
        if let Some(stones) = handicap.filter(|_| game.handicap > 0) {
            return Err(stones.error(messages::handicap_unplaced()));
        }
        let mut keys = game.replay.keys()?;
        record.add_remarks(&mut keys);
        Ok(keys)
    }
}

struct Game<'a> {
    grid: Grid,
    replay: Replay,
    /// The handicap stones still to be placed.
    handicap: usize,
    /// The first pass since the last stone.
    pass: Option<Word<'a>>,
}

impl<'a> Game<'a> {
    /// On boards of hexagons, points are also written `f3`, there is a swap, and the colours need not alternate.
    fn is_hexagonal(&self) -> bool {
        matches!(self.grid.shape, Shape::Rhombus | Shape::Triangle)
    }

    fn apply(&mut self, property: &'a Property) -> Result<(), ParseError> {
        const COLOURS: [(&str, Player); 6] =
            [("b", BLACK), ("w", WHITE), ("black", BLACK), ("white", WHITE), ("1", BLACK), ("2", WHITE)];
        let value = property.value.word();
        match &*property.name {
            "B" => self.play(BLACK, value),
            "W" => self.play(WHITE, value),
            "AB" => self.set_up(Some(BLACK), value),
            "AW" => self.set_up(Some(WHITE), value),
            "AE" => self.set_up(None, value),
            "PL" => value.choice(&COLOURS).map(|colour| self.replay.give_turn(colour)),
            _ => Ok(()),
        }
    }

    fn play(&mut self, colour: Player, value: Word<'a>) -> Result<(), ParseError> {
        let name = value.folded();
        let is_pass = matches!(&*name, "" | "pass") || name == "tt" && self.grid.width.max(self.grid.height) < 20;
        match &*name {
            "resign" | "forfeit" => {}
            "swap-pieces" if self.is_hexagonal() => self.replay.swap_pieces(colour, value)?,
            "swap-sides" if self.is_hexagonal() => self.replay.give_turn(colour),
            // Some servers write a handicap as moves, with or without passes between them.
            _ if is_pass && self.handicap > 0 => {}
            _ if colour == BLACK && self.handicap > 0 && !self.replay.has_moves() => self.set_up(Some(BLACK), value)?,
            _ if is_pass => {
                self.pass.get_or_insert(value);
                self.replay.give_turn(colour.opponent());
            }
            _ => {
                let cell = self.cell(self.point(value), value)?;
                match self.pass.take() {
                    _ if self.is_hexagonal() => {}
                    Some(pass) => self.replay.add_illegal(pass, "pass", messages::no_pass(), colour),
                    None if self.replay.has_moves() && self.replay.mover() != colour => {
                        return Err(value.error(messages::out_of_turn()));
                    }
                    None => {}
                }
                self.replay.play(colour, cell, value)?;
            }
        }
        Ok(())
    }

    /// A value is a point, or two corners of a rectangle.
    fn set_up(&mut self, stone: Option<Player>, value: Word) -> Result<(), ParseError> {
        if value.text.is_empty() {
            return Ok(());
        }
        let (one, other) = value.split_once(':').unwrap_or((value, value));
        let ((left, top), (right, bottom)) = (self.point(one), self.point(other));
        for row in top.min(bottom)..=top.max(bottom) {
            for column in left.min(right)..=left.max(right) {
                self.replay.set(self.cell((column, row), value)?, stone);
                self.handicap = self.handicap.saturating_sub((stone == Some(BLACK)).into());
            }
        }
        Ok(())
    }

    /// The column, and the row from the top. Text that names no point gives one that is off every board.
    fn point(&self, word: Word) -> (i32, i32) {
        let index = |letter: u8| i32::from(letter - b'a');
        let name = word.folded();
        match *name.as_bytes() {
            [column @ b'a'..=b'z', row @ b'a'..=b'z'] => (index(column), index(row)),
            [column @ b'a'..=b'z', b'1'..=b'9', ..] if self.is_hexagonal() => {
                (index(column), name[1..].parse::<u8>().map_or(0, i32::from) - 1)
            }
            _ => (-1, -1),
        }
    }

    /// Only a rhombus has the same top row here as in ludus. A triangle's is its apex.
    fn cell(&self, (column, row): (i32, i32), source: Word) -> Result<usize, ParseError> {
        let Grid { shape, width, height } = self.grid;
        let y = if shape == Shape::Rhombus { row } else { height as i32 - 1 - row };
        self.grid.cell(column, y).ok_or_else(|| {
            let letter = |side: usize| char::from(b'a' + side as u8 - 1);
            let (first, row) =
                if self.is_hexagonal() { ("a1", height.to_string()) } else { ("aa", letter(height).into()) };
            source.error(messages::no_such_point(&source.quoted(), first, &format!("{}{row}", letter(width))))
        })
    }
}
