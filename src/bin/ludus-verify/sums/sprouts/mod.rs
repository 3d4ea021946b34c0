//! Sprouts, as a sum of lands.

mod land;
mod moves;
mod notation;
mod sameness;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow::{self, Break, Continue};

use super::value::Value;
use super::{Sum, stuck};
use crate::error::{Result, quote, require, unreadable};
use crate::game::{Game, Outcome, Player, too_many_moves};
use crate::keys::Keys;
use crate::reader::MOST_MOVES;
use land::{BAR, Land, Symbol, simplify, spots};
use sameness::{outline, standard};

#[derive(Clone)]
pub struct Sprouts {
    lands: Vec<Land>,
    mover: Player,
    misere: bool,
}

fn read(written: &str) -> Result<Vec<Symbol>> {
    notation::read(written).map_err(|why| unreadable(format!("{} is no position of Sprouts: {why}", quote(written))))
}

impl Game for Sprouts {
    /// A land's place, and the lands that are left of it.
    type Move = (usize, Vec<Land>);
    const PLAYERS: &[&str] = &["first", "second"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        // With `regions`, `spots` is left over, and is refused.
        let written = match keys.take("regions") {
            Some(written) => written,
            None => format!("0*{}", keys.number("spots", 2, 1..=100)?),
        };
        let text = read(&written)?;
        // Play and simplifying can add spots, so this limit is only for the set-up.
        require(spots(&text).count() <= 200, "`regions` has at most 200 spots")?;
        Ok(Sprouts { lands: simplify(&text), mover: keys.mover(), misere: keys.switch("misere")? })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    /// Each region that simplifying keeps has two lives, and so a move.
    fn outcome(&self) -> Option<Outcome> {
        self.lands.is_empty().then_some(stuck(self.mover, self.misere))
    }

    fn moves(&self) -> Result<Vec<Self::Move>> {
        let (mut moves, mut lands) = (Vec::new(), HashSet::new());
        for (place, land) in self.lands.iter().enumerate() {
            let land = Self::standard(land)?;
            // Equal lands lead to the same positions.
            if lands.insert(land.clone()) {
                let listing = moves::each_move(&land, &mut |text| {
                    moves.push((place, simplify(text)));
                    if moves.len() > MOST_MOVES { Break(()) } else { Continue(()) }
                });
                listing.continue_value().ok_or_else(too_many_moves)?;
            }
        }
        Ok(moves)
    }

    fn play(&self, (place, left): &Self::Move) -> Self {
        let lands = [&self.lands[..*place], left, &self.lands[place + 1..]].concat();
        Sprouts { lands, mover: 1 - self.mover, ..*self }
    }

    fn name(&self, step: &Self::Move) -> String {
        notation::write(&self.play(step).lands)
    }

    fn play_named(&self, name: &str) -> Result<Option<Self>> {
        let lands = simplify(&read(name)?).iter().map(Self::standard).collect::<Result<_>>()?;
        let named = Sprouts { lands, mover: 1 - self.mover, ..*self };
        let outlines = |position: &Self| position.lands.iter().fold(0, |all, land| outline(land).wrapping_add(all));
        let (named_outlines, key) = (outlines(&named), named.key());
        let is_named = |position: Self| outlines(&position) == named_outlines && position.key() == key;
        Ok(self.moves()?.iter().any(|step| is_named(self.play(step))).then_some(named))
    }

    /// A land that is past the limit on work stands for itself here, and is refused when its moves are asked for.
    fn key(&self) -> Vec<u8> {
        let mut lands: Vec<Land> =
            self.lands.iter().map(|land| standard(land).unwrap_or_else(|| land.clone())).collect();
        lands.sort_unstable();
        lands.join(&BAR).into_iter().flat_map(Symbol::to_le_bytes).collect()
    }

    fn heap_bytes(&self) -> usize {
        self.lands.iter().map(Self::part_bytes).sum()
    }
}

#[derive(Default)]
pub struct Listed {
    values: HashMap<Land, Value>,
    /// Most lands are not listed, and these tell so without the work of a standard writing.
    outlines: HashSet<u64>,
}

impl Sum for Sprouts {
    type Part = Land;
    type Listed = Listed;
    const IMPARTIAL: bool = true;

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parts(&self) -> Vec<Land> {
        self.lands.clone()
    }

    fn read_part(&self, text: &str) -> Result<Land> {
        let land = <[Land; 1]>::try_from(simplify(&read(text)?));
        land.map(|[land]| land).map_err(|_| unreadable(format!("{} does not simplify to one land", quote(text))))
    }

    fn write_part(&self, land: &Land) -> String {
        notation::write(std::slice::from_ref(land))
    }

    fn each_move<B>(&self, land: &Land, _: Player, mut visit: impl FnMut(&[Land]) -> ControlFlow<B>) -> ControlFlow<B> {
        moves::each_move(land, &mut |text| visit(&simplify(text)))
    }

    fn standard(land: &Land) -> Result<Land> {
        standard(land).ok_or_else(|| unreadable("a land has too many like regions to be compared with others"))
    }

    fn same(one: &Land, other: &Land) -> Result<bool> {
        Ok(one.len() == other.len() && outline(one) == outline(other) && Self::standard(one)? == Self::standard(other)?)
    }

    fn part_bytes(land: &Land) -> usize {
        size_of::<Symbol>() * land.capacity() + 64
    }

    fn list(listed: &mut Listed, land: Land, value: Value) {
        listed.outlines.insert(outline(&land));
        listed.values.insert(land, value);
    }

    fn value(&self, listed: &Listed, land: &Land) -> Result<Option<Value>> {
        if !listed.outlines.contains(&outline(land)) {
            return Ok(None);
        }
        Ok(listed.values.get(&Self::standard(land)?).copied())
    }
}
