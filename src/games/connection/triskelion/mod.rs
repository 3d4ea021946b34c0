//! Triskelion, by Bill Taylor: three players, and stones of two colours that belong to none of them.

mod knowledge;
mod notation;
mod rules;

use crate::games::messages::{board_key, cells_key, side_key};
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["black", "grey", "white"];

pub static GAME: Entry = Entry::new("triskelion", GUIDE, notation::read).players(PLAYERS).keys(&[
    ("size", side_key),
    ("board", board_key),
    ("black", cells_key),
    ("white", cells_key),
]);

const GUIDE: Guide = Guide { summary, rules, limits, example: "size: 3; moves: a1 b3 d2 d4 b1 c2 c1 e4" };

messages! {
    summary() { en: "three players share two colours of stones", pt: "três jogadores partilham duas cores de pedras" }
    rules() {
        en: "[sourced] The board is a hexagon of side 5, with the cells and sides of hex-for-three. The players are named after their sides. \
             Stones alternate black, white, black, whoever places them; in a set-up the next is black when their total is even.\n\
             After each stone, look at its group. If that joins the mover's two sides, the mover wins. If it joins those of just one other player, \
             that player wins; if those of both others, [house] the next player does. [sourced] Failing all that, a group on three sides of which no two meet wins for the mover.",
        pt: "[fonte] O tabuleiro é um hexágono de lado 5, com as casas e os lados de hex-for-three. Os jogadores têm o nome dos seus lados. \
             As pedras alternam negra, branca, negra, seja quem for que as ponha; numa posição, a próxima é negra quando o total é par.\n\
             Depois de cada pedra, olha-se para o seu grupo. Se ligar os dois lados de quem jogou, este ganha. Se ligar os de um só dos outros, \
             ganha esse; se os de ambos, [casa] ganha o jogador seguinte. [fonte] Fora isso, um grupo em três lados que não se tocam dá a vitória a quem jogou.",
    }
    limits() { en: "Sides from 2 to 8 (default 5).", pt: "Lados de 2 a 8 (5 por omissão)." }
}

#[cfg(test)]
crate::conformance::suite!(super::GAME, small: ["size: 2", "size: 3", "size: 3; moves: c3"], large: ["", "size: 8"]);
