//! The encoding that a record names with `CA`.
//!
//! In Shift-JIS, GBK and Big5 the second byte of a character can be `\` or `]`, so the values of a record cannot be
//! told apart until it is decoded. `CA` is therefore looked for in the bytes.

use encoding_rs::Encoding;

use crate::notation::{Line, ParseError, messages};

/// Each encoding that this line names, and where.
pub fn named_in(line: &Line) -> impl Iterator<Item = (usize, &'static Encoding)> {
    const LONGEST_LABEL: usize = 24;
    let bytes = line.legacy.as_deref().unwrap_or(line.text.as_bytes());
    let starts_a_name = move |&at: &usize| !bytes[..at].last().is_some_and(u8::is_ascii_uppercase);
    memchr::memmem::find_iter(bytes, "CA[").filter(starts_a_name).filter_map(move |at| {
        let rest = &bytes[at + "CA[".len()..];
        let length = rest.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
        Some((at, by_label(&rest[..length])?))
    })
}

fn by_label(label: &[u8]) -> Option<&'static Encoding> {
    match &*label.to_ascii_lowercase() {
        b"cp932" => Some(encoding_rs::SHIFT_JIS),
        b"cp936" | b"ms936" => Some(encoding_rs::GBK),
        b"cp949" | b"ms949" => Some(encoding_rs::EUC_KR),
        b"cp950" | b"ms950" => Some(encoding_rs::BIG5),
        // A record whose `CA` can be read as ASCII is not in UTF-16, whatever it says.
        label => Encoding::for_label(label).map(Encoding::output_encoding),
    }
}

/// The line in `encoding`, up to any other `CA`, which belongs to a later record. A line in Unicode stays as it is,
/// since editors convert a file and leave its `CA`.
pub fn decode(line: Line, mut encoding: &'static Encoding) -> Line {
    let Some(bytes) = &line.legacy else { return line };
    let (mut text, mut start) = (String::new(), 0);
    for (end, next) in named_in(&line).chain([(bytes.len(), encoding)]) {
        text += &encoding.decode_without_bom_handling(&bytes[start..end]).0;
        (start, encoding) = (end, next);
    }
    Line::new(line.number, &text)
}

/// Without `CA`, a `\` before `]` may be an escape or half of a character, and an escape would hide what follows.
pub fn ambiguity(line: &Line) -> Option<ParseError> {
    let is_ambiguous = line.legacy.as_ref()?.windows(3).any(|bytes| matches!(bytes, [0x80..=0xFF, b'\\', b']']));
    is_ambiguous.then(|| line.word().error(messages::charset_needed()))
}
