//! Pencil Mancala's keys, moves and diagrams.

use super::rules::{FULL, MOST_SECTORS, Mancala, OPENING_BALLS, POINTS, State};
use super::{PLAYERS, sector_full};
use crate::notation::{BLACK, Settings, WHITE, Word};
use crate::rules::Notation;
use crate::scene::{Colour, Diagram, Glyph, Ink, Paint, Picture, Point};
use crate::text::Text;
use crate::value::Player;

impl Notation for Mancala {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State {
        let (balls, white, whites) = ([2; MOST_SECTORS], [0b10; MOST_SECTORS], [1; MOST_SECTORS]);
        let open = ((1u32 << self.sectors) - 1) as u16;
        State { balls, white, whites, open, lead: 0, opening_balls: OPENING_BALLS, mover: Player::FIRST }
    }

    fn settings(&self) -> Settings {
        vec![("size", self.sectors.to_string())]
    }

    fn setup(&self, state: &State) -> Option<Settings> {
        let balls = |sector| state.colours(sector).map(|colour| ['B', 'W'][colour]).collect();
        let sectors: Vec<String> = (0..self.sectors).map(balls).collect();
        (state.opening_balls == 0).then(|| vec![("sectors", sectors.join(" "))])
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
            for ball in 0..FULL.into() {
                let colour = state.colours(sector).nth(ball).map(|colour| [BLACK, WHITE][colour].glyph());
                diagram.put(sector + 1, 5 + 2 * ball, colour.unwrap_or(Glyph::EMPTY_CELL));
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
                let colour = state.colours(sector).nth(ball.into()).map(|ball| [Colour::BLACK, Colour::WHITE][ball]);
                let filled = |colour| Paint::fill(colour).outlined(Colour::BLACK, 0.035);
                picture.disc(centre, 0.21, colour.map_or(Paint::line(Colour::SHADE, Paint::THIN), filled));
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
