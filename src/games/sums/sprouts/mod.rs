//! Sprouts: join spots by lines that never cross.
//!
//! The game is played on a [`drawing`], which keeps every spot. People write it down as [`moves`] or as
//! [`regions`]. The [`search`] knows only the [`land`]s that a drawing simplifies to.

mod drawing;
mod engines;
mod formats;
mod knowledge;
mod land;
mod messages;
mod moves;
mod notation;
mod picture;
mod regions;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use self::land::{MOST_LIVES, MOST_SPOTS};
use crate::position::{Entry, Guide};
use crate::text::messages;

const PLAYERS: &[&str] = &["first", "second"];

pub static GAME: Entry = Entry::new("sprouts", GUIDE, notation::read)
    .aliases(&["couves"])
    .players(PLAYERS)
    .keys(&[("spots", spots_key), ("regions", regions_key), ("misere", misere_key)])
    .foreign(formats::read);

const GUIDE: Guide = Guide {
    summary,
    rules,
    limits: || limits(MOST_LIVES / 3, MOST_SPOTS, MOST_LIVES),
    example: "spots: 2; moves: 1(3)1 2(4)3",
};

messages! {
    summary() { en: "join spots by lines that never cross", pt: "unir pontos com linhas que nunca se cruzam" }
    rules() {
        en: "Players take turns to draw a line from a spot to another or to itself, and to put a new spot on it. A line crosses \
             nothing [sourced], and at most three line ends meet at a spot: those are its three lives. Whoever draws the last \
             line wins, or with `misere: on` loses.\n\
             Spots are numbered from 1, new ones in order. `1(3)2` joins 1 to 2 and makes spot 3. A line that closes a loop lists \
             the live spots on one side of it, `1(5)1[2,3]`, and `1(5@2)4` runs in the region that spot 2 touches [sourced]. \
             A `!` beside the round brackets comes to that spot with its higher neighbour on the left, and a `!` before the \
             list puts the list's side on the left [house].\n\
             `regions:` gives a position without numbers [sourced]. Each boundary lists its live spots in walking order: `0`, \
             `1` and `2` have that many lines, a small letter is met twice in its boundary, and a capital lies on two regions. \
             `.` separates boundaries, `|` regions and `+` independent parts; `0*3` is `0.0.0`. A move is then the position \
             that it leaves: `regions: 0*3; moves: 0.1a1a`.",
        pt: "Os jogadores traçam à vez uma linha de um ponto a outro ou a si próprio, e põem nela um ponto novo. Uma linha não cruza \
             nada [sourced], e a cada ponto chegam no máximo três pontas de linha: são as suas três vidas. Quem traça a última \
             linha ganha ou, com `misere: on`, perde.\n\
             Os pontos numeram-se a partir de 1, os novos por ordem. `1(3)2` une 1 a 2 e cria o ponto 3. Uma linha que fecha um laço \
             indica os pontos vivos de um dos lados, `1(5)1[2,3]`, e `1(5@2)4` passa pela região em que o ponto 2 toca [sourced]. \
             Um `!` junto aos parênteses curvos chega a esse ponto com o vizinho maior à esquerda, e um `!` antes da lista põe \
             o lado da lista à esquerda [house].\n\
             `regions:` dá uma posição sem números [sourced]. Cada fronteira indica os seus pontos vivos pela ordem em que se \
             percorrem: `0`, `1` e `2` têm esse número de linhas, uma minúscula encontra-se duas vezes na sua fronteira, e uma \
             maiúscula está em duas regiões. `.` separa fronteiras, `|` regiões e `+` partes independentes; `0*3` é `0.0.0`. \
             Uma jogada é então a posição que deixa: `regions: 0*3; moves: 0.1a1a`.",
    }
    limits(bare: usize, spots: usize, lives: usize) {
        en: "From 1 to {bare} spots (default 2); in `regions:`, {spots} spots and {lives} lives. Openings are quick to prove up to \
             20 spots, and in misère play up to 12.",
        pt: "De 1 a {bare} pontos (2 por omissão); em `regions:`, {spots} pontos e {lives} vidas. As aberturas provam-se depressa até \
             20 pontos, e em misère até 12.",
    }
    spots_key() { en: "how many spots the game starts with (default 2)", pt: "com quantos pontos começa o jogo (2 por omissão)" }
    regions_key() {
        en: "a position as Glop and SPOTS write it, such as `0*2.AB|AB`",
        pt: "uma posição como o Glop e o SPOTS a escrevem, por exemplo `0*2.AB|AB`",
    }
    misere_key() { en: "`on`: whoever draws the last line loses", pt: "`on`: quem traça a última linha perde" }
}
