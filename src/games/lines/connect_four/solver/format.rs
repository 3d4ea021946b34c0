//! The word and the number of vector lanes that a board is searched with. Each format gets its own machine code.

use std::ops::IndexMut;

use super::compact::CompactTable;
use super::table::{TranspositionTable, WideTable};
use super::{Cells, Layout};

pub trait Format: Copy + 'static {
    type Cells: Cells;
    type TranspositionTable: TranspositionTable<Key = Self::Cells>;
    /// Something for each column, and blanks past the last.
    type Lanes<T: Copy + Default + Sync>: IndexMut<usize, Output = T> + AsRef<[T]> + Copy + Default + Sync;

    const LANES: usize;
    /// Whether it is quicker to work on all lanes at once than to skip those without a move.
    const VECTOR: bool;
    /// A height known when compiling makes every shift a constant.
    const HEIGHT: Option<usize>;
    /// The cost of a node, in the budget's units.
    const WORK: u64;
}

macro_rules! formats {
    ($($(#[$doc:meta])* $name:ident: [$cells:ty; $lanes:literal], $table:ty, height $height:expr, work $work:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name;

        impl Format for $name {
            type Cells = $cells;
            type TranspositionTable = $table;
            type Lanes<T: Copy + Default + Sync> = [T; $lanes];

            const LANES: usize = $lanes;
            const VECTOR: bool = <$cells>::BITS == 64;
            const HEIGHT: Option<usize> = $height;
            const WORK: u64 = $work;
        }
    )*};
}

formats! {
    /// Six rows and up to eight columns, as on the usual board.
    Standard: [u64; 8], CompactTable, height Some(6), work 2;
    /// Up to eight columns in 64 bits, such as 8x7.
    Narrow: [u64; 8], CompactTable, height None, work 2;
    /// More columns in 64 bits, such as 9x6.
    Broad: [u64; 16], CompactTable, height None, work 4;
    /// Any board.
    Large: [u128; 16], WideTable, height None, work 16;
}

/// A layout, with what each lane needs to know of its column.
pub struct Geometry<F: Format> {
    layout: Layout<F::Cells>,
    pub columns: F::Lanes<F::Cells>,
    pub mirrored_columns: F::Lanes<F::Cells>,
    /// The columns between this one and the nearer edge.
    pub centrality: F::Lanes<i64>,
}

impl<F: Format> Geometry<F> {
    pub fn new(width: usize, height: usize) -> Self {
        let layout = Layout::new(width, height);
        let (columns, mirrored_columns, centrality) = Default::default();
        let mut geometry = Self { layout, columns, mirrored_columns, centrality };
        for (column, opposite) in (0..width).zip((0..width).rev()) {
            geometry.columns[column] = layout.column(column);
            geometry.mirrored_columns[column] = layout.column(opposite);
            geometry.centrality[column] = column.min(opposite) as i64;
        }
        geometry
    }

    #[inline(always)]
    pub fn layout(&self) -> Layout<F::Cells> {
        let mut layout = self.layout;
        // No board is higher, and saying so makes shifts of 128 bits cheaper.
        layout.height = F::HEIGHT.unwrap_or(layout.height % 16);
        layout
    }

    /// Calls `visit(lane, cell)` for each of `moves`, and perhaps for the other lanes too, with no cell. If `visit`
    /// does not branch, the compiler turns the whole loop into a few vector instructions.
    #[inline(always)]
    pub fn for_each_lane(&self, moves: F::Cells, mut visit: impl FnMut(usize, F::Cells)) {
        for lane in 0..F::LANES {
            let cell = moves & self.columns[lane];
            if F::VECTOR || cell.any() {
                visit(lane, cell);
            }
        }
    }
}
