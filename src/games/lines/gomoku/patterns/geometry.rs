//! The lines of a board, and where each cell lies on them.

use super::Variant;
use super::shape::REACH;
use crate::board::{Bits, Grid, Shape};
use crate::rules::fingerprint;

/// A line, with five cells of margin at each end, fills a word at two bits a cell.
pub const MOST_SIDE: usize = 32 - 2 * REACH;
pub const MOST_CELLS: usize = MOST_SIDE * MOST_SIDE;
pub const LINES_PER_DIRECTION: usize = 64;

/// `y * width + x`.
pub type Cell = usize;
pub type Cells = Bits<8>;

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// Where a cell lies on one of its lines.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: u8,
    /// Twice its distance along the line: the shift that brings the cells around it to the low bits.
    pub shift: u8,
}

pub struct Site {
    pub places: [Place; 4],
    /// How many cells lie beyond it along each direction, forward and back.
    room: [[u8; 2]; 4],
    /// `64 * y + x`, so that a difference tells how two cells lie.
    pub point: i16,
    /// The [Zobrist key](https://www.chessprogramming.org/Zobrist_Hashing) of each player's stone here.
    pub keys: [u128; 2],
    /// The cells within reach along its lines.
    pub star: Cells,
}

/// All that is fixed for a size and variant.
pub struct Geometry {
    width: usize,
    height: usize,
    pub variant: Variant,
    /// From a cell to the next, along each direction.
    pub steps: [isize; 4],
    pub sites: Vec<Site>,
    /// For each symmetry but the identity, the image of each cell.
    pub mirrors: Vec<Vec<Cell>>,
}

impl Geometry {
    pub fn new(width: usize, height: usize, variant: Variant) -> Self {
        let steps = DIRECTIONS.map(|(dx, dy)| dy * width as isize + dx);
        let mut mirrors = Grid::new(Shape::Square, width, height).symmetries();
        mirrors.retain(|image| !image.is_sorted());
        let mut geometry = Self { width, height, variant, steps, sites: Vec::new(), mirrors };
        geometry.sites = (0..width * height).map(|cell| geometry.site(cell)).collect();
        for cell in 0..width * height {
            geometry.sites[cell].star =
                geometry.rays(cell).into_iter().flatten().flat_map(|ray| ray.take(REACH)).collect();
        }
        geometry
    }

    pub fn centre(&self) -> Cell {
        self.height / 2 * self.width + self.width / 2
    }

    /// For each way out of `cell`, the cells from its neighbour to the edge. Opposite ways come together.
    #[inline]
    pub fn rays(&self, cell: Cell) -> [[impl Iterator<Item = Cell> + use<>; 2]; 4] {
        let (steps, room) = (self.steps, self.sites[cell].room);
        let ray = |step: isize, cells: u8| (1..isize::from(cells) + 1).map(move |n| cell.wrapping_add_signed(n * step));
        std::array::from_fn(|way| [ray(steps[way], room[way][0]), ray(-steps[way], room[way][1])])
    }

    fn site(&self, cell: Cell) -> Site {
        let (x, y) = (cell % self.width, cell / self.width);
        let (right, above) = (self.width - 1 - x, self.height - 1 - y);
        let room = [[right, x], [above, y], [right.min(above), x.min(y)], [x.min(above), right.min(y)]];
        let room = room.map(|both_ways| both_ways.map(|cells| cells as u8));
        let lines = [(y, x), (x, y), (x + MOST_SIDE - y, y), (x + y, y)];
        let place = |direction: usize| {
            let (line, along) = lines[direction];
            Place { line: (direction * LINES_PER_DIRECTION + line) as u8, shift: 2 * along as u8 }
        };
        let keys = [0u64, 1].map(|player| fingerprint(&(cell as u64, player)));
        Site { places: std::array::from_fn(place), room, point: (64 * y + x) as i16, keys, star: Cells::EMPTY }
    }
}
