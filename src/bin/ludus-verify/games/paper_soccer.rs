//! Kick a ball along a grid, bouncing off lines.

use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EIGHT_WAYS, go};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PaperSoccer {
    width: i32,
    height: i32,
    /// The goals are the points with y at -1, and at one more than the height.
    ball: Cell,
    /// For each point, a bit for each direction in which a kick has drawn a segment.
    drawn: Vec<u8>,
    mover: Player,
}

impl PaperSoccer {
    fn place(&self, (x, y): Cell) -> usize {
        ((y + 1) * (self.width + 1) + x) as usize
    }

    /// A segment is free of the outline if its midpoint, here at twice the scale, is inside the pitch or a goal.
    fn can_kick(&self, way: usize) -> bool {
        let (x, y) = go(EIGHT_WAYS[way], self.ball, 2);
        let in_pitch = 0 < x && x < 2 * self.width && 0 < y && y < 2 * self.height;
        let between_posts = (x - self.width).abs() < 2;
        (in_pitch || between_posts) && self.drawn[self.place(self.ball)] >> way & 1 == 0
    }

    fn has_line(&self, (x, y): Cell) -> bool {
        let on_outline = x == 0 || x == self.width || (y == 0 || y == self.height) && 2 * x != self.width;
        on_outline || self.drawn[self.place((x, y))] != 0
    }
}

impl Game for PaperSoccer {
    type Move = usize;
    const PLAYERS: &[&str] = &["first", "second"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let (width, height) = keys.size((8, 10), 2..=16)?;
        require(width <= 12 && width % 2 == 0 && height % 2 == 0, "a pitch has even sides, and is up to 12x16")?;
        let drawn = vec![0; ((width + 1) * (height + 3)) as usize];
        Ok(PaperSoccer { width, height, ball: (width / 2, height / 2), drawn, mover: keys.mover() })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.ball {
            (_, y) if y > self.height => Some(Outcome::Win(0)),
            (_, y) if y < 0 => Some(Outcome::Win(1)),
            _ => (0..8).all(|way| !self.can_kick(way)).then_some(Outcome::Win(1 - self.mover)),
        }
    }

    fn moves(&self) -> Result<Vec<usize>> {
        Ok((0..8).filter(|&way| self.can_kick(way)).collect())
    }

    fn play(&self, &way: &usize) -> Self {
        let ball = go(self.ball, EIGHT_WAYS[way], 1);
        let mover = if self.has_line(ball) { self.mover } else { 1 - self.mover };
        let mut next = PaperSoccer { ball, mover, ..self.clone() };
        next.drawn[self.place(self.ball)] |= 1 << way;
        next.drawn[self.place(ball)] |= 1 << ((way + 4) % 8);
        next
    }

    fn name(&self, way: &usize) -> String {
        way.to_string()
    }

    /// Each segment is marked at both its ends, so four of the directions tell them all.
    fn key(&self) -> Vec<u8> {
        let segments = self.drawn.chunks(2).map(|two| two.iter().fold(0, |byte, ways| byte << 4 | ways & 15));
        segments.chain([self.ball.0 as u8, self.ball.1 as u8]).collect()
    }
}
