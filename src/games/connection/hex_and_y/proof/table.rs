//! The transposition table. Its keys are whole positions, after fill-in.

use ahash::AHashMap;
use parking_lot::{Mutex, MutexGuard};

use super::super::analysis::{Position, Proof, Threats};
use super::super::board::Stones;
use super::patterns::Seen;
use crate::board::PerCell;
use crate::rules::fingerprint;
use crate::search::proof_numbers::ProofNumbers;

/// A position that is examined but not proved.
#[derive(Clone)]
pub struct Open<const N: usize> {
    pub numbers: ProofNumbers,
    /// The numbers that it started with.
    pub initial: ProofNumbers,
    pub threats: Threats<N>,
    /// For each move, -16 times the logarithm of its probability.
    pub costs: PerCell<u8, N>,
    /// How many patterns of each colour's database have been tried on it.
    pub seen: [Seen; 2],
    /// The stones with all that the examination filled in, and those of them that it found captured.
    pub stones: Stones<N>,
    pub captured: Stones<N>,
    /// The positions examined so far in its subtree.
    pub nodes: u64,
}

pub enum Known<T, const N: usize> {
    Nothing,
    Open(T),
    Proved(Proof<N>),
}

const SHARDS: usize = 32;

#[derive(Default)]
pub struct Shard<const N: usize> {
    pub open: AHashMap<Position<N>, Open<N>>,
    pub proved: AHashMap<Position<N>, (Proof<N>, u64)>,
}

/// A node takes thousands of times as long as a lock, so plain maps under locks cost nothing that shows.
pub struct TranspositionTable<const N: usize> {
    pub shards: [Mutex<Shard<N>>; SHARDS],
    most_open: usize,
    most_proved: usize,
}

impl<const N: usize> TranspositionTable<N> {
    pub fn new(memory: usize) -> Self {
        // A map takes a power of two of slots, and may double once more while over half of them are in use.
        let most = |entry_bytes: usize| (1 << (memory / (2 * SHARDS) / (entry_bytes + 1)).max(16).ilog2()) * 7 / 16;
        Self {
            shards: Default::default(),
            most_open: most(size_of::<(Position<N>, Open<N>)>()),
            most_proved: most(size_of::<(Position<N>, (Proof<N>, u64))>()),
        }
    }

    /// What is known of a position, of which `view` copies what is needed if it is open.
    pub fn probe<T>(&self, position: &Position<N>, view: impl FnOnce(&Open<N>) -> T) -> Known<T, N> {
        let shard = self.shard(position);
        match shard.proved.get(position) {
            Some(&(proof, _)) => Known::Proved(proof),
            None => shard.open.get(position).map_or(Known::Nothing, |open| Known::Open(view(open))),
        }
    }

    pub fn store_open(&self, position: Position<N>, open: Open<N>) {
        let mut shard = self.shard(&position);
        if !shard.proved.contains_key(&position) {
            make_room(&mut shard.open, self.most_open, |open| open.nodes);
            shard.open.insert(position, open);
        }
    }

    pub fn store_proved(&self, position: Position<N>, proof: Proof<N>, nodes: u64) {
        let mut shard = self.shard(&position);
        shard.open.remove(&position);
        make_room(&mut shard.proved, self.most_proved, |&(_, nodes)| nodes);
        shard.proved.insert(position, (proof, nodes));
    }

    /// Every position, in a fixed order, with its proof if it has one and the nodes spent on it.
    #[cfg(feature = "training")]
    pub fn all(&self) -> Vec<(Position<N>, Option<Proof<N>>, u64)> {
        let mut all = Vec::new();
        for shard in self.shards.iter().map(Mutex::lock) {
            all.extend(shard.open.iter().map(|(&position, open)| (position, None, open.nodes)));
            all.extend(shard.proved.iter().map(|(&position, &(proof, nodes))| (position, Some(proof), nodes)));
        }
        all.sort_by_key(|(position, ..)| (position.stones, position.mover.index()));
        all
    }

    fn shard(&self, position: &Position<N>) -> MutexGuard<'_, Shard<N>> {
        self.shards[fingerprint(position) as usize % SHARDS].lock()
    }
}

/// From a full map, drops the half that is cheapest to find again.
fn make_room<K, V>(map: &mut AHashMap<K, V>, most: usize, nodes: impl Fn(&V) -> u64) {
    if map.len() >= most {
        let mut costs: Vec<u64> = map.values().map(&nodes).collect();
        let median = *costs.select_nth_unstable(most / 2).1;
        map.retain(|_, entry| nodes(entry) > median);
    }
}
