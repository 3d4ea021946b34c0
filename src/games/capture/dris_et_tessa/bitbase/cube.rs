//! A *cube* has a bit for each way to colour some occupied points. Bit `k` of its index is a *variable*, which says
//! whose piece is on the `k`th of them. The first six variables choose a bit in a word, and the others the word.

use std::array::from_fn;

pub const IN_WORD: usize = 6;
pub const MOST_VARIABLES: usize = 23;

/// The bits of a word at which each of its variables is set.
const PATTERNS: [u64; IN_WORD] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// The cube of the colourings in which some variables all have one value, worked out a word at a time.
#[derive(Clone, Copy)]
pub struct Term {
    bits: u64,
    tested: usize,
    wanted: usize,
}

impl Term {
    pub const NEVER: Self = Self { bits: 0, tested: 0, wanted: 0 };

    /// `variables` has a bit for each.
    #[inline(always)]
    pub fn new(variables: u32, value: bool) -> Self {
        let flip = if value { 0 } else { u64::MAX };
        let pattern = |variable: usize| if variables >> variable & 1 == 1 { PATTERNS[variable] ^ flip } else { !0 };
        let (bits, tested) = ((0..IN_WORD).fold(!0, |bits, at| bits & pattern(at)), variables as usize >> IN_WORD);
        Self { bits, tested, wanted: if value { tested } else { 0 } }
    }

    #[inline(always)]
    pub fn word(self, index: usize) -> u64 {
        if index & self.tested == self.wanted { self.bits } else { 0 }
    }
}

/// The cube of the colourings whose number of set variables `is_wanted`.
pub fn by_count(variables: usize, is_wanted: impl Fn(usize) -> bool) -> Vec<u64> {
    let word = |above: usize| -> u64 {
        (0..64_u32).filter(|bit| is_wanted(above + bit.count_ones() as usize)).map(|bit| 1 << bit).sum()
    };
    let words: Vec<u64> = (0..=variables - IN_WORD).map(word).collect();
    (0..1_usize << (variables - IN_WORD)).map(|index| words[index.count_ones() as usize]).collect()
}

/// A renumbering of a cube's variables: the words go to new places, and then each variable within the words is
/// swapped for the one that belongs there.
#[derive(Clone, Copy)]
pub struct Permutation {
    /// Where each variable that chooses a word goes first, counted among those.
    places: [u8; MOST_VARIABLES - IN_WORD],
    partners: [u8; IN_WORD],
}

impl Permutation {
    /// Variable `k` becomes `targets[k]`.
    pub fn new(targets: &mut [u8]) -> Self {
        let partners: [usize; IN_WORD] = from_fn(|variable| {
            let partner = targets.iter().position(|&target| usize::from(target) == variable).unwrap_or(variable);
            targets.swap(variable, partner);
            partner
        });
        Self {
            places: from_fn(|place| targets.get(IN_WORD + place).map_or(0, |target| target - IN_WORD as u8)),
            partners: partners.map(|partner| targets[partner]),
        }
    }

    /// Fills `cube` from `source`. If that is half the size, nothing depends on the last variable.
    #[inline(always)]
    pub fn apply(&self, source: &[u64], cube: &mut [u64]) {
        self.move_words(source, cube);
        for (variable, partner) in self.partners.map(usize::from).into_iter().enumerate() {
            match partner.checked_sub(IN_WORD) {
                None if partner == variable => {}
                None => swap_within_words(cube, variable, partner),
                Some(0) => swap_across_words::<1>(cube, variable, 1),
                Some(1) => swap_across_words::<2>(cube, variable, 2),
                Some(place) => swap_across_words::<4>(cube, variable, 1 << place),
            }
        }
    }

    /// The source is read in order, since it is not in the processor's caches.
    #[inline(always)]
    fn move_words(&self, source: &[u64], cube: &mut [u64]) {
        let place_of = |index: usize| (0..4).map(|bit| (index >> bit & 1) << self.places[bit]).sum::<usize>();
        let (runs, last) = (source.as_chunks::<8>().0, cube.len() - 1);
        if runs.is_empty() {
            return (0..cube.len()).for_each(|index| cube[place_of(index)] = source[index % source.len()]);
        }
        // Counting up flips the variables up to the lowest that was clear.
        let mut flipped = 0;
        let flips: [usize; MOST_VARIABLES - IN_WORD - 3] = from_fn(|bit| {
            flipped |= 1 << self.places[3 + bit];
            flipped
        });
        let (offsets, mut base) = (from_fn::<_, 8, _>(place_of), 0);
        for run in 0..cube.len() / 8 {
            for (&word, offset) in runs[run & (runs.len() - 1)].iter().zip(offsets) {
                cube[(base | offset) & last] = word;
            }
            base ^= flips.get(run.trailing_ones() as usize).unwrap_or(&0);
        }
    }
}

/// A delta swap, for `low < high`.
#[inline(always)]
fn swap_within_words(cube: &mut [u64], low: usize, high: usize) {
    let (shift, mask) = ((1 << high) - (1 << low), PATTERNS[low] & !PATTERNS[high]);
    for word in cube {
        let changed = (*word >> shift ^ *word) & mask;
        *word ^= changed | changed << shift;
    }
}

/// Swaps a variable within the words for the one that tells apart words `stride` apart, `LANES` words at a time.
#[inline(always)]
fn swap_across_words<const LANES: usize>(cube: &mut [u64], variable: usize, stride: usize) {
    let (shift, mask) = (1 << variable, !PATTERNS[variable]);
    for both in cube.chunks_exact_mut(2 * stride) {
        let (clear, set) = both.split_at_mut(stride);
        for (clear, set) in clear.as_chunks_mut::<LANES>().0.iter_mut().zip(set.as_chunks_mut::<LANES>().0) {
            let (old_clear, old_set) = (*clear, *set);
            let changed: [u64; LANES] = from_fn(|lane| (old_clear[lane] >> shift ^ old_set[lane]) & mask);
            *clear = from_fn(|lane| old_clear[lane] ^ changed[lane] << shift);
            *set = from_fn(|lane| old_set[lane] ^ changed[lane]);
        }
    }
}

#[inline(always)]
pub fn bit(words: &[u64], index: usize) -> bool {
    words[index / 64] >> (index % 64) & 1 == 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Rng;

    #[test]
    fn a_permutation_moves_each_bit_to_its_new_index() {
        let mut random = Rng::with_seed(0);
        for (variables, missing) in (7..15).flat_map(|variables| (0..20).map(move |round| (variables, round % 2))) {
            let source: Vec<u64> = (0..1 << (variables - missing - IN_WORD)).map(|_| random.u64(..)).collect();
            let (mut targets, mut cube) = (Vec::from_iter(0..variables as u8), vec![0; source.len() << missing]);
            random.shuffle(&mut targets);
            Permutation::new(&mut targets.clone()).apply(&source, &mut cube);
            for index in (0..200).map(|_| random.usize(..1 << variables)) {
                let moved = targets.iter().enumerate().map(|(from, to)| (index >> from & 1) << to).sum();
                assert_eq!(bit(&cube, moved), bit(&source, index % (64 * source.len())));
            }
        }
    }
}
