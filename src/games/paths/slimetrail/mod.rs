//! Slimetrail, by Bill Taylor.

mod geography;
mod knowledge;
mod matching;
mod notation;
mod pairing;
mod rules;

use crate::games::messages::{board_key, size_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["first", "second"];

pub static GAME: Entry = Entry::new("slimetrail", GUIDE, notation::read)
    .aliases(&["rastros"])
    .players(PLAYERS)
    .keys(&[("size", size_key), ("board", board_key), ("white", white_key), ("black", black_key)]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 5; moves: c3 c4" };

messages! {
    summary() { en: "move one shared piece to your corner, never over its trail", pt: "leve a peça comum ao seu canto, sem pisar o rastro" }
    rules() {
        en: "Both players move the one white piece, to any of its eight neighbouring cells that is empty. The cell that it leaves turns black for good. \
             [sourced] On the 7x7 board it starts on e5; on a1 it wins for the first player and on the opposite corner for the second, whoever moved it. \
             Otherwise a player who cannot move loses.\n\
             A move names where the piece goes: `d4`, or `e5-d4`. On other boards it starts on file (W+3) div 2 and rank (H+3) div 2. \
             In a set-up with no `to-move:`, the first player moves when the black cells are even in number.",
        pt: "Os dois jogadores movem a única peça branca, para qualquer das oito casas vizinhas que esteja vazia. A casa que ela deixa fica negra para sempre. \
             [fonte] No tabuleiro 7x7 começa em e5; em a1 dá a vitória ao primeiro jogador, e no canto oposto ao segundo, seja quem for que a tenha movido. \
             De resto, perde quem não puder jogar.\n\
             Uma jogada indica para onde vai a peça: `d4`, ou `e5-d4`. Noutros tabuleiros começa na coluna (L+3) div 2 e na linha (A+3) div 2. \
             Numa posição sem `to-move:`, joga o primeiro quando o número de casas negras é par.",
    }
    limits() { en: "Boards from 2x2 to 11x11 (default 7).", pt: "Tabuleiros de 2x2 a 11x11 (7 por omissão)." }
    white_key() { en: "the cell of the piece", pt: "a casa da peça" }
    black_key() { en: "a list of the cells of its trail", pt: "uma lista das casas do seu rastro" }
    homes_are(second: &str) {
        en: "the goals are the corners: `1` on a1, at the bottom left, and `2` on {second}",
        pt: "as casas finais são os cantos: `1` em a1, em baixo à esquerda, e `2` em {second}",
    }
    one_piece() { en: "a set-up has exactly one white piece", pt: "uma posição tem exatamente uma peça branca" }
    not_adjacent(piece: &str) { en: "it is not next to the piece, which is on {piece}", pt: "não é vizinha da peça, que está em {piece}" }
    piece_is_on(piece: &str) { en: "the piece is on {piece}", pt: "a peça está em {piece}" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 4", "size: 5", "size: 5x4", "size: 6; white: c3; black: a2 b1 b2", "size: 5; white: c3; black: a1 e5"], large: ["", "size: 11"]);
