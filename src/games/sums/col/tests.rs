use super::map::{Layout, Map};
use super::reading::read;
use super::rules::{Col, Colouring, Move};
use super::search::Partisan;
use crate::notation::{Lines, Records};
use crate::platform::Rng;
use crate::report::GameReport;
use crate::rules::{Notation, Rules};
use crate::search::sums::Evaluator;
use crate::search::{Budget, Engine, EngineChoice, Request, Stop};
use crate::value::{Goal, Outcome, Player};

fn parse(text: &str) -> Result<(Col, Colouring), (usize, String)> {
    let keys = Records::new(Lines::of_text(text), None).next().unwrap().keys.unwrap();
    read(&keys).map_err(|error| (error.place.map_or(0, |place| place.column()), error.cause.to_string()))
}

fn solve(text: &str, goal: Goal, budget: &Budget) -> GameReport<Move> {
    let (game, state) = parse(text).unwrap();
    game.solve(&state, &Request::new(goal), budget)
}

fn value(text: &str) -> String {
    solve(text, Goal::Exact, &Budget::for_tests()).verdict.value.unwrap()
}

/// A random map, half the time with a symmetry that pairs its regions, after a few random moves.
fn random_position(random: &mut Rng, impartial: bool) -> (Col, Colouring) {
    let (regions, symmetric) = (2 * random.usize(1..=5), random.bool());
    let mut pairs: Vec<_> =
        (0..random.usize(..2 * regions)).map(|_| (random.usize(..regions), random.usize(..regions))).collect();
    if symmetric {
        pairs = pairs.iter().step_by(2).flat_map(|&(one, other)| [(one, other), (one ^ 1, other ^ 1)]).collect();
    }
    pairs.retain(|(one, other)| one != other);
    let game = Col { map: Map::new(Layout::Listed, Map::path(regions).names, pairs), impartial };
    let mut state = game.opening();
    for _ in 0..random.usize(..4) {
        state.mover = Player::new(random.usize(..2));
        if let Some(mv) = random.choice(game.moves(&state).collect::<Vec<_>>()) {
            game.apply(&mut state, mv);
        }
    }
    (game, state)
}

#[test]
fn values_and_best_moves_agree_with_the_definition() {
    let mut random = Rng::with_seed(1);
    for round in 0..400 {
        let (game, state) = random_position(&mut random, round % 3 == 0);
        let [fast, plain] = [None, Some(Engine::Plain)].map(|engine| {
            let report = game.analyze(&state, &Request { engine, ..Request::new(Goal::Exact) }, &Budget::for_tests());
            let mut moves = report.moves.unwrap().into_whole().unwrap();
            moves.sort_by_key(|entry| (entry.mv.region, entry.mv.colour));
            (report.verdict, moves.into_iter().map(|entry| entry.verdict).collect::<Vec<_>>())
        });
        assert!(plain.0.exact);
        assert_eq!(fast, plain, "{:?} {:?}", game.settings(), game.setup(&state));
        let report = game.solve(&state, &Request::new(Goal::Winner), &Budget::for_tests());
        let plain = Request { engine: Some(Engine::Plain), ..Request::new(Goal::Winner) };
        let after = report.line.first().map_or(state.clone(), |&mv| game.after(&state, mv));
        assert_eq!(game.solve(&after, &plain, &Budget::for_tests()).verdict.outcome, report.verdict.outcome);
    }
}

#[test]
fn known_values_are_found() {
    assert_eq!(value("map: grid 5x5"), "0");
    assert_eq!(value("black: guarda"), "-5/4");
    assert_eq!(value("black: faro lisboa; white: santarem beja"), "1*");
    assert_eq!(value("map: grid 4x3; impartial: on; white: c3"), "*5");
    // These parts are wider than a word.
    assert_eq!(value("map: path 101; black: 1"), "-1/2");
    assert_eq!(value("map: path 71; impartial: on"), "*");
}

#[test]
fn copying_settles_boards_too_large_to_search() {
    assert_eq!(value("map: grid 16x16"), "0");
    for position in ["map: grid 16x16; black: c5", "map: grid 15x15; impartial: on"] {
        let (game, state) = parse(position).unwrap();
        let report = game.solve(&state, &Request::new(Goal::Winner), &Budget::for_tests());
        assert_eq!(report.verdict.outcome, Some(Outcome::Win(state.mover)));
        assert_eq!(report.line.len(), 1);
    }
}

#[test]
fn threads_and_a_tiny_cache_change_no_value() {
    let cramped = Budget::for_tests().with_threads(3).with_memory(1 << 16);
    let report = solve("map: grid 5x4; black: c4 a3 c2; white: d3 a4", Goal::Exact, &cramped);
    assert_eq!(report.verdict.value.as_deref(), Some("-5/4"));
    assert_eq!(solve("map: grid 5x5", Goal::Exact, &cramped).verdict.value.as_deref(), Some("0"));
}

#[test]
fn a_limit_gives_a_move_but_no_proof() {
    let report = solve("map: grid 9x9", Goal::Exact, &Budget::for_tests().slice(20_000));
    assert_eq!((report.verdict.outcome, report.verdict.value, report.line.is_empty()), (None, None, false));
    assert!(report.verdict.estimate.is_some());
}

#[test]
fn an_overflow_stops_the_search_and_is_reported() {
    let ((game, state), budget) = (parse("map: path 3").unwrap(), Budget::for_tests());
    let evaluator = Partisan::new(&game, &budget);
    assert_eq!(evaluator.wins(&state.tints, "-1024".parse().unwrap(), Player::FIRST, &budget), Err(Stop::Memory));
    assert!(evaluator.remark(&state).unwrap().to_string().contains("limit"));
}

#[test]
fn the_parts_of_a_sum_are_shown() {
    let report = solve("borders: a-b; regions: c; black: a", Goal::Exact, &Budget::for_tests());
    assert_eq!(report.extra["parts"].to_string(), r#"[{"part":"b","value":"-1"},{"part":"c","value":"*"}]"#);
    assert!(report.notes.iter().any(|note| note.to_string().contains("(-1) + * = -1*")));
}

#[test]
fn errors_name_the_place() {
    for (text, column, cause) in [
        ("black: faro beja; to-move: white", 13, "beja cannot be black, since its neighbour faro is"),
        ("map: grid 3x3; white: a1 b1; to-move: black", 26, "b1 cannot be white"),
        ("black: lisbao", 8, "did you mean `lisboa`"),
        ("map: portugal; borders: faro-huelva", 30, "unknown region `huelva`"),
        ("regions: a b c; borders: a-b b-d", 32, "unknown region `d`"),
        ("borders: a-b c", 14, "is not a border"),
        ("borders: a-a", 10, "itself"),
        ("map: grid 17x16", 11, "256 regions"),
        ("map: path 3; black: 1; white: 1", 31, "twice"),
    ] {
        let error = parse(text).err().unwrap();
        assert!(error.0 == column && error.1.contains(cause), "{text}: {error:?}");
    }
}
