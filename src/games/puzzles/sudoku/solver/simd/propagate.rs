//! Constraint propagation in every lane at once, a band at a time.
//!
//! A *band* is three boxes in a row or in a column, crossed by three lines. A *triad* is the three cells that a line
//! shares with a box. Reasoning on triads gives singles and locked candidates, and some triples, with no branch.

use super::lanes::Lanes;

pub(super) const ALL_DIGITS: u16 = 0x1ff;

/// The candidates of each cell, a grid in each lane.
pub(super) type Cells<V> = [V; 81];

/// A set of digits for each triad of a band, by line and box.
type Triads<V> = [[V; 3]; 3];

/// Runs its body for 0, 1 and 2. Written out, the indices are constants and the triads can stay in registers.
macro_rules! thrice {
    (|$index:ident| $body:expr) => {
        [
            {
                let $index = 0;
                $body
            },
            {
                let $index = 1;
                $body
            },
            {
                let $index = 2;
                $body
            },
        ]
    };
}

/// What propagation found, as sets of digits that are empty in a lane with nothing to report.
pub(super) struct Findings<V> {
    /// The digits that have no place left in some band.
    pub(super) unplaceable: V,
    /// The digits that the last sweep eliminated, which suggest that another sweep would find more.
    pub(super) eliminated: V,
}

/// Makes a fixed number of sweeps, since the lanes move together. Two sweeps each way cost about what a guess does.
#[inline(always)]
pub(super) fn propagate<V: Lanes>(cells: &mut Cells<V>) -> Findings<V> {
    let mut findings = Findings { unplaceable: V::splat(0), eliminated: V::splat(0) };
    for _ in 0..2 {
        sweep::<V, false>(cells, &mut findings);
        findings.eliminated = V::splat(0);
        sweep::<V, true>(cells, &mut findings);
    }
    findings
}

/// Propagates once in each band of rows, or with `DOWN`, of columns.
#[inline(always)]
fn sweep<V: Lanes, const DOWN: bool>(cells: &mut Cells<V>, findings: &mut Findings<V>) {
    for index in 0..3 {
        Band::<V, DOWN> { cells, index }.propagate(findings);
    }
}

struct Band<'a, V, const DOWN: bool> {
    cells: &'a mut Cells<V>,
    index: usize,
}

impl<V: Lanes, const DOWN: bool> Band<'_, V, DOWN> {
    #[inline(always)]
    fn propagate(&mut self, findings: &mut Findings<V>) {
        let zero = V::splat(0);
        let (mut may, mut must) = ([[zero; 3]; 3], [[zero; 3]; 3]);
        thrice!(|line| thrice!(|at| (may[line][at], must[line][at]) = self.triad_digits(line, at)));
        let may = thrice!(|line| thrice!(|at| unclaimed(&may, &must, line, at)));
        let may = thrice!(|line| thrice!(|at| arranged(&may, line, at)));
        // Every arrangement of a digit crosses the first line, so a digit missing there has none.
        findings.unplaceable = findings.unplaceable | ((may[0][0] | may[0][1] | may[0][2]) ^ V::splat(ALL_DIGITS));
        thrice!(|line| thrice!(|at| self.restrict(line, at, may[line], findings)));
    }

    /// The digits that a triad may hold, and those that it must.
    #[inline(always)]
    fn triad_digits(&mut self, line: usize, at: usize) -> (V, V) {
        let cells = thrice!(|place| *self.cell(line, at, place));
        let singles = thrice!(|place| cells[place].without_lowest_bit().is(0).select(cells[place], V::splat(0)));
        thrice!(|place| *self.cell(line, at, place) = cells[place] & !others(singles, place));
        let may = cells[0] | cells[1] | cells[2];
        // Three cells hold three digits, so with only three to choose from they hold them all.
        (may, may.count().is(3).select(may, singles[0] | singles[1] | singles[2]))
    }

    /// Narrows a triad's cells, given what each triad of its line may hold.
    #[inline(always)]
    fn restrict(&mut self, line: usize, at: usize, may: [V; 3], findings: &mut Findings<V>) {
        let must = may[at] & !others(may, at);
        // Three digits that have nowhere else to go fill the triad.
        let may = must.count().is(3).select(must, may[at]);
        let cells = thrice!(|place| *self.cell(line, at, place));
        thrice!(|place| {
            let hidden_single = must & !others(cells, place);
            let narrowed = cells[place] & hidden_single.is(0).select(may, hidden_single);
            findings.eliminated = findings.eliminated | (narrowed ^ cells[place]);
            *self.cell(line, at, place) = narrowed;
        });
    }

    #[inline(always)]
    fn cell(&mut self, line: usize, at: usize, place: usize) -> &mut V {
        let (line, along) = (3 * self.index + line, 3 * at + place);
        &mut self.cells[if DOWN { 9 * along + line } else { 9 * line + along }]
    }
}

/// What a triad may hold, less what the others of its line and its box must.
#[inline(always)]
fn unclaimed<V: Lanes>(may: &Triads<V>, must: &Triads<V>, line: usize, at: usize) -> V {
    may[line][at] & !others(must[line], at) & !others(thrice!(|other| must[other][at]), line)
}

/// A digit takes one triad in each line and each box of a band, so it stays only where the other two can follow.
#[inline(always)]
fn arranged<V: Lanes>(may: &Triads<V>, line: usize, at: usize) -> V {
    let (second, third) = (may[(line + 1) % 3], may[(line + 2) % 3]);
    let (next, last) = ((at + 1) % 3, (at + 2) % 3);
    may[line][at] & (second[next] & third[last] | second[last] & third[next])
}

/// The union of the two sets besides `sets[index]`.
#[inline(always)]
fn others<V: Lanes>(sets: [V; 3], index: usize) -> V {
    sets[(index + 1) % 3] | sets[(index + 2) % 3]
}

/// The mask of the lanes in which every row, column and box has all nine digits.
#[inline(always)]
pub(super) fn has_every_digit<V: Lanes>(cells: &Cells<V>) -> V {
    let mut everywhere = V::splat(ALL_DIGITS);
    for unit in 0..9 {
        let [mut row, mut column, mut square] = [V::splat(0); 3];
        for place in 0..9 {
            row = row | cells[9 * unit + place];
            column = column | cells[9 * place + unit];
            square = square | cells[unit / 3 * 27 + unit % 3 * 3 + place / 3 * 9 + place % 3];
        }
        everywhere = everywhere & row & column & square;
    }
    everywhere.is(ALL_DIGITS)
}
