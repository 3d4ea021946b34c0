//! Move generation with a cache. A land's *options* are the positions that its moves lead to.

use std::ops::Range;
use std::sync::Arc;

use ahash::AHashSet;

use super::super::land::{LandView, Lands, Mover};
use super::estimate::Size;
use crate::search::proof_numbers::ProofNumbers;
use crate::search::sums::{Cache, Footprint};
use crate::search::{Budget, Meter, Stop};

/// Making and simplifying one position, in the budget's units.
const WORK_PER_MOVE: u64 = 12;

/// What a search needs to know of a land without reading it.
#[derive(Clone, Copy)]
pub struct Part {
    pub key: u128,
    pub size: Size,
    pub guess: ProofNumbers,
}

impl Part {
    pub fn of(land: LandView) -> Self {
        Self::keyed(land, land.key())
    }

    fn keyed(land: LandView, key: u128) -> Self {
        let size = Size::of(land);
        Self { key, size, guess: size.numbers() }
    }
}

/// Each option is a run of parts, the easiest first.
#[derive(Clone, Default)]
pub struct Options {
    pub parts: Vec<Part>,
    /// In step with `parts`.
    pub lands: Lands,
    ends: Vec<u32>,
}

impl Options {
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        let start = |index: usize| index.checked_sub(1).map_or(0, |before| self.ends[before] as usize);
        (0..self.ends.len()).map(move |index| start(index)..self.ends[index] as usize)
    }

    fn push(&mut self, lands: &Lands, parts: &mut [(Part, usize)]) {
        parts.sort_unstable_by(|(a, _), (b, _)| a.guess.disproof.total_cmp(&b.guess.disproof).then(a.key.cmp(&b.key)));
        for &(part, index) in &*parts {
            self.parts.push(part);
            self.lands.push(lands.get(index));
        }
        self.ends.push(self.parts.len() as u32);
    }
}

impl Footprint for Options {
    fn heap_bytes(&self) -> usize {
        size_of_val(&self.parts[..]) + self.lands.heap_bytes() + size_of_val(&self.ends[..])
    }
}

/// The lists that all threads share.
pub struct OptionCache {
    lists: Cache<u128, Arc<Options>>,
    /// A search holds a list for each move of the line that it is looking at, so none may be huge.
    most_bytes: usize,
}

impl OptionCache {
    pub fn new(budget: &Budget) -> Self {
        let most_bytes = (budget.memory() / 16 / budget.threads().div_ceil(4)).max(1 << 18);
        Self { lists: Cache::new(budget), most_bytes }
    }

    pub fn generator(&self) -> Generator<'_> {
        Generator { cache: self, mover: Mover::new(), seen: AHashSet::new(), buffer: Options::default() }
    }
}

/// One thread's move generator.
pub struct Generator<'a> {
    cache: &'a OptionCache,
    mover: Mover,
    seen: AHashSet<u128>,
    buffer: Options,
}

impl Generator<'_> {
    pub fn all_options(&mut self, land: LandView, key: u128, meter: &mut Meter) -> Result<Arc<Options>, Stop> {
        Ok(self.options_unless(land, key, meter, |_| false)?.expect("nothing cuts the list short"))
    }

    /// The options of `land`, whose key is `key`. If they have to be made, it stops with `None` at the first
    /// option whose lands' keys make `is_cutoff` true.
    pub fn options_unless(
        &mut self,
        land: LandView,
        key: u128,
        meter: &mut Meter,
        is_cutoff: impl Fn(&[u128]) -> bool,
    ) -> Result<Option<Arc<Options>>, Stop> {
        let Self { cache, mover, seen, buffer } = self;
        if let Some(options) = cache.lists.get(&key) {
            return Ok(Some(options));
        }
        seen.clear();
        buffer.parts.clear();
        buffer.lands.clear();
        buffer.ends.clear();
        let (mut keys, mut parts) = (Vec::new(), Vec::new());
        let listed = mover.each_move(land, |lands| {
            meter.node().and_then(|()| meter.charge(WORK_PER_MOVE)).map_err(Some)?;
            keys.clear();
            keys.extend(lands.iter().map(LandView::key));
            if seen.insert(keys.iter().fold(0, |sum, &key| sum.wrapping_add(key))) {
                if is_cutoff(&keys) {
                    return Err(None);
                }
                parts.clear();
                parts.extend(lands.iter().zip(&keys).map(|(land, &key)| Part::keyed(land, key)).zip(0..));
                buffer.push(lands, &mut parts);
            }
            if buffer.heap_bytes() > cache.most_bytes { Err(Some(Stop::Memory)) } else { Ok(()) }
        });
        if let Err(stop) = listed {
            return stop.map_or(Ok(None), Err);
        }
        let options = Arc::new(buffer.clone());
        cache.lists.insert(key, land.lives().min(255) as u8, Arc::clone(&options));
        Ok(Some(options))
    }
}
