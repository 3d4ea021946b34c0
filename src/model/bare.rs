//! Lines that have no key.

use super::{Entry, Subject, messages};
use crate::notation::habits::{reads_as_prose, reads_as_title, shows_cells};
use crate::notation::messages::stray_line;
use crate::notation::{Fault, Field, Keys, Piece, Word, means, player_named};

impl Entry {
    /// Lines before any key are a diagram or a list of moves, perhaps under a title.
    pub(super) fn read_bare(&self, keys: &mut Keys, bare: &Field) -> Result<Subject, Fault> {
        let rows: Vec<_> = bare.rows().collect();
        let titles = rows.iter().take(rows.len() - 1).take_while(|row| reads_as_title(row.text)).count();
        let first_row =
            bare.pieces.iter().position(|piece| std::ptr::eq(piece.word().text, rows[titles].text)).unwrap_or(0);
        let (title, body) = bare.pieces.split_at(first_row);
        // Lines of tabs alone may be the empty top rows of a table.
        let blank_rows =
            title.iter().rev().map(Piece::word).take_while(|row| row.text.contains('\t') && row.text.trim().is_empty());
        let diagram = &bare.pieces[first_row - blank_rows.count()..];
        if titles > 0 && keys.get("title").is_none() {
            keys.add("title", title.to_vec());
        }
        let like_a_diagram = rows[titles..].iter().any(|row| shows_cells(row) || row.text.contains(['|', '+', '/']))
            || !rows[titles..].iter().any(|row| row.text.contains(|symbol: char| symbol.is_ascii_digit()));
        let takes = |name: &&str| {
            if *name == "board" { self.keys.iter().any(|(key, _)| key == name) } else { !self.is_puzzle() }
        };
        let names: Vec<&str> =
            if like_a_diagram { ["board", "moves"] } else { ["moves", "board"] }.into_iter().filter(takes).collect();
        let mut first_fault = None;
        for name in names {
            if keys.get(name).is_some() {
                continue;
            }
            keys.add(name, if name == "board" { diagram } else { body }.to_vec());
            match (self.read)(keys) {
                Ok(subject) => return self.check_title(keys, &subject, &rows[..titles]).map(|()| subject),
                Err(fault) => first_fault.get_or_insert(fault),
            };
            keys.fields.pop();
            keys.take_warnings();
        }
        Err(first_fault.unwrap_or_else(|| rows[0].trim().fault(messages::line_without_key())))
    }

    /// A title such as *White to play* changes nothing, so it must not contradict the counts of pieces.
    fn check_title(&self, keys: &Keys, subject: &Subject, title: &[Word]) -> Result<(), Fault> {
        let Subject::Game(game) = subject else { return Ok(()) };
        let Some(mover) = game.status().mover().filter(|_| keys.get("moves").is_none()) else { return Ok(()) };
        let words: Vec<Word> = title.iter().flat_map(|row| row.split(|symbol| !symbol.is_alphabetic())).collect();
        let is_turn = |word: &Word| means(word.text, "to-move") || matches!(&*word.folded(), "play" | "move" | "jogar");
        let players = words.iter().filter(|word| word.text.len() > 1);
        let named: Vec<_> = players.filter_map(|word| Some((word, player_named(word.text, self.players)?))).collect();
        match named[..] {
            [(word, player)] if player != mover && words.iter().any(is_turn) && keys.get("to-move").is_none() => {
                Err(word.fault(title_names_mover()))
            }
            _ => Ok(()),
        }
    }

    /// A diagram or moves typed under a remark, without their key, would pass for more of the remark.
    pub(super) fn check_remarks<'a>(&self, keys: &Keys, remarks: impl Iterator<Item = &'a Field>) -> Result<(), Fault> {
        let is_given = keys.get("board").or(keys.get("moves")).is_some();
        for field in remarks {
            let is_stray = |row: &Word| match &*field.name {
                "expect" | "marks" => !self.is_puzzle() && shows_cells(row),
                _ => !reads_as_prose(row.text) && (shows_cells(row) || !is_given),
            };
            if let Some(row) = field.rows().skip(1).find(is_stray) {
                return Err(row.trim().fault(stray_line(&field.name)));
            }
        }
        Ok(())
    }
}

crate::text::messages! {
    title_names_mover() {
        en: "the title names a player whose turn it is not, by the counts of pieces; add `to-move:`",
        pt: "o título indica um jogador que, pelo número de peças, não é quem joga; acrescente `joga:`",
    }
}
