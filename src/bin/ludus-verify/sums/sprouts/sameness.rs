//! One standard way to write each land, so that two lands are the same just when they are written alike.
//!
//! Once the capitals are ranked, sorting settles all else. Capitals are ranked by what can be seen from them, and ties
//! are broken in every way that matters, as in McKay's "Practical graph isomorphism" (1981). Hashes only steer the
//! ranking. Whatever they do, the result is the given land, rewritten by the changes that the manual allows.

use super::land::{BAR, DOT, LETTERS, Land, Symbol, boundaries, fresh_letter, is_letter, place, regions};

/// In a shape, a small letter is `LETTERS` plus the steps to its other corner, and a capital is this plus its number.
const CAPITALS: Symbol = 1 << 12;
/// The most symbols that may be looked at for one land.
const MOST_WORK: usize = 1 << 27;

/// For each capital, how many come before it.
type Ranks = Vec<Symbol>;

/// The standard writing of a land, or none if it takes too much work.
pub fn standard(land: &[Symbol]) -> Option<Land> {
    let mut shape = Shape::new(land);
    let least = shape.least(vec![0; shape.capitals])?;
    // Give the small letters names again, after those of the capitals.
    let (mut land, mut fresh) = (Vec::with_capacity(least.len() + 2), LETTERS + shape.capitals as Symbol);
    for region in regions(&least) {
        for boundary in boundaries(region) {
            let start = land.len();
            for (i, &symbol) in boundary.iter().enumerate() {
                land.push(match symbol {
                    ..LETTERS => symbol,
                    CAPITALS.. => symbol - CAPITALS + LETTERS,
                    _ => match (i + usize::from(symbol - LETTERS)).checked_sub(boundary.len()) {
                        Some(earlier) => land[start + earlier],
                        None => fresh,
                    },
                });
                fresh += Symbol::from(land[start + i] == fresh);
            }
            land.push(DOT);
        }
        land.push(BAR);
    }
    Some(land)
}

/// A quick hash, equal for lands that are the same.
pub fn outline(land: &[Symbol]) -> u64 {
    let shape = Shape::new(land);
    shape.survey(&vec![0; shape.capitals]).0
}

/// A land with no names for its small letters, as it is and with every boundary reversed.
struct Shape {
    texts: [Vec<Symbol>; 2],
    capitals: usize,
    work: usize,
}

impl Shape {
    fn new(land: &[Symbol]) -> Self {
        let mut texts = [Vec::with_capacity(land.len()), Vec::with_capacity(land.len())];
        let mut capitals = Vec::with_capacity(usize::from(fresh_letter(land)));
        for region in regions(land) {
            for boundary in boundaries(region) {
                let (start, len) = (texts[0].len(), boundary.len());
                for (i, &symbol) in boundary.iter().enumerate() {
                    let twin = || (0..len).find(|&j| j != i && boundary[j] == symbol);
                    let [forward, backward] = match is_letter(symbol).then(twin) {
                        None => [symbol; 2],
                        Some(None) => [CAPITALS + place(&mut capitals, symbol) as Symbol; 2],
                        Some(Some(j)) if j > i => [j - i, len + i - j].map(|steps| LETTERS + steps as Symbol),
                        Some(Some(j)) => [len + j - i, i - j].map(|steps| LETTERS + steps as Symbol),
                    };
                    texts[0].push(forward);
                    texts[1].push(backward);
                }
                texts[1][start..].reverse();
                texts.iter_mut().for_each(|text| text.push(DOT));
            }
            texts.iter_mut().for_each(|text| text.push(BAR));
        }
        Shape { texts, capitals: capitals.len(), work: 0 }
    }

    /// The least writing over all ways to break the ties. Each call breaks one, so the capitals bound the depth.
    fn least(&mut self, mut ranks: Ranks) -> Option<Vec<Symbol>> {
        let tied = self.refine(&mut ranks)?;
        if tied.is_empty() {
            return Some(self.write(&ranks));
        }
        let (mut samples, mut writings) = (Vec::new(), Vec::new());
        for capital in tied {
            let ranks = put_first(&ranks, capital);
            // If two choices can lead to one writing, a symmetry maps one to the other, and they lead to the same ones.
            let sample = self.sample(ranks.clone())?;
            if !samples.contains(&sample) {
                samples.push(sample);
                writings.push(self.least(ranks)?);
            }
        }
        writings.into_iter().min()
    }

    /// The writing for one way to break the ties.
    fn sample(&mut self, mut ranks: Ranks) -> Option<Vec<Symbol>> {
        while let Some(&capital) = self.refine(&mut ranks)?.first() {
            ranks = put_first(&ranks, capital);
        }
        Some(self.write(&ranks))
    }

    /// Orders tied capitals by their views, while that helps. Returns the first group that is still tied.
    fn refine(&mut self, ranks: &mut Ranks) -> Option<Vec<usize>> {
        let mut order: Vec<usize> = (0..self.capitals).collect();
        loop {
            self.work += self.texts[0].len();
            if self.work > MOST_WORK {
                return None;
            }
            let (before, views) = (ranks.clone(), self.survey(ranks).1);
            let key = |&capital: &usize| (before[capital], views[capital]);
            order.sort_by_key(key);
            let (mut rank, mut tied) = (0, None);
            for group in order.chunk_by(|a, b| key(a) == key(b)) {
                group.iter().for_each(|&capital| ranks[capital] = rank);
                rank += group.len() as Symbol;
                tied = tied.or((group.len() > 1).then_some(group));
            }
            if tied.is_none() || *ranks == before {
                return Some(tied.unwrap_or_default().to_vec());
            }
        }
    }

    /// A hash of the land, and for each capital its view: a hash of its two regions, read both ways from its corners.
    fn survey(&self, ranks: &[Symbol]) -> (u64, Vec<u64>) {
        const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
        let (mut land_hash, mut views, mut corners) = (0_u64, vec![0_u64; self.capitals], Vec::new());
        let digit = |symbol| u64::from(ranked(symbol, ranks)) + 1;
        for region in self.texts.iter().flat_map(|text| regions(text)) {
            let mut region_hash = 0_u64;
            for boundary in boundaries(region) {
                // The boundary from each corner on is read as a number in that base, and the next follows from it.
                let mut hash = boundary.iter().fold(0_u64, |hash, &s| hash.wrapping_mul(BASE).wrapping_add(digit(s)));
                let turn = 1_u64.wrapping_sub(BASE.wrapping_pow(boundary.len() as u32));
                let mut boundary_hash = 0_u64;
                for &symbol in boundary {
                    boundary_hash = boundary_hash.wrapping_add(mix(hash));
                    corners.extend(symbol.checked_sub(CAPITALS).map(|capital| (usize::from(capital), hash)));
                    hash = hash.wrapping_mul(BASE).wrapping_add(digit(symbol).wrapping_mul(turn));
                }
                region_hash = region_hash.wrapping_add(mix(boundary_hash));
            }
            for (capital, hash) in corners.drain(..) {
                views[capital] = views[capital].wrapping_add(mix(hash ^ region_hash));
            }
            land_hash = land_hash.wrapping_add(mix(region_hash));
        }
        (land_hash, views)
    }

    /// Names each capital by its rank, and takes the least rotations, directions and orders.
    fn write(&self, ranks: &[Symbol]) -> Vec<Symbol> {
        let write_boundary = |boundary: &[Symbol]| {
            let twice: Vec<Symbol> = boundary.iter().chain(boundary).map(|&symbol| ranked(symbol, ranks)).collect();
            twice.windows(boundary.len()).min().unwrap_or_default().to_vec()
        };
        let write_region = |region| sorted(boundaries(region).map(write_boundary), DOT);
        let both_ways = regions(&self.texts[0]).zip(regions(&self.texts[1]));
        sorted(both_ways.map(|(forward, backward)| write_region(forward).min(write_region(backward))), BAR)
    }
}

fn sorted(pieces: impl Iterator<Item = Vec<Symbol>>, between: Symbol) -> Vec<Symbol> {
    let mut pieces: Vec<_> = pieces.collect();
    pieces.sort_unstable();
    pieces.join(&between)
}

fn ranked(symbol: Symbol, ranks: &[Symbol]) -> Symbol {
    symbol.checked_sub(CAPITALS).map_or(symbol, |capital| CAPITALS + ranks[usize::from(capital)])
}

/// Puts a capital before those that it is tied with.
fn put_first(ranks: &[Symbol], first: usize) -> Ranks {
    ranks.iter().enumerate().map(|(i, &rank)| rank + Symbol::from(i != first && rank == ranks[first])).collect()
}

fn mix(hash: u64) -> u64 {
    let hash = (hash ^ hash >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93);
    hash ^ hash >> 29
}
