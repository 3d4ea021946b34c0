//! Writing a position as keys. None of this depends on a game's types, so it is compiled once.

use super::{Drawing, game::AnyPosition};
use crate::notation::Settings;
use crate::scene::Diagram;

/// The keys of one state, apart from any moves.
pub struct Setup {
    /// The size and the variant.
    pub settings: Settings,
    pub mover: Option<&'static str>,
    pub pieces: Settings,
}

impl Setup {
    fn into_keys(self) -> Settings {
        let to_move = self.mover.map(|mover| ("to-move", mover.to_owned()));
        self.settings.into_iter().chain(to_move).chain(self.pieces).collect()
    }

    /// The keys of `position`, which started from here.
    pub fn with_moves_of(self, position: &dyn AnyPosition) -> Settings {
        let names: Vec<String> = position.history().into_iter().map(|mv| mv.name).collect();
        self.into_keys().into_iter().chain((!names.is_empty()).then(|| ("moves", names.join(" ")))).collect()
    }

    /// With `diagram` in the place of the keys that it can stand for.
    pub fn drawn(mut self, diagram: Diagram, drawn_keys: &[&str]) -> Drawing {
        let is_board = self.pieces.iter().any(|(key, _)| drawn_keys.contains(key));
        self.pieces.retain(|(key, _)| !drawn_keys.contains(key));
        Drawing { keys: self.into_keys(), diagram, is_board }
    }
}
