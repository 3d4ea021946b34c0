//! Pencil Mancala's keys, moves and diagrams.

use super::reading::read;
use super::{FULL, MOST_SECTORS, Mancala, OPENING_BALLS, POINTS, State};
use crate::notation::{BLACK, Settings, WHITE, Word};
use crate::position::{Entry, Guide};
use crate::rules::Notation;
use crate::scene::{Colour, Diagram, Glyph, Ink, Paint, Picture, Point};
use crate::text::{Text, messages};
use crate::value::Player;

pub const PLAYERS: &[&str] = &["black", "white"];

pub static GAME: Entry = Entry::new("pencil-mancala", guide, read)
    .aliases(&["mancala-a-lapis", "canicas"])
    .players(PLAYERS)
    .keys(&[("size", size_key), ("sectors", sectors_key), ("board", board_key)]);

impl Notation for Mancala {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State {
        let open = ((1u32 << self.sectors) - 1) as u16;
        State {
            balls: [2; MOST_SECTORS],
            white: [0b10; MOST_SECTORS],
            whites: [1; MOST_SECTORS],
            open,
            lead: 0,
            opening_balls: OPENING_BALLS,
            mover: Player::FIRST,
        }
    }

    fn settings(&self) -> Settings {
        vec![("size", self.sectors.to_string())]
    }

    fn setup(&self, state: &State) -> Option<Settings> {
        let balls = |sector: usize| {
            (0..state.balls[sector])
                .map(|ball| if state.white[sector] >> ball & 1 == 1 { 'W' } else { 'B' })
                .collect::<String>()
        };
        (state.opening_balls == 0)
            .then(|| vec![("sectors", (0..self.sectors).map(balls).collect::<Vec<_>>().join(" "))])
    }

    /// A row for each sector. The places that score are marked with their points.
    fn diagram(&self, state: &State) -> Diagram {
        let mut diagram = Diagram::default();
        for (ball, points) in POINTS.iter().enumerate().filter(|(_, points)| **points > 0) {
            diagram.write(0, 4 + 2 * ball, &format!("+{points}"), Ink::Faint);
        }
        for sector in 0..self.sectors {
            diagram.write(sector + 1, 0, &format!("{:>2}", sector + 1), Ink::Faint);
            diagram.put_spot((sector + 1).to_string(), sector + 1, 3, Glyph::BLANK);
            for ball in 0..FULL {
                let colour = [BLACK, WHITE][usize::from(state.white[sector] >> ball & 1)];
                diagram.put(
                    sector + 1,
                    5 + 2 * usize::from(ball),
                    if ball < state.balls[sector] { colour.glyph() } else { Glyph::EMPTY_CELL },
                );
            }
        }
        diagram
    }

    /// The sectors fan out from the centre, clockwise. The places that score are marked with their points.
    fn picture(&self, state: &State) -> Picture {
        const PITCH: f32 = 0.52;
        let (mut picture, inner) = (Picture::default(), 0.4 + 0.1 * self.sectors as f32);
        let (rim, turn) = (inner + PITCH * f32::from(FULL), |sector: f32| sector / self.sectors as f32);
        picture.disc(Point::default(), rim, Paint::fill(Colour::CREAM).outlined(Colour::BLACK, Paint::MEDIUM));
        for sector in 0..self.sectors {
            let along = |distance| Point::round(turn(sector as f32 + 0.5), distance);
            picture.line([Point::default(), Point::round(turn(sector as f32), rim)], Colour::SLATE, Paint::THIN);
            picture.label(along(rim + 0.55), sector + 1, 0.5, Colour::BLACK);
            picture.add_spot(sector + 1, along(rim + 1.2), 0.4);
            for (ball, points) in (0..FULL).zip(POINTS) {
                let centre = along(inner + PITCH * (f32::from(ball) + 0.3));
                let colour = (ball < state.balls[sector])
                    .then(|| [Colour::BLACK, Colour::WHITE][usize::from(state.white[sector] >> ball & 1)]);
                picture.disc(
                    centre,
                    0.21,
                    colour.map_or(Paint::line(Colour::SHADE, Paint::THIN), |colour| {
                        Paint::fill(colour).outlined(Colour::BLACK, 0.035)
                    }),
                );
                if points > 0 {
                    picture.label(centre, points, 0.28, colour.map_or(Colour::SLATE, Colour::contrast));
                }
            }
        }
        picture
    }

    fn spell(&self, _state: &State, sector: usize) -> String {
        (sector + 1).to_string()
    }

    fn read_move(&self, state: &State, word: Word) -> Result<usize, Text> {
        let number = word.number(1..=self.sectors).map_err(|error| error.cause)?;
        if state.balls[number - 1] < FULL { Ok(number - 1) } else { Err(sector_full(number)) }
    }

    fn with_mover(&self, state: &State, mover: Player) -> Option<State> {
        Some(State { mover, ..*state })
    }
}

fn guide() -> Guide {
    Guide { summary: summary(), rules: rules(), limits: limits(), example: "size: 5; moves: 1 1 3 4" }
}

messages! {
    summary() { en: "sow balls round a ring, and score the sixth and ninth", pt: "semeie bolas num anel e pontue com a sexta e a nona" }
    rules() {
        en: "Eight sectors stand in a ring, each with room for nine balls. [sourced: Canicas] Each starts with a black ball and a white one. Black adds a ball \
             to a sector twice, then White twice; after that they alternate, Black first. A move is a sector's number.\n\
             To sow, choose a sector that is not full and count your own balls in it. Remove none. From the next sector on, add one of yours to each sector that is \
             not full, Black going up in number and White down, until that many are placed or the board is full. [house] That may go round more than once.\n\
             When all are full, each sector's sixth ball scores 1 for its colour and its ninth 2. More points wins, and equal is a draw. The score is the mover's final margin.",
        pt: "Oito setores formam um anel, cada um com lugar para nove bolas. [fonte: Canicas] Cada um começa com uma bola negra e uma branca. As Negras juntam uma bola \
             a um setor duas vezes, e depois as Brancas outras duas; daí em diante alternam, a começar pelas Negras. Uma jogada é o número de um setor.\n\
             Para semear, escolha um setor que não esteja cheio e conte as suas bolas nele. Não retire nenhuma. A partir do setor seguinte, junte uma sua a cada setor \
             não cheio, as Negras por ordem crescente e as Brancas decrescente, até pôr tantas ou encher o tabuleiro. [casa] Pode dar-se mais de uma volta.\n\
             Com todos cheios, a sexta bola de cada setor vale 1 para a sua cor e a nona 2. Ganha quem tiver mais pontos, e há empate se forem tantos. A pontuação é a margem final de quem joga.",
    }
    limits() { en: "From 1 to 16 sectors (default 8). A set-up needs `to-move:`.", pt: "De 1 a 16 setores (8 por omissão). Uma posição precisa de `to-move:`." }
    size_key() { en: "the number of sectors", pt: "o número de setores" }
    sectors_key() {
        en: "each sector's balls in order, such as `BWB BWWW`; the four opening balls then count as played",
        pt: "as bolas de cada setor por ordem, B negra e W branca, como `BWB BWWW`; as quatro bolas de abertura contam como jogadas",
    }
    board_key() {
        en: "a row for each sector, with its balls in order as `X` and `O`",
        pt: "uma linha para cada setor, com as suas bolas por ordem, como `X` e `O`",
    }
    black_opens() { en: "Black adds the first two balls and White the next two; for any other start, give `sectors:`", pt: "as Negras juntam as duas primeiras bolas e as Brancas as duas seguintes; para outro início, indique `sectors:`" }
    wrong_count(found: usize) {
        en: "the sectors must number from 1 to 16, and as `size:` says; these are {found}",
        pt: "os setores têm de ser de 1 a 16, e tantos como `size:` indica; estes são {found}",
    }
    sector_expected(found: &str) {
        en: "{found} is not a sector: write `BW`, then up to seven more of `B` and `W`",
        pt: "{found} não é um setor: escreva `BW`, e depois até sete `B` ou `W`",
    }
    sector_full(sector: usize) { en: "sector {sector} is full", pt: "o setor {sector} está cheio" }
}
