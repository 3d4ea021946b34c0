//! Traffic Lights, by Alan Parr.

mod knowledge;
mod notation;
mod rules;

use crate::games::messages::{cells_key, size_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["first", "second"];

pub static GAME: Entry = Entry::new("traffic-lights", GUIDE, notation::read)
    .aliases(&["semaforo"])
    .players(PLAYERS)
    .keys(&[("size", size_key), ("board", board_key), ("green", cells_key), ("yellow", cells_key), ("red", cells_key)]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 3; moves: b2 b2" };

messages! {
    summary() { en: "raise a light, and make three of a colour", pt: "suba uma luz e faça três da mesma cor" }
    rules() {
        en: "The lights belong to nobody. A move names a cell and raises it one step: empty to green, green to yellow, yellow to red. \
             Whoever makes three of one colour side by side in a row, column or diagonal wins. [sourced] The board is 4x3.\n\
             In a set-up with no `to-move:`, the first player moves when the steps on the board are even in number.",
        pt: "As luzes não são de ninguém. Uma jogada indica uma casa e sobe-a um degrau: de vazia a verde, de verde a amarela, de amarela a vermelha. \
             Ganha quem fizer três da mesma cor seguidas numa linha, coluna ou diagonal. [fonte] O tabuleiro é 4x3.\n\
             Numa posição sem `to-move:`, joga o primeiro quando o número de degraus no tabuleiro é par.",
    }
    limits() { en: "Boards from 1x1 to 8x8 (default 4x3).", pt: "Tabuleiros de 1x1 a 8x8 (4x3 por omissão)." }
    board_key() { en: "a diagram of `.` and `G Y R` or `1 2 3`, top row first", pt: "um diagrama de `.` e `G Y R` ou `1 2 3`, a começar pela linha de cima" }
    already_red(cell: &str) { en: "{cell} is already red", pt: "{cell} já está vermelha" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 3", "size: 4x2", "size: 2", "size: 4x1"], large: ["", "size: 8"]);
