//! Links to Pascal Pons's solver, such as `https://connect4.gamesolver.org/en/?pos=4453`.

use super::messages;
use crate::notation::cleanup::bare_link;
use crate::notation::{Keys, Line, Lines, ParseError, Word};

/// What follows the site's name.
fn path_in(line: &Line) -> Option<Word<'_>> {
    let link = bare_link(line).text;
    let address = ["https://", "http://"].iter().find_map(|scheme| link.strip_prefix(scheme)).unwrap_or(link);
    address.strip_prefix("connect4.gamesolver.org").map(|path| line.word().part(path))
}

pub fn is_link(line: &Line) -> bool {
    path_in(line).is_some()
}

/// Reads the next line if it is a link.
pub fn read(lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    let line = lines.next_if(is_link)?;
    lines.skip_padding();
    let path = path_in(&line)?;
    let moves = path.text.split(['?', '&', '#']).find_map(|parameter| parameter.strip_prefix("pos="));
    Some(
        moves
            .ok_or_else(|| line.word().error(messages::link_without_moves()))
            .map(|moves| Keys::of("moves", vec![path.part(moves).into()])),
    )
}
