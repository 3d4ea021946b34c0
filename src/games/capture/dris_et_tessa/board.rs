//! The 24 points, their lines, mills and symmetries. Each square is a byte, so all three move in one shift.

use crate::board::Bits;

/// Point `8 * square + place`: the outer square first, each anticlockwise from its bottom left corner.
pub type Points = Bits<1>;

pub const NAMES: [&str; 24] = [
    "a1", "d1", "g1", "g4", "g7", "d7", "a7", "a4", // outer
    "b2", "d2", "f2", "f4", "f6", "d6", "b6", "b4", // middle
    "c3", "d3", "e3", "e4", "e5", "d5", "c5", "c4", // inner
];
pub const ALL: Points = Bits([0xFF_FF_FF]);
const CORNERS: u64 = 0x55_55_55;
const MIDPOINTS: u64 = 0xAA_AA_AA;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Moves every point so many places anticlockwise round its square.
#[inline]
const fn turned(points: u64, places: u32) -> u64 {
    let wrapped = EACH_BYTE * ((1 << places) - 1);
    (points << places & !wrapped) | (points >> (8 - places) & wrapped)
}

/// Which lines are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Board {
    /// The points on lines from square to square.
    spokes: u64,
}

impl Board {
    pub const fn new(diagonals: bool) -> Self {
        Self { spokes: if diagonals { MIDPOINTS | CORNERS } else { MIDPOINTS } }
    }

    pub fn has_diagonals(self) -> bool {
        self.spokes & CORNERS != 0
    }

    /// One step from `points` anticlockwise, inward, clockwise and outward: directions two apart are opposite.
    #[inline]
    pub fn steps(self, Bits([points]): Points) -> [Points; 4] {
        [turned(points, 1), points << 8 & self.spokes, turned(points, 7), points >> 8 & self.spokes]
            .map(|to| Bits([to]))
    }

    #[inline]
    pub fn neighbours(self, points: Points) -> Points {
        let [a, b, c, d] = self.steps(points);
        a | b | c | d
    }

    /// Every line of three.
    pub fn mills(self) -> Vec<Points> {
        sets_of(3).map(|three| Bits([three])).filter(|&three| self.in_mills(three) == three).collect()
    }

    /// Those of `pieces` that stand in a mill.
    #[inline]
    pub fn in_mills(self, pieces: Points) -> Points {
        let [along, across] = self.completing(pieces);
        (along | across) & pieces
    }

    /// The points where one more piece would stand in a mill with two of `pieces`: along a square, and across them.
    #[inline]
    pub fn completing(self, Bits([pieces]): Points) -> [Points; 2] {
        let (before, after) = (turned(pieces, 1), turned(pieces, 7));
        let at_corners = ((before & turned(pieces, 2)) | (after & turned(pieces, 6))) & CORNERS;
        let across = (pieces << 8 | pieces >> 16) & (pieces >> 8 | pieces << 16) & self.spokes;
        [Bits([at_corners | (before & after & MIDPOINTS)]), Bits([across])]
    }

    /// The points where a piece that is added to `pieces` makes a mill.
    #[inline]
    pub fn closing(self, pieces: Points) -> Points {
        let [along, across] = self.completing(pieces);
        along | across
    }

    /// The points where one of `pieces` makes a mill by sliding in from off the mill's line.
    #[inline]
    pub fn closing_by_slide(self, pieces: Points) -> Points {
        let [along, across] = self.completing(pieces);
        let [before, outer, after, inner] = self.steps(pieces);
        let round_a_corner = along & before & after & Bits([CORNERS]);
        (along & (outer | inner)) | (across & (before | after)) | round_a_corner
    }
}

/// The file and rank of a point, from 0.
pub fn coordinates(point: usize) -> (usize, usize) {
    let name = NAMES[point].as_bytes();
    (usize::from(name[0] - b'a'), usize::from(name[1] - b'1'))
}

/// Those of a square, each with or without swapping the inner and outer squares.
pub const SYMMETRIES: usize = 16;

/// Every image of one set of points, or of two with the second in the upper half of the word. The identity is first.
#[inline]
pub fn images(points: u64) -> [u64; SYMMETRIES] {
    const MIDDLE: u64 = 0x0000_FF00_0000_FF00;
    const OUTER: u64 = 0x0000_00FF_0000_00FF;
    let inside_out = |points: u64| (points & MIDDLE) | (points & OUTER) << 16 | (points >> 16 & OUTER);
    let mirrored = turned(points.reverse_bits().swap_bytes(), 1);
    let flips = [points, mirrored, inside_out(points), inside_out(mirrored)];
    std::array::from_fn(|symmetry| turned(flips[symmetry % 4], 2 * (symmetry / 4) as u32))
}

/// `CHOOSE[n][k]` ways to choose `k` of `n`.
const CHOOSE: [[u32; NAMES.len() + 1]; NAMES.len() + 1] = {
    let mut table = [[0; _]; _];
    let mut cell = 0;
    while cell < (NAMES.len() + 1).pow(2) {
        let (n, k) = (cell / (NAMES.len() + 1), cell % (NAMES.len() + 1));
        table[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => table[n - 1][k - 1] + table[n - 1][k],
        };
        cell += 1;
    }
    table
};

/// How many sets of so many points there are.
pub fn set_count(points: usize) -> usize {
    CHOOSE[NAMES.len()][points] as usize
}

/// The same, counting mirror images once.
pub fn class_count(points: usize) -> usize {
    const COUNTS: [usize; 13] = [1, 4, 30, 158, 757, 2_830, 8_774, 22_188, 46_879, 82_880, 124_124, 157_668, 170_854];
    COUNTS[points.min(NAMES.len() - points)]
}

/// All the sets of so many points in rising order, by Gosper's hack.
pub fn sets_of(points: usize) -> impl Iterator<Item = u64> {
    let next = |&set: &u64| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << points) - 1), next).take_while(|set| set >> NAMES.len() == 0)
}

/// A set's place in [`sets_of`].
#[inline]
pub fn rank(points: Points) -> usize {
    points.iter().zip(1..).map(|(point, count)| CHOOSE[point][count] as usize).sum()
}
