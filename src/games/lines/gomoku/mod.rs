//! Gomoku: five in a row.
//!
//! `patterns` tracks what a stone would make on each cell. `proof` uses that to prove wins, and `eval` to evaluate
//! positions with learnt weights. `prover` and `estimator` offer those two to the driver. `certificate`
//! writes a win out for the checker.

#[cfg(feature = "training")]
mod book;
mod certificate;
mod estimator;
mod eval;
mod formats;
mod knowledge;
mod notation;
mod patterns;
mod proof;
mod prover;
mod rules;
#[cfg(test)]
mod tests;

#[cfg(feature = "training")]
pub use self::{book::make_book, eval::training::sample};
use crate::games::messages::{board_key, cells_key, size_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

pub static GAME: Entry = Entry::new("gomoku", GUIDE, notation::read)
    .aliases(&["cinco-em-linha", "five-in-a-row"])
    .players(notation::PLAYERS)
    .keys(&[
        ("size", size_key),
        ("variant", variant_key),
        ("opening", opening_key),
        ("board", board_key),
        ("black", cells_key),
        ("white", cells_key),
    ])
    .foreign(formats::read);

const GUIDE: Guide = Guide { summary, rules, limits, example: "moves: h8 m7 n12 h6 g7 j6 g9 i7 i9" };

messages! {
    summary() { en: "exactly five in a row", pt: "exatamente cinco em linha" }
    rules() {
        en: "Black and White take turns to put a stone on an empty cell, and Black's first goes on the centre. Whoever makes \
             a line of exactly five, in a row, column or diagonal, wins. Six or more do not win, though a move that also \
             makes an exact five in another direction does. A full board is a draw. [house] The board is 15 by 15.\n\
             A move names its cell, `h8`: files are letters from the left, `i` included, and ranks are numbers from the \
             bottom. Strings such as `h8i9h9`, Piskvork's .psq files and SGF are read too. They, and set-ups, imply \
             `opening: free`.",
        pt: "As negras e as brancas põem à vez uma pedra numa casa vazia, e a primeira das negras vai para o centro. Ganha \
             quem alinhar exatamente cinco, numa linha, coluna ou diagonal. Seis ou mais não ganham, mas uma jogada que \
             faça também cinco exatas noutra direção ganha. Um tabuleiro cheio é um empate. [house] O tabuleiro é de 15 por 15.\n\
             Uma jogada indica a sua casa, `h8`: as colunas são letras a partir da esquerda, incluindo o `i`, e as linhas são \
             números a partir de baixo. Também se leem sequências como `h8i9h9`, ficheiros .psq do Piskvork e SGF. Estes, \
             tal como as posições montadas, implicam `opening: free`.",
    }
    limits() { en: "Boards from 5x5 to 22x22 (default 15).", pt: "Tabuleiros de 5x5 a 22x22 (15 por omissão)." }
    variant_key() {
        en: "`standard` (exactly five, the default) or `freestyle` (five or more)",
        pt: "`standard` (exatamente cinco, por omissão) ou `freestyle` (cinco ou mais)",
    }
    opening_key() {
        en: "`centre` (the default) or `free`: where the first stone may go",
        pt: "`centre` (por omissão) ou `free`: onde pode ir a primeira pedra",
    }
    first_stone_on_centre(centre: &str) {
        en: "the first stone goes on the centre, {centre}, unless you add `opening: free`",
        pt: "a primeira pedra vai para o centro, {centre}, a não ser que acrescente `opening: free`",
    }

    psq_header() {
        en: "a .psq file starts with its size, as in `Piskvorky 15x15, 11:11, 0`",
        pt: "um ficheiro .psq começa pelo tamanho, como em `Piskvorky 15x15, 11:11, 0`",
    }
    psq_move(found: &str) {
        en: "{found} is not a move of a .psq file, which is `x,y,milliseconds`",
        pt: "{found} não é uma jogada de um ficheiro .psq, que se escreve `x,y,milissegundos`",
    }
    psq_ending(found: &str) {
        en: "{found} has no place in a .psq file, which ends with two names, a code and a league",
        pt: "{found} não tem lugar num ficheiro .psq, que termina com dois nomes, um código e uma liga",
    }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 5", "size: 6", "size: 7x5; variant: freestyle"], large: ["", "size: 22x20; opening: free"]);
