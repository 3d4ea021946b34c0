//! Whether ships can be packed into a line, or into two neighbouring lines, so as to meet the tallies.
//!
//! Both questions are answered by dynamic programming, as in Trick's propagator for knapsack constraints. A packing is
//! a *walk* along the line, which steps over water, or over a *block* of ship cells and the gap after it. One pass
//! backwards and one forwards find the blocks that lie on some walk with the right count.

use super::lines::{Lines, Vector, Word};
use super::propagate::{Board, Contradiction, Parts, ensure};
use super::state::ShipClass;

/// The tables of the dynamic programme.
#[derive(Clone)]
pub struct Tables<W: Word> {
    /// For each cell along the lines, the counts that can come before it, and those that can be made up after.
    before: Vec<Lines<W>>,
    after: Vec<Lines<W>>,
    /// In order of rising length.
    blocks: Vec<Block<W>>,
}

#[derive(Clone)]
struct Block<W: Word> {
    length: usize,
    cells: usize,
    starts: Lines<W>,
    /// The starts that some walk uses.
    used: Lines<W>,
}

/// A way to keep, in a word, the counts that walks can have. Zero stands for no walk.
trait Counts {
    /// The count of a walk that has just begun.
    const START: u64;

    fn either<V: Vector>(a: V, b: V) -> V;
    fn forwards<V: Vector>(before: V, cells: usize) -> V;
    fn backwards<V: Vector>(after: V, cells: usize) -> V;
    /// All ones where a beginning and an end together meet the tally.
    fn meet<V: Vector>(before: V, after: V) -> V;
}

/// Keeps a bit for each count: of the cells so far when going forwards, and of the cells that must have come before
/// when going backwards.
struct Exactly;

impl Counts for Exactly {
    const START: u64 = 1;

    #[inline(always)]
    fn either<V: Vector>(a: V, b: V) -> V {
        a | b
    }

    #[inline(always)]
    fn forwards<V: Vector>(before: V, cells: usize) -> V {
        before << cells
    }

    #[inline(always)]
    fn backwards<V: Vector>(after: V, cells: usize) -> V {
        after >> cells
    }

    #[inline(always)]
    fn meet<V: Vector>(before: V, after: V) -> V {
        !(before & after).is_zero()
    }
}

/// Keeps only the highest count, added to a base that no impossible walk can reach. Going backwards, the count
/// starts at the base less the tally.
struct AtLeast;

impl Counts for AtLeast {
    const START: u64 = 1000;

    #[inline(always)]
    fn either<V: Vector>(a: V, b: V) -> V {
        a.max(b)
    }

    #[inline(always)]
    fn forwards<V: Vector>(before: V, cells: usize) -> V {
        before + V::splat(cells as u64)
    }

    #[inline(always)]
    fn backwards<V: Vector>(after: V, cells: usize) -> V {
        Self::forwards(after, cells)
    }

    #[inline(always)]
    fn meet<V: Vector>(before: V, after: V) -> V {
        (before + after).exceeds(V::splat(2 * Self::START - 1))
    }
}

impl<W: Word> Tables<W> {
    pub fn new(side: usize) -> Self {
        Self { before: vec![Lines::EMPTY; side + 2], after: vec![Lines::EMPTY; side + 2], blocks: Vec::new() }
    }

    #[inline(always)]
    fn add_block<V: Vector<Word = W>>(&mut self, length: usize, cells: usize, starts: V) {
        self.blocks.push(Block { length, cells, starts: starts.store(), used: Lines::EMPTY });
    }

    /// Marks the blocks that some walk uses, and returns the cells where some walk has water or a gap.
    #[inline(always)]
    fn walk<C: Counts, V: Vector<Word = W>>(&mut self, segments: V, goal: V) -> Result<V, Contradiction> {
        // The last gap may lie just off the board.
        let side = self.after.len() - 2;
        self.after[side..].fill(goal.store());
        for at in (0..side).rev() {
            let bit = V::splat(1 << at);
            let mut counts = V::load(&self.after[at + 1]) & (segments & bit).is_zero();
            for block in &self.blocks {
                let Some(after) = self.after.get(at + block.length + 1) else { break };
                counts = C::either(counts, C::backwards(V::load(after), block.cells) & has(&block.starts, bit));
            }
            self.after[at] = counts.store();
        }
        ensure(!(!C::meet(V::splat(C::START), V::load(&self.after[0]))).any())?;

        self.before.fill(Lines::EMPTY);
        let (mut walked, mut water) = (V::splat(C::START), V::zero());
        for at in 0..side {
            let bit = V::splat(1 << at);
            let here = C::either(walked, V::load(&self.before[at]));
            for block in &mut self.blocks {
                let Some(before) = self.before.get_mut(at + block.length + 1) else { break };
                let counts = C::forwards(here, block.cells) & has(&block.starts, bit);
                *before = C::either(V::load(before), counts).store();
                let used = bit & C::meet(counts, V::load(&self.after[at + block.length + 1]));
                block.used = (V::load(&block.used) | used).store();
            }
            walked = here & (segments & bit).is_zero();
            water = water | bit & C::meet(walked, V::load(&self.after[at + 1]));
        }
        for block in &self.blocks {
            water = water | V::load(&block.used) << block.length;
        }
        Ok(water)
    }

    /// The starts of a block that no walk uses.
    #[inline(always)]
    fn unused<V: Vector<Word = W>>(&self, block: usize) -> V {
        V::load(&self.blocks[block].starts) & !V::load(&self.blocks[block].used)
    }
}

#[inline(always)]
fn has<V: Vector>(starts: &Lines<V::Word>, bit: V) -> V {
    (V::load(starts) & bit).equals(bit)
}

/// Removes `starts` from the class, and returns whether any of them was still possible.
#[inline(always)]
fn ban<V: Vector>(class: &mut ShipClass<V::Word>, starts: V) -> bool {
    let old = V::load(&class.starts);
    class.starts = (old & !starts).store();
    (old & starts).any()
}

/// A line's ship cells are ships along it and lone cells, all apart, and they number its tally.
///
/// Returns the cells that every such packing fills, and whether a placement was dropped.
#[inline(always)]
pub fn pack_lines<V: Vector>(
    board: Board<V>,
    parts: Parts<V>,
    classes: &mut [ShipClass<V::Word>],
    tables: &mut Tables<V::Word>,
) -> Result<(V, bool), Contradiction> {
    tables.blocks.clear();
    tables.add_block(1, 1, parts.across() & !(board.segments << 1 | board.segments >> 1));
    for (class, length) in classes[1..].iter().zip(2..) {
        tables.add_block(length, length, V::load(&class.starts));
    }
    let mut goal = V::splat(1);
    for shift in (0..V::Word::BITS.ilog2()).map(|step| 1 << step) {
        let stays = (board.tallies & V::splat(shift as u64)).is_zero();
        goal = goal & stays | goal << shift & !stays;
    }
    let water = tables.walk::<Exactly, V>(board.segments, goal | board.hidden)?;

    let uncrossable = tables.unused::<V>(0).transposed();
    let (mut crossing, mut narrowed) = (V::zero(), false);
    for (extra, class) in classes.iter_mut().enumerate() {
        crossing = crossing | uncrossable >> extra;
        narrowed |= ban(class, crossing | tables.unused(extra));
    }
    Ok((board.unknown() & !water, narrowed))
}

/// Any two ships that enter a pair of neighbouring lines have a gap between them that crosses both. So they pack
/// like the ships of one line, and must bring at least the sum of the two tallies.
///
/// Returns whether a placement was dropped. Each word stands for its line and the next.
#[inline(always)]
pub fn pack_pairs<V: Vector>(
    board: Board<V>,
    parts: Parts<V>,
    classes: &mut [ShipClass<V::Word>],
    tables: &mut Tables<V::Word>,
) -> Result<bool, Contradiction> {
    let ends_in_first = (parts.singles | parts.tails.transposed()) & !board.segments.next();
    let starts_in_second = (parts.singles | parts.heads.transposed()).next() & !board.segments;
    tables.blocks.clear();
    tables.add_block(1, 1, ends_in_first | starts_in_second);
    tables.add_block(1, 2, parts.links.transposed());
    for (class, length) in classes[1..].iter().zip(2..) {
        let starts = V::load(&class.starts);
        tables.add_block(length, length, starts | starts.next());
    }
    let goal = V::splat(AtLeast::START) - board.tallies - board.tallies.next();
    tables.walk::<AtLeast, V>(board.segments | board.segments.next(), goal)?;

    let (no_end, no_link) = (tables.unused::<V>(0), tables.unused::<V>(1).transposed());
    let (no_tail, no_head) = (no_end.transposed(), no_end.previous().transposed());
    let mut narrowed = ban(&mut classes[0], no_end | no_end.previous());
    let mut crossing = no_head;
    for (class, length) in classes[1..].iter_mut().zip(2..) {
        let along = tables.unused::<V>(length);
        crossing = crossing | no_link >> (length - 2);
        narrowed |= ban(class, along | along.previous() | crossing | no_tail >> (length - 1));
    }
    Ok(narrowed)
}
