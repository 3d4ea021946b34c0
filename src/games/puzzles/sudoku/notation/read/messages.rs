//! What is said about a grid that cannot be read.

use crate::text::{Text, messages};

messages! {
    no_such_size(found: &str) {
        en: "{found} is not a size of Sudoku: those are 4, 6, 9, 12, 16 and 25",
        pt: "{found} não é um tamanho de Sudoku: estes são 4, 6, 9, 12, 16 e 25",
    }
    not_a_puzzle(found: &str) {
        en: "{found} is not a Sudoku, nor a title above one; start a comment with `#`",
        pt: "{found} não é um Sudoku, nem um título por cima de um; comece um comentário com `#`",
    }
    key_without_board(key: &str) {
        en: "{key} has no puzzle; put `board:` before the one that it is about, or give `size:`",
        pt: "{key} não tem problema; escreva `tabuleiro:` antes daquele a que se refere, ou indique `tamanho:`",
    }
    dot() { en: "`.`", pt: "`.`" }
    dot_or_zero() { en: "`.` or `0`", pt: "`.` ou `0`" }
    not_a_digit(found: &str, blanks: &Text, first: char, last: char) {
        en: "{found} is neither a blank ({blanks}) nor a digit of this grid ({first} to {last})",
        pt: "{found} não é uma casa vazia ({blanks}) nem um algarismo desta grelha ({first} a {last})",
    }
    marks_among_blanks(found: &str) {
        en: "{found} is not one digit; for pencil marks, list the candidates of every cell, or write `candidates: r1c2=358`",
        pt: "{found} não é um só algarismo; para candidatos, liste-os em todas as casas, ou escreva `candidatos: r1c2=358`",
    }
    not_candidates(found: &str) {
        en: "{found} is not a cell of this grid with its candidates, such as `r1c2=134`",
        pt: "{found} não é uma casa desta grelha com os seus candidatos, como `r1c2=134`",
    }
    slots_expected() {
        en: "a grid of candidates has 729 places: nine for each cell, with each digit in its own, as in `1.3....8.`",
        pt: "uma grelha de candidatos tem 729 lugares: nove por casa, com cada algarismo no seu, como em `1.3....8.`",
    }
    odd_frame() {
        en: "this frame does not run between the boxes of a Sudoku; ludus reads no jigsaw regions and no cages",
        pt: "esta moldura não passa entre as caixas de um Sudoku; o ludus não lê regiões irregulares nem gaiolas",
    }
    boxes_differ(drawn: &str, given: &str) {
        en: "the board has boxes of {drawn} (width by height), but `box:` says {given}",
        pt: "o tabuleiro tem caixas de {drawn} (largura por altura), mas `caixa:` indica {given}",
    }
    cell_count(found: usize, side: usize, area: usize) {
        en: "this puzzle has {found} cells, but a {side}x{side} Sudoku has {area}",
        pt: "este problema tem {found} casas, mas um Sudoku {side}x{side} tem {area}",
    }
    row_count(found: usize, side: usize) {
        en: "this grid should have {side} rows, not {found}",
        pt: "esta grelha devia ter {side} linhas, e não {found}",
    }
    short_row_filled(found: usize, side: usize) {
        en: "a row has only {found} of its {side} fields; the last ones are taken as blanks",
        pt: "uma linha só tem {found} dos seus {side} campos; os últimos são lidos como casas vazias",
    }
    one_a_line() { en: "this is a second puzzle; put each on a line of its own", pt: "este é um segundo problema; ponha cada um na sua linha" }
    puzzle_missing() {
        en: "the puzzle is missing here; a full grid beside other fields is taken for a solution",
        pt: "aqui falta o problema; uma grelha cheia ao lado de outros campos é tomada por uma solução",
    }

    variant(found: &str) {
        en: "{found} names a variant, and ludus solves only classic Sudoku; if it is just a remark, make it a comment with `#`",
        pt: "{found} indica uma variante, e o ludus só resolve o Sudoku clássico; se é só uma nota, faça dela um comentário com `#`",
    }
    key_in_list(found: &str) {
        en: "{found} is a key, which a list does not take; put `board:` before the puzzle",
        pt: "{found} é uma chave, que uma lista não aceita; escreva `tabuleiro:` antes do problema",
    }
    columns_out_of_order() {
        en: "these columns are not in the order of the cells, row by row",
        pt: "estas colunas não estão pela ordem das casas, linha a linha",
    }
    region_map() {
        en: "this is a map of jigsaw regions, and ludus solves only classic Sudoku",
        pt: "isto é um mapa de regiões irregulares, e o ludus só resolve o Sudoku clássico",
    }
    unknown_part(found: &str) {
        en: "{found} could change the puzzle, and ludus does not read it",
        pt: "{found} pode mudar o problema, e o ludus não o lê",
    }
    other_puzzle(found: &str) { en: "this puzzle is of the kind {found}, not a Sudoku", pt: "este problema é do tipo {found}, e não um Sudoku" }
    malformed(format: &str, reason: &str) { en: "this {format} cannot be read: {reason}", pt: "não é possível ler este {format}: {reason}" }
    no_puzzle_in(format: &Text) {
        en: "this {format} holds no Sudoku that ludus reads; give the grid itself, with `.` for a blank",
        pt: "este {format} não tem um Sudoku que o ludus leia; indique a própria grelha, com `.` nas casas vazias",
    }
    not_opensudoku(found: &str) {
        en: "this XML starts with {found}; ludus reads only OpenSudoku's, which starts with `<opensudoku>`",
        pt: "este XML começa por {found}; o ludus só lê o do OpenSudoku, que começa por `<opensudoku>`",
    }
    document_cut_short() { en: "this XML ends before `</opensudoku>`", pt: "este XML acaba antes de `</opensudoku>`" }
    document_too_long(mebibytes: usize) {
        en: "this XML is past the limit of {mebibytes} MiB",
        pt: "este XML excede o limite de {mebibytes} MiB",
    }
    link() { en: "link", pt: "endereço" }
    entries_are_clues() {
        en: "the digits that the player entered count as clues",
        pt: "os algarismos que o jogador escreveu contam como pistas",
    }
    notes_left_out() {
        en: "the player's notes are not taken as candidates, since the app lets them be partial",
        pt: "as notas do jogador não são tomadas como candidatos, pois a aplicação permite que sejam parciais",
    }
    solo_variant(found: &str) {
        en: "{found} is not a kind of Solo puzzle that ludus reads: those are 2x2, 2x3, 3x2, 3x3, 3x4, 4x3, 4x4 and 5x5",
        pt: "{found} não é um tipo de problema do Solo que o ludus leia: estes são 2x2, 2x3, 3x2, 3x3, 3x4, 4x3, 4x4 e 5x5",
    }
}
