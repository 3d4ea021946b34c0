//! The *ring* of a cell is its six neighbours. Whether a ring leaves the cell dead is worked out at compile time, by
//! trying every way to fill it.

use super::board::{BLACK, WHITE};
use crate::board::Bits;
use crate::value::Player;

/// The neighbours of a cell: a bit per direction for Black, then one for White. A side of Hex counts as stones
/// of its colour. A side of Y sets both bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ring(pub u16);

const RINGS: usize = 1 << 12;
const SIX: u16 = 0b11_1111;

/// Whether some way to fill the ring makes the colour of its centre matter.
static LIVE: [bool; RINGS] = {
    let mut live = [false; RINGS];
    let mut code = RINGS;
    // A ring with one more stone has a higher code, so it is already known.
    while code > 0 {
        code -= 1;
        let ring = Ring(code as u16);
        let gap = ring.empty().trailing_zeros() as usize;
        live[code] = if ring.empty() == 0 {
            ring.centre_matters()
        } else {
            live[ring.with(gap, BLACK).0 as usize] || live[ring.with(gap, WHITE).0 as usize]
        };
    }
    live
};

/// For each ring, the stones that would each leave its centre dead, laid out as a ring.
static KILLERS: [u16; RINGS] = {
    let mut killers = [0; RINGS];
    let mut index = 0;
    while index < RINGS * 12 {
        let (code, bit) = (index / 12, index % 12);
        if Ring(code as u16).empty() >> (bit % 6) & 1 == 1 && !LIVE[code | 1 << bit] {
            killers[code] |= 1 << bit;
        }
        index += 1;
    }
    killers
};

/// For each ring, the stones that would each leave its centre one stone from dead.
static THREATS: [u16; RINGS] = {
    let mut threats = [0; RINGS];
    let mut index = 0;
    while index < RINGS * 12 {
        let (code, bit) = (index / 12, index % 12);
        if Ring(code as u16).empty() >> (bit % 6) & 1 == 1 && KILLERS[code | 1 << bit] >> (bit / 6 * 6) & SIX != 0 {
            threats[code] |= 1 << bit;
        }
        index += 1;
    }
    threats
};

impl Ring {
    #[inline(always)]
    pub const fn with(self, direction: usize, colour: Player) -> Self {
        Self(self.0 | 1 << (direction + 6 * colour.index()))
    }

    pub const fn with_side(self, direction: usize) -> Self {
        self.with(direction, BLACK).with(direction, WHITE)
    }

    /// The directions that hold `colour`.
    #[inline(always)]
    pub const fn of(self, colour: Player) -> u16 {
        self.0 >> (6 * colour.index()) & SIX
    }

    #[inline(always)]
    pub const fn empty(self) -> u16 {
        !(self.of(BLACK) | self.of(WHITE)) & SIX
    }

    /// A dead cell has no bearing on who wins, however the game goes on.
    #[inline(always)]
    pub fn is_dead(self) -> bool {
        !LIVE[usize::from(self.0) % RINGS]
    }

    /// The directions in which a stone of `colour` leaves the centre dead.
    #[inline(always)]
    pub fn killers(self, colour: Player) -> impl Iterator<Item = usize> {
        Bits([self.killer_bits(colour).into()]).iter()
    }

    /// The directions in which a stone of `colour` leaves the centre with a killer of that colour.
    #[inline(always)]
    pub fn threats(self, colour: Player) -> impl Iterator<Item = usize> {
        Bits([Self(THREATS[usize::from(self.0) % RINGS]).of(colour).into()]).iter()
    }

    #[inline(always)]
    pub fn is_killed_by(self, direction: usize, colour: Player) -> bool {
        self.killer_bits(colour) >> direction & 1 == 1
    }

    #[inline(always)]
    fn killer_bits(self, colour: Player) -> u16 {
        Self(KILLERS[usize::from(self.0) % RINGS]).of(colour)
    }

    /// Its turns and their mirror images.
    pub fn images(self) -> impl Iterator<Item = Self> {
        let each_colour = |ring: Self, map: fn(u16) -> u16| Self(map(ring.of(BLACK)) | map(ring.of(WHITE)) << 6);
        let turns = std::iter::successors(Some(self), move |&ring| Some(each_colour(ring, turned)));
        turns.take(6).flat_map(move |ring| [ring, each_colour(ring, |directions| directions.reverse_bits() >> 10)])
    }

    /// In a full ring the centre matters only if it joins two arcs of one colour, or, in Y, an arc to a side
    /// that the arc does not touch. Either shows as changes of colour between neighbours.
    const fn centre_matters(self) -> bool {
        let sides = self.of(BLACK) & self.of(WHITE);
        let (black, white) = (self.of(BLACK) & !sides, self.of(WHITE) & !sides);
        let changes = (black & turned(white) | white & turned(black)).count_ones();
        changes
            >= match sides.count_ones() {
                0 => 4,
                2 => 2,
                4 => 1,
                _ => 0,
            }
    }
}

const fn turned(directions: u16) -> u16 {
    (directions << 1 | directions >> 5) & SIX
}

#[inline(always)]
pub const fn opposite(direction: usize) -> usize {
    (direction + 3) % 6
}
