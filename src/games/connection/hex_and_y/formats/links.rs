//! Links to the boards of hexworld.org and trmph.com.

use super::{SIDES, game_name, messages};
use crate::board::Shape;
use crate::notation::cleanup::bare_link;
use crate::notation::{Keys, Lines, ParseError, Replay, Word, read_cell};

/// Reads the next line if it is a link.
pub fn read(shape: Shape, lines: &mut Lines) -> Option<Result<Keys, ParseError>> {
    let text = bare_link(lines.peek(0)?).text;
    let address = text.split_once("://").filter(|(scheme, _)| scheme.len() <= 5).map_or(text, |(_, rest)| rest);
    let site = address.trim_start_matches("www.").split('/').next()?.to_ascii_lowercase();
    let is_trmph = match &*site {
        "hexworld.org" => false,
        "trmph.com" => true,
        _ => return None,
    };
    let line = lines.next()?;
    lines.skip_padding();
    Some(read_link(shape, bare_link(&line), is_trmph))
}

fn read_link(shape: Shape, link: Word, is_trmph: bool) -> Result<Keys, ParseError> {
    let (path, position) = link.split_once('#').ok_or_else(|| link.error(messages::link_without_board()))?;
    let after_site = path.text.split('/').skip_while(|part| !part.contains('.')).nth(1);
    let game = after_site.filter(|&part| is_trmph || part != "board").unwrap_or("hex");
    if game != game_name(shape) {
        return Err(path.error(messages::not_this_game(game, game_name(shape))));
    }
    let mut parts = position.split(|symbol| symbol == ',');
    let mut game = Replay::new(shape, size_in(parts.next().unwrap_or(position))?, SIDES)?;
    for (index, word) in parts.next().into_iter().flat_map(moves).enumerate() {
        match word.text {
            ":s" | "swap" => game.swap_pieces(game.mover(), word)?,
            ":p" => game.give_turn(game.mover().opponent()),
            // An exchange of seats, a resignation or a forfeit leaves the board as it is.
            ":S" | ":rb" | ":rw" | ":fb" | ":fw" => {}
            text if text.starts_with(':') => return Err(word.error(messages::not_a_move(&word.quoted()))),
            _ => match read_cell(game.grid(), word).map_err(|cause| word.error(cause))? {
                cell if is_trmph && index == 1 && game.is_taken(cell) => game.swap_pieces(game.mover(), word)?,
                cell => game.play(game.mover(), cell, word)?,
            },
        }
    }
    // At hexworld, what follows a second comma is not yet played.
    match parts.next().filter(|rest| is_trmph && matches!(rest.text.as_bytes(), [_, b'1'..=b'9', ..])) {
        Some(rest) => Err(rest.error(messages::comma_among_moves())),
        None => game.keys(),
    }
}

/// The size, without the flags after it that say how the board is shown, as in `11r9c1`.
fn size_in(header: Word) -> Result<Word, ParseError> {
    let length =
        header.text.find(|symbol: char| !symbol.is_ascii_digit() && symbol != 'x').unwrap_or(header.text.len());
    let flags = header.slice(length..header.text.len());
    match flags.chars().find(|&(symbol, _)| !symbol.is_ascii_digit() && !"rmnc".contains(symbol)) {
        Some((_, stray)) => Err(stray.error(messages::link_needs_comma(&stray.quoted()))),
        None => Ok(header.slice(0..length)),
    }
}

/// Cuts up `b4:sh4g8`.
fn moves(mut rest: Word) -> impl Iterator<Item = Word> {
    std::iter::from_fn(move || {
        let symbols = match rest.text.as_bytes() {
            [] => return None,
            [b's', b'w', b'a', b'p', ..] => 4,
            [b':', b'r' | b'f', ..] => 3,
            [b':', ..] => 2,
            _ => 1 + rest.text.chars().skip(1).take_while(char::is_ascii_digit).count(),
        };
        let end = rest.text.char_indices().nth(symbols).map_or(rest.text.len(), |(at, _)| at);
        let word = rest.slice(0..end);
        rest = rest.slice(end..rest.text.len());
        Some(word)
    })
}
