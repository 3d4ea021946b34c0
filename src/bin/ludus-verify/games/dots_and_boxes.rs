//! Draw lines, close boxes, and move again.

use crate::error::{Result, quote, require, unreadable};
use crate::game::{Game, Outcome, Player};
use crate::grid::{Cell, EMPTY, FOUR_WAYS, Grid, cell_name, go};
use crate::keys::Keys;

const DRAWN: u8 = 1;
/// In a key, both outer lines of a corner box, if just one of them is drawn.
const EITHER: u8 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct DotsAndBoxes {
    /// The midpoints of the lines, at twice the scale. A dot has two even numbers, and a box two odd ones.
    lines: Grid,
    boxes_left: i32,
    /// The first player's boxes, less the second's.
    lead: i32,
    mover: Player,
}

impl DotsAndBoxes {
    /// Draws a line, and counts the boxes that it closes.
    fn draw(&mut self, line: Cell) -> i32 {
        self.lines[line] = DRAWN;
        let is_box = |&(x, y): &Cell| x % 2 == 1 && y % 2 == 1;
        let is_closed = |&centre: &Cell| FOUR_WAYS.iter().all(|&way| self.lines[go(centre, way, 1)] == DRAWN);
        let closed = FOUR_WAYS.iter().map(|&way| go(line, way, 1)).filter(is_box).filter(is_closed).count() as i32;
        self.boxes_left -= closed;
        closed
    }
}

impl Game for DotsAndBoxes {
    type Move = Cell;
    const PLAYERS: &[&str] = &["first", "second"];
    const SCORED: bool = true;

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let (width, height) = keys.size((3, 3), 1..=15)?;
        require((width + 1) * (height + 1) <= 64, "the board has more than 64 dots")?;
        let lines = Grid::shaped((2 * width + 1, 2 * height + 1), |(x, y)| x % 2 != y % 2);
        let mut start = DotsAndBoxes { lines, boxes_left: width * height, lead: 0, mover: keys.mover() };
        for name in keys.take_set_up("lines").unwrap_or_default().split_ascii_whitespace() {
            let line = start.lines.holding(EMPTY).find(|line| start.name(line) == name);
            start.draw(line.ok_or_else(|| unreadable(format!("{} is not a free line", quote(name))))?);
        }
        let score = keys.two_numbers("score", 99)?;
        let [first, second] = score.unwrap_or_default();
        // With `to-move`, counts that play cannot reach are allowed.
        let is_given = score.is_some() && keys.to_move.is_some();
        require(
            is_given || first + second == width * height - start.boxes_left,
            "`score` must match the closed boxes",
        )?;
        Ok(DotsAndBoxes { lead: first - second, ..start })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.boxes_left == 0).then_some(Outcome::Score(self.lead))
    }

    fn moves(&self) -> Result<Vec<Cell>> {
        Ok(self.lines.holding(EMPTY).collect())
    }

    fn play(&self, &line: &Cell) -> Self {
        let mut next = self.clone();
        match next.draw(line) {
            0 => next.mover = 1 - self.mover,
            closed => next.lead += if self.mover == 0 { closed } else { -closed },
        }
        next
    }

    fn name(&self, &(x, y): &Cell) -> String {
        format!("{}-{}", cell_name((x / 2, y / 2)), cell_name(((x + 1) / 2, (y + 1) / 2)))
    }

    fn key(&self) -> Vec<u8> {
        let (mut lines, right, top) = (self.lines.clone(), self.lines.width - 1, self.lines.height - 1);
        for (x, y) in [(0, 0), (0, top), (right, 0), (right, top)].into_iter().filter(|_| right > 2 && top > 2) {
            let [across, up] = [((x - 1).abs(), y), (x, (y - 1).abs())];
            if lines[across] != lines[up] {
                (lines[across], lines[up]) = (EITHER, EITHER);
            }
        }
        [&lines.symmetric_key()[..], &self.lead.to_le_bytes()].concat()
    }

    fn range(&self, player: Player) -> (i32, i32) {
        let lead = Outcome::Score(self.lead).result(player);
        (lead - self.boxes_left, lead + self.boxes_left)
    }
}
