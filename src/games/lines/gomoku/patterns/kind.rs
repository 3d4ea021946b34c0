//! A cell's four shapes taken together.

use std::sync::LazyLock;

use super::Shape;

/// The shapes that one player's stone would make on a cell, whichever line each is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind(u16);

/// Something that a stone would make on a cell.
#[derive(Clone, Copy, Debug)]
pub enum Makes {
    Five,
    /// Two ways to complete a five: an open four, or two fours.
    DoubleFour,
    /// A four, and a three or better on another line.
    FourAndMore,
    Overline,
    Four,
    /// This and the next two mean at least so many stones in one window, even one that an overline spoils.
    FourInWindow,
    ThreeInWindow,
    TwoInWindow,
}

/// Sums over the empty cells, for one player: how many make each of the first four [`Makes`], then the features
/// that the evaluation has learnt.
pub type FeatureSums = [i16; 16];

impl Makes {
    pub const COUNTED: usize = 4;
}

impl Kind {
    /// A cell that lies in no window.
    pub const DEAD: Self = Self(0);
    /// A power of two above the number of kinds, so that a table of that size needs no bounds check.
    pub const SLOTS: usize = 4096;

    /// Every kind in order, as its shapes from the strongest down.
    pub fn all() -> impl Iterator<Item = [Shape; 4]> {
        let up_to = |top: Shape| Shape::ALL.into_iter().take(top as usize + 1);
        up_to(Shape::Five).flat_map(move |a| {
            up_to(a).flat_map(move |b| up_to(b).flat_map(move |c| up_to(c).map(move |d| [a, b, c, d])))
        })
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    /// A bit for each of the [`Makes`].
    pub fn flags(shapes: [Shape; 4]) -> u8 {
        let [first, second, ..] = shapes;
        let stones = shapes.map(Shape::stones).into_iter().max().unwrap_or(0);
        let flags = [
            (Makes::Five, first == Shape::Five),
            (Makes::DoubleFour, first == Shape::OpenFour || second >= Shape::Four),
            (Makes::FourAndMore, first >= Shape::Four && second >= Shape::Three),
            (Makes::Overline, shapes.contains(&Shape::Overline)),
            (Makes::Four, first >= Shape::Four),
            (Makes::FourInWindow, stones >= 4),
            (Makes::ThreeInWindow, stones >= 3),
            (Makes::TwoInWindow, stones >= 2),
        ];
        flags.into_iter().map(|(makes, holds)| u8::from(holds) << makes as u8).sum()
    }
}

/// From four shapes, a nibble each, to their kind, and from a kind to its flags.
pub struct Kinds {
    of_shapes: Box<[Kind; 1 << 16]>,
    flags: [u8; Kind::SLOTS],
}

impl Kinds {
    pub fn get() -> &'static Self {
        static KINDS: LazyLock<Kinds> = LazyLock::new(Kinds::new);
        &KINDS
    }

    fn new() -> Self {
        let of_shapes = vec![Kind::default(); 1 << 16].try_into().expect("the length is the array's");
        let mut kinds = Self { of_shapes, flags: [0; Kind::SLOTS] };
        for (index, shapes) in Kind::all().enumerate() {
            kinds.flags[index] = Kind::flags(shapes);
            let [a, b, c, d] = shapes.map(|shape| shape as u16);
            // The 24 orders are the four rotations of each order that starts with `a`.
            for [b, c, d] in [[b, c, d], [b, d, c], [c, b, d], [c, d, b], [d, b, c], [d, c, b]] {
                for turn in 0..4 {
                    let nibbles = (a << 12 | b << 8 | c << 4 | d).rotate_left(4 * turn);
                    kinds.of_shapes[usize::from(nibbles)] = Kind(index as u16);
                }
            }
        }
        kinds
    }

    #[inline]
    pub fn of(&self, nibbles: u16) -> Kind {
        self.of_shapes[usize::from(nibbles)]
    }

    #[inline]
    pub fn flags(&self, kind: Kind) -> u8 {
        self.flags[kind.index()]
    }
}
