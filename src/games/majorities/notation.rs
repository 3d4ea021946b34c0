//! Reading and writing the games of majorities, each through its [`Layout`].

use super::rules::{Cells, Majorities, OWNERS, State, block_holder};
use super::{Layout, PLAYERS, holds, holds_expects};
use crate::notation::messages::{cell_taken, choice_expected};
use crate::notation::{Keys, ParseError, Settings, Word, player_named};
use crate::position::{Subject, played};
use crate::report::Finding;
use crate::report::messages::player;
use crate::rules::{Notation, Rules};
use crate::scene::{Diagram, Picture};
use crate::text::Text;
use crate::value::Player;

pub fn set_up(layout: Box<dyn Layout>, stones: [Cells; 2], keys: &Keys) -> Result<Subject, ParseError> {
    let blocks = layout.blocks();
    let game =
        Majorities { layout, cells: blocks.iter().flatten().fold(Cells::EMPTY, |all, &group| all | group), blocks };
    let total = (stones[0] | stones[1]).len();
    let winner = Player::all(2).find(|&player| game.is_win(stones[player]));
    let mut state = State { stones, place: (total % OWNERS.len()) as u8, winner };
    if state.winner.is_none() {
        let reachable = OWNERS.iter().cycle().take(total).sum::<usize>() == stones[1].len();
        let mover = keys.mover(PLAYERS, reachable.then(|| game.status(&state).player()))?;
        state = game.with_mover(&state, mover).unwrap_or(state);
    }
    played(game, state, keys)
}

impl Notation for Majorities {
    fn players(&self) -> &'static [&'static str] {
        PLAYERS
    }

    fn opening(&self) -> State {
        State { stones: Default::default(), place: 0, winner: None }
    }

    fn settings(&self) -> Settings {
        Settings::new()
    }

    /// A set-up cannot say how far a `to-move:` has shifted the cycle of turns.
    fn setup(&self, state: &State) -> Option<Settings> {
        let by_count = State { place: ((state.stones[0] | state.stones[1]).len() % OWNERS.len()) as u8, ..*state };
        let reads_back = |mover| self.with_mover(&by_count, mover).is_some_and(|read| read.place == state.place);
        self.status(state).mover().is_none_or(reads_back).then(|| self.layout.setup(state.stones))
    }

    fn diagram(&self, state: &State) -> Diagram {
        self.layout.diagram(state.stones)
    }

    fn picture(&self, state: &State) -> Picture {
        self.layout.picture(state.stones)
    }

    fn spell(&self, _state: &State, cell: usize) -> String {
        self.layout.name(cell)
    }

    fn read_move(&self, state: &State, word: Word) -> Result<usize, Text> {
        let cell = self.layout.read_cell(word)?;
        self.moves(state).find(|&empty| empty == cell).ok_or_else(|| cell_taken(&self.layout.name(cell)))
    }

    /// The cycle skips to the player's next stone.
    fn with_mover(&self, state: &State, player: Player) -> Option<State> {
        let mut places = (0..OWNERS.len()).cycle().skip(state.place.into());
        Some(State { place: places.find(|&place| OWNERS[place] == player.index())? as u8, ..*state })
    }

    fn judge(&self, state: &State, claim: Word, arguments: &[Word]) -> Option<Result<Finding, ParseError>> {
        (claim.folded() == "holds").then(|| {
            let [name, count] = arguments else { return Err(claim.error(holds_expects())) };
            let holder = player_named(name.text, PLAYERS)
                .ok_or_else(|| name.error(choice_expected(&name.quoted(), &PLAYERS.join(", "))))?;
            let held = self.blocks.iter().filter(|block| block_holder(state.stones, block) == Some(holder)).count();
            Ok(Finding::new(held == count.number(0..=3)?, holds(&player(PLAYERS[holder.index()]), held)))
        })
    }
}
