//! Y: either player joins all three sides of a triangle.

use super::hex_and_y::messages::swap_key;
use super::hex_and_y::{self, PLAYERS, read_record};
use crate::board::Shape;
use crate::games::messages::{board_key, cells_key, side_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

pub static GAME: Entry = Entry::new("y", GUIDE, |keys| hex_and_y::read(Shape::Triangle, keys))
    .players(PLAYERS)
    .keys(&[("size", side_key), ("swap", swap_key), ("board", board_key), ("black", cells_key), ("white", cells_key)])
    .foreign(|lines| read_record(Shape::Triangle, lines));

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 8; moves: b2 c3 d3" };

messages! {
    summary() { en: "join all three sides of a triangle", pt: "ligar os três lados de um triângulo" }
    rules() {
        en: "Black and White take turns to put a stone on an empty cell of a triangle of hexagons. Whoever has one group of stones \
             that touches all three sides wins. A corner is on both of its sides, and there is no draw.\n\
             With `swap: on`, White's first move may be `swap`: the black stone turns white where it is, and Black moves again.\n\
             A move names its cell as in Hex: `a1` is at the top left, letters are columns, and numbers are rows going down, each \
             a cell shorter than the last. SGF from HexGui, and trmph links, are read as they are.",
        pt: "As negras e as brancas põem à vez uma peça numa casa vazia de um triângulo de hexágonos. Ganha quem tiver um grupo de \
             peças que toque os três lados. Um canto pertence aos seus dois lados, e não há empates.\n\
             Com `swap: on`, a primeira jogada das brancas pode ser `swap`: a peça negra passa a branca onde está, e as negras \
             jogam de novo.\n\
             Uma jogada indica a sua casa como no Hex: `a1` fica em cima à esquerda, as letras são colunas, e os números são \
             linhas, a descer, cada uma com menos uma casa. O SGF do HexGui, e as ligações do trmph, são lidos tal como estão.",
    }
    limits() { en: "Sides from 1 to 19 (default 11 [house]).", pt: "Lados de 1 a 19 (11 por omissão [house])." }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 3; swap: on", "size: 4; swap: on", "size: 5"], large: ["size: 11; swap: on", "size: 19"]);
