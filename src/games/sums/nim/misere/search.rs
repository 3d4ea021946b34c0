//! Misère play by search. Values do not add there, so a position is searched whole.

use std::cmp::Reverse;

use crate::games::sums::nim::rules::Move;
use crate::games::sums::nim::takes::{Left, Rule};
use crate::games::sums::nim::values::HeapValues;
use crate::rules::fingerprint;
use crate::search::sums::Cache;
use crate::search::{Budget, Saved, Stop};
use crate::value::Goal;
use crate::value::nimber::Nimber;

/// More counters than this are beyond any search.
const MOST_COUNTERS: u128 = 1 << 20;

/// Finds how many moves a position lasts. The mover wins just when that number is even, since the opponent then
/// moves last. Under [`Goal::Winner`] only its parity is right.
pub struct MisereSearch<'a> {
    rule: &'a Rule,
    values: &'a HeapValues,
    goal: Goal,
    /// By the fingerprint of the live heaps, largest first.
    lengths: Saved<Cache<u128, u32>>,
}

/// A position on the line being searched. The search keeps its own stack, since a game can last a million moves.
struct Frame<'a> {
    heaps: Box<[u32]>,
    moves: Box<dyn Iterator<Item = (usize, Left)> + 'a>,
    /// The move being tried.
    last: Option<(usize, Left)>,
    best: Option<(u32, (usize, Left))>,
}

/// The rough size of a frame, without the lists of its heaps.
const FRAME_BYTES: usize = 1024;

impl Frame<'_> {
    /// The winner hurries and the loser delays.
    fn consider(&mut self, length_after_move: u32) {
        let merit = |&(length, _): &(u32, _)| if length % 2 == 0 { (1, !length) } else { (0, length) };
        let last = self.last.map(|last| (length_after_move + 1, last));
        self.best = last.into_iter().chain(self.best).max_by_key(merit);
    }

    fn length(&self) -> u32 {
        self.best.map_or(0, |(length, _)| length)
    }

    fn bytes(&self) -> usize {
        FRAME_BYTES + 9 * size_of_val(&*self.heaps)
    }
}

impl<'a> MisereSearch<'a> {
    pub fn new(rule: &'a Rule, values: &'a HeapValues, goal: Goal, budget: &Budget) -> Self {
        let name = if goal == Goal::Exact { "lengths" } else { "winners" };
        let lengths = Saved::new(name, Cache::new(&budget.with_memory(budget.memory() / 2)), budget);
        Self { rule, values, goal, lengths }
    }

    /// The length of the game, and a move that achieves it.
    pub fn length(&self, sizes: &[u64], budget: &Budget) -> Result<(u32, Option<Move>), Stop> {
        budget.check()?;
        let mut live: Vec<usize> = (0..sizes.len()).filter(|&heap| self.rule.has_move(sizes[heap])).collect();
        if live.iter().map(|&heap| u128::from(sizes[heap])).sum::<u128>() > MOST_COUNTERS {
            return Err(Stop::Memory);
        }
        live.sort_by_key(|&heap| Reverse(sizes[heap]));
        let heaps: Vec<u32> = live.iter().map(|&heap| sizes[heap] as u32).collect();
        let search = |thread, budget: &Budget| {
            self.search(&heaps, thread % 2 == 1, budget).map(|root| (root.length(), root.best))
        };
        let root = budget.saving(|| vec![&self.lengths], || budget.race(search));
        budget.save_at_end(|| vec![&self.lengths]);
        root.map(|(length, best)| (length, best.map(|(_, (heap, left))| Move { heap: live[heap], left })))
    }

    /// Threads that go through the heaps in opposite orders fill the cache for one another.
    fn search(&self, heaps: &[u32], smallest_first: bool, budget: &Budget) -> Result<Frame<'a>, Stop> {
        let mut meter = budget.meter();
        let mut frame = self.frame(heaps, smallest_first);
        let (mut line, mut line_bytes, mut option) = (Vec::new(), 0, Vec::new());
        loop {
            meter.charge(2 + frame.heaps.len() as u64 / 16)?;
            let settled = self.goal == Goal::Winner && frame.best.is_some() && frame.length().is_multiple_of(2);
            frame.last = if settled { None } else { frame.moves.next() };
            let Some((heap, left)) = frame.last else {
                let weight = frame.heaps.iter().sum::<u32>().min(255) as u8;
                self.lengths.insert(fingerprint(&&*frame.heaps), weight, frame.length());
                let Some(parent) = line.pop() else { return Ok(frame) };
                let finished = std::mem::replace(&mut frame, parent);
                frame.consider(finished.length());
                line_bytes -= frame.bytes();
                continue;
            };
            self.play(&frame.heaps, heap, left, &mut option);
            if let Some(length) = self.lengths.get(&fingerprint(&&*option)) {
                frame.consider(length);
                continue;
            }
            meter.node()?;
            // Finding the first move to try may pass over all the others.
            meter.charge(option.first().map_or(0, |&largest| u64::from(largest) / 64))?;
            line_bytes += frame.bytes();
            if line_bytes > budget.memory() / 2 / budget.threads() {
                return Err(Stop::Memory);
            }
            line.push(std::mem::replace(&mut frame, self.frame(&option, smallest_first)));
        }
    }

    /// Far from the end, misère play mostly follows normal play, so the moves that win there are tried first.
    fn frame(&self, heaps: &[u32], smallest_first: bool) -> Frame<'a> {
        let (rule, values) = (self.rule, self.values);
        let value = move |size: u64| values.get(size).unwrap_or_default();
        let sum = heaps.iter().fold(Nimber::ZERO, |sum, &size| sum ^ value(size.into()));
        let mut distinct: Vec<(usize, u64)> = heaps.iter().map(|&size| size.into()).enumerate().collect();
        distinct.dedup_by_key(|&mut (_, size)| size);
        if smallest_first {
            distinct.reverse();
        }
        let moves = [true, false].into_iter().flat_map(move |wins_normally| {
            distinct.clone().into_iter().flat_map(move |(heap, size)| {
                let balances = move |left: &Left| value(left.smaller) ^ value(left.larger) == sum ^ value(size);
                rule.options(size).filter(move |left| balances(left) == wins_normally).map(move |left| (heap, left))
            })
        });
        Frame { heaps: heaps.into(), moves: Box::new(moves), last: None, best: None }
    }

    fn play(&self, heaps: &[u32], heap: usize, left: Left, option: &mut Vec<u32>) {
        option.clear();
        option.extend_from_slice(heaps);
        option.remove(heap);
        for part in [left.smaller, left.larger].into_iter().filter(|&part| part > 0 && self.rule.has_move(part)) {
            option.insert(option.partition_point(|&size| u64::from(size) > part), part as u32);
        }
    }
}
