//! The checker accepts what the solver writes, now and in every release before.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::*;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn assert_verified(certificate: &str) {
    let run = verify(certificate);
    assert_eq!(run.status, 0, "{}\n{}{}", certificate.lines().next().unwrap(), run.output, run.errors);
}

/// A set-up that play may be unable to reach.
fn with_another_mover(played: &Position, keys: &str, random: &mut Rng) -> Option<Position> {
    let (mover, other) = (played.to_move()?, late_position(keys, 9, random).to_move()?);
    played.diagram().replace(&format!("to-move: {mover}"), &format!("to-move: {other}")).parse().ok()
}

#[test]
fn every_game_with_players_has_a_board() {
    let games: BTreeSet<_> = BOARDS.iter().map(|(keys, _)| position(keys).game()).collect();
    assert_eq!(games.len(), 23);
}

#[test]
fn random_positions_are_proved_and_verified() {
    let mut random = Rng::with_seed(1);
    for &(keys, reach) in BOARDS {
        for round in 0..6 * rounds() {
            let played = late_position(keys, reach, &mut random);
            let position = match round % 3 {
                0 => played,
                1 => played.diagram().parse().unwrap(),
                _ => with_another_mover(&played, keys, &mut random).unwrap_or(played),
            };
            let text = certificate(&position, if round % 2 == 0 { Goal::Winner } else { Goal::Exact });
            assert_verified(&text);
            assert!(is_true(&position.to_string(), &parts(&text).1), "{text}");
        }
    }
}

/// Crowded random boards have many counter-fours and overlines.
#[test]
fn wins_of_gomoku_on_crowded_boards_are_verified() {
    let (mut random, mut wins) = (Rng::with_seed(5), 0);
    for keys in ["gomoku; size: 9", "gomoku; size: 9; variant: freestyle"].repeat(15 * rounds()) {
        let position = late_position(keys, 30, &mut random);
        let report = position.solve(&limits(Goal::Winner).time(Duration::from_millis(20)));
        if report.evaluation().winner().is_some_and(|winner| winner != "draw") {
            assert_verified(&certificate(&position, Goal::Winner));
            wins += 1;
        }
    }
    assert!(wins > 5);
}

#[test]
fn lemmas_keep_large_positions_short() {
    for (keys, goal, most_lines) in [
        ("nim; heaps: 18446744073709551615 12345678901234567890 7", Goal::Exact, 3),
        ("nim; heaps: 1000000000000 77; rule: kayles", Goal::Exact, 200),
        ("col; map: grid 12x9", Goal::Exact, 4),
        ("col; map: grid 5x3", Goal::Exact, 2_000),
        ("sprouts; spots: 9", Goal::Winner, 500),
        ("gomoku; size: 5", Goal::Winner, 5),
        ("bridg-it; size: 10", Goal::Winner, 4),
        ("slimetrail; size: 5", Goal::Winner, 500),
        ("hex; size: 6", Goal::Winner, 5_000),
        ("y; size: 8; moves: b2", Goal::Winner, 20_000),
        ("gomoku; moves: h8 m7 n12 h6 g7 j6 g9 i7 i9", Goal::Winner, 5_000),
    ] {
        let text = certificate(&position(keys), goal);
        assert!(text.lines().count() <= most_lines, "{keys}: {}", text.lines().count());
        assert_verified(&text);
    }
}

#[test]
fn the_stored_certificates_of_format_1_are_verified() {
    let files: Vec<_> = fs::read_dir(Path::new(ROOT).join("tests/proofs/format-1")).unwrap().collect();
    assert!(files.len() >= 23);
    files.into_iter().for_each(|file| assert_verified(&fs::read_to_string(file.unwrap().path()).unwrap()));
}

#[test]
fn the_examples_in_the_manual_are_verified() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs/proofs")).unwrap();
    let pages: Vec<_> = pages.map(|page| fs::read_to_string(page.unwrap().path()).unwrap()).collect();
    let examples: Vec<_> =
        pages.iter().flat_map(|page| page.split("```\n")).filter(|block| block.starts_with('{')).collect();
    assert!(examples.len() >= 4);
    examples.into_iter().for_each(assert_verified);
}
