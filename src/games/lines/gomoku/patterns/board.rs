//! The board that the searches use, with incremental updates on each move and on taking it back.

use wide::u8x16;

use super::geometry::{LINES_PER_DIRECTION, Place};
use super::kind::Kinds;
use super::shape::{REACH, Shapes};
use super::{Cell, Cells, FeatureSums, Geometry, Kind, Makes};
use crate::board::Bits;
use crate::value::Player;

const SLOTS: usize = Cells::CAPACITY;
const MOVER_KEY: u128 = 0x6A09_E667_F3BC_C908_BB67_AE85_84CA_A73B;

/// A cell as it was before a move.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: u16,
    shapes: [u16; 2],
    kinds: [Kind; 2],
}

/// What taking back a move, or a pass, restores.
#[derive(Clone)]
struct Undo {
    cell: Option<Cell>,
    sums: [FeatureSums; 2],
    changes: usize,
}

#[derive(Clone)]
pub struct Board<'a> {
    pub geometry: &'a Geometry,
    shapes: &'static Shapes,
    kinds: &'static Kinds,
    features_of: &'a [FeatureSums; Kind::SLOTS],
    /// Two bits a cell: 0 if empty, 1 or 2 for a player's stone, 3 off the board.
    lines: [u64; 4 * LINES_PER_DIRECTION],
    /// What each player's stone would make on each cell, a nibble per direction. A taken cell makes nothing.
    shapes_at: [[u16; 2]; SLOTS],
    kinds_at: [[Kind; SLOTS]; 2],
    /// A byte a cell, so that a move only stores, and [`Self::cells`] reads many at once.
    flags: [[u8; SLOTS]; 2],
    pub sums: [FeatureSums; 2],
    pub empty: Cells,
    pub mover: Player,
    pub key: u128,
    history: Vec<Undo>,
    changes: Vec<Change>,
}

impl<'a> Board<'a> {
    pub fn new(
        geometry: &'a Geometry,
        features_of: &'a [FeatureSums; Kind::SLOTS],
        stones: [Cells; 2],
        mover: Player,
    ) -> Self {
        let mut board = Self {
            geometry,
            shapes: Shapes::of(geometry.variant),
            kinds: Kinds::get(),
            features_of,
            lines: [u64::MAX; _],
            shapes_at: [[0; 2]; _],
            kinds_at: [[Kind::default(); _]; 2],
            flags: [[0; _]; 2],
            sums: [[0; _]; 2],
            empty: Cells::below(geometry.sites.len()),
            mover,
            key: if mover == Player::FIRST { 0 } else { MOVER_KEY },
            history: Vec::new(),
            changes: Vec::new(),
        };
        for place in geometry.sites.iter().flat_map(|site| site.places) {
            board.lines[usize::from(place.line)] ^= 3 << (2 * REACH) << place.shift;
        }
        for player in Player::all(2) {
            stones[player].iter().for_each(|cell| board.toggle(cell, player));
        }
        let mut sums = board.sums;
        for cell in board.empty {
            for (direction, place) in geometry.sites[cell].places.into_iter().enumerate() {
                board.refresh(cell, direction, board.around(place), &mut sums);
            }
        }
        board.sums = sums;
        board.changes.clear();
        board
    }

    /// The same position, for a search that starts here.
    pub fn as_root(&self) -> Self {
        Self { history: Vec::new(), changes: Vec::new(), ..*self }
    }

    /// The symmetries that leave the position as it is, each as the image of every cell.
    pub fn mirrors(&self) -> Vec<&'a [Cell]> {
        let owner = |cell: Cell| self.around(self.geometry.sites[cell].places[0]) >> (2 * REACH) & 3;
        let taken = Cells::below(self.geometry.sites.len()) - self.empty;
        let keeps = |image: &&[Cell]| taken.iter().all(|cell| owner(cell) == owner(image[cell]));
        self.geometry.mirrors.iter().map(Vec::as_slice).filter(keeps).collect()
    }

    pub fn waiter(&self) -> Player {
        self.mover.opponent()
    }

    pub fn key_after(&self, cell: Cell) -> u128 {
        self.key ^ self.geometry.sites[cell].keys[self.mover] ^ MOVER_KEY
    }

    /// The moves and passes made since the board was set up.
    pub fn ply(&self) -> usize {
        self.history.len()
    }

    /// The move made `back` plies before the last one.
    pub fn recent(&self, back: usize) -> Option<Cell> {
        self.history.iter().nth_back(back)?.cell
    }

    pub fn kind(&self, cell: Cell, player: Player) -> Kind {
        self.kinds_at[player][cell % SLOTS]
    }

    /// The number of [`Self::cells`], for the first [`Makes::COUNTED`] things.
    #[inline]
    pub fn count(&self, player: Player, makes: Makes) -> i16 {
        debug_assert!((makes as usize) < Makes::COUNTED);
        self.sums[player][makes as usize]
    }

    pub fn makes(&self, cell: Cell, player: Player, makes: Makes) -> bool {
        self.flags[player][cell % SLOTS] >> makes as u8 & 1 == 1
    }

    /// The empty cells where `player`'s stone would make that.
    #[inline]
    pub fn cells(&self, player: Player, makes: Makes) -> Cells {
        let mut cells = Cells::EMPTY;
        let blocks = self.flags[player].as_chunks().0.iter().take(self.geometry.sites.len().div_ceil(64));
        for (word, block) in cells.0.iter_mut().zip(blocks) {
            *word = gather(block, makes as u32);
        }
        cells
    }

    /// The first of [`Self::cells`], for the things that are counted.
    #[inline]
    pub fn first(&self, player: Player, makes: Makes) -> Option<Cell> {
        if self.count(player, makes) == 0 { None } else { self.cells(player, makes).first() }
    }

    /// The cells that would complete a five through `cell` once `player` had a stone there.
    pub fn completions(&self, cell: Cell, player: Player) -> Cells {
        let mut cells = Cells::EMPTY;
        for (place, step) in self.geometry.sites[cell].places.into_iter().zip(self.geometry.steps) {
            for bit in Bits([self.shapes.completions(self.around(place), player).into()]) {
                cells.insert(cell.wrapping_add_signed((bit as isize - REACH as isize) * step));
            }
        }
        cells
    }

    /// Every row, column and diagonal, at two bits a cell as in `lines`.
    pub fn lines(&self) -> impl Iterator<Item = u64> {
        self.lines.iter().copied().filter(|&line| line != u64::MAX)
    }

    pub fn play(&mut self, cell: Cell) {
        let mut sums = self.sums;
        self.remember(Some(cell));
        self.toggle(cell, self.waiter());
        self.set(cell, [0, 0], &mut sums);
        for (direction, place) in self.geometry.sites[cell].places.into_iter().enumerate() {
            let (line, step) = (self.lines[usize::from(place.line)], self.geometry.steps[direction]);
            for bit in Bits([affected(line >> place.shift, self.waiter())]) {
                let distance = bit as isize / 2 - REACH as isize;
                let near = cell.wrapping_add_signed(distance * step);
                self.refresh(near, direction, line >> (isize::from(place.shift) + 2 * distance), &mut sums);
            }
        }
        self.sums = sums;
    }

    pub fn pass(&mut self) {
        self.remember(None);
    }

    pub fn undo(&mut self) {
        let undo = self.history.pop().expect("a move was made");
        self.switch_mover();
        self.sums = undo.sums;
        if let Some(cell) = undo.cell {
            self.toggle(cell, self.mover);
        }
        // A move changes each cell once, so the order does not matter.
        for change in &self.changes[undo.changes..] {
            let cell = usize::from(change.cell) % SLOTS;
            self.shapes_at[cell] = change.shapes;
            for (player, kind) in change.kinds.into_iter().enumerate() {
                (self.kinds_at[player][cell], self.flags[player][cell]) = (kind, self.kinds.flags(kind));
            }
        }
        self.changes.truncate(undo.changes);
    }

    fn remember(&mut self, cell: Option<Cell>) {
        self.history.push(Undo { cell, sums: self.sums, changes: self.changes.len() });
        self.switch_mover();
    }

    fn switch_mover(&mut self) {
        self.mover = self.mover.opponent();
        self.key ^= MOVER_KEY;
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, player: Player) {
        let site = &self.geometry.sites[cell];
        for place in site.places {
            self.lines[usize::from(place.line)] ^= 1 << player.index() << (2 * REACH) << place.shift;
        }
        self.empty.0[cell / 64] ^= 1 << (cell % 64);
        self.key ^= site.keys[player];
    }

    fn around(&self, place: Place) -> u64 {
        self.lines[usize::from(place.line)] >> place.shift
    }

    #[inline(always)]
    fn refresh(&mut self, cell: Cell, direction: usize, around: u64, sums: &mut [FeatureSums; 2]) {
        let (old, new) = (self.shapes_at[cell % SLOTS], self.shapes.at(around));
        let shapes =
            [0, 1].map(|player| old[player] & !(15 << (4 * direction)) | (new[player] as u16) << (4 * direction));
        self.set(cell, shapes, sums);
    }

    /// Sets a cell's shapes. `sums` is the caller's copy, which can stay in registers.
    #[inline(always)]
    fn set(&mut self, cell: Cell, shapes: [u16; 2], sums: &mut [FeatureSums; 2]) {
        let cell = cell % SLOTS;
        let (kinds, features_of) = (self.kinds, self.features_of);
        let old = [self.kinds_at[0][cell], self.kinds_at[1][cell]];
        self.changes.push(Change { cell: cell as u16, shapes: self.shapes_at[cell], kinds: old });
        self.shapes_at[cell] = shapes;
        for (player, sum) in sums.iter_mut().enumerate() {
            let kind = kinds.of(shapes[player]);
            (self.kinds_at[player][cell], self.flags[player][cell]) = (kind, kinds.flags(kind));
            let (gained, lost) = (&features_of[kind.index()], &features_of[old[player].index()]);
            *sum = std::array::from_fn(|lane| sum[lane].wrapping_add(gained[lane]).wrapping_sub(lost[lane]));
        }
    }
}

/// The empty cells whose shapes `player`'s new stone, in the middle of `around`, may change: the low bit of each.
/// From five cells away it can only spoil a window, which shapes heed once that holds two stones.
#[inline]
fn affected(around: u64, player: Player) -> u64 {
    const BELOW: u64 = 0x0_0154;
    const ABOVE: u64 = 0x5_5000;
    let spoils = |side: u64| {
        let own = around >> player.index() & side;
        u64::from(own & own.wrapping_sub(1) != 0)
    };
    !(around | around >> 1) & (spoils(BELOW) | BELOW | ABOVE | spoils(ABOVE) << (4 * REACH))
}

/// Bit number `bit` of each byte, packed into a word.
#[inline]
fn gather(bytes: &[u8; 64], bit: u32) -> u64 {
    let mask = u8x16::splat(1 << bit);
    bytes.as_chunks::<16>().0.iter().enumerate().fold(0, |word, (index, &sixteen)| {
        word | u64::from((u8x16::from_array(sixteen) & mask).simd_eq(mask).to_bitmask()) << (16 * index)
    })
}
