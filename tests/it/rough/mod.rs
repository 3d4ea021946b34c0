//! Input as it comes: saved by other programs, mangled, or far too large.

mod fuzzing;
mod habits;
mod sizes;

/// Each position of a file on one line, or its error.
fn read(game: &str, file: impl AsRef<[u8]>) -> Vec<String> {
    let run = crate::common::piped(&["draw", game, "-", "--json", "--threads", "1"], file);
    let text = |object: &serde_json::Value| match &object["error"] {
        serde_json::Value::Null => object["position"].as_str().unwrap().to_owned(),
        error => format!("{}:{} {}", error["line"], error["column"], error["message"].as_str().unwrap()),
    };
    assert!(matches!(run.status, 0 | 2), "{}", run.errors);
    run.objects().iter().map(text).collect()
}
