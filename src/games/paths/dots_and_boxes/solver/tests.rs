use std::collections::HashSet;

use super::super::rules::{DotsAndBoxes, State};
use super::Solver;
use super::coins::{Coins, Cut, MOST_CUTS, WIDE};
use crate::platform::Rng;
use crate::rules::{Notation, Rules};
use crate::search::{AlphaBeta, Budget, EngineChoice, Focus, Prover, Question};
use crate::value::Bounds;

/// Random lines, safe ones while there are any but for one in `careless`, until only `left` are missing.
fn random_position(game: &DotsAndBoxes, left: usize, careless: u32, random: &mut Rng) -> State {
    let mut state = game.opening();
    while (game.lines - state.drawn).len() > left {
        let census = game.census(state.drawn);
        let choices = [game.sides(census.three) - state.drawn, game.safe_lines(state.drawn, &census)];
        let sensible = choices.into_iter().find(|lines| !lines.is_empty()).filter(|_| random.u32(..careless) > 0);
        let lines: Vec<usize> = sensible.unwrap_or(game.lines - state.drawn).iter().collect();
        game.apply(&mut state, lines[random.usize(..lines.len())]);
    }
    state
}

/// The mover's final margin.
fn margin(prover: &mut dyn Prover<DotsAndBoxes>, state: &State, budget: &Budget) -> i32 {
    prover.grow(200_000, budget);
    let mut known = Bounds { low: -99, high: 99 };
    while known.exact().is_none() {
        let question = Question::new(state.status.player(), (known.low + known.high + 1).div_euclid(2));
        known = known.and(prover.ask(state, question, budget).unwrap().bounds);
    }
    known.low
}

fn line_named(game: &DotsAndBoxes, name: &str) -> usize {
    game.lines.iter().find(|&line| game.name(line) == name).unwrap()
}

/// One table serves all of a board's positions, so two graphs with one key would show.
#[test]
fn margins_agree_with_the_engines_that_see_lines() {
    let (mut random, budget) = (Rng::with_seed(8), Budget::for_tests());
    for size in [(3, 3), (4, 4), (5, 5), (7, 7), (15, 1), (9, 2)] {
        let game = DotsAndBoxes::new(size);
        let mut solver = Solver::new(&game, &budget);
        let (mut plain, mut knowing) = (AlphaBeta::plain(&game, &budget), AlphaBeta::new(&game, &budget));
        for round in 0..40 {
            let (left, peer) = if round % 2 == 0 { (11, &mut plain) } else { (19, &mut knowing) };
            let state = random_position(&game, left, 3 + round, &mut random);
            let found = margin(&mut solver, &state, &budget.with_threads(1 + round as usize / 2 % 2));
            assert_eq!(found, margin(peer, &state, &budget), "{size:?}: {:?}", game.setup(&state));
        }
    }
}

#[test]
fn a_wide_graph_has_the_cuts_of_its_lines() {
    let (game, mut random) = (DotsAndBoxes::new((7, 7)), Rng::with_seed(4));
    for left in 70..100 {
        let state = random_position(&game, left, u32::MAX, &mut random);
        let (coins, safe) = (game.coins(state.drawn), game.safe_lines(state.drawn, &game.census(state.drawn)));
        assert!(coins.narrowed().is_none());
        let mut cuts = [Cut::Short; MOST_CUTS];
        let count = coins.cuts(&mut cuts);
        let after = |&cut: &Cut| {
            let mut rest = coins;
            (rest.cut(cut).coins == 0).then(|| rest.key())
        };
        let by_lines: HashSet<u128> = safe.iter().map(|line| game.coins(state.drawn.with(line)).key()).collect();
        assert_eq!(cuts[..count].iter().filter_map(after).collect::<HashSet<_>>(), by_lines);
    }
}

#[test]
fn a_graph_has_one_key_wherever_it_lies() {
    let key = |size, names: &str| {
        let game = DotsAndBoxes::new(size);
        game.coins(names.split(' ').map(|name| line_named(&game, name)).collect()).key()
    };
    // On a larger board, junctions far from both lines have one colour, and so may be numbered differently.
    assert_eq!(key((3, 3), "a1-b1 b2-b3"), key((3, 3), "c4-d4 b3-c3"));
    assert_eq!(key((4, 3), "b1-c1"), key((3, 4), "d3-d4"));
    assert_ne!(key((3, 3), "a1-b1 b2-b3"), key((3, 3), "a1-b1 b3-c3"));
    // No symmetry of the board: all of a box's strings to the ground are alike.
    assert_eq!(key((5, 1), "a1-b1 c1-d1"), key((5, 1), "a1-a2 c2-d2"));
}

#[cfg(target_arch = "x86_64")]
#[test]
fn vectors_give_the_portable_key() {
    let (game, mut random, mut compared) = (DotsAndBoxes::new((5, 5)), Rng::with_seed(3), 0);
    for left in (0..600).map(|round| 15 + round % 30) {
        let state = random_position(&game, left, 50, &mut random);
        let wide: Option<Coins<WIDE>> = game.census(state.drawn).three.is_empty().then(|| game.coins(state.drawn));
        if let Some((wide, narrow)) = wide.and_then(|wide| Some((wide, wide.narrowed()?))) {
            assert_eq!(wide.key_of_junctions(), narrow.key_of_junctions());
            assert!(super::avx2::key_of_junctions(&narrow).is_none_or(|key| key == wide.key_of_junctions()));
            compared += 1;
        }
    }
    assert!(compared > 100);
}

/// Five rows of five boxes, each a chain, of which the lowest is opened and taken but for two boxes.
#[test]
fn two_boxes_are_declined_to_keep_control() {
    let (game, budget) = (DotsAndBoxes::new((5, 5)), Budget::for_tests());
    let rows = game.lines.iter().take(30).fold(game.opening(), |state, line| game.after(&state, line));
    let line = |name: &str| line_named(&game, name);
    let state = ["a1-a2", "b1-b2", "c1-c2", "d1-d2"].iter().fold(rows, |state, name| game.after(&state, line(name)));

    // Two of each chain but the last go to the opponent: 17 boxes to 8.
    let mut solver = Solver::new(&game, &budget);
    assert_eq!(margin(&mut solver, &state, &budget), 9);
    assert_eq!(solver.line_securing(&state, 9), Some(line("f1-f2")));
    assert_eq!(game.likely_margin(&state), 9);
}

/// Where the safe lines run out, a search far too short for a proof still keeps the win.
#[test]
fn the_estimate_keeps_a_won_game_on_the_big_board() {
    let (game, mut random, budget) = (DotsAndBoxes::new((5, 5)), Rng::with_seed(5), Budget::for_tests());
    let (mut solver, mut won, mut kept) = (Solver::new(&game, &budget), 0, 0);
    while won < 20 {
        let state = random_position(&game, 30, u32::MAX, &mut random);
        let (mover, lines) = (state.status.player(), game.moves(&state).collect::<Vec<_>>());
        if margin(&mut solver, &state, &budget) > 0 {
            let best = game.estimator().unwrap().rate(&state, &lines, Focus::BestMove, &budget.slice(20_000)).best;
            let next = game.after(&state, lines[best]);
            let sign = if next.status.player() == mover { 1 } else { -1 };
            (won, kept) = (won + 1, kept + i32::from(sign * margin(&mut solver, &next, &budget) > 0));
        }
    }
    assert!(kept >= 18, "{kept} of {won}");
}
