//! What is shown on a picture's spots: marks, the last move, move numbers and values.

use crate::report::MoveReport;
use crate::scene::{Colour, Figure, Paint, Picture, Point, Spot, at};
use crate::value::{Outcome, Player};

impl Picture {
    /// A square on each spot.
    pub fn mark(&mut self, spots: &[String]) {
        for Spot { centre, radius, .. } in spots.iter().filter_map(|name| self.spot(name).cloned()).collect::<Vec<_>>()
        {
            let colour = self.colour_at(centre).map_or(Colour::BLUE, |under| {
                if under.contrast() == Colour::WHITE { Colour::WHITE } else { Colour::BLUE }
            });
            let half = at(1.0, 1.0) * (0.62 * radius);
            self.rectangle(centre - half, centre + half, Paint::line(colour, 0.16 * radius));
        }
    }

    /// On a piece, a ring, which leaves any symbol readable; on a line or a cross, a dot.
    pub fn mark_last_move(&mut self, spot: &str) {
        let Some(Spot { centre, radius, .. }) = self.spot(spot).cloned() else { return };
        match self.colour_at(centre) {
            Some(under) => self.disc(centre, 0.62 * radius, Paint::line(under.contrast(), 0.11 * radius)),
            None => self.disc(centre, 0.3 * radius, Paint::fill(Colour::RED).outlined(Colour::WHITE, 0.08 * radius)),
        }
    }

    /// Numbers the spots from 1. Of several moves on one spot, the last shows. A spot that is
    /// labelled with its own name, as in Sprouts, keeps that.
    pub fn number(&mut self, spots: &[String]) {
        for (index, name) in spots.iter().enumerate() {
            if let Some(spot) = self.spot(name).filter(|spot| !self.shows_name_of(spot)).cloned() {
                let under = self.colour_at(spot.centre).unwrap_or(Colour::WHITE);
                self.badge(&spot, Paint::fill(under), &(index + 1).to_string());
            }
        }
    }

    /// `W`, `=`, `L` or the estimate in percent. Of several moves on one spot, the best shows.
    pub fn show_values(&mut self, moves: &[MoveReport], mover: Player) {
        for entry in moves.iter().rev() {
            let Some(spot) = self.spot(&entry.mv.spot).cloned() else { continue };
            let (colour, text) = match entry.verdict.outcome {
                Some(Outcome::Win(winner)) if winner == mover => (Colour::GREEN, "W".to_owned()),
                Some(Outcome::Win(_)) => (Colour::WHITE, "L".to_owned()),
                Some(Outcome::Draw) => (Colour::YELLOW, "=".to_owned()),
                None => {
                    let percent = |estimate: f32| format!("{:.0}", (100.0 * estimate).clamp(1.0, 99.0));
                    (Colour::WHITE, entry.verdict.estimate.map_or_else(|| "?".to_owned(), percent))
                }
            };
            let half = at(1.0, 1.0) * (0.68 * spot.radius);
            // A square, so that it cannot be taken for a stone.
            self.rectangle(
                spot.centre - half,
                spot.centre + half,
                Paint::fill(colour).outlined(Colour::SLATE, 0.03 * spot.radius),
            );
            self.label(spot.centre, text, 0.9 * spot.radius, Colour::BLACK);
        }
    }

    fn shows_name_of(&self, spot: &Spot) -> bool {
        self.figures.iter().any(|figure| matches!(figure, Figure::Label { centre, text, .. } if *centre == spot.centre && *text == spot.name))
    }

    fn badge(&mut self, spot: &Spot, paint: Paint, text: &str) {
        self.disc(spot.centre, 0.8 * spot.radius, paint);
        let size = spot.radius * if text.len() < 3 { 1.0 } else { 0.75 };
        self.label(spot.centre, text, size, paint.fill.map_or(Colour::BLACK, Colour::contrast));
    }

    /// The colour of the piece at `point`, if one is there. The dots of a board are too small to be pieces.
    fn colour_at(&self, point: Point) -> Option<Colour> {
        const PIECE_RADII: std::ops::Range<f32> = 0.15..1.0;
        self.figures.iter().rev().find_map(|figure| match figure {
            Figure::Disc { centre, radius, paint } if PIECE_RADII.contains(radius) => {
                paint.fill.filter(|_| (point.x - centre.x).hypot(point.y - centre.y) < *radius)
            }
            _ => None,
        })
    }
}
