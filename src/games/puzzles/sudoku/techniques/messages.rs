//! The names of the techniques, and their reasons.

use crate::text::{Text, messages};

messages! {
    hidden_single() { en: "hidden single", pt: "único oculto" }
    naked_single() { en: "naked single", pt: "único à vista" }
    pointing() { en: "pointing", pt: "candidatos alinhados" }
    claiming() { en: "claiming", pt: "candidatos presos na caixa" }
    naked_pair() { en: "naked pair", pt: "par à vista" }
    x_wing() { en: "X-wing", pt: "asa em X" }
    hidden_pair() { en: "hidden pair", pt: "par oculto" }
    naked_triple() { en: "naked triple", pt: "trio à vista" }
    swordfish() { en: "swordfish", pt: "espadarte" }
    hidden_triple() { en: "hidden triple", pt: "trio oculto" }
    xy_wing() { en: "XY-wing", pt: "asa XY" }
    xyz_wing() { en: "XYZ-wing", pt: "asa XYZ" }
    unique_rectangle() { en: "unique rectangle", pt: "retângulo único" }
    naked_quad() { en: "naked quad", pt: "quarteto à vista" }
    jellyfish() { en: "jellyfish", pt: "medusa" }
    hidden_quad() { en: "hidden quad", pt: "quarteto oculto" }
    bug() { en: "BUG", pt: "BUG" }
    x_chain() { en: "X-chain", pt: "cadeia X" }
    xy_chain() { en: "XY-chain", pt: "cadeia XY" }
    mixed_chain() { en: "alternating inference chain", pt: "cadeia de inferências alternadas" }

    step(technique: &Text, reason: &Text, effect: &Text) {
        en: "{technique}: {reason}, so {effect}.",
        pt: "{technique}: {reason}, logo {effect}.",
    }
    cell_is(cell: &Text, digit: char) { en: "{cell} is {digit}", pt: "{cell} é {digit}" }
    cell_is_not(cell: &Text, digit: char) { en: "{cell} is not {digit}", pt: "{cell} não é {digit}" }
    eliminated_from(digits: &Text, cells: &Text) { en: "{digits} from {cells}", pt: "{digits} de {cells}" }
    eliminate(what: &Text) { en: "strike {what}", pt: "risque {what}" }

    only_place(unit: &Text, digit: char) {
        en: "{unit} has only one place left for {digit}",
        pt: "a {unit} só tem um lugar para o {digit}",
    }
    only_digit(cell: &Text) { en: "{cell} has only one digit left", pt: "{cell} só admite um algarismo" }
    locked(digit: char, within: &Text, across: &Text) {
        en: "the {digit} of {within} can only be in {across}",
        pt: "o {digit} da {within} só pode ficar na {across}",
    }
    naked(unit: &Text, cells: &Text, digits: &Text) {
        en: "in {unit}, {cells} can only hold {digits}",
        pt: "na {unit}, {cells} só admitem {digits}",
    }
    hidden(unit: &Text, cells: &Text, digits: &Text) {
        en: "in {unit}, {digits} can only go in {cells}",
        pt: "na {unit}, {digits} só cabem em {cells}",
    }
    fish(digit: char, within: &Text, across: &Text) {
        en: "in {within}, {digit} can only go in {across}",
        pt: "na {within}, o {digit} só cabe na {across}",
    }
    wing(pivot: &Text, cells: &Text, digit: char) {
        en: "whichever digit {pivot} takes, one of {cells} is {digit}",
        pt: "seja qual for o algarismo de {pivot}, uma das casas {cells} é {digit}",
    }
    deadly_pattern(corners: &Text, digits: &Text) {
        en: "if {corners} held only {digits}, those could be swapped for a second solution",
        pt: "se {corners} só tivessem {digits}, trocá-los daria uma segunda solução",
    }
    bug_plus_one(cell: &Text, digit: char) {
        en: "without the {digit} of {cell}, every cell would have two digits and every digit two places, which never leaves just one solution",
        pt: "sem o {digit} de {cell}, cada casa teria dois algarismos e cada algarismo dois lugares, o que nunca deixa uma só solução",
    }
    chain(start: &Text, consequences: &Text) {
        en: "if {start}, then {consequences}; one end or the other holds",
        pt: "se {start}, então {consequences}; uma das pontas é verdadeira",
    }
}
