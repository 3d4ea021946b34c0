//! Join points, and avoid a triangle of your colour.

use super::sole_winner;
use crate::error::{Result, quote, unreadable};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, Grid, pack, stone};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sim {
    /// The line between the points a and b, where a is the smaller, is the cell (a, b).
    lines: Grid,
    mover: Player,
    win: Option<Outcome>,
}

impl Sim {
    fn colour(&self, a: i32, b: i32) -> u8 {
        self.lines[(a.min(b), a.max(b))]
    }

    fn in_triangle(&self, (a, b): Cell) -> bool {
        (0..self.lines.width).any(|c| [self.colour(a, c), self.colour(b, c)] == [self.colour(a, b); 2])
    }
}

impl Game for Sim {
    type Move = Cell;
    const PLAYERS: &[&str] = &["black", "white"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let points = keys.number("size", 6, 2..=9)?;
        let mut start = Sim { lines: Grid::shaped((points, points), |(a, b)| a < b), mover: keys.mover(), win: None };
        for (player, key) in Self::PLAYERS.iter().enumerate() {
            for name in keys.take_set_up(key).unwrap_or_default().split_ascii_whitespace() {
                let line = start.lines.holding(EMPTY).find(|line| start.name(line) == name);
                let line = line.ok_or_else(|| unreadable(format!("{} is not a free line", quote(name))))?;
                start.lines[line] = stone(player);
            }
        }
        let win = sole_winner(2, |player| start.lines.holding(stone(1 - player)).any(|line| start.in_triangle(line)))?;
        Ok(Sim { win, ..start })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.win.or((self.lines.count(EMPTY) == 0).then_some(Outcome::Draw))
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.lines.holding(EMPTY).collect())
    }

    fn play(&self, &line: &Cell) -> Self {
        let next = Sim { lines: self.lines.with(line, stone(self.mover)), mover: 1 - self.mover, win: None };
        Sim { win: next.in_triangle(line).then_some(Outcome::Win(next.mover)), ..next }
    }

    fn name(&self, (a, b): &Cell) -> String {
        format!("{}{}", a + 1, b + 1)
    }

    /// The colours of each point's lines to the earlier ones, in the numbering that makes that list least.
    fn key(&self) -> Vec<u8> {
        let points = self.lines.width;
        if points > 7 {
            return self.lines.key();
        }
        let (mut colours, mut orders) = (Vec::new(), vec![Vec::new()]);
        for _ in 0..points {
            let mut longer: Vec<(Vec<u8>, Vec<i32>)> = Vec::new();
            for order in &orders {
                for next in (0..points).filter(|next| !order.contains(next)) {
                    let row = order.iter().map(|&earlier| self.colour(earlier, next)).collect();
                    longer.push((row, [order, &[next][..]].concat()));
                }
            }
            let least = longer.iter().map(|(row, _)| row).min().cloned().unwrap_or_default();
            orders = longer.into_iter().filter(|(row, _)| *row == least).map(|(_, order)| order).collect();
            colours.extend(least);
        }
        pack(&colours)
    }
}
