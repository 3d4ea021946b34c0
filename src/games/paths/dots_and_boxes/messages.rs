//! What is said about Dots-and-Boxes.

use crate::text::messages;

messages! {
    summary() { en: "draw lines, close boxes, and move again", pt: "trace linhas, feche quadrados e volte a jogar" }
    rules() {
        en: "A move draws a line between two neighbouring dots. Whoever draws the fourth side of a box scores it and moves again; nobody has to take a box. \
             When every line is drawn, more boxes wins, and equal is a draw. [house] The board has 3x3 boxes.\n\
             Dots are named as on a square board, and a move by its two dots, the left or lower first: `a1-b1`, `a1-a2`. The score is the mover's final margin. \
             The claim `can-take 3` gives the most boxes that the mover can take in this turn.",
        pt: "Uma jogada traça uma linha entre dois pontos vizinhos. Quem traça o quarto lado de um quadrado ganha-o e volta a jogar; ninguém é obrigado a fechá-lo. \
             Traçadas todas as linhas, ganha quem tiver mais quadrados, e há empate se forem tantos. [casa] O tabuleiro tem 3x3 quadrados.\n\
             Os pontos têm os nomes de um tabuleiro quadrado, e uma jogada os dos seus dois pontos, primeiro o da esquerda ou de baixo: `a1-b1`, `a1-a2`. A pontuação é a margem final de quem joga. \
             A afirmação `can-take 3` dá o máximo de quadrados que quem joga pode fechar neste turno.",
    }
    limits() { en: "Up to 15 boxes a side and 64 dots in all, such as 7x7 or 15x3 (default 3).", pt: "Até 15 quadrados de lado e 64 pontos ao todo, como 7x7 ou 15x3 (3 por omissão)." }
    size_key() { en: "N or WxH, counting boxes", pt: "N ou LxA, contando quadrados" }
    board_key() { en: "a diagram of `+`, `-` and `|`, with `A` and `B` in the boxes taken", pt: "um diagrama de `+`, `-` e `|`, com `A` e `B` nos quadrados fechados" }
    lines_key() { en: "a list of the lines drawn", pt: "uma lista das linhas traçadas" }
    score_key() { en: "the first player's boxes, then the second's", pt: "os quadrados do primeiro jogador, e depois os do segundo" }

    line_expected(found: &str) {
        en: "{found} is not a line between neighbouring dots, such as `a1-b1`",
        pt: "{found} não é uma linha entre pontos vizinhos, como `a1-b1`",
    }
    too_many_dots(most: usize) {
        en: "this board is past the limit of {most} dots, as 7x7 boxes have",
        pt: "este tabuleiro excede o limite de {most} pontos, que é o de 7x7 quadrados",
    }
    already_drawn() { en: "that line is already drawn", pt: "essa linha já está traçada" }
    score_expected() { en: "write two numbers, as in `score: 2 1`", pt: "escreva dois números, como em `score: 2 1`" }
    score_needed(taken: usize) {
        en: "closed boxes: {taken}; say whose they are with `A` and `B`, or with `score:`",
        pt: "quadrados fechados: {taken}; diga de quem são com `A` e `B`, ou com `score:`",
    }
    score_differs(taken: usize) {
        en: "the score does not match the closed boxes, which number {taken}",
        pt: "a pontuação não corresponde aos quadrados fechados, que são {taken}",
    }
    initials_differ(first: u8, second: u8) {
        en: "the score contradicts the diagram, where the first player has {first} and the second {second}",
        pt: "a pontuação contradiz o diagrama, onde o primeiro jogador tem {first} e o segundo {second}",
    }
    misplaced(found: &str) {
        en: "{found} is out of place: `-` goes between two dots, `|` just above one, and `A` or `B` inside a box",
        pt: "{found} está fora do lugar: `-` vai entre dois pontos, `|` mesmo por cima de um, e `A` ou `B` dentro de um quadrado",
    }
    box_is_open(dot: &str) {
        en: "the box above and to the right of {dot} has an owner, but not four sides",
        pt: "o quadrado acima e à direita de {dot} tem dono, mas não tem quatro lados",
    }
    count_expected() { en: "write one number, as in `can-take 3`", pt: "escreva um número, como em `can-take 3`" }
    can_take(boxes: usize) { en: "the mover can take {boxes}", pt: "quem joga pode fechar {boxes}" }
}
