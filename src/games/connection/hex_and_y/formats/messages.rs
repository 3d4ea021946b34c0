//! What is said about records of Hex and Y.

use crate::text::messages;

messages! {
    not_this_game(found: &str, wanted: &str) { en: "this is a game of {found}, not of {wanted}", pt: "isto é uma partida de {found}, não de {wanted}" }
    other_rules(found: &str) {
        en: "the rules {found} are not supported; take `RU` out if they are the usual ones",
        pt: "as regras {found} não são suportadas; retire `RU` se forem as habituais",
    }
    not_a_move(word: &str) { en: "{word} is not a move", pt: "{word} não é uma jogada" }
    link_needs_comma(found: &str) {
        en: "{found} stands where this link should have a comma between the size and the moves",
        pt: "{found} está onde esta ligação devia ter uma vírgula entre o tamanho e as jogadas",
    }
    link_without_board() {
        en: "this link has no position: the size and the moves should follow a `#`",
        pt: "esta ligação não tem posição: o tamanho e as jogadas deviam vir depois de um `#`",
    }
    comma_among_moves() {
        en: "the moves of this link run together, with no commas between them",
        pt: "as jogadas desta ligação escrevem-se seguidas, sem vírgulas entre elas",
    }
}
