//! Alternating inference chains: if one end is false the other is true, so whatever conflicts with both is false.
//! Wings are short ones, which people find by their shape.

use super::marks::Marks;
use super::step::{Pattern, Step};
use crate::games::puzzles::sudoku::{Candidate, Cell, Digit};
use crate::search::{Meter, Stop};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChainKind {
    /// An X-chain keeps to one digit, and its strong links are units where that has two places.
    X,
    /// The strong links of an XY-chain are cells with two candidates.
    Xy,
    Any,
}

/// A shorter chain is a single or a locked candidate.
const SHORTEST: usize = 4;

/// The shortest chain that eliminates something.
pub fn chain(marks: &Marks, kind: ChainKind, meter: &mut Meter) -> Result<Option<Step>, Stop> {
    let is_reached = vec![[false; 2]; marks.shape.area() * marks.shape.side()];
    let mut search = Search { marks, kind, is_reached, queue: Vec::new() };
    let (mut best, mut shortest) = (None, usize::MAX);
    for start in marks.shape.cells().flat_map(|cell| marks.in_cell(cell)) {
        if let Some((step, length)) = search.from(start, shortest) {
            (best, shortest) = (Some(step), length);
        }
        meter.charge(2 * search.queue.len() as u64)?;
        if shortest <= SHORTEST {
            break;
        }
    }
    Ok(best)
}

/// The last candidate of a chain. Those at an even `length` are true, and the others false.
#[derive(Clone, Copy)]
struct Link {
    candidate: Candidate,
    length: usize,
    /// The place in the queue of the link before.
    previous: usize,
}

impl Link {
    fn is_true(self) -> bool {
        self.length.is_multiple_of(2)
    }
}

/// A breadth-first search of what follows from one candidate being false.
struct Search<'a> {
    marks: &'a Marks,
    kind: ChainKind,
    /// Whether each candidate has been reached as false, and as true.
    is_reached: Vec<[bool; 2]>,
    queue: Vec<Link>,
}

impl Search<'_> {
    /// Finds a chain from `start` that is shorter than `bound`, and returns its step and its length.
    fn from(&mut self, start: Candidate, bound: usize) -> Option<(Step, usize)> {
        while let Some(link) = self.queue.pop() {
            *self.reached(link) = false;
        }
        self.push(Link { candidate: start, length: 1, previous: 0 });
        for index in 0.. {
            let link = *self.queue.get(index).filter(|link| link.length < bound)?;
            if link.is_true() {
                let targets = self.marks.weak_links(link.candidate).filter(|&other| self.conflict(start, other));
                if let Some(step) = Step::eliminating(targets, || Pattern::Chain(self.path(link))) {
                    return Some((step, link.length));
                }
            }
            self.extend(link, index);
        }
        None
    }

    /// Queues what is false because `link` is true, or true because it is false.
    fn extend(&mut self, link: Link, index: usize) {
        let (marks, Candidate { cell, digit }) = (self.marks, link.candidate);
        let (in_cell, in_units) = match self.kind {
            ChainKind::X => (false, true),
            ChainKind::Xy => (!link.is_true(), link.is_true()),
            ChainKind::Any => (true, true),
        };
        let mut follow = |candidate| {
            if candidate != link.candidate {
                self.push(Link { candidate, length: link.length + 1, previous: index });
            }
        };
        if in_cell && (link.is_true() || marks.digits(cell).len() == 2) {
            marks.in_cell(cell).for_each(&mut follow);
        }
        for unit in marks.shape.units_of(cell) {
            if in_units && (link.is_true() || marks.places(unit, digit).len() == 2) {
                marks.in_unit(unit, digit).for_each(&mut follow);
            }
        }
    }

    fn push(&mut self, link: Link) {
        if !std::mem::replace(self.reached(link), true) {
            self.queue.push(link);
        }
    }

    fn reached(&mut self, link: Link) -> &mut bool {
        let (shape, Candidate { cell, digit }) = (self.marks.shape, link.candidate);
        &mut self.is_reached[shape.index(cell) * shape.side() + digit.index()][usize::from(link.is_true())]
    }

    fn conflict(&self, first: Candidate, second: Candidate) -> bool {
        let sees = || self.marks.shape.sees(first.cell, second.cell);
        if first.digit == second.digit { sees() } else { first.cell == second.cell }
    }

    fn path(&self, last: Link) -> Vec<Candidate> {
        let links = std::iter::successors(Some(last), |link| Some(self.queue[link.previous])).take(last.length);
        let mut path: Vec<Candidate> = links.map(|link| link.candidate).collect();
        path.reverse();
        path
    }
}

/// A pivot with `xy`, or with `xyz` if `pivot_size` is 3, sees two cells with `xz` and `yz`. Whichever digit the
/// pivot takes, one of the three cells is `z`.
pub fn wing(marks: &Marks, pivot_size: usize) -> Option<Step> {
    let cells_with = |size| marks.shape.cells().filter(move |&cell| marks.digits(cell).len() == size);
    let pairs: Vec<Cell> = cells_with(2).collect();
    cells_with(pivot_size).find_map(|pivot| {
        let pincers = || pairs.iter().copied().filter(move |&cell| marks.shape.sees(pivot, cell));
        let with = |first| pincers().filter(move |&second| second > first).map(move |second| [pivot, first, second]);
        pincers().flat_map(with).find_map(|cells| eliminate_by(marks, cells))
    })
}

fn eliminate_by(marks: &Marks, cells: [Cell; 3]) -> Option<Step> {
    let [pivot, first, second] = cells.map(|cell| marks.digits(cell));
    let is_wing = |&digit: &usize| first | second == pivot.with(digit) && pivot != first && pivot != second;
    let digit = Digit::new((first & second).only().filter(is_wing)?);
    let holders = if pivot.contains(digit.index()) { &cells[..] } else { &cells[1..] };
    let pattern = || Pattern::Wing { pivot: cells[0], holders: holders.to_vec(), digit };
    Step::eliminating(marks.common_peers(holders, digit), pattern)
}
