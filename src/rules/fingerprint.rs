//! 128-bit keys for positions too big to be their own key.
//!
//! Checkpoints store these keys, so they must be the same on every machine and in every release. `std::hash::Hash`
//! promises neither, so [`StableHash`] spells out the words that each type is made of.

use crate::board::Bits;
use crate::value::conway::Conway;
use crate::value::nimber::Nimber;
use crate::value::{Outcome, Player, Status};

/// A 128-bit hash of `value`, which never changes.
#[inline]
pub fn fingerprint(value: &(impl StableHash + ?Sized)) -> u128 {
    let mut hasher = StableHasher { low: 0x243F_6A88_85A3_08D3, high: 0x1319_8A2E_0370_7344 };
    value.feed(&mut hasher);
    hasher.mix();
    u128::from(hasher.high) << 64 | u128::from(hasher.low)
}

/// A value that has a [`fingerprint`]. A struct gets it from [`stable_hash!`].
pub trait StableHash {
    fn feed(&self, hasher: &mut StableHasher);

    /// Feeds the items of a list. Small numbers do so several to a word.
    #[inline]
    fn feed_all(items: &[Self], hasher: &mut StableHasher)
    where
        Self: Sized,
    {
        items.iter().for_each(|item| item.feed(hasher));
    }
}

/// Mixes in words by Feistel rounds. Each is one-to-one on the 128 bits, so nothing that was fed is lost.
pub struct StableHasher {
    low: u64,
    high: u64,
}

impl StableHasher {
    #[inline]
    pub fn word(&mut self, word: u64) {
        self.low ^= word;
        self.mix();
    }

    /// Eight bytes make a little-endian word. Any left over make a big-endian one, after a leading 1.
    #[inline]
    fn bytes(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.word(u64::from_le_bytes(word)));
        if !rest.is_empty() {
            self.word(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn mix(&mut self) {
        let fold = |word: u64, factor: u64| {
            let product = u128::from(word) * u128::from(factor);
            product as u64 ^ (product >> 64) as u64
        };
        self.high = self.high.wrapping_add(fold(self.low, 0x9E37_79B9_7F4A_7C15));
        self.low = self.low.wrapping_add(fold(self.high, 0xD6E8_FEB8_6659_FD93));
    }
}

/// Hashes a struct as its fields, in the order given here. Leaving one out fails the build.
macro_rules! stable_hash {
    ($name:ident $(<$size:ident>)? { $($field:ident),* }) => {
        impl$(<const $size: usize>)? $crate::rules::StableHash for $name$(<$size>)? {
            #[inline]
            fn feed(&self, hasher: &mut $crate::rules::StableHasher) {
                let Self { $($field),* } = self;
                $($crate::rules::StableHash::feed($field, hasher);)*
            }
        }
    };
}
pub(crate) use stable_hash;

/// Each entry gives the generic parameters, the type, and how a value of it is fed.
macro_rules! fed_as {
    ($([$($generics:tt)*] $kind:ty => |$value:pat_param, $hasher:ident| $feed:expr;)*) => {$(
        impl<$($generics)*> StableHash for $kind {
            #[inline]
            fn feed(&self, $hasher: &mut StableHasher) {
                let $value = self;
                $feed
            }
        }
    )*};
}

// A list starts with its length, an enum with the number of its variant, and a text ends with a byte that UTF-8 lacks.
fed_as! {
    [] u64 => |&word, hasher| hasher.word(word);
    [] usize => |&number, hasher| hasher.word(number as u64);
    [] u128 => |&number, hasher| (number as u64, (number >> 64) as u64).feed(hasher);
    [] i32 => |&number, hasher| (number as u32).feed(hasher);
    [] i8 => |&number, hasher| (number as u8).feed(hasher);
    [] bool => |&flag, hasher| u8::from(flag).feed(hasher);
    [] str => |text, hasher| { hasher.bytes(text.as_bytes()); 0xFF_u8.feed(hasher) };
    [] String => |text, hasher| text.as_str().feed(hasher);
    [T: StableHash] [T] => |items, hasher| { items.len().feed(hasher); T::feed_all(items, hasher) };
    [T: StableHash, const N: usize] [T; N] => |items, hasher| items.as_slice().feed(hasher);
    [T: StableHash] Vec<T> => |items, hasher| items.as_slice().feed(hasher);
    [T: StableHash + ?Sized] &T => |&value, hasher| value.feed(hasher);
    [A: StableHash, B: StableHash] (A, B) => |(a, b), hasher| { a.feed(hasher); b.feed(hasher) };
    [A: StableHash, B: StableHash, C: StableHash] (A, B, C) => |(a, b, c), hasher| (a, (b, c)).feed(hasher);
    [T: StableHash] Option<T> => |option, hasher| match option {
        None => 0_u64.feed(hasher),
        Some(value) => (1_u64, value).feed(hasher),
    };
    [const N: usize] Bits<N> => |bits, hasher| bits.0.feed(hasher);
    [] Conway => |value, hasher| (value.rank() as u64).feed(hasher);
    [] Nimber => |nimber, hasher| nimber.0.feed(hasher);
    [] Player => |player, hasher| (player.index() as u8).feed(hasher);
    [] Status => |status, hasher| match status {
        Status::Turn(mover) => (0_u64, mover).feed(hasher),
        Status::Over(Outcome::Win(winner)) => (1_u64, 0_u64, winner).feed(hasher),
        Status::Over(Outcome::Draw) => (1_u64, 1_u64).feed(hasher),
    };
}

impl StableHash for u8 {
    #[inline]
    fn feed(&self, hasher: &mut StableHasher) {
        hasher.bytes(&[*self]);
    }

    #[inline]
    fn feed_all(items: &[u8], hasher: &mut StableHasher) {
        hasher.bytes(items);
    }
}

/// A list of these numbers is fed as its little-endian bytes.
macro_rules! packed {
    ($($kind:ty),*) => {$(
        impl StableHash for $kind {
            #[inline]
            fn feed(&self, hasher: &mut StableHasher) {
                hasher.bytes(&self.to_le_bytes());
            }

            #[inline]
            fn feed_all(items: &[Self], hasher: &mut StableHasher) {
                let pack = |items: &[Self]| items.iter().rfold(0, |word, &item| word << Self::BITS | u64::from(item));
                let (words, rest) = items.as_chunks::<{ 8 / size_of::<$kind>() }>();
                words.iter().for_each(|items| hasher.word(pack(items)));
                hasher.bytes(&pack(rest).to_le_bytes()[..size_of_val(rest)]);
            }
        }
    )*};
}

packed!(u16, u32);

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_half_tells_similar_boards_apart() {
        let boards = (0..64 * 64 * 64).map(|n| [1u64 << (n % 64), 1 << (n / 64 % 64), 1 << (n / 4096)]);
        let keys: Vec<u128> = boards.map(|board| fingerprint(&board)).collect();
        for shift in [0, 64] {
            assert_eq!(keys.iter().map(|key| (key >> shift) as u64).collect::<HashSet<_>>().len(), keys.len());
        }
    }

    /// These are the values of the first release, whose checkpoints hold such keys.
    #[test]
    fn fingerprints_never_change() {
        let numbers = ((7_u8, 300_u16, -2_i8), (-5_i32, 9_usize, 3_u128 << 70), true);
        let lists = ([1_u8; 11], vec![vec![1_u16, 2, 3, 4, 500, 6], vec![]], ([true, false], [7_u32; 3]));
        let texts = ("três em linha", Some(String::new()), None::<u64>);
        let statuses = [Status::Turn(Player::THIRD), Status::won_by(Player::SECOND), Status::Over(Outcome::Draw)];
        assert_eq!(fingerprint(&numbers), 0x3473BA158C6AE99BCCB78CADCC3C5B98);
        assert_eq!(fingerprint(&lists), 0xE0CFA634CB3D688B849FCFAF6B875EAB);
        assert_eq!(fingerprint(&texts), 0x140D78D7F5FBDEF6C1E20C1C58E34456);
        assert_eq!(fingerprint(&(Bits([1, 2]), Nimber(3), statuses)), 0xAA36B2D3B1AF9E6A69245BF53E495573);
    }
}
