//! A file that is no certificate, or one made to exhaust the checker, is refused with status 2.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use super::*;

fn assert_unreadable(run: Run) {
    assert_eq!(run.status, 2, "{}{}", run.output, run.errors);
    assert!((10..2_000).contains(&run.errors.len()) && !run.errors.contains("panicked"), "{}", run.errors);
    assert!(!run.errors.trim_end().contains(|symbol: char| symbol.is_control() && symbol != '\n'));
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn what_is_no_certificate_is_unreadable() {
    let good = certificate(&position("tic-tac-toe"), Goal::Winner);
    let (_, claim, body) = parts(&good);
    for text in [
        String::new(),
        "game: hex\n".to_owned(),
        "[".repeat(100_000),
        good.replace("\"format\":1", "\"format\":2"),
        good.clone() + "strategy for x\n",
        first_line("game: sudoku", &claim) + body,
        first_line("game: tic-tac-toe; \u{1b}[2J: 3", &claim) + body,
        first_line("game: tic-tac-toe; size: 3; size: 4", &claim) + body,
        first_line("game: tic-tac-toe; size: 99999999999", &claim) + body,
        first_line("game: hex; size: 4000000000x4000000000", "winner black") + "strategy for black\nend\n",
    ] {
        assert_unreadable(verify(text));
    }
    assert_unreadable(verify([0xff, 0, 0x9c, 7]));
    assert_unreadable(verify(&gzipped(&good)[..gzipped(&good).len() - 5]));
    assert_unreadable(verify_with(&["no-such-file.proof"], ""));
}

#[test]
fn a_certificate_may_be_saved_as_editors_save_text() {
    let good = certificate(&position("hex; size: 4"), Goal::Winner);
    let utf16: Vec<u8> = format!("\u{feff}{good}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{}\r\n", good.replace('\n', "\r\n")).into(), utf16, gzipped(&good)] {
        assert_eq!(verify(bytes).status, 0);
    }
}

#[test]
fn memory_and_depth_are_bounded() {
    let start = |keys: &str| first_line(&format!("game: {keys}"), "winner black") + "strategy for black\n";
    let deep: String = (1..200_000).map(|depth| format!("{depth}\n")).collect();
    let facts = "join a1 top :\n".repeat(400_000);
    for body in [" ".repeat(8 << 20), deep, facts] {
        assert_unreadable(verify_with(&["-", "--memory", "8MB"], gzipped(&(start("hex") + &body + "end\n"))));
    }
    let heap = first_line("game: nim; heaps: 18446744073709551615; misere: on", "winner first");
    assert_unreadable(verify(heap + "strategy for first\nend\n"));
}
