//! Bridg-it, by David Gale, decided at any size by Lehman's theorem.

mod knowledge;
mod lehman;
mod notation;
mod rules;
mod trees;

use crate::games::messages::cells_key;
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["black", "red"];

pub static GAME: Entry = Entry::new("bridg-it", GUIDE, notation::read).aliases(&["gale"]).players(PLAYERS).keys(&[
    ("size", size_key),
    ("swap", swap_key),
    ("board", board_key),
    ("black", cells_key),
    ("red", cells_key),
]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "moves: e5 e3 a1" };

messages! {
    summary() { en: "join your dots from side to side without crossing", pt: "una os seus pontos de lado a lado sem cruzar linhas" }
    rules() {
        en: "Black's dots and Red's form two interlocking grids. A move joins two neighbouring dots of the mover's colour, and may not cross a \
             segment. Black wins by joining bottom to top, Red by joining left to right. [house] The board has size 5.\n\
             On a grid from 0 to 2N each way, Black's dots stand at (odd x, even y) and Red's at (even x, odd y). A move names the point that its \
             segment passes through, as on a square board: `a1`, `b2`, `c1`.\n\
             With `swap: on`, the fourth move may be `swap`: the board is mirrored in its diagonal, the segments change colour, and Black moves.",
        pt: "Os pontos das Negras e os das Vermelhas formam duas grelhas entrelaçadas. Uma jogada une dois pontos vizinhos da cor de quem joga, sem cruzar \
             nenhum segmento. As Negras ganham ligando a base ao topo, as Vermelhas ligando a esquerda à direita. [casa] O tabuleiro tem tamanho 5.\n\
             Numa grelha de 0 a 2N em cada sentido, os pontos negros estão em (x ímpar, y par) e os vermelhos em (x par, y ímpar). Uma jogada indica o ponto \
             por onde passa o segmento, como num tabuleiro quadrado: `a1`, `b2`, `c1`.\n\
             Com `swap: on`, a quarta jogada pode ser `swap`: o tabuleiro reflete-se na diagonal, os segmentos mudam de cor e jogam as Negras.",
    }
    limits() {
        en: "Sizes from 1 to 10 (default 5). The winner and every winning move are found at once; only the length takes a search.",
        pt: "Tamanhos de 1 a 10 (5 por omissão). O vencedor e todas as jogadas vencedoras obtêm-se de imediato; só a duração exige pesquisa.",
    }
    size_key() { en: "the segments that a straight way across takes", pt: "os segmentos de uma travessia em linha reta" }
    swap_key() { en: "`on` allows `swap` as the fourth move", pt: "`on` permite `swap` como quarta jogada" }
    board_key() {
        en: "a diagram of the crossing points, rank by rank from the top: `.` free, `X` black, `O` red; or the two colours' dots, with `-` and `|` between them",
        pt: "um diagrama dos pontos de cruzamento, linha a linha desde o topo: `.` livre, `X` negro, `O` vermelho; ou os pontos das duas cores, com `-` e `|` entre eles",
    }
    no_swap_now() { en: "only the fourth move can be a swap, and only with `swap: on`", pt: "só a quarta jogada pode ser uma troca, e só com `swap: on`" }
    dots_expected() {
        en: "a board of dots has rows of Black's (`X`) and Red's (`O`) in turn, Black's at the top, with `-` or `|` between two dots of a row",
        pt: "um tabuleiro de pontos alterna linhas de negros (`X`) e de vermelhos (`O`), com os negros em cima, e `-` ou `|` entre dois pontos de uma linha",
    }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 2", "size: 2; swap: on", "size: 3", "size: 3; swap: on", "size: 4"], large: ["size: 10; swap: on"]);
