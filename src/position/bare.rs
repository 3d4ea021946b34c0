//! Lines that have no key.

use super::{Entry, Subject, messages};
use crate::notation::cleanup::{reads_as_prose, reads_as_title, shows_cells};
use crate::notation::messages::stray_line;
use crate::notation::{Field, Keys, OwnedWord, ParseError, Word, in_portuguese};

impl Entry {
    /// Lines without a key are a diagram or a list of moves, perhaps under a title. Under a key they can only be a
    /// diagram, since numbers there may be more of its value, or a list of games.
    pub(super) fn read_bare(&self, keys: &mut Keys, bare: &Field, is_first: bool) -> Result<Subject, ParseError> {
        let rows: Vec<_> = bare.rows().collect();
        let titles = rows.iter().take(rows.len() - 1).take_while(|row| reads_as_title(row.text)).count();
        let first_row =
            bare.parts.iter().position(|piece| std::ptr::eq(piece.word().text, rows[titles].text)).unwrap_or(0);
        let (title, body) = bare.parts.split_at(first_row);
        // Lines of tabs alone may be the empty top rows of a table.
        let is_blank_row = |row: &Word| row.text.contains('\t') && row.text.trim().is_empty();
        let blank_rows = title.iter().rev().map(OwnedWord::word).take_while(is_blank_row);
        let diagram = &bare.parts[first_row - blank_rows.count()..];
        if titles > 0 && keys.get("title").is_none() {
            keys.add("title", title.to_vec());
        }
        let like_a_diagram = rows[titles..].iter().any(|row| shows_cells(row) || row.text.contains(['|', '+', '/']))
            || !rows[titles..].iter().any(|row| row.text.contains(|symbol: char| symbol.is_ascii_digit()));
        let takes = |name: &&str| {
            if *name == "board" { self.keys.iter().any(|(key, _)| key == name) } else { is_first && !self.is_puzzle() }
        };
        let names: Vec<&str> =
            if like_a_diagram { ["board", "moves"] } else { ["moves", "board"] }.into_iter().filter(takes).collect();
        let is_portuguese = keys.get("game").is_some_and(Field::is_portuguese);
        let mut first_fault = None;
        for name in names {
            if keys.get(name).is_some() {
                continue;
            }
            keys.add(name, if name == "board" { diagram } else { body }.to_vec());
            // What `B` means in a diagram depends on the language of its key.
            if let Some(field) = keys.fields.last_mut().filter(|_| is_portuguese && name == "board") {
                field.label = OwnedWord::translating(field.label.word(), in_portuguese(name));
            }
            match (self.read)(keys) {
                Ok(subject) => return Ok(subject),
                Err(error) => first_fault.get_or_insert(error),
            };
            keys.fields.pop();
            keys.take_warnings();
        }
        Err(first_fault.unwrap_or_else(|| rows[0].trim().error(messages::line_without_key())))
    }

    /// A diagram or moves typed under a remark, without their key, would pass for more of the remark.
    pub(super) fn check_remarks<'a>(
        &self,
        keys: &Keys,
        remarks: impl Iterator<Item = &'a Field>,
    ) -> Result<(), ParseError> {
        let is_given = keys.get("board").or(keys.get("moves")).is_some();
        for field in remarks {
            let is_stray = |row: &Word| match &*field.name {
                "expect" | "marks" => !self.is_puzzle() && shows_cells(row),
                _ => !reads_as_prose(row.text) && (shows_cells(row) || !is_given),
            };
            if let Some(row) = field.rows().skip(1).find(is_stray) {
                return Err(row.trim().error(stray_line(&field.name)));
            }
        }
        Ok(())
    }
}
