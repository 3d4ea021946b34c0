//! The entries of tables as words, laid out alike on every machine and in every release.

use arrayvec::ArrayVec;

use crate::board::Bits;
use crate::value::Player;
use crate::value::conway::Conway;
use crate::value::nimber::Nimber;

/// A value that a checkpoint can hold. A struct gets it from [`storable!`].
pub trait Storable: Sized {
    fn write(&self, words: &mut Vec<u64>);

    /// Gives `None` where the words run out, or stand for no such value.
    fn read(reader: &mut Reader) -> Option<Self>;
}

/// Saved words, read from the front.
pub struct Reader<'a>(&'a [u64]);

impl<'a> Reader<'a> {
    pub fn new(words: &'a [u64]) -> Self {
        Self(words)
    }

    pub fn words_left(&self) -> usize {
        self.0.len()
    }

    pub fn read<T: Storable>(&mut self) -> Option<T> {
        T::read(self)
    }

    /// The records up to the end.
    pub fn records<T: Storable>(mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || self.read())
    }

    /// The words of a `Vec<u64>`, without copying them.
    pub fn section(&mut self) -> Self {
        let length = self.read().unwrap_or(0).min(self.0.len());
        Self(self.0.split_off(..length).unwrap_or_default())
    }
}

/// Stores a struct as the fields named, in that order.
macro_rules! storable {
    ($name:ident $(<$size:ident>)? { $($field:tt),* }) => {
        impl$(<const $size: usize>)? $crate::search::Storable for $name$(<$size>)? {
            fn write(&self, words: &mut Vec<u64>) {
                $($crate::search::Storable::write(&self.$field, words);)*
            }

            fn read(reader: &mut $crate::search::Reader) -> Option<Self> {
                Some(Self { $($field: reader.read()?),* })
            }
        }
    };
}
pub(crate) use storable;

storable!(Bits<N> { 0 });
storable!(Nimber { 0 });

impl Storable for u64 {
    fn write(&self, words: &mut Vec<u64>) {
        words.push(*self);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        reader.0.split_off_first().copied()
    }
}

/// Stores each type as another, given the conversions to it and back.
macro_rules! stored_as {
    ($($kind:ty as $stored:ty: $to:expr, $from:expr;)*) => {$(
        impl Storable for $kind {
            fn write(&self, words: &mut Vec<u64>) {
                let to: fn(Self) -> $stored = $to;
                to(*self).write(words);
            }

            fn read(reader: &mut Reader) -> Option<Self> {
                reader.read::<$stored>().and_then($from)
            }
        }
    )*};
}

stored_as! {
    bool as u64: u64::from, |word| Some(word != 0);
    u16 as u64: u64::from, |word| word.try_into().ok();
    u32 as u64: u64::from, |word| word.try_into().ok();
    usize as u64: |number| number as u64, |word| word.try_into().ok();
    f32 as u32: f32::to_bits, |bits| Some(f32::from_bits(bits));
    u128 as [u64; 2]: |key| [key as u64, (key >> 64) as u64], |[low, high]| Some(u128::from(high) << 64 | u128::from(low));
    Player as usize: Player::index, |index| (index < 3).then(|| Player::new(index));
    Conway as u64: |value| value.rank() as u64, |word| Conway::of_rank(word as i64).ok();
}

impl<T: Storable, const N: usize> Storable for [T; N] {
    fn write(&self, words: &mut Vec<u64>) {
        self.iter().for_each(|item| item.write(words));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        (0..N).map_while(|_| reader.read()).collect::<ArrayVec<T, N>>().into_inner().ok()
    }
}

impl<T: Storable, const N: usize> Storable for ArrayVec<T, N> {
    fn write(&self, words: &mut Vec<u64>) {
        self.len().write(words);
        self.iter().for_each(|item| item.write(words));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        (0..reader.read().filter(|&length| length <= N)?).map(|_| reader.read()).collect()
    }
}

impl<T: Storable> Storable for Vec<T> {
    fn write(&self, words: &mut Vec<u64>) {
        self.len().write(words);
        self.iter().for_each(|item| item.write(words));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        (0..reader.read::<usize>()?).map(|_| reader.read()).collect()
    }
}

impl<T: Storable> Storable for Option<T> {
    fn write(&self, words: &mut Vec<u64>) {
        self.is_some().write(words);
        self.iter().for_each(|item| item.write(words));
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        if reader.read()? { reader.read().map(Some) } else { Some(None) }
    }
}

impl<A: Storable, B: Storable> Storable for (A, B) {
    fn write(&self, words: &mut Vec<u64>) {
        self.0.write(words);
        self.1.write(words);
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some((reader.read()?, reader.read()?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_reads_back_whole_or_not_at_all() {
        type Record = (u128, (Vec<Option<Conway>>, [Player; 2]));
        let record: Record = (7 << 70, (vec![None, "-3/4*".parse().ok()], [Player::THIRD, Player::FIRST]));
        let mut words = Vec::new();
        record.write(&mut words);
        assert_eq!(Reader::new(&words).read(), Some(record));
        assert!((0..words.len()).all(|length| Reader::new(&words[..length]).read::<Record>().is_none()));
    }
}
