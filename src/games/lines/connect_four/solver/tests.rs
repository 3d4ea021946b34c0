//! The solver and each of its theorems, against minimax over the bare rules.

use std::collections::HashMap;

use super::claimeven::Claimeven;
use super::pairing::Pairing;
use super::*;
use crate::games::lines::connect_four::tests::played;
use crate::platform::Rng;
use crate::rules::Rules;

/// Sizes for every format, with odd and even heights, and some too small for a diagonal.
fn sizes() -> impl Iterator<Item = (usize, usize)> {
    let narrow = [(7, 6), (8, 6), (4, 4), (5, 4), (4, 5), (6, 5), (8, 7), (4, 15)];
    narrow.into_iter().chain([(9, 6), (16, 3), (9, 1), (3, 7), (12, 9), (16, 7)])
}

/// Scores by plain minimax.
struct Oracle<'a> {
    game: &'a ConnectFour,
    known: HashMap<State, i32>,
}

impl Oracle<'_> {
    fn score(&mut self, state: State) -> i32 {
        if state.winner.is_some() {
            return -self.game.scoring(&state).win_in(0);
        }
        if let Some(&score) = self.known.get(&state) {
            return score;
        }
        let game = self.game;
        let score = game.moves(&state).map(|column| -self.score(game.after(&state, column))).max().unwrap_or(0);
        self.known.insert(state, score);
        score
    }
}

/// A position with about `empty` cells left, most of them in a few neighbouring columns so that lines stay open.
fn late_position(game: &ConnectFour, empty: i32, random: &mut Rng) -> State {
    let layout = &game.layout;
    let kept = (random.usize(..layout.width)..layout.width).take(random.usize(3..7));
    let kept: u128 = kept.map(|column| layout.column(column) & layout.top_rows(random.i64(2..7))).sum();
    loop {
        let mut state = State::EMPTY;
        while game.scoring(&state).empty > empty {
            // Either player may move, which reaches set-ups as well as games.
            if random.u8(..8) == 0 {
                state.discs.own = state.discs.theirs();
            }
            let quiet = layout.playable(state.discs.taken) & !layout.threats(state.discs.own, state.discs.taken);
            let choices = (quiet & !kept).or_else(quiet);
            let Some(cell) = choices.singles().nth(random.usize(..choices.count().max(1) as usize)) else { break };
            state.discs = state.discs.after(cell);
        }
        if game.scoring(&state).empty <= empty {
            return state;
        }
    }
}

/// Calls `check` on `count` late positions of each size.
fn for_late_positions(seed: u64, count: usize, mut check: impl FnMut(&mut Oracle, State)) {
    let mut random = Rng::with_seed(seed);
    for (width, height) in sizes() {
        let game = ConnectFour::new(width, height);
        for _ in 0..count {
            let empty = random.i32(1..=12.min((width * height) as i32));
            let state = late_position(&game, empty, &mut random);
            check(&mut Oracle { game: &game, known: HashMap::new() }, state);
        }
    }
}

/// Calls `check` on each safe move of every position that minimax meets, with the move's true score.
fn for_safe_moves(seed: u64, mut check: impl FnMut(&Layout<u128>, &Node<u128>, Discs<u128>, i32)) {
    for_late_positions(seed, 25, |oracle, root| {
        oracle.score(root);
        let (game, layout) = (oracle.game, &oracle.game.layout);
        for state in oracle.known.keys().copied().collect::<Vec<_>>() {
            let node = Node::new(layout, state.discs);
            for cell in (node.moves & !node.own_threats).singles() {
                let after = game.after(&state, layout.coordinates(cell).0);
                check(layout, &node, after.discs, -oracle.score(after));
            }
        }
    });
}

fn exact_score(game: &ConnectFour, solver: &mut dyn Prover<ConnectFour>, state: &State, budget: &Budget) -> i32 {
    let (mut known, mut work) = (Bounds::UNKNOWN, 1 << 10);
    while known.exact().is_none() {
        solver.grow(work, budget);
        let question = Question::new(state.player, solver.next_threshold(state, known, Goal::Exact));
        match solver.ask(state, question, &budget.slice(work)) {
            Ok(answer) => known = known.and(answer.bounds),
            Err(_) => work *= 2,
        }
    }
    game.scoring(state).least_reaching(known.low)
}

#[test]
fn claimeven_gets_the_score_that_it_promises() {
    let mut wins = 0;
    for_safe_moves(1, |layout, node, after, score| {
        for target in 0..4 {
            let threats = layout.threats(after.theirs(), after.taken);
            let verdict = Claimeven::new(layout, node.moves_last(), target).evaluate(after, threats);
            assert!(verdict.open_lines > 0 || i64::from(score) >= verdict.score, "{layout:?} {after:?}");
            wins += usize::from(verdict.open_lines == 0 && verdict.score > 0);
        }
    });
    assert!(wins > 1_000, "only {wins} wins were put to the test");
}

#[test]
fn pairing_strategies_hold_until_the_deadline() {
    let mut delays = 0;
    for_safe_moves(2, |layout, node, after, score| {
        for target in -4..=0 {
            let holds = Pairing::new(layout, node, target).holds(after, layout.threats(after.theirs(), after.taken));
            assert!(!holds || score >= target, "{layout:?} {after:?} {target}");
            delays += usize::from(holds && score < 0);
        }
    });
    assert!(delays > 1_000, "only {delays} lost positions were put to the test");
}

/// Random positions seldom show this: a pair at a2 and a claim at a5 would lose to a four in the first column.
#[test]
fn a_pair_does_not_get_in_the_way_of_an_upright_block() {
    let game = ConnectFour::new(4, 5);
    let columns = |columns: [u128; 4]| columns.iter().rev().fold(0, |cells, column| cells << 6 | column);
    let after = Discs { own: columns([0b1, 0b1100, 0b1100, 0b11]), taken: columns([0b1, 0b1111, 0b11111, 0b1111]) };
    let last = game.layout.cell(3, 3);
    let node = Node::new(&game.layout, Discs { own: after.theirs() ^ last, taken: after.taken ^ last });
    assert!(Oracle { game: &game, known: HashMap::new() }.score(State { discs: after, ..State::EMPTY }) > 0);
    assert!(!Pairing::new(&game.layout, &node, 0).holds(after, game.layout.threats(after.theirs(), after.taken)));
}

#[test]
fn every_answer_and_its_move_agree_with_minimax() {
    let budget = Budget::for_tests();
    for_late_positions(3, 25, |oracle, state| {
        let (game, scoring) = (oracle.game, oracle.game.scoring(&state));
        let (solver, value) = (solver(game, &budget), scoring.value(oracle.score(state)));
        for threshold in scoring.range().flat_map(|score| [scoring.value(score), scoring.value(score) + 1]) {
            let Answer { bounds, best } = solver.ask(&state, Question::new(state.player, threshold), &budget).unwrap();
            assert!((bounds.low..=bounds.high).contains(&value), "{:?} {state:?}", game.layout);
            assert_eq!(bounds.reaches(threshold), Some(value >= threshold));
            assert_eq!(best.is_some(), value >= threshold);
            assert!(best.is_none_or(|best| scoring.value(-oracle.score(game.after(&state, best))) >= bounds.low));
        }
    });
}

/// The winners are John Tromp's, and Christophe Steininger found that 6x4 lasts to its 24th move.
#[test]
fn empty_boards_have_their_published_values() {
    for (width, height, score) in
        [(4, 4, 0), (5, 4, 0), (6, 4, -1), (7, 4, 0), (4, 5, 0), (5, 5, 0), (6, 5, 0), (5, 6, 0)]
    {
        let (game, budget) = (ConnectFour::new(width, height), Budget::for_tests());
        let found = exact_score(&game, &mut *solver(&game, &budget), &State::EMPTY, &budget);
        assert_eq!(found, score, "{width}x{height}");
    }
}

/// The score and the nodes that one format and one kernel take for a middle game.
fn signature<F: Format>(kernel: Kernel<F>, budget: Budget) -> (i32, u64) {
    let game = ConnectFour::new(7, 6);
    let mut solver = Solver { kernel, ..Solver::<F>::new(&game, &budget) };
    (exact_score(&game, &mut solver, &played(&game, "4444432655"), &budget), budget.nodes())
}

#[test]
fn kernels_search_the_same_nodes_and_formats_agree() {
    fn by_every_kernel<F: Format>() -> i32 {
        let found: Vec<_> = Kernel::<F>::available().map(|kernel| signature(kernel, Budget::for_tests())).collect();
        assert!(found[0].1 > 5_000 && found.iter().all(|&signature| signature == found[0]), "{found:?}");
        found[0].0
    }
    let scores = [by_every_kernel::<Narrow>(), by_every_kernel::<Broad>(), by_every_kernel::<Large>()];
    assert_eq!(scores, [by_every_kernel::<Standard>(); 3]);
}

#[test]
fn threads_and_a_full_table_change_no_score() {
    let score = |budget| signature(Kernel::<Standard>::available().next().unwrap(), budget).0;
    let expected = score(Budget::for_tests());
    assert_eq!(score(Budget::for_tests().with_threads(4)), expected);
    assert_eq!(score(Budget::for_tests().with_threads(3).with_memory(0)), expected);
}
