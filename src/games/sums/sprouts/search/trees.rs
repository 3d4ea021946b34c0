//! Misère game trees in Conway's reduced form. Lands with the same tree are interchangeable in any sum.

use std::sync::Arc;

use super::super::land::LandView;
use super::options::Generator;
use crate::rules::fingerprint;
use crate::search::sums::{Cache, Footprint};
use crate::search::{Budget, Meter, Stop};

/// A tree, and beside it perhaps a heap of one. Two such heaps cancel even in misère play.
#[derive(Clone)]
pub struct Game {
    pub tree: Arc<Tree>,
    pub star: bool,
}

pub struct Tree {
    /// A fingerprint of the options. It is even, and zero if there are none.
    pub key: u128,
    /// By key.
    pub options: Box<[Game]>,
    pub height: u8,
    /// Without a heap of one beside it, and with.
    mover_wins: [bool; 2],
}

impl Footprint for Game {
    fn heap_bytes(&self) -> usize {
        size_of::<Tree>() + size_of_val(&*self.tree.options)
    }
}

impl Game {
    fn key(&self) -> u128 {
        self.tree.key | u128::from(self.star)
    }

    fn mover_wins(&self) -> bool {
        self.tree.mover_wins[usize::from(self.star)]
    }

    fn plus_star(&self, star: bool) -> Self {
        Self { tree: Arc::clone(&self.tree), star: self.star ^ star }
    }

    fn options(&self) -> impl Iterator<Item = Self> {
        let in_tree = self.tree.options.iter().map(|option| option.plus_star(self.star));
        in_tree.chain(self.star.then(|| self.plus_star(true)))
    }

    fn option_keys(&self) -> impl Iterator<Item = u128> {
        let in_tree = self.tree.options.iter().map(|option| option.key() ^ u128::from(self.star));
        in_tree.chain(self.star.then_some(self.tree.key))
    }

    fn has_option(&self, key: u128) -> bool {
        (self.star && key == self.tree.key) || contains(&self.tree.options, key ^ u128::from(self.star))
    }

    /// The game with these options, reduced.
    fn with_options(mut options: Vec<Self>) -> Self {
        options.sort_unstable_by_key(Self::key);
        options.dedup_by_key(|option| option.key());
        let wins = options.is_empty() || options.iter().any(|option| !option.mover_wins());
        // Conway: a game equals a simpler one if it only adds options from which the opponent can move to
        // that one; provided, where the simpler has no move at all, that the mover wins.
        let is_equal = |simpler: &Self| {
            simpler.option_keys().all(|key| contains(&options, key))
                && options.iter().all(|option| simpler.has_option(option.key()) || option.has_option(simpler.key()))
                && (simpler.key() != 0 || wins)
        };
        let candidates = options.iter().flat_map(|option| option.options().chain([option.plus_star(true)]));
        if let Some(simpler) = candidates.into_iter().find(is_equal) {
            return simpler;
        }
        let keys: Vec<u128> = options.iter().map(Self::key).collect();
        let tree = Tree {
            key: if keys.is_empty() { 0 } else { fingerprint(&keys) & !1 },
            height: options.iter().map(|option| 1 + option.tree.height + u8::from(option.star)).max().unwrap_or(0),
            mover_wins: [wins, !wins || options.iter().any(|option| !option.plus_star(true).mover_wins())],
            options: options.into(),
        };
        Self { tree: Arc::new(tree), star: false }
    }
}

fn contains(games: &[Game], key: u128) -> bool {
    games.binary_search_by_key(&key, Game::key).is_ok()
}

/// The games of the lands and the sums met so far.
pub struct TreeCache {
    games: Cache<u128, Game>,
    ended: Game,
}

impl TreeCache {
    pub fn new(budget: &Budget) -> Self {
        Self { games: Cache::new(budget), ended: Game::with_options(Vec::new()) }
    }

    pub fn known(&self, land: u128) -> Option<Game> {
        self.games.get(&land)
    }

    pub fn game(&self, land: LandView, key: u128, generator: &mut Generator, meter: &mut Meter) -> Result<Game, Stop> {
        if let Some(game) = self.known(key) {
            return Ok(game);
        }
        let options = generator.all_options(land, key, meter)?;
        let mut games = Vec::with_capacity(options.iter().len());
        for parts in options.iter() {
            let mut sum = self.ended.clone();
            for part in parts {
                sum = self.sum(&sum, &self.game(options.lands.get(part), options.parts[part].key, generator, meter)?);
            }
            games.push(sum);
        }
        meter.charge(10 * games.len() as u64)?;
        Ok(self.store(key, games))
    }

    fn sum(&self, a: &Game, b: &Game) -> Game {
        if a.tree.key > b.tree.key {
            return self.sum(b, a);
        } else if a.tree.key == 0 {
            return b.plus_star(a.star);
        }
        let key = fingerprint(&(a.tree.key, b.tree.key));
        let plain = self.games.get(&key).unwrap_or_else(|| {
            let [a, b] = [a, b].map(|game| game.plus_star(game.star));
            let in_a = a.options().map(|option| self.sum(&option, &b));
            self.store(key, in_a.chain(b.options().map(|option| self.sum(&a, &option))).collect())
        });
        plain.plus_star(a.star ^ b.star)
    }

    fn store(&self, key: u128, options: Vec<Game>) -> Game {
        let game = Game::with_options(options);
        // Low trees are the ones that others are built from, and that they keep in memory anyway.
        self.games.insert(key, u8::MAX - game.tree.height, game.clone());
        game
    }
}
