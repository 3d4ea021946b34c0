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
