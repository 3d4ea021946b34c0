//! The XML of the OpenSudoku app: collections of puzzles, and its export of games in progress.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::messages;
use super::variants::variant_in;
use crate::notation::{self, Keys, Line, Lines, ParseError};
use crate::text::Text;

const LONGEST_DOCUMENT: usize = 64 << 20;
const ROOT: &str = "opensudoku";

pub fn starts_document(line: &str) -> bool {
    ["<?xml", "<!", "<opensudoku", "<game"].iter().any(|tag| line.starts_with(tag))
}

/// Takes the next game. A whole document is first split into a line for each game, and those are put back to be read.
pub fn next_game(lines: &mut Lines, mut first: Line) -> Result<Keys, ParseError> {
    loop {
        let mut reader = Reader::from_str(first.text.trim());
        if let (Ok(Event::Empty(tag)), Ok(Event::Eof)) = (reader.read_event(), reader.read_event())
            && tag.name().0 == "game"
        {
            return read_game(&tag, &first).map_err(|cause| first.word().trim().error(cause));
        }
        let mut games = games_in(&take_document(lines, &first)?, first.number)?.into_iter();
        first = games.next().ok_or_else(|| first.word().error(messages::no_puzzle_in(&Text::verbatim("XML"))))?;
        games.rev().for_each(|game| lines.put_back(game));
    }
}

fn take_document(lines: &mut Lines, first: &Line) -> Result<String, ParseError> {
    let (mut text, mut last) = (String::new(), Some(first.clone()));
    while let Some(line) = last {
        text.extend([&line.text, "\n"]);
        if text.len() > LONGEST_DOCUMENT {
            lines.abandon();
            return Err(notation::messages::rest_not_read(&messages::document_too_long(LONGEST_DOCUMENT >> 20)).into());
        }
        last = if line.text.contains("</opensudoku") { None } else { lines.next() };
    }
    Ok(text)
}

fn games_in(text: &str, first_line: usize) -> Result<Vec<Line>, ParseError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    let (mut games, mut depth, mut number, mut counted) = (Vec::new(), 0, first_line, 0);
    loop {
        let start = reader.buffer_position() as usize;
        number += memchr::memchr_iter(b'\n', &text.as_bytes()[std::mem::replace(&mut counted, start)..start]).count();
        let error_here = |cause| {
            let line = text.lines().zip(first_line..).take_while(|&(_, at)| at <= number).last();
            line.map_or_else(|| Line::new(number, ""), |(text, at)| Line::new(at, text)).word().trim().error(cause)
        };
        match reader.read_event().map_err(|error| error_here(malformed(error)))? {
            Event::Start(tag) if depth == 0 && !tag.name().0.starts_with(ROOT) => {
                return Err(error_here(messages::not_opensudoku(&format!("`<{:.40}>`", tag.name().0))));
            }
            Event::Start(tag) => {
                depth += 1;
                match tag.name().0 {
                    "game" => games.push(Line::new(number, &format!("<{}/>", tag.replace('\n', " ")))),
                    _ => check_classic(&tag).map_err(error_here)?,
                }
            }
            Event::End(_) => depth -= 1,
            Event::Eof if depth > 0 => return Err(error_here(messages::document_cut_short())),
            Event::Eof => return Ok(games),
            _ => {}
        }
    }
}

fn malformed(error: impl ToString) -> Text {
    messages::malformed("XML", &error.to_string())
}

/// The app has no variants, but other programs add them to its format.
fn check_classic(tag: &BytesStart) -> Result<(), Text> {
    let mut words = tag.name().0.to_owned();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(malformed)?;
        let is_kind = ["type", "variant"].contains(&attribute.key.0);
        words.extend([" ", attribute.key.0, " ", if is_kind { &attribute.value } else { "" }]);
    }
    variant_in(&words).map_or(Ok(()), |word| Err(messages::unknown_part(&format!("`{word}`"))))
}

fn read_game(tag: &BytesStart, line: &Line) -> Result<Keys, Text> {
    check_classic(tag)?;
    let data = tag.attributes().flatten().find(|attribute| ["data", "cells_data"].contains(&attribute.key.0));
    let data = data.ok_or_else(|| messages::no_puzzle_in(&Text::verbatim("`<game>`")))?;
    let (data, mut keys) = (data.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?, Keys::default());
    let board = match data.trim().strip_prefix("version:") {
        Some(saved) => read_saved(saved.trim_start(), &keys)?,
        None => data.into_owned(),
    };
    keys.add_translated("board", line.word().trim(), board);
    Ok(keys)
}

/// After the version, each cell has its digit, its notes, and whether the player may change it, each ended by `|`.
fn read_saved(saved: &str, keys: &Keys) -> Result<String, Text> {
    let (version, cells) = saved.split_once(char::is_whitespace).unwrap_or((saved, ""));
    let (width, notes) = match version {
        "1" | "2" | "3" => (3, 1..2),
        "4" => (4, 1..3),
        "5" => (5, 1..3),
        _ => return Err(messages::unknown_part(&format!("`version: {version:.9}`"))),
    };
    let fields: Vec<&str> = cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    let cells = || fields.chunks(width);
    if fields.len() != 81 * width || cells().any(|cell| cell[0].len() != 1) {
        let found = cells().filter(|cell| cell.len() == width && cell[0].len() == 1).count();
        return Err(messages::cell_count(found, 9, 81));
    }
    if cells().any(|cell| cell[0] != "0" && cell[width - 1] == "1") {
        keys.warn(messages::entries_are_clues());
    }
    if cells().flat_map(|cell| &cell[notes.clone()]).any(|note| !matches!(*note, "-" | "0")) {
        keys.warn(messages::notes_left_out());
    }
    Ok(cells().map(|cell| cell[0]).collect())
}
