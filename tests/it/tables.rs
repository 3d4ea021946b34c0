//! `ludus tables`, and the searches that read what it stores.

use std::fs;
use std::path::Path;

use crate::common::{Run, command, run};

const ENDGAME: &str = "game: morris; white: a1 d2 g4; black: b6 c4 e5; to-move: white";

fn with_cache(folder: &Path, arguments: &[&str]) -> Run {
    run(command(arguments).env("LUDUS_CACHE", folder), "")
}

#[test]
fn nothing_is_built_until_the_size_is_agreed() {
    let folder = tempfile::tempdir().unwrap();
    let asked = with_cache(folder.path(), &["tables", "morris"]);
    assert_eq!(asked.status, 3);
    assert!(asked.errors.contains("4.3 GiB of disk") && asked.errors.contains("--yes"), "{}", asked.errors);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(with_cache(folder.path(), &["tables", "hex", "--yes"]).status, 2);
}

#[test]
fn stored_tables_are_used_and_damaged_ones_are_searched_around() {
    let folder = tempfile::tempdir().unwrap();
    let ludus = |arguments: &[&str]| with_cache(folder.path(), arguments);
    let stored = || ludus(&["tables", "morris", "--json"]).object()["stored"].clone();
    // Only the first two tables can be built in so little memory.
    let build = || assert!(ludus(&["tables", "morris", "--yes", "--memory", "16MiB"]).errors.contains("--memory"));
    build();
    assert_eq!(stored(), 2);

    let solve = ["solve", "-p", ENDGAME, "--json", "--threads", "1"];
    let (searched, looked_up) = (ludus(&[&solve[..], &["--no-book"]].concat()).object(), ludus(&solve).object());
    assert_eq!(looked_up["winner"], searched["winner"]);
    assert!(looked_up["stats"]["nodes"].as_u64() < searched["stats"]["nodes"].as_u64(), "{looked_up} {searched}");

    for file in fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()) {
        let mut bytes = fs::read(&file).unwrap();
        bytes[24..].iter_mut().step_by(3).for_each(|byte| *byte = !*byte);
        fs::write(file, bytes).unwrap();
    }
    let damaged = ludus(&solve);
    assert_eq!((&damaged.object()["winner"], damaged.errors.matches("damaged").count()), (&searched["winner"], 1));
    assert_eq!(stored(), 0);
    build();
    assert_eq!(stored(), 2);
}
