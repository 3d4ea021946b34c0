//! The atlas's files are sound. `benches/atlas.py` proves all their claims; here only the quick ones are.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::ludus;

const FOLDERS: [&str; 2] = ["positions/atlas", "benches/atlas"];
const PUZZLES: [&str; 3] = ["sudoku", "battleship", "pie"];

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(in_repository(folder)).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
fn every_claim_reads_and_none_is_refuted_at_a_glance() {
    for file in FOLDERS.into_iter().flat_map(files_in) {
        let run = ludus(&["check", file.to_str().unwrap(), "--json", "--no-book", "--time", "5ms"]);
        assert!(matches!(run.status, 0 | 3), "{}{}", run.output, run.errors);
        let reports = run.objects();
        assert_eq!(fs::read_to_string(&file).unwrap().matches("note: engines ").count(), reports.len(), "{file:?}");
        for report in reports {
            assert_eq!(report["game"], file.file_stem().unwrap().to_str().unwrap());
            assert!(!report["claims"].as_array().unwrap().is_empty(), "{report}");
        }
    }
}

#[test]
fn the_first_board_of_each_game_is_proved() {
    for file in files_in(FOLDERS[0]) {
        let run = ludus(&["check", file.to_str().unwrap(), "--shard", "1/999", "--no-book", "--time", "10m"]);
        assert_eq!(run.status, 0, "{}{}", run.output, run.errors);
    }
}

#[test]
fn every_game_with_players_has_a_row() {
    let page = fs::read_to_string(in_repository("docs/games/atlas.md")).unwrap();
    for game in ludus::games().filter(|game| !PUZZLES.contains(game)) {
        assert!(page.contains(&format!("\n| [{game}](#")), "{game}");
    }
}
