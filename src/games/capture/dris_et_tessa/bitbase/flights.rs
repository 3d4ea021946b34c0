//! The moves of a player with three pieces. Such positions are too few in a cube to be worth its operations, so they
//! are gathered into rows: one for each class of the opponent's pieces, with a slot for each three other points.

use super::super::board::{ALL, NAMES, Points, rank, sets_of};
use super::super::rules::{DrisRules, FEWEST};
use super::cube::bit;
use super::index::{address, classes, classify, cube_words, points_of, variables_of};
use super::turn::Turn;
use crate::board::Bits;
use crate::search::{Budget, Stop};

const PAIRS: usize = NAMES.len() * (NAMES.len() - 1) / 2;
/// About so many slots are given to a thread at a time.
const SLOTS_AT_A_TIME: usize = 1 << 14;

pub struct Flights {
    pieces: usize,
    /// For each slot of a row, the numbers of its three pairs of points.
    pairs: Vec<[u16; 3]>,
    /// For each slot, its bit in a layer if the attacker flies.
    addresses: Vec<u32>,
    /// The colourings of a cube in which the attacker flies, and for each cube in turn their slots.
    colourings: Vec<u32>,
    slots: Vec<u32>,
    /// The slots that are mills with a piece to take, and for each turn whether that succeeds.
    mills: Vec<(u32, [bool; 2])>,
}

impl Flights {
    /// `takes` tells for each turn where a player who has just made a mill succeeds.
    pub fn new(rules: &DrisRules, pieces: usize, takes: &[Vec<u64>; 2], budget: &Budget) -> Result<Self, Stop> {
        let triples = |points: usize| sets_of(FEWEST).take_while(move |triple| triple >> points == 0);
        let (row, colourings): (Vec<u64>, Vec<u64>) =
            (triples(NAMES.len() + FEWEST - pieces).collect(), triples(pieces).collect());
        let (opponents, occupancies) = (classes(pieces - FEWEST), classes(pieces));

        let mut addresses = vec![0; opponents.len() * row.len()];
        budget.fill_rows(&mut addresses, row.len(), SLOTS_AT_A_TIME, |class, addresses| {
            let other = points_of(opponents[class]);
            for (place, &triple) in addresses.iter_mut().zip(&row) {
                *place = address(chosen(triple, ALL - other), other) as u32;
            }
        })?;
        let mut slots = vec![0; occupancies.len() * colourings.len()];
        budget.fill_rows(&mut slots, colourings.len(), SLOTS_AT_A_TIME, |class, slots| {
            let occupied = points_of(occupancies[class]);
            for (slot, &triple) in slots.iter_mut().zip(&colourings) {
                let own = chosen(triple, occupied);
                let (class, other, own) = classify(occupied - own, own);
                *slot = (class * row.len() + number(variables_of(own, ALL - other))) as u32;
            }
        })?;

        let (all_mills, mut mills) = (rules.board.mills(), Vec::new());
        for (class, other) in opponents.iter().map(|&class| points_of(class)).enumerate() {
            for &mill in all_mills.iter().filter(|mill| !mill.intersects(other) && !rules.capturable(other).is_empty())
            {
                let slot = class * row.len() + number(variables_of(mill, ALL - other));
                let takes = Turn::BOTH.map(|turn| bit(&takes[turn], (addresses[slot] ^ turn.flip(pieces)) as usize));
                mills.push((slot as u32, takes));
            }
        }
        let pairs_of = |&triple: &u64| {
            let mut pairs = Bits([triple]).iter().map(|point| number((triple ^ 1 << point) as u32) as u16);
            [(); 3].map(|()| pairs.next().unwrap_or_default())
        };
        let colourings = colourings.into_iter().map(|triple| triple as u32).collect();
        Ok(Self { pieces, pairs: row.iter().map(pairs_of).collect(), addresses, colourings, slots, mills })
    }

    /// Marks in `layer` the positions from which some flight succeeds, given the `next` layer.
    pub fn add(&self, turn: Turn, next: &[u64], layer: &mut [u64], budget: &Budget) -> Result<(), Stop> {
        let (flip, width) = (turn.flip(self.pieces), self.pairs.len());
        let mut succeeds = vec![false; self.addresses.len()];
        budget.fill_rows(&mut succeeds, width, SLOTS_AT_A_TIME, |class, row| {
            let first = class * width;
            for (arrival, &address) in row.iter_mut().zip(&self.addresses[first..]) {
                *arrival = !bit(next, (address ^ flip) as usize);
            }
            let mills = &self.mills[self.mills.partition_point(|&(slot, _)| (slot as usize) < first)..];
            for &(slot, takes) in mills.iter().take_while(|&&(slot, _)| (slot as usize) < first + width) {
                row[slot as usize - first] = takes[turn];
            }
            self.departures(row);
        })?;
        budget.fill_rows(layer, cube_words(self.pieces), SLOTS_AT_A_TIME, |class, cube| {
            for (&colouring, &slot) in self.colourings.iter().zip(&self.slots[class * self.colourings.len()..]) {
                let index = (colouring ^ flip) as usize;
                cube[index / 64] |= u64::from(succeeds[slot as usize]) << (index % 64);
            }
        })
    }

    /// Turns a row of good places to arrive at into those from which a flight reaches one. A flight keeps two pieces,
    /// so it is enough to count the good places that hold each pair.
    fn departures(&self, row: &mut [bool]) {
        let mut counts = [0_u8; PAIRS];
        for (&is_good, pairs) in row.iter().zip(&self.pairs) {
            pairs.iter().for_each(|&pair| counts[usize::from(pair)] += u8::from(is_good));
        }
        for (is_good, pairs) in row.iter_mut().zip(&self.pairs) {
            // Staying put is no move.
            *is_good = pairs.iter().map(|&pair| counts[usize::from(pair)]).sum::<u8>() > 3 * u8::from(*is_good);
        }
    }
}

/// Those of `points` whose places among them are the bits of `places`.
fn chosen(places: u64, points: Points) -> Points {
    points.iter().zip(0..).filter(|&(_, place)| places >> place & 1 == 1).map(|(point, _)| point).collect()
}

/// The place of a pair or a triple among all such, in rising order.
fn number(set: u32) -> usize {
    rank(Bits([set.into()]))
}
