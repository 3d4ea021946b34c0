//! Col, in which all that matters is which regions are open to each colour.

mod map;

use std::collections::{HashMap, HashSet};
use std::ops::{ControlFlow, Range};
use std::rc::Rc;

use super::value::Value;
use super::{Sum, not_a_line, stuck};
use crate::error::{Result, quote, require, unproved, unreadable};
use crate::game::{Game, Outcome, Player};
use crate::keys::Keys;
use map::{Map, Set};

const COLOURS: [&str; 2] = ["black", "white"];

/// The regions that are open to each colour.
type Open = [Set; 2];
/// A region and a colour.
type Move = (usize, usize);

#[derive(Clone)]
pub struct Col<const IMPARTIAL: bool> {
    map: Rc<Map>,
    open: Open,
    mover: Player,
}

impl<const IMPARTIAL: bool> Col<IMPARTIAL> {
    fn moves_in(open: Open, player: Player) -> impl Iterator<Item = Move> {
        let colours: Range<usize> = if IMPARTIAL { 0..2 } else { player..player + 1 };
        colours.flat_map(move |colour| open[colour].regions().map(move |region| (region, colour)))
    }

    fn after(&self, open: Open, (region, colour): Move) -> Open {
        let mut open = open.map(|set| set - Set::of(region));
        open[colour] = open[colour] - self.map.neighbours[region];
        open
    }

    /// A region's neighbours across the borders that count.
    fn joined(&self, open: Open, region: usize) -> Set {
        let shared = |colour: usize| if open[colour].has(region) { open[colour] } else { Set::default() };
        self.map.neighbours[region] & (shared(0) | shared(1))
    }

    fn split(&self, open: Open) -> Vec<Open> {
        let (mut parts, mut left) = (Vec::new(), open[0] | open[1]);
        while let Some(first) = left.first() {
            let (mut part, mut waiting) = (Set::default(), Set::of(first));
            while let Some(region) = waiting.first() {
                part = part | Set::of(region);
                waiting = (waiting | self.joined(open, region)) - part;
            }
            parts.push(open.map(|set| set & part));
            left = left - part;
        }
        parts
    }

    /// Reads a list of open regions, and keeps their order.
    fn read_regions(&self, text: &str) -> Result<(Open, Vec<usize>)> {
        let (mut open, mut regions) = (Open::default(), Vec::new());
        for word in text.split_ascii_whitespace() {
            let (name, colours) = match word.split_once('=') {
                None => (word, 0..2),
                Some((name, "black")) => (name, 0..1),
                Some((name, "white")) => (name, 1..2),
                Some(_) => return Err(unreadable(format!("{} has no colour after its `=`", quote(word)))),
            };
            let region = self.map.region(name)?;
            if (open[0] | open[1]).has(region) {
                return Err(unproved(format!("the region {} stands twice", quote(name))));
            }
            colours.for_each(|colour| open[colour] = open[colour] | Set::of(region));
            regions.push(region);
        }
        Ok((open, regions))
    }
}

impl<const IMPARTIAL: bool> Game for Col<IMPARTIAL> {
    type Move = Move;
    const PLAYERS: &[&str] = if IMPARTIAL { &["first", "second"] } else { &COLOURS };

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let map = Rc::new(Map::read(keys)?);
        let mut col = Col { open: [map.all(); 2], map, mover: keys.mover() };
        for (colour, key) in COLOURS.into_iter().enumerate() {
            for name in keys.take_set_up(key).unwrap_or_default().split_ascii_whitespace() {
                let region = col.map.region(name)?;
                require(col.open[colour].has(region), &format!("the region {} cannot be {key}", quote(name)))?;
                col.open = col.after(col.open, (region, colour));
            }
        }
        // Whether the game is over, and who has won it, both depend on the mover.
        require(keys.to_move.is_some() || !keys.is_set_up, "a set-up needs `to-move`")?;
        Ok(col)
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        Self::moves_in(self.open, self.mover).next().is_none().then_some(stuck(self.mover, false))
    }

    fn moves(&self) -> Result<Vec<Move>> {
        Ok(Self::moves_in(self.open, self.mover).collect())
    }

    fn play(&self, &step: &Move) -> Self {
        Col { map: self.map.clone(), open: self.after(self.open, step), mover: 1 - self.mover }
    }

    fn name(&self, &(region, colour): &Move) -> String {
        let name = &self.map.names[region];
        if IMPARTIAL { format!("{name}={}", COLOURS[colour]) } else { name.clone() }
    }

    fn key(&self) -> Vec<u8> {
        let bytes = |set: &Set| set.0.into_iter().flat_map(u64::to_le_bytes).take(self.map.names.len().div_ceil(8));
        self.open.iter().flat_map(bytes).collect()
    }
}

#[derive(Default)]
pub struct Listed {
    values: HashMap<Open, Value>,
    copies: HashSet<Open>,
}

impl<const IMPARTIAL: bool> Sum for Col<IMPARTIAL> {
    type Part = Open;
    type Listed = Listed;
    const IMPARTIAL: bool = IMPARTIAL;

    fn is_misere(&self) -> bool {
        false
    }

    fn parts(&self) -> Vec<Open> {
        self.split(self.open)
    }

    fn read_part(&self, text: &str) -> Result<Open> {
        let (open, _) = self.read_regions(text)?;
        if self.split(open).len() == 1 { Ok(open) } else { Err(unproved(format!("{} is not one part", quote(text)))) }
    }

    fn write_part(&self, &[black, white]: &Open) -> String {
        let write = |region| match (black.has(region), white.has(region)) {
            (true, true) => self.map.names[region].clone(),
            (_, is_white) => format!("{}={}", self.map.names[region], COLOURS[usize::from(is_white)]),
        };
        (black | white).regions().map(write).collect::<Vec<_>>().join(" ")
    }

    fn each_move<B>(
        &self,
        &part: &Open,
        player: Player,
        mut visit: impl FnMut(&[Open]) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        Self::moves_in(part, player).try_for_each(|step| visit(&self.split(self.after(part, step))))
    }

    fn list(listed: &mut Listed, part: Open, value: Value) {
        listed.values.insert(part, value);
    }

    fn value(&self, listed: &Listed, part: &Open) -> Result<Option<Value>> {
        Ok(listed.values.get(part).copied().or_else(|| listed.copies.contains(part).then_some(Value::ZERO)))
    }

    fn lemma_line(&self, listed: &mut Listed, line: &str) -> Result<()> {
        let (open, regions) = self.read_regions(line.strip_prefix("copy ").ok_or_else(|| not_a_line(line))?)?;
        if regions.len() % 2 == 1 {
            return Err(unproved("the last region has no partner"));
        }
        let mut partner = vec![0; self.map.names.len()];
        regions.iter().enumerate().for_each(|(i, &region)| partner[region] = regions[i ^ 1]);
        for &region in &regions {
            let (name, partner_name) = (&self.map.names[region], &self.map.names[partner[region]]);
            if open[0].has(region) != open[1].has(partner[region]) {
                return Err(unproved(format!("{name} and {partner_name} are not open to opposite colours")));
            }
            let images = self.joined(open, partner[region]);
            if let Some(other) = self.joined(open, region).regions().find(|&other| !images.has(partner[other])) {
                return Err(unproved(format!("the border {name}-{} maps to none that counts", self.map.names[other])));
            }
        }
        listed.copies.insert(open);
        Ok(())
    }

    fn is_copied<'a>(listed: &Listed, sum: impl Iterator<Item = &'a Open>) -> bool {
        listed.copies.contains(&sum.fold(Open::default(), |all, part| [all[0] | part[0], all[1] | part[1]]))
    }
}
