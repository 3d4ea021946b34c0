//! Certificates of heap games in normal play: the value of every heap up to the largest, or up to a period.

use super::rules::Heaps;
use super::takes::Rule;
use super::values::{HeapValues, Position};
use crate::search::certificate::{Certificate, Claim};
use crate::search::{Budget, Stop};
use crate::value::{Goal, Outcome};

/// The checker tries every move of every heap listed, so their number is bounded.
const MOST_HEAPS: u64 = 1 << 22;
const MOST_MOVES: u128 = 1 << 32;
const MOST_MOVES_OF_A_HEAP: u128 = 100_000;

pub fn write(rule: &Rule, heaps: &Heaps, goal: Goal, budget: &Budget, out: &mut Certificate) -> Result<(), Stop> {
    let is_listable = |heap: u64| {
        let moves = rule.count_options(heap);
        heap <= MOST_HEAPS && moves <= MOST_MOVES_OF_A_HEAP && moves * u128::from(heap) <= MOST_MOVES
    };
    // A period that these heaps do not show is too long to list.
    let too_many = (0..).map(|power| 1 << power).find(|&heap| !is_listable(heap)).unwrap_or(MOST_HEAPS);
    let (values, finished) = HeapValues::up_to(heaps.largest().min(too_many), rule, budget);
    finished?;
    let total = Position::new(&values, &heaps.sizes).ok_or(Stop::Memory)?.totals;
    let (last, period) = heaps_to_list(rule, &values, heaps.largest());
    if !is_listable(last) {
        return Err(Stop::Memory);
    }
    let winner = if total.is_lost(false) { heaps.mover.opponent() } else { heaps.mover };
    out.begin(if goal == Goal::Exact { Claim::Value(total.sum.into()) } else { Claim::Winner(Outcome::Win(winner)) })?;
    out.line("values")?;
    (1..=last).try_for_each(|heap| out.line(format_args!("{heap} = {}", values.of(heap))))?;
    period.into_iter().try_for_each(|line| out.line(line))?;
    out.line("end")
}

/// The last heap that needs a line, and the line that stands for the rest.
fn heaps_to_list(rule: &Rule, values: &HeapValues, largest: u64) -> (u64, Option<String>) {
    let Rule::Limited(takes) = rule else { return (0, None) };
    let by_period = values.period_within(largest).map(|period| {
        let start = period.start.max(1);
        let last = takes.largest().saturating_add(2 * (start + period.length) - 1);
        (last, Some(format!("period {} from {start}", period.length)))
    });
    by_period.filter(|&(last, _)| last < largest).unwrap_or((largest, None))
}
