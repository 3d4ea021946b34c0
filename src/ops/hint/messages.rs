//! The reasons that hints give.

use crate::text::{Text, messages};

messages! {
    game_is_over(result: &Text) { en: "The game is over: {result}.", pt: "O jogo terminou: {result}." }
    wins_at_once() { en: "It wins at once.", pt: "Ganha de imediato." }
    moves_again() { en: "It keeps the turn.", pt: "Mantém a vez." }
    only_move() { en: "It is the only legal move.", pt: "É a única jogada legal." }
    only_defence() { en: "Every other move loses at once, or lets the next player win at once.", pt: "Qualquer outra jogada perde de imediato, ou deixa o jogador seguinte ganhar de imediato." }
    threatens(moves: &Text) { en: "It threatens to win with {moves}.", pt: "Ameaça ganhar com {moves}." }
    threatens_twice(moves: &Text) { en: "It makes more than one threat: {moves}.", pt: "Cria mais de uma ameaça: {moves}." }

    looks_best() { en: "It looks best, but that is an estimate, not a proof.", pt: "Parece a melhor, mas é uma estimativa, não uma prova." }
    holds_the_draw() { en: "It holds the draw, and no move wins.", pt: "Segura o empate, e nenhuma jogada ganha." }
    nobody_can_force() { en: "Nobody can force a win from here.", pt: "Daqui ninguém consegue forçar a vitória." }
    is_lost(winner: &Text) {
        en: "Against best play every move loses to {winner}; this one puts up a fight.",
        pt: "Contra o melhor jogo, com qualquer jogada a vitória vai para {winner}; esta ainda resiste.",
    }
    leaves_value(value: &str) {
        en: "It leaves a position of value {value}, which the opponent loses by having to move.",
        pt: "Deixa uma posição de valor {value}, que o adversário perde por ter de jogar.",
    }
    wins_in(length: u32) { en: "It forces a win within {length} moves, counting everyone's.", pt: "Força a vitória em {length} jogadas, contando as de todos." }
    wins_by(margin: i32) { en: "It wins by {margin}, whatever the opponent does.", pt: "Ganha por {margin}, faça o adversário o que fizer." }
    wins_by_force() { en: "It wins against every defence.", pt: "Ganha contra qualquer defesa." }
}
