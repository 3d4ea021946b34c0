//! Tic-tac-toe, and any m,n,k game.

mod knowledge;
mod notation;
mod rules;

use crate::games::messages::{cells_key, size_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["x", "o"];

pub static GAME: Entry = Entry::new("tic-tac-toe", GUIDE, notation::read)
    .aliases(&["galo", "jogo-da-velha", "noughts-and-crosses"])
    .players(PLAYERS)
    .keys(&[("size", size_key), ("connect", connect_key), ("board", board_key), ("x", cells_key), ("o", cells_key)]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "moves: b2 b1" };

messages! {
    summary() { en: "three in a row, or any m,n,k game", pt: "três em linha, ou qualquer jogo m,n,k" }
    rules() {
        en: "X and O take turns to mark an empty cell. Whoever first has three marks (or `connect:`, or more) side by side in a row, \
             column or diagonal wins. A full board is a draw.\n\
             A move names its cell, `b2`: files are letters from the left, and ranks are numbers from the bottom.",
        pt: "X e O marcam à vez uma casa vazia. Ganha quem primeiro tiver três marcas (ou `connect:`, ou mais) seguidas numa linha, \
             coluna ou diagonal. Um tabuleiro cheio é um empate.\n\
             Uma jogada indica a sua casa, `b2`: as colunas são letras a partir da esquerda, e as linhas são números a partir de baixo.",
    }
    limits() { en: "Boards from 1x1 to 20x20 (default 3).", pt: "Tabuleiros de 1x1 a 20x20 (3 por omissão)." }
    connect_key() { en: "how many in a line win (default 3)", pt: "quantas marcas em linha ganham (3 por omissão)" }
    board_key() { en: "a diagram of `.`, `X` and `O`, top row first", pt: "um diagrama de `.`, `X` e `O`, a começar pela linha de cima" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 3", "size: 4x3", "size: 4; connect: 4", "size: 5x4; connect: 4", "size: 9x8; connect: 8"], large: ["size: 20; connect: 5"]);
