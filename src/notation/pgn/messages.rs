//! What is said about a PGN record.

use crate::text::messages;

messages! {
    unknown_tag(name: &str) {
        en: "ludus does not read the PGN tag {name}, which could change the position; \
             write the position with keys, or take the tag out if it changes nothing",
        pt: "o ludus não lê a etiqueta PGN {name}, que pode alterar a posição; \
             escreva a posição com chaves, ou retire a etiqueta se ela nada alterar",
    }
    unmatched() { en: "this bracket has no partner", pt: "este parêntese não tem par" }
    after_result(found: &str) {
        en: "{found} stands after the result of the game",
        pt: "{found} está depois do resultado da partida",
    }
    first_move_missing() {
        en: "the record starts with the second player's move, and gives no position to play it in",
        pt: "o registo começa pela jogada do segundo jogador, e não dá a posição em que é feita",
    }
    too_long(most: usize) {
        en: "the PGN record is past the limit of {most} tags and moves",
        pt: "o registo PGN excede o limite de {most} etiquetas e jogadas",
    }
}
