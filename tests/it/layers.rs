//! Each layer uses only those before it, and no game imports another.

use std::path::Path;

use walkdir::WalkDir;

const LAYERS: [&str; 16] = [
    "platform",
    "text",
    "board",
    "value",
    "scene",
    "notation",
    "report",
    "rules",
    "search",
    "position",
    "render",
    "games",
    "catalog",
    "signature",
    "api",
    "cli",
];

/// Each source file's path under `src`, and its code without its tests.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.path().extension().is_some_and(|ending| ending == "rs"));
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let code = std::fs::read_to_string(entry.path()).unwrap();
        (path, code.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned())
    };
    files.map(read).filter(|(path, _)| !path.contains("tests")).collect()
}

fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix)
        .skip(1)
        .map(|rest| rest.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next().unwrap())
}

#[test]
fn layers_use_only_those_before_them() {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut checked = 0;
    for (path, code) in sources() {
        let Some(own) = rank(path.split(['/', '.']).next().unwrap()) else { continue };
        for used in names_after(&code, "crate::").filter_map(rank) {
            assert!(used <= own, "{path} uses {}", LAYERS[used]);
            checked += 1;
        }
    }
    assert!(checked > 500);
}

#[test]
fn no_game_imports_another() {
    let games: Vec<String> = ludus::games().map(|name| name.replace('-', "_")).collect();
    for (path, code) in sources().into_iter().filter(|(path, _)| path.starts_with("games/")) {
        let foreign = games.iter().filter(|game| !path.split(['/', '.']).any(|part| part == *game));
        for game in foreign {
            assert!(!code.contains(&format!("::{game}::")), "{path} uses {game}");
        }
    }
}

/// The sources of `games` that `path` imports from, directly or not, and itself.
fn imported_by<'a>(path: &'a str, sources: &'a [(String, String)]) -> Vec<&'a (String, String)> {
    let mut found: Vec<_> = sources.iter().filter(|(other, _)| other == path).collect();
    let mut done = 0;
    while let Some((path, code)) = found.get(done).copied() {
        let imports =
            code.lines().filter(|line| line.starts_with("use super::") || line.starts_with("use crate::games::"));
        let names: Vec<&str> = imports.flat_map(|line| line.split([':', '{', '}', ',', ';', ' '])).collect();
        let is_imported = |other: &str| {
            let mut folders = path.match_indices('/').map(|(at, _)| &path[..=at]).skip(1);
            folders.any(|folder| {
                let module = other.strip_prefix(folder).and_then(|rest| rest.split(['/', '.']).next());
                module.is_some_and(|module| names.contains(&module) && !path.starts_with(&format!("{folder}{module}/")))
            })
        };
        let more: Vec<_> = sources.iter().filter(|source| is_imported(&source.0) && !found.contains(source)).collect();
        found.extend(more);
        done += 1;
    }
    found
}

#[test]
fn rules_stand_in_a_file_of_their_own_that_imports_no_solver() {
    let sources = sources();
    let has_rules = |(path, code): &&(String, String)| path.starts_with("games/") && code.contains(" Rules for ");
    let (rules, others): (Vec<_>, Vec<_>) =
        sources.iter().filter(has_rules).partition(|(path, _)| path.ends_with("/rules.rs"));
    assert!(rules.len() > 20);
    for (path, code) in others {
        assert!(code.contains("self.rules.apply("), "{path} has rules of its own");
    }
    for (rules, _) in rules {
        for (path, code) in imported_by(rules, &sources) {
            let is_solver = code.contains("crate::search") || code.contains("Knowledge for");
            assert!(!is_solver, "{rules} imports {path}");
        }
    }
}

/// In a browser these panic, fail to build or give other numbers. A game may still choose a kernel by `target_arch`.
#[test]
fn only_the_platform_and_the_command_line_know_the_system() {
    let words = [
        "std::time::Instant",
        "Instant}",
        "SystemTime",
        "thread::spawn",
        "thread::scope",
        "thread::sleep",
        "thread::Builder",
        "available_parallelism",
        "feature_detected",
        "fastrand",
        "(unix",
        "(windows",
        "target_os",
        "target_family",
        "target_pointer_width",
    ];
    for (path, code) in sources() {
        if !path.starts_with("platform/") && !path.starts_with("cli/") {
            let lines = code.lines().filter(|line| !line.contains("crate::platform"));
            let found = lines.flat_map(|line| words.iter().find(|word| line.contains(*word))).next();
            assert_eq!(found, None, "{path} should ask `platform`");
            assert!(path.starts_with("games/") || !code.contains("target_arch"), "{path} should ask `platform`");
        }
    }
}
