//! A key that is the same for parts of one shape, wherever they lie on the map and with either colouring.

use crate::board::{Bits, PerCell};
use crate::games::sums::col::tints::{Borders, Tints};
use crate::rules::{StableHash, StableHasher, fingerprint};

/// A 128-bit hash of a part's tints and borders, with its regions renumbered.
#[derive(Clone, Copy)]
pub struct Shape {
    pub key: [u64; 2],
    /// Whether the key is that of the part with its colours swapped.
    pub swapped: bool,
}

impl Shape {
    /// The numbering follows the shape as far as signatures tell regions apart. Where they do not, two equal
    /// parts may get different keys, which costs only time.
    #[inline(never)]
    pub fn of<const N: usize>(borders: &Borders<N>, part: Tints<N>) -> Self {
        let inner_borders = |open: Bits<N>| open.iter().map(|r| (borders.around(r) & open).len()).sum::<usize>();
        let Tints { ours, theirs } = part;
        let by_size = ours.len().cmp(&theirs.len()).then_with(|| inner_borders(ours).cmp(&inner_borders(theirs)));
        let swapped = by_size.then(ours.cmp(&theirs)).is_lt();
        let key = fingerprint(&Renumbered { borders, part: part.swapped_if(swapped) });
        Self { key: [key as u64, (key >> 64) as u64], swapped }
    }
}

/// A connected part, hashed breadth first: from the region of least signature, and rivals in order of theirs.
struct Renumbered<'a, const N: usize> {
    borders: &'a Borders<N>,
    part: Tints<N>,
}

impl<const N: usize> StableHash for Renumbered<'_, N> {
    #[inline]
    fn feed(&self, hasher: &mut StableHasher) {
        let Self { borders, part } = *self;
        let signatures = signatures(borders, part);
        let least = |regions: Bits<N>| regions.iter().map(|r| u64::from(signatures[r]) << 8 | r as u64).min();
        let (mut order, mut numbers) = (PerCell::<u8, N>::default(), PerCell::<u8, N>::default());
        order[0] = least(part.open()).expect("a part has a region") as u8;
        let (mut unseen, mut numbered) = (part.open().without(order[0].into()), 1);
        let mut renumbered = Tints::<N> { ours: Bits::EMPTY, theirs: Bits::EMPTY };
        for number in 0..part.open().len() {
            let region = usize::from(order[number]);
            let rivals = borders.rivals(part, region);
            while let Some(next) = least(rivals & unseen).map(|tagged| tagged as u8) {
                (order[numbered], numbers[next.into()]) = (next, numbered as u8);
                unseen.remove(next.into());
                numbered += 1;
            }
            let row: Bits<N> = rivals.iter().map(|rival| usize::from(numbers[rival])).collect();
            row.0.iter().for_each(|&word| hasher.word(word));
            let bit_if = |open: Bits<N>| if open.contains(region) { Bits::single(number) } else { Bits::EMPTY };
            renumbered.ours |= bit_if(part.ours);
            renumbered.theirs |= bit_if(part.theirs);
        }
        renumbered.feed(hasher);
    }
}

/// For each region, a hash of the tints up to two steps away, led by its number of rivals. A symmetry of the
/// position maps a region to one with the same signature.
#[inline]
pub fn signatures<const N: usize>(borders: &Borders<N>, tints: Tints<N>) -> PerCell<u32, N> {
    let mut near = PerCell::<u32, N>::default();
    for region in tints.open() {
        let rivals = borders.rivals(tints, region);
        let look = tints.of(region) + 4 * (rivals & tints.ours).len() + 64 * (rivals & tints.theirs).len();
        near[region] = (look as u32).wrapping_mul(0x9E37_79B1).rotate_left(13).wrapping_mul(0x85EB_CA6B) >> 12;
    }
    let mut far = PerCell::default();
    for region in tints.open() {
        let rivals = borders.rivals(tints, region).iter();
        far[region] = rivals.fold(5 * near[region], |sum, rival| sum.wrapping_add(near[rival] + (1 << 24)));
    }
    far
}
