//! Writing a position as keys, as a diagram and as a picture.

use super::{Drawing, GamePosition};
use crate::notation::Settings;
use crate::scene::Picture;
use crate::search::AnyState;

impl GamePosition {
    /// The keys that give the position back: where it started, and the moves since.
    pub fn keys(&self) -> Settings {
        let game = self.game();
        let mut keys = match game.is_opening(&self.start) {
            true => game.settings(),
            false => self.keys_of(&self.start, game.setup(&self.start).unwrap_or_default()),
        };
        let names = self.replay(&self.start, self.moves.iter(), |state, mv| game.spell(state, mv));
        keys.extend((!names.is_empty()).then(|| ("moves", names.join(" "))));
        keys
    }

    pub fn drawing(&self) -> Drawing {
        let (game, diagram) = (self.game(), self.game().diagram(&self.state));
        // A board does not always show who made the last move, and so who won.
        let ended_in_play = self.status().mover().is_none() && !self.moves.is_empty();
        let Some(mut pieces) = game.setup(&self.state).filter(|_| !ended_in_play) else {
            return Drawing { keys: self.keys(), diagram, is_board: false };
        };
        let is_board = pieces.extract_if(.., |(key, _)| game.drawn_keys().contains(key)).count() > 0;
        Drawing { keys: self.keys_of(&self.state, pieces), diagram, is_board }
    }

    pub fn picture(&self) -> Picture {
        self.game().picture(&self.state)
    }

    /// The settings, the mover of `state`, and its `pieces`.
    fn keys_of(&self, state: &AnyState, pieces: Settings) -> Settings {
        let mover = self.game().status(state).mover().or(self.named_mover);
        let to_move = mover.map(|mover| ("to-move", self.players()[mover.index()].to_owned()));
        self.game().settings().into_iter().chain(to_move).chain(pieces).collect()
    }
}
