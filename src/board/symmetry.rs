//! The canonical form of a position: one representative for all its rotations and reflections.

use std::sync::OnceLock;

use super::Bits;

/// Permutations of the cells that leave a game's rules as they are.
pub struct Symmetries<const N: usize> {
    /// The identity is left out.
    images: Vec<Vec<usize>>,
    /// For each symmetry and each four bits of a set, the image of their 16 values. A search builds it on first use.
    by_nibble: OnceLock<Vec<[Bits<N>; 16]>>,
}

impl<const N: usize> Symmetries<N> {
    /// Each permutation gives the image of every cell number. Together they should form a group.
    pub fn new(permutations: impl IntoIterator<Item = Vec<usize>>) -> Self {
        let moves_a_cell = |image: &Vec<usize>| image.iter().enumerate().any(|(cell, &to)| cell != to);
        Self { images: permutations.into_iter().filter(moves_a_cell).collect(), by_nibble: OnceLock::new() }
    }

    /// Keeps only the symmetries that map each of `sets` onto itself.
    pub fn keeping(mut self, sets: &[Bits<N>]) -> Self {
        self.images.retain(|image| sets.iter().all(|set| set.iter().all(|cell| set.contains(image[cell]))));
        Self::new(self.images)
    }

    /// The least of the position's images.
    #[inline]
    pub fn canonical<const K: usize>(&self, sets: [Bits<N>; K]) -> [Bits<N>; K] {
        let Some(image) = self.images.first() else { return sets };
        let nibbles = image.len().div_ceil(4);
        let mut least = sets;
        for table in self.by_nibble.get_or_init(|| self.tabulate(nibbles)).chunks_exact(nibbles) {
            let first = map(table, sets[0]);
            if first <= least[0] {
                least = least.min(std::array::from_fn(|set| if set == 0 { first } else { map(table, sets[set]) }));
            }
        }
        least
    }

    fn tabulate(&self, nibbles: usize) -> Vec<[Bits<N>; 16]> {
        let mut tables = vec![[Bits::EMPTY; 16]; self.images.len() * nibbles];
        for (image, tables) in self.images.iter().zip(tables.chunks_mut(nibbles)) {
            for (cell, &to) in image.iter().enumerate() {
                let values = (0..16).filter(|value| value >> (cell % 4) & 1 == 1);
                values.for_each(|value| tables[cell / 4][value].insert(to));
            }
        }
        tables
    }
}

#[inline]
fn map<const N: usize>(table: &[[Bits<N>; 16]], set: Bits<N>) -> Bits<N> {
    let mut image = Bits::EMPTY;
    for (mut word, table) in set.0.into_iter().zip(table.chunks(16)) {
        for of_value in table {
            if word == 0 {
                break;
            }
            image |= of_value[word as usize % 16];
            word >>= 4;
        }
    }
    image
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Grid, Shape};

    #[test]
    fn the_corners_of_a_square_are_one_position() {
        let grid = Grid::new(Shape::Square, 9, 9);
        let symmetries = Symmetries::<2>::new(grid.symmetries());
        let key = |names: [&str; 2]| symmetries.canonical(names.map(|name| Bits::single(grid.named(name).unwrap())));
        assert_eq!(key(["a1", "b1"]), key(["i9", "i8"]));
        assert_ne!(key(["a1", "b1"]), key(["i9", "h8"]));
    }
}
