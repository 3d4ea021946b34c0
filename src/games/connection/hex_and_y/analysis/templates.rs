//! [Edge templates](https://www.hexwiki.net/index.php/Edge_template): connections from a cell to a side that H-search
//! cannot find by itself.
//!
//! They are matched in every place along a side at once, and mirrored too, with a bit for each place.

use std::collections::{BTreeMap, VecDeque};

use super::super::board::{Board, Side, Spot, Stones};
use crate::board::{Bits, PerCell};
use crate::rules::fingerprint;
use crate::value::Player;

/// The most rows that a template may have.
pub const ROWS: usize = 6;
/// The most columns: no side is longer.
const LONGEST: usize = 19;

/// With stones on `end` and `stones`, and the carrier free, `end` reaches the side even if the opponent starts.
#[derive(Clone, Debug)]
pub struct Template {
    pub end: Spot,
    pub stones: Vec<Spot>,
    pub carrier: Vec<Spot>,
}

impl Template {
    /// Rows from the end's down to the side, parted by `/`. `@` is the end, `X` a stone and `o` the carrier.
    pub fn read(line: &str) -> Self {
        let mut template = Self { end: (0, 0), stones: Vec::new(), carrier: Vec::with_capacity(line.len()) };
        for (row, depth) in line.rsplit('/').zip(0..) {
            for (symbol, along) in row.bytes().zip(0..) {
                match symbol {
                    b'@' => template.end = (along, depth),
                    b'X' => template.stones.push((along, depth)),
                    b'o' => template.carrier.push((along, depth)),
                    _ => {}
                }
            }
        }
        template
    }

    /// The end, the stones and the carrier.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        [self.end].into_iter().chain(self.stones.iter().chain(&self.carrier).copied())
    }

    /// Places are counted from here, so that templates with the same stones share their first tests.
    fn anchor(&self) -> i32 {
        self.stones.first().unwrap_or(&self.end).0
    }

    /// What must hold where it fits: the stones first, since they rule out most places, and the end last.
    fn tests(&self) -> Vec<Test> {
        let test = |(along, depth): Spot, run: usize| Test {
            row: (depth as usize * (LONGEST + 1) + run) as u8,
            turn: (along - self.anchor()).rem_euclid(64) as u8,
        };
        let runs = self.carrier.chunk_by(|left, right| (left.0 + 1, left.1) == *right);
        let stones = self.stones.iter().map(|&stone| test(stone, 0));
        stones.chain(runs.rev().map(|run| test(run[0], run.len()))).chain([test(self.end, 1)]).collect()
    }
}

/// One of a [`Matcher`]'s rows, rotated so that the anchor's bit tells about a spot beside it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Test {
    row: u8,
    turn: u8,
}

/// The templates, as a tree of tests.
pub struct Templates {
    pub all: Vec<Template>,
    /// Siblings lie side by side, the root's children first.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    test: Test,
    has_sibling: bool,
    /// 0 at a leaf.
    first_child: u16,
    /// At a leaf, the template that fits if the tests hold as far as this.
    template: u16,
}

impl Templates {
    pub fn new(mut all: Vec<Template>) -> Self {
        // Small connections come first, as they do in H-search.
        all.sort_by_key(|template| template.carrier.len());
        let sorted: BTreeMap<Vec<Test>, u16> = all.iter().map(Template::tests).zip(0..).collect();
        let sorted: Vec<_> = sorted.into_iter().collect();
        let mut nodes: Vec<Node> = Vec::new();
        let mut waiting = VecDeque::from([(None::<usize>, &sorted[..], 0)]);
        while let Some((parent, below, level)) = waiting.pop_front() {
            parent.into_iter().for_each(|parent| nodes[parent].first_child = nodes.len() as u16);
            let mut branches = below.chunk_by(|one, other| one.0[level] == other.0[level]).peekable();
            while let Some(branch @ [(tests, template), ..]) = branches.next() {
                if tests.len() > level + 1 {
                    waiting.push_back((Some(nodes.len()), branch, level + 1));
                }
                let has_sibling = branches.peek().is_some();
                nodes.push(Node { test: tests[level], has_sibling, first_child: 0, template: *template });
            }
        }
        Self { all, nodes }
    }
}

/// A template in a place where it fits.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub template: &'a Template,
    pub end: usize,
    /// What a step along the template, and a step up it, add to a cell's number.
    strides: (i32, i32),
}

impl Fit<'_> {
    /// Some of these cells may hold the colour's own stones.
    #[inline(always)]
    pub fn carrier<const N: usize>(&self) -> Bits<N> {
        self.template.carrier.iter().map(|&spot| self.cell(spot)).collect()
    }

    /// Where a spot of the template lies.
    #[inline(always)]
    pub fn cell(&self, spot: Spot) -> usize {
        let offset = |(along, depth): Spot| along * self.strides.0 + depth * self.strides.1;
        (self.end as i32 - offset(self.template.end) + offset(spot)) as usize
    }
}

/// Spot (along, depth) is bit `along` of its row, and again, mirrored, bit `MIRROR + depth - along`.
const MIRROR: i32 = 48;

/// How many strips a matcher remembers. Most moves leave the strips along some sides as they were.
const REMEMBERED: usize = 256;

/// The rows beside a side: for each, the colour's stones, and the cells that are not the opponent's.
type Strip = [(u64, u64); ROWS];

/// Templates, each with the places where it fits.
type Matches = Vec<(u16, u64)>;

/// One thread's working memory for matching. It serves one set of templates.
#[derive(Default)]
pub struct Matcher {
    /// For each depth: the colour's stones, then the starts of runs of 1, 2, 3... cells that are not the opponent's.
    rows: PerCell<u64, 4>,
    /// Nodes to test, each with the places where its parent holds.
    queue: Vec<(u16, u64)>,
    found: Matches,
    /// A cache of the matches of recent strips. An unused slot is valid too, since no template fits a strip that is all
    /// the opponent's.
    recent: Vec<(Strip, Matches)>,
}

impl Matcher {
    pub fn fits<'a, 't, const N: usize>(
        &'a mut self,
        templates: &'t Templates,
        board: &'a Board<N>,
        side: &'a Side<N>,
        stones: &Stones<N>,
        colour: Player,
    ) -> impl Iterator<Item = Fit<'t>> + use<'a, 't, N> {
        let strip = read_strip(board, side, stones, colour);
        let slot = fingerprint(&strip) as usize % REMEMBERED;
        self.recent.resize_with(REMEMBERED, Default::default);
        if self.recent[slot].0 != strip {
            self.find_runs(&strip);
            let count = self.walk(&templates.nodes);
            self.recent[slot].0 = strip;
            self.found[..count].clone_into(&mut self.recent[slot].1);
        }
        let (forward, inward) = side.strides(board.grid);
        self.recent[slot].1.iter().flat_map(move |&(index, places)| {
            let template = &templates.all[usize::from(index)];
            Bits([places]).iter().filter_map(move |place| {
                let (bit, depth) = ((place as i32 + template.end.0 - template.anchor()).rem_euclid(64), template.end.1);
                let (along, strides) = match bit < LONGEST as i32 {
                    true => (bit, (forward, inward)),
                    false => (MIRROR + depth - bit, (-forward, forward + inward)),
                };
                Some(Fit { template, end: side.cell(board.grid, (along, depth))?, strides })
            })
        })
    }

    fn find_runs(&mut self, strip: &Strip) {
        for (depth, &(own, mut free)) in strip.iter().enumerate() {
            let row = depth * (LONGEST + 1);
            self.rows[row] = own;
            for run in 1..=LONGEST {
                self.rows[row + run] = free;
                free &= free >> 1;
            }
        }
    }

    /// Walks the tree of tests, and returns the number of templates that fit. No branch depends on a test, since the
    /// processor could not predict it.
    fn walk(&mut self, nodes: &[Node]) -> usize {
        self.queue.resize(nodes.len() + 2, (0, 0));
        self.found.resize(nodes.len() + 1, (0, 0));
        let (queue, found) = (&mut self.queue[..], &mut self.found[..]);
        queue[0] = (0, u64::MAX);
        let (mut done, mut queued, mut count) = (0, nodes.len().min(1), 0);
        while done < queued {
            let (index, before) = queue[done];
            let node = nodes[usize::from(index)];
            let places = before & self.rows[node.test.row.into()].rotate_right(node.test.turn.into());
            done += 1;
            queue[queued] = (index + 1, before);
            queued += usize::from(node.has_sibling);
            queue[queued] = (node.first_child, places);
            queued += usize::from((places != 0) & (node.first_child != 0));
            found[count] = (node.template, places);
            count += usize::from((places != 0) & (node.first_child == 0));
        }
        found[..count].sort_unstable_by_key(|&(template, _)| template);
        count
    }
}

fn read_strip<const N: usize>(board: &Board<N>, side: &Side<N>, stones: &Stones<N>, colour: Player) -> Strip {
    let (forward, _) = side.strides(board.grid);
    let mut strip = Strip::default();
    for ((own, free), depth) in strip.iter_mut().zip(0..) {
        // Each row of Y starts one place further along.
        let start = if board.is_hex() { 0 } else { depth };
        let Some(first) = side.cell(board.grid, (start, depth)) else { continue };
        for along in start..side.length {
            let cell = (first as i32 + (along - start) * forward) as usize;
            let bits = 1 << along | 1 << (MIRROR + depth - along);
            *own |= bits * u64::from(stones[colour].contains(cell));
            *free |= bits * u64::from(!stones[colour.opponent()].contains(cell));
        }
    }
    strip
}
