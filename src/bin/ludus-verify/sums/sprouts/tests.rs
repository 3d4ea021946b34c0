//! The moves, simplifying and sameness, against play on a drawing that is never simplified.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::ControlFlow::Continue;

use super::land::{BAR, DOT, LETTERS, Land, Symbol, boundaries, is_letter, place, regions, simplify};
use super::moves::each_move;
use super::notation::{read, write};
use super::sameness::{outline, standard};

/// Regions, their boundaries and their corners, with a number for each spot.
type Regions = Vec<Vec<Vec<usize>>>;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Drawing {
    regions: Regions,
    lives: Vec<u8>,
}

impl Drawing {
    fn new(spots: usize) -> Drawing {
        Drawing { regions: vec![(0..spots).map(|spot| vec![spot]).collect()], lives: vec![3; spots] }
    }

    /// Every move, straight from the manual's table.
    fn moves(&self) -> Vec<Drawing> {
        let (mut moves, z) = (Vec::new(), self.lives.len());
        for (r, region) in self.regions.iter().enumerate() {
            let corners: Vec<_> = (0..region.len()).flat_map(|b| (0..region[b].len()).map(move |i| (b, i))).collect();
            for (&(b, i), &(c, j)) in corners.iter().flat_map(|p| corners.iter().map(move |q| (p, q))) {
                let (x, y) = (region[b][i], region[c][j]);
                if (b, i) > (c, j) || x == y && self.lives[x] < 2 {
                    continue;
                }
                let round = |b: usize, i: usize| {
                    [&region[b][i..], &region[b][..i + usize::from(self.lives[region[b][i]] < 3)]].concat()
                };
                let others: Vec<_> =
                    (0..region.len()).filter(|&k| k != b && k != c).map(|k| region[k].clone()).collect();
                let mut add = |new: Regions| {
                    let mut next = self.clone();
                    next.regions.splice(r..=r, new);
                    next.lives[x] -= 1;
                    next.lives[y] -= 1;
                    next.lives.push(1);
                    next.regions.iter_mut().flatten().for_each(|boundary| boundary.retain(|&s| next.lives[s] > 0));
                    moves.push(next);
                };
                if b != c {
                    add(vec![[others, vec![[round(b, i), vec![z], round(c, j), vec![z]].concat()]].concat()]);
                    continue;
                }
                let back = if i == j { round(b, i) } else { [&region[b][j..], &region[b][..=i]].concat() };
                for sides in 0..1 << others.len() {
                    let mut new = vec![vec![[&region[b][i..=j], &[z]].concat()], vec![[&back[..], &[z]].concat()]];
                    others.iter().enumerate().for_each(|(k, other)| new[sides >> k & 1].push(other.clone()));
                    add(new);
                }
            }
        }
        moves
    }

    fn lands(&self) -> Vec<Land> {
        let symbol = |&spot: &usize| match self.lives[spot] {
            1 => LETTERS + spot as Symbol,
            lives => 3 - Symbol::from(lives),
        };
        let region = |region: &Vec<Vec<usize>>| -> Land {
            region.iter().flat_map(|boundary| boundary.iter().map(symbol).chain([DOT])).chain([BAR]).collect()
        };
        sorted(simplify(&self.regions.iter().flat_map(region).collect::<Land>()))
    }
}

fn sorted(lands: Vec<Land>) -> Vec<Land> {
    let mut lands: Vec<Land> = lands.iter().map(|land| standard(land).unwrap()).collect();
    lands.sort();
    lands
}

fn parse(written: &str) -> Vec<Land> {
    sorted(simplify(&read(written).unwrap()))
}

fn children(lands: &[Land]) -> BTreeSet<Vec<Land>> {
    let mut children = BTreeSet::new();
    for (i, land) in lands.iter().enumerate() {
        let _ = each_move::<()>(land, &mut |text| {
            children.insert(sorted([&lands[..i], &simplify(text), &lands[i + 1..]].concat()));
            Continue(())
        });
    }
    children
}

/// The nimber, and whether the mover wins in misère play.
fn solve<P: Clone + Eq + std::hash::Hash>(
    position: &P,
    moves: &dyn Fn(&P) -> Vec<P>,
    seen: &mut HashMap<P, (usize, bool)>,
) -> (usize, bool) {
    if !seen.contains_key(position) {
        let after: Vec<_> = moves(position).iter().map(|next| solve(next, moves, seen)).collect();
        let nimber = (0..).find(|&nimber| after.iter().all(|next| next.0 != nimber)).unwrap();
        seen.insert(position.clone(), (nimber, after.is_empty() || after.iter().any(|next| !next.1)));
    }
    seen[position]
}

/// The positions of random games.
fn random_drawings(seed: u64, games: usize, spots: std::ops::Range<usize>) -> Vec<Drawing> {
    let (mut random, mut drawings) = (fastrand::Rng::with_seed(seed), Vec::new());
    for _ in 0..games {
        let start = Drawing::new(random.usize(spots.clone()));
        drawings.extend(std::iter::successors(Some(start), |drawing| random.choice(drawing.moves())));
    }
    drawings
}

#[test]
fn simplifying_keeps_the_nimber_and_the_misere_winner() {
    let (mut plain, mut simplified, mut compared) = (HashMap::new(), HashMap::new(), 0);
    for drawing in random_drawings(1, 40, 2..5).iter().filter(|drawing| drawing.lives.iter().sum::<u8>() <= 7) {
        let moves = |lands: &Vec<Land>| children(lands).into_iter().collect();
        assert_eq!(solve(drawing, &Drawing::moves, &mut plain), solve(&drawing.lands(), &moves, &mut simplified));
        compared += 1;
    }
    assert!(compared > 150, "{compared}");
}

#[test]
fn simplifying_keeps_the_set_of_moves() {
    for drawing in random_drawings(2, 60, 2..9) {
        let plain: BTreeSet<_> = drawing.moves().iter().map(Drawing::lands).map(sorted).collect();
        assert_eq!(plain, children(&drawing.lands()).into_iter().map(sorted).collect(), "{}", write(&drawing.lands()));
    }
}

#[test]
fn the_openings_have_their_known_results() {
    let moves = |lands: &Vec<Land>| children(lands).into_iter().collect();
    let results = (1..=4).map(|spots| solve(&parse(&format!("0*{spots}")), &moves, &mut HashMap::new()));
    assert_eq!(results.collect::<Vec<_>>(), [(0, true), (0, false), (1, false), (1, false)]);
}

/// Applies the changes that keep a land the same.
fn rewrite(land: &[Symbol], random: &mut fastrand::Rng) -> Land {
    let mut new_regions: Vec<Land> = Vec::new();
    for region in regions(land) {
        let (mut new, reverse) = (boundaries(region).map(<[_]>::to_vec).collect::<Vec<_>>(), random.bool());
        for boundary in &mut new {
            let turn = random.usize(..boundary.len());
            boundary.rotate_left(turn);
            if reverse {
                boundary.reverse();
            }
            boundary.push(DOT);
        }
        random.shuffle(&mut new);
        new_regions.push([new.concat(), vec![BAR]].concat());
    }
    random.shuffle(&mut new_regions);
    let mut names: Vec<Symbol> = land.iter().copied().filter(|&symbol| is_letter(symbol)).collect();
    random.shuffle(&mut names);
    let rename = |symbol| if is_letter(symbol) { LETTERS + place(&mut names, symbol) as Symbol } else { symbol };
    new_regions.concat().into_iter().map(rename).collect()
}

#[track_caller]
fn assert_recognised(land: &Land, times: usize, random: &mut fastrand::Rng) {
    for _ in 0..times {
        let other = rewrite(land, random);
        assert_eq!((standard(&other).as_ref(), outline(&other)), (Some(land), outline(land)));
    }
    assert_eq!(parse(&write(std::slice::from_ref(land))), std::slice::from_ref(land));
}

#[test]
fn every_rewriting_of_a_land_is_recognised() {
    let lands: BTreeSet<Land> = random_drawings(3, 300, 5..10).iter().flat_map(Drawing::lands).collect();
    assert!(lands.len() > 1000, "{}", lands.len());
    let mut random = fastrand::Rng::with_seed(3);
    lands.iter().for_each(|land| assert_recognised(land, 5, &mut random));
}

/// In these all capitals look alike from near by, so only the search through ties can tell them apart.
#[test]
fn lands_with_no_landmarks_are_recognised() {
    let (mut random, mut lands) = (fastrand::Rng::with_seed(4), HashSet::new());
    for _ in 0..300 {
        let size = random.usize(3..6);
        let mut corners: Vec<Symbol> = (0..4 * size as Symbol).map(|i| LETTERS + i / 2).collect();
        random.shuffle(&mut corners);
        let text: Land = corners.chunks(4).flat_map(|four| [four, &[DOT, BAR]].concat()).collect();
        // Crossing small letters cannot be read back.
        if read(&write(std::slice::from_ref(&text))).is_ok() {
            lands.extend(sorted(simplify(&text)));
        }
    }
    assert!(lands.len() > 50, "{}", lands.len());
    lands.iter().for_each(|land| assert_recognised(land, 10, &mut random));
}

#[test]
fn only_a_whole_region_may_be_reversed() {
    assert_eq!(parse("12A.12B|0.A|1B"), parse("21A.21B|0.A|1B"));
    assert_ne!(parse("12A.12B|0.A|1B"), parse("12A.21B|0.A|1B"));
}

#[test]
fn many_like_branches_take_little_work() {
    let mut random = fastrand::Rng::with_seed(5);
    for (hub, pendant) in [(["X", "X"], "0.X"), (["XZ", "XZ"], "0.XZ"), (["12X", "21X"], "2X")] {
        let letters =
            |text: &str, i: usize| text.replace('X', &format!("n({})", i + 1)).replace('Z', &format!("n({})", i + 50));
        let hub: Vec<String> = (0..22).map(|i| letters(hub[i % 2], i)).collect();
        let pendants: Vec<String> = (0..22).map(|i| letters(pendant, i)).collect();
        let land = parse(&format!("0*20.{}|{}", hub.join("."), pendants.join("|"))).remove(0);
        assert_recognised(&land, 2, &mut random);
        let mut count = 0;
        let _ = each_move::<()>(&land, &mut |_| {
            count += 1;
            Continue(())
        });
        assert!(count < 30_000, "{count}");
    }
}

#[test]
fn every_form_of_the_notation_is_read() {
    assert_eq!(parse("0*2.1m(13)n(26)m(13)|0.n(26)"), parse("0.A|0.0.1aAa"));
    assert_eq!(parse("1aa|A|A.2"), parse("22+222"));
    assert!(parse("!").is_empty());
}

#[test]
fn what_no_drawing_gives_is_refused() {
    let long = "2".repeat(100_000);
    for written in [
        "",
        "a.a",
        "1a",
        "abab",
        "1a1a1a1a",
        "AA",
        "A.A",
        "A|A|A",
        "A+A",
        "0A|A",
        "00",
        "0..0",
        "0*0",
        "0*101",
        "1*2",
        "m",
        "n(0)|n(0)",
        "Z|Z",
        "0*100.2",
        "é",
        &long,
    ] {
        assert!(read(written).is_err(), "{written}");
    }
}
