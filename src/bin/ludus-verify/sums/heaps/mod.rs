//! Nim, and every game in which a move changes one heap.

mod rule;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use super::value::Value;
use super::{Sum, not_a_line, stuck};
use crate::error::{Result, require, unproved};
use crate::game::{Game, Outcome, Player, too_many_moves};
use crate::keys::Keys;
use crate::reader::{MOST_MOVES, number};
use rule::Rule;

#[derive(Clone)]
pub struct Heaps {
    rule: Rc<Rule>,
    heaps: Vec<u64>,
    mover: Player,
    misere: bool,
}

impl Game for Heaps {
    /// A heap's place, and what is left of it: the smaller heap, which is 0 unless there are two, and the larger.
    type Move = (usize, [u64; 2]);
    const PLAYERS: &[&str] = &["first", "second"];

    fn set_up(keys: &mut Keys) -> Result<Self> {
        let rule = Rc::new(Rule::read(keys.take("rule").as_deref().unwrap_or("nim"))?);
        let heaps = keys.take("heaps").unwrap_or("9 7 5 3".into());
        let heaps = heaps.split_ascii_whitespace().map(number).collect::<Result<Vec<u64>>>()?;
        require((1..=10_000).contains(&heaps.len()), "there are from 1 to 10,000 heaps")?;
        Ok(Heaps { rule, heaps, mover: keys.mover(), misere: keys.switch("misere")? })
    }

    fn mover(&self) -> Player {
        self.mover
    }

    fn outcome(&self) -> Option<Outcome> {
        let can_move = self.heaps.iter().any(|&heap| self.rule.each_move(heap, |_| Break(())).is_break());
        (!can_move).then_some(stuck(self.mover, self.misere))
    }

    fn moves(&self) -> Result<Vec<Self::Move>> {
        let (mut moves, mut sizes) = (Vec::new(), BTreeSet::new());
        // Equal heaps lead to the same positions.
        for (place, &heap) in self.heaps.iter().enumerate().filter(|&(_, &heap)| sizes.insert(heap)) {
            let listing = self.rule.each_move(heap, |left| {
                moves.push((place, left));
                if moves.len() > MOST_MOVES { Break(()) } else { Continue(()) }
            });
            listing.continue_value().ok_or_else(too_many_moves)?;
        }
        Ok(moves)
    }

    fn play(&self, &(place, left): &Self::Move) -> Self {
        let left = &left[usize::from(left[0] == 0)..];
        let heaps = [&self.heaps[..place], left, &self.heaps[place + 1..]].concat();
        Heaps { rule: self.rule.clone(), heaps, mover: 1 - self.mover, ..*self }
    }

    fn name(&self, &(place, left): &Self::Move) -> String {
        match left {
            [0, left] => format!("{}:{left}", place + 1),
            [smaller, larger] => format!("{}:{smaller}+{larger}", place + 1),
        }
    }

    /// A heap may have too many moves to list, so the named one is put to the rule.
    fn play_named(&self, name: &str) -> Result<Option<Self>> {
        let legal = || {
            let (place, left) = name.split_once(':')?;
            let (one, other) = left.split_once('+').unwrap_or(("0", left));
            let (place, one, other) = (place.parse::<usize>().ok()?, one.parse::<u64>().ok()?, other.parse().ok()?);
            let (place, left) = (place.checked_sub(1)?, [one.min(other), one.max(other)]);
            self.rule.allows(*self.heaps.get(place)?, left).then_some((place, left))
        };
        Ok(legal().map(|step| self.play(&step)))
    }

    fn key(&self) -> Vec<u8> {
        let mut heaps = self.parts();
        heaps.sort_unstable();
        heaps.iter().flat_map(|heap| format!("{heap} ").into_bytes()).collect()
    }

    fn heap_bytes(&self) -> usize {
        8 * self.heaps.len() + 16
    }
}

#[derive(Default)]
pub struct Listed {
    /// The nimbers of the heaps from 1 on, as far as there is no gap.
    row: Vec<u64>,
    beyond: BTreeMap<u64, u64>,
    /// P and N of a `period` line.
    period: Option<(u64, u64)>,
}

impl Listed {
    fn nimber(&self, heap: u64) -> Option<u64> {
        let heap = match self.period {
            _ if heap == 0 => return Some(0),
            Some((period, from)) if heap >= from => from + (heap - from) % period,
            _ => heap,
        };
        let in_row = usize::try_from(heap - 1).ok().and_then(|place| self.row.get(place));
        in_row.or_else(|| self.beyond.get(&heap)).copied()
    }
}

impl Sum for Heaps {
    type Part = u64;
    type Listed = Listed;
    const IMPARTIAL: bool = true;

    fn is_misere(&self) -> bool {
        self.misere
    }

    fn parts(&self) -> Vec<u64> {
        self.heaps.iter().copied().filter(|&heap| heap > 0).collect()
    }

    fn read_part(&self, text: &str) -> Result<u64> {
        number(text)
    }

    fn write_part(&self, heap: &u64) -> String {
        heap.to_string()
    }

    fn each_move<B>(&self, &heap: &u64, _: Player, mut visit: impl FnMut(&[u64]) -> ControlFlow<B>) -> ControlFlow<B> {
        self.rule.each_move(heap, |left| visit(&left[usize::from(left[0] == 0)..]))
    }

    fn list(listed: &mut Listed, heap: u64, value: Value) {
        listed.beyond.insert(heap, value.nimber);
        while let Some(nimber) = listed.beyond.remove(&(listed.row.len() as u64 + 1)) {
            listed.row.push(nimber);
        }
    }

    fn value(&self, listed: &Listed, &heap: &u64) -> Result<Option<Value>> {
        Ok(if matches!(*self.rule, Rule::Nim) { Some(heap) } else { listed.nimber(heap) }.map(Value::star))
    }

    fn lemma_line(&self, listed: &mut Listed, line: &str) -> Result<()> {
        let ["period", period, "from", from] = line.split_ascii_whitespace().take(5).collect::<Vec<_>>()[..] else {
            return Err(not_a_line(line));
        };
        let (period, from) = (number::<u64>(period)?, number::<u64>(from)?);
        let most =
            self.rule.most_taken().ok_or_else(|| unproved("a period needs an octal code or a subtraction set"))?;
        if period == 0 || from == 0 {
            return Err(unproved("a period and its start are at least 1"));
        }
        // Only heaps with lines of their own count here, which bounds the work.
        let last = 2 * u128::from(from) + 2 * u128::from(period) + u128::from(most) - 1;
        if last > listed.row.len() as u128 {
            return Err(unproved(format!("the period needs a line for the heap {}", listed.row.len() + 1)));
        }
        let differs = |&heap: &u64| listed.nimber(heap) != listed.nimber(heap + period);
        if let Some(heap) = (from..=last as u64 - period).find(differs) {
            return Err(unproved(format!("the heaps {heap} and {} differ in value", heap + period)));
        }
        listed.period = Some((period, from));
        Ok(())
    }
}
