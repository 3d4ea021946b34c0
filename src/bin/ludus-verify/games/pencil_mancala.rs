//! Sow balls round a ring, and score the sixth and ninth.

use crate::error::{Result, require};
use crate::game::{Game, Outcome, Player};
use crate::keys::Keys;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mancala {
    /// The number of each player's balls in each sector.
    sectors: Vec<[u8; 2]>,
    /// Black's points so far, less White's.
    lead: i32,
    /// How many of the four opening balls have been added.
    opened: u8,
    mover: Player,
}

impl Mancala {
    fn balls(&self, sector: usize) -> u8 {
        self.sectors[sector][0] + self.sectors[sector][1]
    }

    fn add(&mut self, sector: usize, player: Player) {
        self.sectors[sector][player] += 1;
        self.lead += points(self.balls(sector)) * if player == 0 { 1 } else { -1 };
    }

    fn open_sectors(&self) -> impl Iterator<Item = usize> {
        (0..self.sectors.len()).filter(|&sector| self.balls(sector) < 9)
    }
}

impl Game for Mancala {
    type Move = usize;
    const PLAYERS: &[&str] = &["black", "white"];
    const SCORED: bool = true;

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let size = keys.number("size", 8, 1..=16)? as usize;
        let text = keys.take_set_up("sectors").unwrap_or("BW ".repeat(size));
        require(text.split_ascii_whitespace().count() == size, "`sectors` does not match `size`")?;
        let (opened, mover) = if keys.is_set_up { (4, keys.mover()) } else { (0, 0) };
        let mut start = Mancala { sectors: vec![[0, 0]; size], lead: 0, opened, mover };
        for (sector, balls) in text.split_ascii_whitespace().enumerate() {
            let is_sector = balls.starts_with("BW") && balls.len() <= 9 && balls.chars().all(|c| "BW".contains(c));
            require(is_sector, "a sector is `BW`, and up to seven more of `B` and `W`")?;
            balls.chars().for_each(|ball| start.add(sector, usize::from(ball == 'W')));
        }
        Ok(start)
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        self.open_sectors().next().is_none().then_some(Outcome::Score(self.lead))
    }

    fn moves(&self) -> Result<Vec<usize>> {
        Ok(self.open_sectors().collect())
    }

    fn play(&self, &chosen: &usize) -> Self {
        if self.opened < 4 {
            let mut next =
                Mancala { opened: self.opened + 1, mover: [0, 1, 1, 0][self.opened as usize], ..self.clone() };
            next.add(chosen, self.mover);
            return next;
        }
        let mut next = Mancala { mover: 1 - self.mover, ..self.clone() };
        let (size, mut sector, mut left) = (self.sectors.len(), chosen, self.sectors[chosen][self.mover]);
        while left > 0 && next.outcome().is_none() {
            sector = (sector + if self.mover == 0 { 1 } else { size - 1 }) % size;
            if next.balls(sector) < 9 {
                next.add(sector, self.mover);
                left -= 1;
            }
        }
        next
    }

    fn name(&self, sector: &usize) -> String {
        (sector + 1).to_string()
    }

    fn key(&self) -> Vec<u8> {
        let sectors =
            self.sectors.iter().map(|&[black, white]| if black + white == 9 { 0 } else { 10 * black + white });
        // The lead is within 48 of 0, so a byte tells it.
        sectors.chain([self.lead as u8, self.opened]).collect()
    }

    fn range(&self, player: Player) -> (i32, i32) {
        let lead = Outcome::Score(self.lead).result(player);
        let left: i32 = self.open_sectors().flat_map(|sector| self.balls(sector) + 1..=9).map(points).sum();
        (lead - left, lead + left)
    }
}

/// What a sector's ball scores, by its number.
fn points(ball: u8) -> i32 {
    i32::from(ball == 6) + 2 * i32::from(ball == 9)
}
