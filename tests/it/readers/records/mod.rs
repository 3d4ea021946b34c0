//! Records of games, as other programs write them.

mod hex;
mod lists;
mod mixed;
mod pgn;
mod sgf;

use serde_json::Value;

fn objects(game: &str, file: &[u8]) -> Vec<Value> {
    crate::common::piped(&["draw", game, "-", "--json", "--threads", "1"], file).objects()
}

/// Each record holds the same positions as the clean file beside it.
#[track_caller]
fn assert_reads_as(game: &str, pairs: &[(impl AsRef<[u8]>, &str)]) {
    let positions = |file: &[u8]| -> Vec<Value> {
        let position = |object: Value| {
            assert!(object["error"].is_null(), "{}: {}", String::from_utf8_lossy(file), object["error"]);
            object["position"].clone()
        };
        objects(game, file).into_iter().map(position).collect()
    };
    for (record, clean) in pairs {
        let record = record.as_ref();
        assert_eq!(positions(record), positions(clean.as_bytes()), "{}", String::from_utf8_lossy(record));
    }
}

/// Each record is refused at `LINE:COLUMN`, with a message that holds the text after that.
#[track_caller]
fn assert_refused(game: &str, pairs: &[(impl AsRef<[u8]>, &str)]) {
    for (record, expected) in pairs {
        let (error, (place, cause)) = (&objects(game, record.as_ref())[0]["error"], expected.split_once(' ').unwrap());
        let is_named = error["message"].as_str().is_some_and(|message| message.contains(cause));
        let is_placed = format!("{}:{}", error["line"], error["column"]) == place;
        assert!(is_named && is_placed, "{}: {error}", String::from_utf8_lossy(record.as_ref()));
    }
}
