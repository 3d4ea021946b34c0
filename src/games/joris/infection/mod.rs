//! Infection: bacteria race to fill half the board before antibodies stop them.

mod knowledge;
mod notation;
mod rules;

use crate::games::messages::{cells_key, size_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["bacteria", "antibodies"];

pub static GAME: Entry =
    Entry::new("infection", GUIDE, notation::read).aliases(&["infeccao", "infecao"]).players(PLAYERS).keys(&[
        ("size", size_key),
        ("dead-count", dead_count_key),
        ("board", board_key),
        ("bacteria", cells_key),
        ("antibodies", cells_key),
        ("dead", cells_key),
    ]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 4; moves: b1" };

messages! {
    summary() { en: "bacteria race to fill half the board before antibodies stop them", pt: "as bactérias tentam encher meio tabuleiro antes que os anticorpos as travem" }
    rules() {
        en: "[house] The board is 6x10. The bacteria start on its central 2x2, and one antibody on a1. A move either grows into an empty cell next to an own \
             live piece (`b2`; [house] diagonals count), or is a chain of jumps over live pieces of either side, each landing leaving a new piece (`a1-c3-e5`). \
             Moves that leave the same position are one move.\n\
             A bacterium that an antibody jumps dies: it keeps its cell, cannot be jumped, and [house] neither grows nor jumps.\n\
             The bacteria win as soon as the live ones fill more than half the board, even in mid-chain. [house] A player with no move plays `pass`; when neither has one, the antibodies win.",
        pt: "[casa] O tabuleiro é 6x10. As bactérias começam no 2x2 central, e um anticorpo em a1. Uma jogada ou cresce para uma casa vazia vizinha de uma peça \
             viva própria (`b2`; [casa] as diagonais contam), ou é uma série de saltos sobre peças vivas de qualquer lado, ficando uma peça nova em cada aterragem (`a1-c3-e5`). \
             As jogadas que deixam a mesma posição são uma só.\n\
             Uma bactéria saltada por um anticorpo morre: fica na sua casa, não pode ser saltada e [casa] não cresce nem salta.\n\
             As bactérias ganham assim que as vivas enchem mais de metade do tabuleiro, mesmo a meio de uma série. [casa] Quem não tem jogada joga `pass`; quando nenhum tem, ganham os anticorpos.",
    }
    limits() {
        en: "Boards up to 10x16 (default 6x10), with both sides even unless there is a set-up. A set-up needs `to-move:`.",
        pt: "Tabuleiros até 10x16 (6x10 por omissão), com ambos os lados pares salvo numa posição dada. Uma posição precisa de `to-move:`.",
    }
    dead_count_key() { en: "[house] `on` counts dead bacteria toward half the board", pt: "[casa] `on` conta as bactérias mortas para a metade do tabuleiro" }
    board_key() {
        en: "a diagram, top row first: `.` empty, `O` a bacterium, `X` an antibody, `+` a dead bacterium",
        pt: "um diagrama, a começar pela linha de cima: `.` vazia, `O` bactéria, `X` anticorpo, `+` bactéria morta",
    }
    even_sides() {
        en: "the opening needs a central 2x2 and a free a1, so both sides must be even, and not both 2",
        pt: "a abertura precisa de um 2x2 central e de a1 livre, por isso os dois lados têm de ser pares, e não ambos 2",
    }
    not_adjacent() { en: "it is not next to a live piece of the mover's", pt: "não é vizinha de uma peça viva de quem joga" }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 4", "size: 4; dead-count: on", "size: 4x2", "size: 4x6"], large: ["", "size: 8x10"]);
