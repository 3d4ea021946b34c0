//! A key that is the same for positions with the same graph, wherever on the board they lie.
//!
//! Junctions are coloured by what surrounds them (colour refinement), and numbered in order of colour. The key is a
//! 128-bit hash of the whole graph under that numbering, so a tie between colours can only miss a transposition.

use std::array::from_fn;

use super::coins::{Coins, GROUND, WIDE};

/// How many runs away a junction's colour reaches.
pub const ROUNDS: usize = 4;
pub const FIRST_COLOUR: u8 = 0x5B;
/// A permutation of the bytes, as what each half of a byte adds.
pub const OF_LOW_HALF: [u8; 16] =
    [0xC6, 0x5B, 0x63, 0xBE, 0x90, 0x08, 0xAD, 0xD5, 0x39, 0xE2, 0xFC, 0x87, 0x41, 0x7F, 0x1A, 0x24];
pub const OF_HIGH_HALF: [u8; 16] = [7, 12, 11, 13, 14, 4, 9, 15, 6, 3, 8, 10, 2, 5, 1, 0];

/// Random factors: one for each number of a junction, then those of the parts. A sum of words times such factors
/// is a universal hash.
static FACTORS: [u128; WIDE + 5] = {
    let (mut factors, mut state, mut index) = ([0; WIDE + 5], 0x243F_6A88_85A3_08D3_1319_8A2E_0370_7344u128, 0);
    while index < factors.len() {
        state = (state ^ state >> 61).wrapping_mul(0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835);
        factors[index] = (state ^ state >> 67) | 1;
        index += 1;
    }
    factors
};

impl<const W: usize> Coins<W> {
    #[inline]
    pub fn key(&self) -> u128 {
        if let Some(narrow) = self.narrowed() {
            return narrow.key();
        }
        let of_parts = self.parts.words().into_iter().zip(WIDE..).map(|(word, number)| weighted(word, number));
        #[cfg(target_arch = "x86_64")]
        if let Some(key) = super::avx2::key_of_junctions(self) {
            return of_parts.fold(key, u128::wrapping_add);
        }
        of_parts.fold(self.key_of_junctions(), u128::wrapping_add)
    }

    /// Each junction is a word of four sorted runs: the strings, and the number from 1 of the junction it leads to.
    pub fn key_of_junctions(&self) -> u128 {
        let at_far_end = |values: &[u8; W], side: usize, junction: usize| match self.far[side][junction] {
            GROUND => 0,
            far => values[Self::junction_of(far)],
        };
        let (mut earlier, mut colours) = ([0; W], [FIRST_COLOUR; W]);
        for _ in 0..ROUNDS {
            earlier = colours;
            for junction in self.junctions {
                let seen =
                    |side| at_far_end(&earlier, side, junction).wrapping_add(mixed(self.strings[side][junction]));
                colours[junction] = (0..4).map(seen).map(mixed).fold(earlier[junction], u8::wrapping_add);
            }
        }
        let order =
            |junction: usize| u32::from_le_bytes([junction as u8, earlier[junction] >> 4, colours[junction], 0]);
        let mut numbers = [0; W];
        for junction in self.junctions {
            numbers[junction] = self.junctions.iter().filter(|&other| order(other) <= order(junction)).count() as u8;
        }
        let term = |junction: usize| {
            let mut runs: [u16; 4] = from_fn(|side| {
                u16::from_le_bytes([at_far_end(&numbers, side, junction), self.strings[side][junction]])
            });
            runs.sort_unstable();
            weighted(runs.iter().fold(0, |word, &run| word << 16 | u64::from(run)), numbers[junction].into())
        };
        self.junctions.iter().map(term).fold(0, u128::wrapping_add)
    }
}

#[inline]
pub fn weighted(word: u64, number: usize) -> u128 {
    FACTORS[number].wrapping_mul(word.into())
}

fn mixed(byte: u8) -> u8 {
    OF_LOW_HALF[usize::from(byte % 16)] ^ OF_HIGH_HALF[usize::from(byte / 16)]
}
