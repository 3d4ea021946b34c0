//! Every engine carries on from its saved tables, those of the first release included.

use std::path::Path;
use std::time::Duration;

use super::*;
use crate::catalog;
use crate::cli::console::Console;
use crate::conformance::random_game;
use crate::report::GameReport;
use crate::rules::fingerprint;
use crate::search::{Engine, Request};
use crate::text::Lang;
use crate::value::Goal;

/// One for each kind of table. `tests/checkpoints/format-1` has them at these places, so new ones go at the end.
const SAMPLES: &[(&str, Option<Engine>, Goal)] = &[
    ("game: sim; moves: 12 34", None, Goal::Exact),
    ("game: sim; moves: 12 34", Some(Engine::Dfpn), Goal::Winner),
    ("game: sim; moves: 12 34 13 56 25", Some(Engine::Plain), Goal::Exact),
    ("game: connect-four; size: 5x5", None, Goal::Exact),
    ("game: connect-four; size: 10x6; moves: 8 8 5 5 9 9 1 3 4 8 3 3 3 3 8 7 1 3 7 1 5 4 1 9 9 4", None, Goal::Exact),
    ("game: hex; size: 6; moves: a3", None, Goal::Winner),
    ("game: gomoku; moves: h8 m7 n12 h6 g7 j6 g9 i7 i9", None, Goal::Winner),
    ("game: atari-go; size: 4", None, Goal::Winner),
    ("game: sprouts; spots: 7", None, Goal::Winner),
    ("game: sprouts; spots: 6; misere: on", None, Goal::Winner),
    ("game: col; map: grid 5x5", None, Goal::Exact),
    ("game: col; map: grid 5x3; impartial: on", None, Goal::Exact),
    ("game: col; map: grid 3x3", Some(Engine::Plain), Goal::Exact),
    ("game: nim; heaps: 21; rule: kayles; misere: on", None, Goal::Exact),
    ("game: nim; heaps: 3000; rule: 0.6", None, Goal::Exact),
    ("game: dots-and-boxes; size: 3", None, Goal::Exact),
    ("game: pencil-mancala; size: 5", None, Goal::Exact),
    ("game: slimetrail; size: 6", None, Goal::Winner),
    ("game: paper-soccer; size: 4x6; moves: 0 3 6 7", None, Goal::Winner),
];

const PLENTY: u64 = 1 << 40;

fn open(path: &Path) -> Arc<Checkpoint> {
    let checkpoint = Checkpoint::open(path, &Console::new(Lang::En)).unwrap().unwrap();
    checkpoint.admit(1, SAMPLES[0].0).unwrap();
    checkpoint
}

/// The report, and the work that it took.
fn solve(index: usize, checkpoint: Option<&Arc<Checkpoint>>, work: u64) -> (GameReport, u64) {
    let (text, engine, goal) = SAMPLES[index];
    let mut budget = Budget::for_tests().slice(work);
    if let Some(checkpoint) = checkpoint {
        budget = budget.with_store(PositionStore::boxed(checkpoint, 1 + index as u64, || text.to_owned()));
        // Less would not be worth saving.
        std::thread::sleep(Duration::from_millis(11));
    }
    let request = Request { engine, detailed: false, ..Request::new(goal) };
    let report = catalog::read(None, text).unwrap().game().unwrap().solve(&request, &budget);
    (report, work - budget.work_left())
}

fn assert_carry_on(checkpoint: &Arc<Checkpoint>, samples: usize) {
    let mut started_again = Vec::new();
    for (index, (text, _, goal)) in SAMPLES[..samples].iter().enumerate() {
        let ((fresh, whole_work), (resumed, work)) =
            (solve(index, None, PLENTY), solve(index, Some(checkpoint), PLENTY));
        assert!(fresh.verdict.outcome.is_some() && resumed.verdict.outcome == fresh.verdict.outcome, "{text}");
        assert!(*goal == Goal::Winner || resumed.verdict == fresh.verdict, "{text}");
        // Misère Sprouts saves least, about a fifth of its work on so small a position.
        started_again.extend((work >= whole_work * 7 / 8).then(|| format!("{text}: {work} of {whole_work}")));
    }
    assert!(started_again.is_empty(), "{started_again:#?}");
}

/// With `LUDUS_KEEP_CHECKPOINT=FILE` this makes a file like the pinned one.
#[test]
fn every_engine_carries_on_from_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    let checkpoint = open(&path);
    for index in 0..SAMPLES.len() {
        let (_, whole_work) = solve(index, None, PLENTY);
        solve(index, Some(&checkpoint), whole_work / 10 * 9);
    }
    drop(checkpoint);
    if let Some(kept) = std::env::var_os("LUDUS_KEEP_CHECKPOINT") {
        std::fs::copy(&path, kept).unwrap();
    }
    assert_carry_on(&open(&path), SAMPLES.len());
}

/// If this fails, the keys or entries of a table have changed: it needs a new name, and a migration.
#[test]
fn a_checkpoint_of_the_first_release_still_serves() {
    const SAMPLES_THEN: usize = 19;
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    std::fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/checkpoints/format-1"), &path).unwrap();
    assert_carry_on(&open(&path), SAMPLES_THEN);
}

/// Under a changed key, an old entry could pass for another position's. Each line is a game and a digest of its keys.
#[test]
fn every_game_has_the_keys_of_the_first_release() {
    let digest = |name: &str| {
        let entry = catalog::find(name).unwrap();
        let positions = random_game(entry, entry.guide.example, 0);
        let keys: Vec<u128> = positions.iter().map(|position| position.game().unwrap().value_key()).collect();
        format!("{name} {:08x}\n", fingerprint(&keys) as u32)
    };
    let pinned = include_str!("../../../tests/checkpoints/keys-1.txt");
    assert_eq!(pinned.lines().map(|line| digest(line.split(' ').next().unwrap())).collect::<String>(), pinned);
}
