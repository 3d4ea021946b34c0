//! The random facts that the four rules accept are true.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::*;
use crate::tests::{position, wander, wins};

/// Whether one group of the held cells joins all the ends. It does not use the checker's table of what touches.
fn joins<const IS_Y: bool>(root: &Chains<IS_Y>, player: Player, held: Points, ends: Points) -> bool {
    let (grid, names) = (&root.grid, Chains::<IS_Y>::sides(player));
    let on_side =
        |side: usize, cell: usize| side >= FIRST_SIDE && root.lies_on(grid.at(cell), names[side - FIRST_SIDE]);
    let touch = |a: usize, b: usize| match (a < FIRST_SIDE, b < FIRST_SIDE) {
        (true, true) => WAYS.iter().any(|&way| go(grid.at(a), way, 1) == grid.at(b)),
        (true, false) => on_side(b, a),
        (false, is_cell) => is_cell && !IS_Y && on_side(a, b),
    };
    let points: Vec<usize> = held.members().chain(FIRST_SIDE..FIRST_SIDE + names.len()).collect();
    held.members().any(|start| {
        let mut group = vec![start];
        while let Some(&next) = points.iter().find(|&&p| !group.contains(&p) && group.iter().any(|&g| touch(g, p))) {
            group.push(next);
        }
        ends.is_within(Points::of(group))
    })
}

/// Whether the player reaches the goal on the free cells, moving second.
fn holds(goal: &impl Fn(Points) -> bool, held: Points, free: Points) -> bool {
    let replies = |free: Points| free.members().any(|c| holds(goal, held | Points::of([c]), free - Points::of([c])));
    goal(held) || goal(held | free) && free.members().all(|cell| replies(free - Points::of([cell])))
}

/// A line that has a fair chance of being accepted.
fn random_line(lemma: &Connections, random: &mut Rng) -> Option<String> {
    let name = |p: usize| if p < FIRST_SIDE { lemma.name(p) } else { lemma.side_names[p - FIRST_SIDE].to_string() };
    let names = |points: Points| points.members().map(name).collect::<Vec<_>>().join(" ");
    let some =
        |points: Points, count: usize, random: &mut Rng| Points::of(random.choose_multiple(points.members(), count));
    let board = Points::of(lemma.grid.cells().map(|cell| lemma.grid.place(cell)));
    let cells = some(board, random.usize(..3), random);
    if lemma.facts.len() < 20 || random.u8(..8) == 0 {
        let ends = some(board | lemma.sides, 2, random);
        return Some(format!("join {} : {}", names(ends), names(cells)));
    }
    if random.u8(..10) == 0 {
        return Some(format!("join {} : {}", names(lemma.sides), names(some(board, 4, random))));
    }
    let [a, b] = [0; 2].map(|_| random.usize(..lemma.facts.len()));
    let fact = lemma.facts[a];
    let inner = (fact.stones - fact.ends) | some(board, 1, random);
    Some(match random.u8(..6) {
        0 => {
            // Two facts that meet at an end, and whose carriers may well overlap.
            let meets = |other: &Fact| !other.carrier.is_empty() && !(other.ends & fact.ends).is_empty();
            let b = (b..lemma.facts.len()).find(|&n| n != a && meets(&lemma.facts[n]))?;
            let other = lemma.facts[b].ends;
            format!("join {} : {} {}", names((fact.ends - other) | (other - fact.ends)), a + 1, b + 1)
        }
        1 => {
            let ends = some(fact.ends | lemma.facts[b].ends | cells | lemma.sides, random.usize(2..4), random);
            format!("join {} : {} {} {}", names(ends), names(cells), a + 1, b + 1)
        }
        2 | 3 => {
            let ends = some(fact.ends, random.usize(2..4), random);
            let alike = (0..lemma.facts.len()).filter(|&n| n == b || ends.is_within(lemma.facts[n].ends));
            let count = random.usize(1..4);
            let mut line = format!("split {} :", names(ends));
            for n in random.choose_multiple(alike, count) {
                line += &format!(" {} {}", name(some(lemma.facts[n].stones - ends, 1, random).first()?), n + 1);
            }
            line
        }
        4 => format!("pair {} : {} {}", names(some(inner | fact.carrier, 2, random)), a + 1, names(cells)),
        _ => format!("dead {} : {} {}", names(some(inner | fact.carrier, 1, random)), a + 1, names(cells)),
    })
}

fn accepted_facts_are_true<const IS_Y: bool>(keys: &str, player: Player) {
    let root: Chains<IS_Y> = position(keys);
    let (mut lemma, mut random) = (Connections::new(&root, player), Rng::with_seed(3));
    let (mut seen, mut rules) = (HashSet::new(), HashMap::new());
    for _ in 0..40_000 {
        let Some(line) = random_line(&lemma, &mut random) else { continue };
        if Lemma::<Chains<IS_Y>>::fact(&mut lemma, &line, 1, &mut Memory::new(u64::MAX)).is_err() {
            continue;
        }
        let Fact { ends, stones, carrier } = lemma.facts.pop().unwrap();
        let is_small = carrier.members().count() <= 6 && (stones - ends).members().count() <= 4;
        if std::mem::take(&mut lemma.doubts).is_empty() && is_small && seen.insert((ends, stones, carrier)) {
            assert!((ends - lemma.sides).is_within(stones) && (stones & carrier).is_empty(), "{line}");
            assert!(holds(&|held| joins(&root, player, held, ends), stones, carrier), "{keys}: {line}");
            *rules.entry(line[..4].to_string()).or_insert(0) += 1;
            // Facts with many stones are easy to make, and would crowd out the others.
            if (stones - ends).members().count() <= 1 + usize::from(!carrier.is_empty()) || ends == lemma.sides {
                lemma.facts.push(Fact { ends, stones, carrier });
            }
        }
    }
    assert!(rules.len() == 4 && rules.values().all(|&count| count >= 30), "{keys}: {rules:?}");

    let (mut accepted, mut known) = (0, HashMap::new());
    let whole: Vec<usize> = (0..lemma.facts.len()).filter(|&n| lemma.sides.is_within(lemma.facts[n].ends)).collect();
    for _ in 0..6000 {
        let now = wander(&root, random.usize(4..10), &mut random);
        if whole.iter().rev().take(100).any(|n| lemma.check(&now, &["fact", &(n + 1).to_string()]).is_ok()) {
            assert!(wins(&now, player, &mut known), "{:?}", now.grid);
            accepted += 1;
        }
    }
    assert!(accepted >= 20, "{keys}: {accepted}");
}

#[test]
fn accepted_facts_of_hex_are_true() {
    accepted_facts_are_true::<false>("size: 4x3", 0);
    accepted_facts_are_true::<false>("size: 3", 1);
}

#[test]
fn accepted_facts_of_y_are_true() {
    accepted_facts_are_true::<true>("size: 4", 0);
}
