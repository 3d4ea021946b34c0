//! Zobrist keys, kept for all eight symmetries of a position so that its mirror images share one key.

use std::array;

use super::super::rules::{AtariGo, State};
use crate::rules::fingerprint;
use crate::value::Player;

/// The Zobrist key of each image of a position, or what one more stone changes in them.
#[derive(Clone, Copy)]
pub struct Mirrors([u128; 8]);

impl Mirrors {
    #[inline]
    pub fn with(&self, stone: &Self) -> Self {
        Self(array::from_fn(|image| self.0[image] ^ stone.0[image]))
    }

    #[inline]
    pub fn key(&self) -> u128 {
        self.0.into_iter().fold(u128::MAX, u128::min)
    }
}

/// The [`Mirrors`] of each stone. In one search the stones determine the mover, so the keys leave the mover out.
pub struct Zobrist(Vec<[Mirrors; 2]>);

impl Zobrist {
    pub fn new<const N: usize>(game: &AtariGo<N>) -> Self {
        let symmetries = game.grid.symmetries();
        let hash = |colour: usize, point: usize| fingerprint(&[fingerprint(&[colour, point])]);
        let mirrors = |colour, point: usize| {
            Mirrors(array::from_fn(|image| hash(colour, symmetries[image % symmetries.len()][point])))
        };
        Self(game.grid.cells().map(|point| [mirrors(0, point), mirrors(1, point)]).collect())
    }

    #[inline]
    pub fn on(&self, point: usize, owner: Player) -> &Mirrors {
        &self.0[point][owner]
    }

    pub fn of<const N: usize>(&self, state: &State<N>) -> Mirrors {
        let stones =
            Player::all(2).flat_map(|owner| state.stones[owner].iter().map(move |point| self.on(point, owner)));
        stones.fold(Mirrors([0; 8]), |mirrors, stone| mirrors.with(stone))
    }
}
