//! Encodings, line ends, and pipes that stay open.

use std::io;

use encoding_rs::WINDOWS_1252;

use super::*;
use crate::catalog;
use crate::notation::Records;

fn lines_of(bytes: Vec<u8>) -> Vec<String> {
    Lines::new(Cursor::new(bytes)).map(|line| line.text.to_string()).collect()
}

#[test]
fn every_encoding_and_line_end_reads_alike() {
    let text = "título: é\r\n\rb\nc";
    let marked = format!("\u{FEFF}{text}");
    let saved = [
        text.into(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        WINDOWS_1252.encode(text).0.into_owned(),
    ];
    for bytes in saved {
        assert_eq!(lines_of(bytes), ["título: é", "", "b", "c"]);
    }
}

#[test]
fn a_lone_or_late_accent_is_windows_1252() {
    for sign in "áàâãçéêíóôõúÁÃÇÉÕºª×·–“€ñß".chars() {
        for line in ["@", "title: @", "PB[Jos@]SZ[5]", "ab@cd", "AB@CD", "@ @ @", "7@6"] {
            let line = line.replace('@', &sign.to_string());
            assert_eq!(lines_of(WINDOWS_1252.encode(&line).0.into_owned()), [line]);
        }
    }
    let late = ["plain\n".repeat(50_000).as_bytes(), b"n\xE3o"].concat();
    assert_eq!(lines_of(late)[50_000], "não");
}

#[test]
fn an_endless_line_is_refused() {
    let mut lines = Lines::new(io::repeat(b'x'));
    assert!(lines.next().is_none());
    assert_eq!(lines.take_error().unwrap().cause, messages::line_too_long(4));
}

/// A pipe whose writer waits for a reply.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("a reader waited for what follows `---`")
    }
}

#[test]
fn no_reader_looks_past_a_separator() {
    let starts = [
        "id: é",
        "Title\n1 2",
        "1. a1",
        "(\n;SZ[5]",
        "(;SZ[5]",
        "[Site \"a\"]",
        "[\n[1, 2],",
        "4+",
        "a1b2",
        "Piskvorky",
        "12..",
    ];
    for (game, start) in catalog::all().iter().flat_map(|game| starts.map(|start| (game, start))) {
        let text = format!("\u{FEFF}{start}\r\n---\r");
        for bytes in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
            let lines = Lines::new(Cursor::new(bytes).chain(Waiting));
            assert!(Records::new(lines, Some(game.foreign)).next().is_some(), "{}: {start}", game.name);
        }
    }
}
