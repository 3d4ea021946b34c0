//! The checker shares no code with the solver.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

const CHECKER: &str = "src/bin/ludus-verify";
/// So many lines in a row that are the same in both would have been copied.
const COPIED: usize = 4;

/// The checker's files, and the solver's.
fn sources() -> [Vec<(String, String)>; 2] {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        WalkDir::new(root.join("src")).into_iter().map(Result::unwrap).filter(|file| !file.file_type().is_dir());
    let (checker, solver): (Vec<_>, Vec<_>) = files.partition(|file| file.path().starts_with(root.join(CHECKER)));
    assert!(checker.len() > 23 && checker.iter().all(|file| !file.path_is_symlink()));
    let read = |file: walkdir::DirEntry| (file.path().display().to_string(), fs::read_to_string(file.path()).unwrap());
    [checker, solver].map(|files| files.into_iter().map(read).collect())
}

#[test]
fn neither_program_reaches_into_the_other() {
    let [checker, solver] = sources();
    for (path, code) in checker {
        let code = code.replace("ludus-verify", "");
        let mut statements = code.lines().filter(|line| !line.trim_start().starts_with("//"));
        let names_the_library = |line: &str| line.split('"').step_by(2).any(|outside| outside.contains("ludus"));
        assert_eq!(statements.find(|line| names_the_library(line)), None, "{path}");
        for way_in in
            ["#[path", "path =\"", "include!", "include_str!", "include_bytes!", "extern ", "process::Command"]
        {
            assert!(!code.contains(way_in), "{path} has {way_in}");
        }
    }
    for (path, code) in solver {
        assert!(!code.contains("ludus-verify/"), "{path}");
    }
}

#[test]
fn no_passage_is_copied() {
    let passages = |(_, code): &(String, String)| {
        let lines: Vec<&str> = code.lines().map(str::trim).filter(|line| line.len() > 12).collect();
        lines.windows(COPIED).map(|lines| lines.join("\n")).collect::<Vec<_>>()
    };
    let [checker, solver] = sources();
    let solver: HashSet<String> = solver.iter().flat_map(passages).collect();
    assert_eq!(checker.iter().flat_map(passages).find(|passage| solver.contains(passage)), None);
}
