//! Tests of the move generator, the simplifications and the searches against every line of the drawing itself.

use std::collections::BTreeSet;

use super::super::drawing::{Drawing, Line};
use super::super::land::{Land, LandView, Mover, Purpose};
use super::super::regions;
use super::super::rules::{Sprouts, State};
use super::super::search::{Couples, Heap, Misere};
use super::{drawn, random_game, written};
use crate::search::Budget;
use crate::value::Player;

/// The nimber, and whether the mover wins in misère play.
type Values = (Heap, bool);

fn by_definition(drawing: &Drawing, values_of: impl Fn(&Drawing) -> Values) -> Values {
    let options: Vec<Values> = drawing.all_lines().map(|line| values_of(&drawing.after(&line))).collect();
    let nimber = (0..).find(|&heap| options.iter().all(|&(nimber, _)| nimber != heap)).unwrap();
    (nimber, options.is_empty() || options.iter().any(|&(_, wins)| !wins))
}

fn plain_values(drawing: &Drawing) -> Values {
    by_definition(drawing, plain_values)
}

/// One string for all the ways in which a search may write a position.
fn name<'a>(lands: impl IntoIterator<Item = LandView<'a>>) -> String {
    written(&drawn(&regions::write(lands)))
}

/// The different positions that `lines` leave.
fn options(drawing: &Drawing, lines: impl Iterator<Item = Line>) -> BTreeSet<String> {
    lines.map(|line| name(drawing.after(&line).lands(Purpose::Search).iter().map(Land::view))).collect()
}

fn random_positions() -> impl Iterator<Item = Drawing> {
    let with_repeats = [
        "0.AB.CD.EF.GH|AB|CD|EF|GH",
        "A.B.C.D|0.A|0.B|0.C|1D",
        "12A.12B.21C.21D|2A|2B|2C|2D",
        "AB.CD.EF.GH|1A2B|1C2D|2E1F|12GH",
        "A.B.C.D|1.A.B|1.C.D",
    ];
    (0..50).flat_map(|seed| random_game(2 + seed as u16 % 6, seed)).chain(with_repeats.map(drawn))
}

#[test]
fn a_game_that_cannot_end_in_one_does_not() {
    let (game, mut far_from_the_end) = (Sprouts { spots: None, misere: false }, 0);
    for state in random_positions().map(|drawing| State { drawing, turn: Player::FIRST }) {
        if !game.may_end_in_one(&state) {
            assert!(state.drawing.all_lines().all(|line| state.drawing.after(&line).has_move()));
            far_from_the_end += 1;
        }
    }
    assert!(far_from_the_end > 50);
}

#[test]
fn the_lines_left_out_add_no_position() {
    for drawing in random_positions() {
        assert_eq!(options(&drawing, drawing.lines()), options(&drawing, drawing.all_lines()), "{}", written(&drawing));
    }
}

#[test]
fn equal_loops_are_shared_out_by_their_number() {
    let loops: Vec<String> = (1..=30).map(|index| format!("n({})n({})", 2 * index - 1, 2 * index)).collect();
    let drawing = drawn(&format!("{}|{}", loops.join("."), loops.join("|")));
    assert!(drawing.lines().nth(200).is_none());
    let mut left = 200u32;
    let count_down = |_: &_| left.checked_sub(1).map(|fewer| left = fewer).ok_or("too many moves");
    assert_eq!(Mover::new().each_move(drawing.lands(Purpose::Search)[0].view(), count_down), Ok(()));
}

#[test]
fn a_land_has_the_moves_of_its_drawing() {
    let mut mover = Mover::new();
    for land in random_positions().flat_map(|drawing| drawing.lands(Purpose::Search)) {
        let (text, mut found) = (regions::write([land.view()]), BTreeSet::new());
        let listed = mover.each_move::<()>(land.view(), |left| {
            found.insert(name(left.iter()));
            Ok(())
        });
        let drawing = drawn(&text);
        assert_eq!(listed.map(|()| found), Ok(options(&drawing, drawing.all_lines())), "{text}");
    }
}

/// The first position of each of some random games that has at most so many lives.
fn endings(games: u64, most_lives: usize) -> impl Iterator<Item = Drawing> {
    let lives =
        |drawing: &Drawing| drawing.lands(Purpose::Notation).iter().map(|land| land.view().lives()).sum::<usize>();
    let game = |seed| random_game(3 + seed as u16 % 5, seed);
    (0..games).filter_map(move |seed| game(seed).find(|drawing| lives(drawing) <= most_lives))
}

/// Gives a drawing's [`Values`]. Each search keeps its own `memory`, with room for `work`.
fn searcher(threads: usize, memory: [usize; 2], work: u64) -> impl Fn(&Drawing) -> Values {
    let budget = Budget::for_tests().with_threads(threads);
    let [for_couples, for_misere] = memory.map(|bytes| budget.with_memory(bytes));
    let (mut couples, mut misere) = (Couples::new(&for_couples), Misere::new(&for_misere));
    if work > 0 {
        couples.proofs.grow(work, &budget);
        misere.proofs.grow(work, &budget);
    }
    move |drawing| {
        let lands = drawing.lands(Purpose::Search);
        let nimber = lands.iter().fold(0, |sum, land| sum ^ couples.nimber(land.view(), &budget).unwrap());
        (nimber, misere.wins(&lands, &budget).unwrap())
    }
}

#[test]
fn values_are_those_of_the_whole_tree() {
    let search = searcher(1, [16 << 20; 2], 1 << 22);
    for drawing in endings(100, 6) {
        assert_eq!(search(&drawing), plain_values(&drawing), "{}", written(&drawing));
    }
}

/// A simplification that changed a value would, somewhere, break the link between a drawing and its lines.
#[test]
fn values_follow_from_those_after_each_line() {
    let search = searcher(1, [16 << 20; 2], 1 << 22);
    for drawing in [8, 10, 12, 14].into_iter().flat_map(|lives| endings(15, lives)) {
        assert_eq!(search(&drawing), by_definition(&drawing, &search), "{}", written(&drawing));
    }
}

#[test]
fn openings_agree_with_the_published_results() {
    for threads in [1, 3] {
        let search = searcher(threads, [Budget::for_tests().memory(); 2], 1 << 21);
        for spots in 1..=9 {
            let published = (Heap::from(spots % 6 >= 3), [1, 5, 6].contains(&spots));
            assert_eq!(search(&Drawing::with_bare_spots(spots)), published, "{spots} spots");
        }
    }
}

#[test]
fn full_tables_only_cost_time() {
    for (position, value, misere) in [("0*2.1a2a", 4, true), ("0*2.A|22A+0*2", 0, false), ("0*4", 1, false)] {
        assert_eq!(searcher(1, [0, 1 << 18], 0)(&drawn(position)), (value, misere), "{position}");
    }
}
