//! Tests of the bitboards against the listed lines, and of the knowledge and the tablebase against the rules alone.

use std::collections::HashSet;

use super::GAME;
use super::board::{ALL, Board, NAMES, Points, images};
use super::game::Dris;
use super::rules::{QUIET_LIMIT, State, Variant};
use super::tablebase::Builder;
use crate::board::Bits;
use crate::catalog;
use crate::conformance::read;
use crate::platform::Rng;
use crate::rules::{Knowledge, Notation, Rules};
use crate::search::{Budget, Engine, EngineChoice, Request};
use crate::value::{Bounds, Goal, Outcome, Player, Scale, Status, WIN};

crate::conformance::suite!(
    super::GAME,
    small: [
        "board: OXO/XOX/XO./OXOX.X/OXO/XOX/.XO; in-hand: 2 1; to-move: white",
        "variant: nine; white: a1 d1 b4 g7; black: a4 b2 d2 e5; quiet: 46; to-move: white",
    ],
    large: ["variant: dris", "variant: morabaraba", "variant: nine", "diagonals: off"],
);

const LINES: [&str; 20] = [
    "a1 d1 g1", "g1 g4 g7", "g7 d7 a7", "a7 a4 a1", "b2 d2 f2", "f2 f4 f6", "f6 d6 b6", "b6 b4 b2", "c3 d3 e3",
    "e3 e4 e5", "e5 d5 c5", "c5 c4 c3", "d1 d2 d3", "g4 f4 e4", "d7 d6 d5", "a4 b4 c4", "a1 b2 c3", "g1 f2 e3",
    "g7 f6 e5", "a7 b6 c5",
];

fn lines(diagonals: bool) -> impl Iterator<Item = Vec<usize>> {
    let points = |line: &&str| line.split(' ').map(|name| NAMES.iter().position(|&at| at == name).unwrap()).collect();
    LINES[..if diagonals { 20 } else { 16 }].iter().map(points)
}

pub(super) fn games() -> impl Iterator<Item = Dris> {
    let kinds = [(Variant::Dris, true), (Variant::Dris, false), (Variant::Morabaraba, true), (Variant::Nine, false)];
    kinds.into_iter().map(|(variant, diagonals)| Dris::new(variant, diagonals))
}

pub(super) fn scattered(counts: [usize; 2], random: &mut Rng) -> [Points; 2] {
    let mut points: Vec<usize> = ALL.iter().collect();
    random.shuffle(&mut points);
    [0..counts[0], counts[0]..counts[0] + counts[1]].map(|range| points[range].iter().copied().collect())
}

fn random_game(game: &Dris, start: State, random: &mut Rng) -> Vec<State> {
    let mut next = |state: &State| Some(game.after(state, random.choice(game.moves(state).collect::<Vec<_>>())?));
    std::iter::successors(Some(start), |state| next(state).filter(|next| next.status.mover().is_some())).collect()
}

#[test]
fn mills_and_neighbours_follow_the_lines() {
    let mut random = Rng::with_seed(1);
    for (diagonals, count) in [true, false].into_iter().flat_map(|on| (0..2_000).map(move |round| (on, round % 13))) {
        let (board, [pieces, _]) = (Board::new(diagonals), scattered([count, 0], &mut random));
        let in_mills = |pieces: Points| -> Points {
            lines(diagonals).filter(|line| line.iter().all(|&point| pieces.contains(point))).flatten().collect()
        };
        let slides =
            lines(diagonals).flat_map(|line| [(0, 1), (1, 0), (1, 2), (2, 1)].map(|(a, b)| (line[a], line[b])));
        let slides: Vec<(usize, usize)> = slides.filter(|&(from, _)| pieces.contains(from)).collect();
        let closes = |&&(from, to): &&(usize, usize)| in_mills(pieces.without(from).with(to)).contains(to);
        assert_eq!(board.in_mills(pieces), in_mills(pieces));
        assert_eq!(board.neighbours(pieces), slides.iter().map(|&(_, to)| to).collect());
        let closing: Points = slides.iter().filter(closes).map(|&(_, to)| to).collect();
        assert_eq!(board.closing_by_slide(pieces) - pieces, closing - pieces);
    }
}

#[test]
fn sixteen_symmetries_keep_the_lines() {
    for diagonals in [true, false] {
        let mills: HashSet<u64> = lines(diagonals).map(|line| line.into_iter().collect::<Points>().0[0]).collect();
        assert!(mills.iter().flat_map(|&mill| images(mill)).all(|image| mills.contains(&image)));
    }
    assert_eq!(HashSet::from(images(0b11)).len(), 16);
}

#[test]
fn mirror_images_share_a_key_and_the_quiet_count_does_not() {
    let (game, pieces) = (Dris::new(Variant::Dris, true), scattered([5, 6], &mut Rng::with_seed(2)));
    let key = |pieces, in_hand, quiet| game.key(&game.set_up(pieces, in_hand, quiet, Player::FIRST));
    for symmetry in 0..16 {
        assert_eq!(key(pieces.map(|Bits([own])| Bits([images(own)[symmetry]])), [0, 0], 3), key(pieces, [0, 0], 3));
    }
    let others = [key(pieces, [0, 0], 3), key(pieces, [0, 0], 4), key(pieces, [1, 0], 3), key(pieces, [0, 1], 3)];
    assert_eq!(HashSet::from(others).len(), 4);
}

#[test]
fn no_move_brings_the_soonest_win_nearer_by_more_than_one() {
    let (mut random, mut candidates) = (Rng::with_seed(3), Vec::new());
    for game in games() {
        for _ in 0..50 {
            let states = random_game(&game, game.opening(), &mut random);
            for state in &states {
                candidates.clear();
                game.candidates(state, Goal::Exact, &mut candidates);
                assert!(candidates.iter().map(|&(mv, _)| mv).eq(game.moves(state)), "{state:?}");
                for next in game.moves(state).map(|mv| game.after(state, mv)) {
                    for player in Player::all(2) {
                        let soonest_next = match next.status {
                            Status::Turn(_) => game.soonest_win(&next, player),
                            ended if ended == Status::won_by(player) => 0,
                            _ => continue,
                        };
                        assert!(game.soonest_win(state, player) <= soonest_next + 1, "{state:?} {next:?}");
                    }
                }
            }
        }
    }
}

/// Builds all the layers that `root` calls for, without waiting for a search to earn them.
pub(super) fn build_tablebase(game: &Dris, root: &State, memory: usize) {
    let mut builder = Builder::new(game, &game.tablebase, root, memory);
    while builder.next_work().is_some() {
        builder.build_next(&Budget::for_tests().with_threads(2)).unwrap();
    }
}

/// The value for the mover by the rules, from what the tables hold one move on.
fn by_one_move(game: &Dris, state: &State) -> Bounds {
    let after = |next: State| match next.status {
        Status::Over(Outcome::Draw) => 0,
        Status::Over(Outcome::Win(winner)) if winner == state.mover() => WIN,
        Status::Over(_) => -WIN,
        Status::Turn(_) => -game.tablebase.probe(&next).unwrap().exact().unwrap(),
    };
    let best = game.moves(state).map(|mv| after(game.after(state, mv))).max().unwrap();
    Scale::Length.one_move_earlier(Bounds::exactly(best))
}

/// If every value is the best of those one move on, then by induction every value is right.
#[test]
fn the_tables_agree_with_the_rules() {
    let mut random = Rng::with_seed(4);
    for (game, (counts, quiet)) in games().zip([([4, 3], 0), ([3, 4], 41), ([4, 4], 45), ([3, 4], 0)]) {
        let start = |random: &mut Rng| game.set_up(scattered(counts, random), [0, 0], quiet, Player::FIRST);
        build_tablebase(&game, &start(&mut random), 1 << 30);
        let mut signs = HashSet::new();
        for _ in 0..400 {
            let start = start(&mut random);
            for state in start.status.mover().map(|_| random_game(&game, start, &mut random)).into_iter().flatten() {
                let value = game.tablebase.probe(&state).unwrap();
                assert_eq!(value, by_one_move(&game, &state), "{state:?}");
                signs.insert(value.sign());
            }
        }
        assert_eq!(signs.len(), 3);
    }
}

#[test]
fn the_tables_agree_with_the_plain_search_as_the_quiet_moves_run_out() {
    let mut random = Rng::with_seed(5);
    for game in games() {
        let start = |random: &mut Rng| game.set_up(scattered([3, 3], random), [0, 0], QUIET_LIMIT - 3, Player::FIRST);
        build_tablebase(&game, &start(&mut random), 1 << 30);
        for state in (0..25).map(|_| start(&mut random)) {
            let solve =
                |engine| game.solve(&state, &Request { engine, ..Request::new(Goal::Exact) }, &Budget::for_tests());
            assert_eq!(solve(None).verdict, solve(Some(Engine::Plain)).verdict, "{state:?}");
        }
    }
}

#[test]
fn three_against_three_is_won_within_25_moves_or_not_at_all() {
    let (game, mut random) = (Dris::new(Variant::Nine, false), Rng::with_seed(6));
    let mut any = || game.set_up(scattered([3, 3], &mut random), [0, 0], 0, Player::FIRST);
    build_tablebase(&game, &any(), 1 << 30);
    let wins = (0..300_000).map(|_| game.tablebase.probe(&any()).unwrap().low).filter(|&value| value > 0);
    assert_eq!(wins.min(), Some(WIN - 25));
}

#[test]
fn the_tables_keep_within_their_memory() {
    let game = Dris::new(Variant::Dris, true);
    let root = game.set_up(scattered([4, 3], &mut Rng::with_seed(7)), [0, 0], 40, Player::FIRST);
    build_tablebase(&game, &root, 4 << 20);
    assert!((1..4 << 20).contains(&game.tablebase.bytes()) && game.tablebase.probe(&root).is_none());
    build_tablebase(&game, &root, 16 << 20);
    assert!(game.tablebase.bytes() < 16 << 20 && game.tablebase.probe(&root).is_some());
}

#[test]
fn the_quiet_moves_favour_the_stronger_side_in_dris_alone() {
    let status = |variant: &str| {
        let text =
            format!("variant: {variant}; white: a1 d2 g4 e5; black: b6 c4 d7; quiet: 49; to-move: white; moves: a1-a4");
        read(&GAME, &text).game().unwrap().status()
    };
    assert_eq!(status("dris"), Status::won_by(Player::FIRST));
    assert_eq!([status("morabaraba"), status("nine")], [Status::Over(Outcome::Draw); 2]);
}

#[test]
fn bad_input_names_its_cause() {
    let placed = "white: a1 d1 g4 e5; black: b2 d2 f2 a7; to-move: white; moves:";
    for (text, cause) in [
        ("moves: d4", "not one of the 24 points"),
        ("moves: d2 d2", "d2 is taken"),
        ("moves: d2 d6 d2-d3", "must place"),
        ("moves: d2 d6 d3xd6", "makes no mill"),
        (&format!("{placed} g1"), "must move a piece"),
        (&format!("{placed} a7-a4"), "no piece on a7"),
        (&format!("{placed} e5-g1"), "no line leads"),
        (&format!("{placed} g4-g1"), "as in `g4-g1xa7`"),
        (&format!("{placed} g4-g1xd2"), "is in a mill"),
        (&format!("{placed} g4-g1xe5"), "opponent has no piece"),
        ("white: a1 d1 g4; black: b2 d2 a7", "add `to-move:`"),
        ("white: a1; black: b2", "fewer than three"),
        ("white: a1 a1", "twice"),
        ("in-hand: 9", "two numbers"),
        ("in-hand: 13 12", "from 0 to 12"),
        ("board: .../.../...", "7 rows"),
        ("board: .../.../.../...../.../.../...", "6 cells"),
    ] {
        let found = catalog::read(Some(&GAME), text).err().unwrap().cause.to_string();
        assert!(found.contains(cause), "{text}: {found}");
    }
}
