//! Atari Go: the first capture wins.

mod encoder;
mod eval;
mod knowledge;
mod notation;
mod rules;
mod solver;
mod tactics;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
pub mod training;

use crate::games::messages::{board_key, cells_key, size_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

pub static GAME: Entry = Entry::new("atari-go", GUIDE, notation::read)
    .aliases(&["capture-go"])
    .players(notation::PLAYERS)
    .keys(&[("size", size_key), ("board", board_key), ("black", cells_key), ("white", cells_key)])
    .foreign(notation::read_sgf);

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 5; moves: c3 c2 b2 d3" };

messages! {
    summary() { en: "Go to the first capture", pt: "Go até à primeira captura" }
    rules() {
        en: "Black and White take turns to put a stone on an empty point. Stones of one colour that touch along the lines form a \
             group, and the empty points next to it are its liberties. Whoever leaves an enemy group with no liberty wins. \
             Otherwise, whoever leaves a group of their own with none loses: self-capture is legal. Nobody may pass.\n\
             A move names its point, `d4`: files are letters from the left, without `i`, and ranks are numbers from the bottom. \
             SGF records are read too.",
        pt: "Negras e Brancas põem à vez uma pedra num ponto vazio. As pedras de uma cor ligadas pelas linhas formam um grupo, e \
             os pontos vazios ao seu lado são as suas liberdades. Ganha quem deixar um grupo adversário sem liberdades. Caso \
             contrário, perde quem deixar sem liberdades um grupo seu: a autocaptura é legal. Não se pode passar.\n\
             Uma jogada indica o seu ponto, `d4`: as colunas são letras a partir da esquerda, sem `i`, e as linhas são números a \
             partir de baixo. Também se leem registos SGF.",
    }
    limits() {
        en: "Boards from 1x1 to 19x19 (default 7 [house]).",
        pt: "Tabuleiros de 1x1 a 19x19 (7 por omissão [house]).",
    }
    no_pass() { en: "nobody may pass in Atari Go", pt: "no Atari Go não se pode passar" }
}
