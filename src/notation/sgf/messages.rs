//! What is said about an SGF record.

use crate::text::messages;

messages! {
    other_game(found: &str, wanted: &str) {
        en: "this SGF record is of another game: it has GM {found}, and this game is `GM[{wanted}]`",
        pt: "este registo SGF é de outro jogo: tem GM {found}, e este jogo é `GM[{wanted}]`",
    }
    given_twice(name: &str) {
        en: "`{name}` is given twice, with different values",
        pt: "`{name}` aparece duas vezes, com valores diferentes",
    }
    charset_needed() {
        en: "a `\\]` on this line can be read two ways, and no `CA` names a known encoding; \
             add one, such as `CA[Shift_JIS]`, or save the record in UTF-8",
        pt: "um `\\]` desta linha tem duas leituras, e nenhum `CA` indica uma codificação conhecida; \
             acrescente um, como `CA[Shift_JIS]`, ou guarde o registo em UTF-8",
    }
    after_the_end() {
        en: "this stands after the `)` that ends the SGF record",
        pt: "isto está depois do `)` que termina o registo SGF",
    }
    no_such_point(found: &str, first: &str, last: &str) {
        en: "{found} is not a point of this board, which in SGF runs from `{first}` to `{last}`",
        pt: "{found} não é um ponto deste tabuleiro, que em SGF vai de `{first}` a `{last}`",
    }
    out_of_turn() {
        en: "this move is out of turn: the colours must alternate, unless `PL` gives the turn",
        pt: "esta jogada está fora de vez: as cores têm de alternar, a não ser que `PL` dê a vez",
    }
    no_pass() { en: "nobody may pass in this game", pt: "neste jogo não se pode passar" }
    handicap_unplaced() {
        en: "the record does not place all the stones of this handicap; list them with `AB`",
        pt: "o registo não coloca todas as pedras deste handicap; indique-as com `AB`",
    }
}
