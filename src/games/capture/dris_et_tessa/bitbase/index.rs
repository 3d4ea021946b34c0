//! Where a position lies in a layer: there is a cube for each class of occupied points, in rising order.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::super::board::{NAMES, Points, class_count, images, sets_of};
use super::cube::{IN_WORD, MOST_VARIABLES, Permutation};
use crate::board::Bits;

/// The least of each set of mirror images of so many points.
pub fn classes(points: usize) -> &'static [u32] {
    static MADE: [OnceLock<Vec<u32>>; NAMES.len()] = [const { OnceLock::new() }; _];
    let is_least = |set: &u64| images(*set).iter().all(|image| image >= set);
    MADE[points].get_or_init(|| sets_of(points).filter(is_least).map(|set| set as u32).collect())
}

pub fn cube_words(pieces: usize) -> usize {
    1 << (pieces - IN_WORD)
}

pub fn layer_words(pieces: usize) -> usize {
    class_count(pieces) * cube_words(pieces)
}

pub fn points_of(class: u32) -> Points {
    Bits([class.into()])
}

/// The number of the class of `points`, the least of that class, and the image of some `others` that goes with it.
#[inline]
pub fn classify(points: Points, others: Points) -> (usize, Points, Points) {
    let least = images(points.0[0] << 32 | others.0[0]).into_iter().min().unwrap_or_default();
    (class_number(least >> 32), Bits([least >> 32]), Bits([least & 0xFFFF_FFFF]))
}

/// The index of a position's bit in a layer.
#[inline]
pub fn address(attacker: Points, defender: Points) -> usize {
    let (class, occupied, attacker) = classify(attacker | defender, attacker);
    class << occupied.len() | variables_of(attacker, occupied) as usize
}

#[inline]
fn class_number(least: u64) -> usize {
    classes(least.count_ones() as usize).partition_point(|&class| u64::from(class) < least)
}

/// A bit for each of `some`, by its place among `occupied`.
#[inline]
pub fn variables_of(some: Points, occupied: Points) -> u32 {
    some.iter().map(|point| 1 << (occupied & Points::below(point)).len()).sum()
}

/// How to see the positions after a move in the cube of those before it.
#[derive(Clone, Copy)]
pub struct Successor {
    pub class: u32,
    pub permutation: Permutation,
}

impl Successor {
    /// The piece on `from` goes `to` an empty point, or else off the board.
    pub fn new(occupied: Points, from: usize, to: Option<usize>) -> Self {
        static IMAGES: OnceLock<[[u8; 16]; NAMES.len()]> = OnceLock::new();
        let of_point = |point: usize| images(1 << point).map(|image| image.trailing_zeros() as u8);
        let point_images = IMAGES.get_or_init(|| std::array::from_fn(of_point));
        let after = to.map_or(occupied, |to| occupied.with(to)).without(from);
        let (least, symmetry) = images(after.0[0]).into_iter().zip(0..).min().unwrap_or_default();
        let mut targets: ArrayVec<u8, MOST_VARIABLES> = occupied.iter().map(|_| 0).collect();
        for (point, variable) in occupied.iter().zip(0..) {
            let image = if point == from { to } else { Some(point) }.map(|point| point_images[point][symmetry]);
            targets[image.map_or(after.len(), |image| (least & ((1 << image) - 1)).count_ones() as usize)] = variable;
        }
        Self { class: class_number(least) as u32, permutation: Permutation::new(&mut targets) }
    }
}
