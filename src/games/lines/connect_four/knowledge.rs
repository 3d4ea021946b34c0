//! What the shared engines know of Connect Four. They give the estimates, and the proofs when `--engine` forces them.

use super::cells::Cells;
use super::rules::{Column, ConnectFour, State};
use crate::platform::Rng;
use crate::rules::{Knowledge, Ranked};
use crate::value::{Bounds, Goal, Outcome, Player};

/// The value of a line that can still be completed, for its first disc and for its second.
const LINE_VALUES: [i64; 2] = [3, 8];
const THREAT_VALUE: i64 = 25;
/// The values of a threat that [zugzwang](https://en.wikipedia.org/wiki/Zugzwang) would force the opponent to uncover,
/// and of two threats one above the other.
const FAVOURED_THREAT_VALUE: i64 = 130;
const STACKED_THREATS_VALUE: i64 = 250;

impl ConnectFour {
    /// The threats of the mover, and those of the opponent.
    fn threats(&self, state: &State) -> (u128, u128) {
        let threats_of = |discs| self.layout.threats(discs, state.discs.taken);
        (threats_of(state.discs.own), threats_of(state.discs.theirs()))
    }

    /// The moves that win at once, or else those that do not lose at once, or else all.
    fn sensible_moves(&self, state: &State) -> u128 {
        let (own, theirs) = self.threats(state);
        let playable = self.layout.playable(state.discs.taken);
        (own & playable).or_else(self.layout.safe_moves(state.discs.taken, theirs)).or_else(playable)
    }

    /// The value of one player's `discs`, given that player's `threats` and the opponent's.
    fn prospects(&self, discs: u128, taken: u128, [threats, opposing]: [u128; 2], moves_last: bool) -> i64 {
        let layout = &self.layout;
        let line_values = layout.directions().map(|direction| {
            let open = direction.lines_within(layout.cells ^ taken | discs);
            LINE_VALUES[0] * (open & direction.lines_meeting(discs)).count()
                + LINE_VALUES[1] * (open & direction.lines_meeting_twice(discs)).count()
        });
        let useful = threats & layout.clear_of(opposing, moves_last);
        let waiting = useful & !layout.playable(taken);
        line_values.iter().sum::<i64>()
            + THREAT_VALUE * waiting.count()
            + FAVOURED_THREAT_VALUE * i64::from((waiting & layout.favoured(moves_last)).any())
            + STACKED_THREATS_VALUE * i64::from((useful & useful >> 1).any())
    }
}

impl Knowledge for ConnectFour {
    fn key(&self, state: &State) -> u128 {
        let key = state.discs.key();
        key.min(self.layout.mirrored(key))
    }

    fn certificate_key(&self, state: &State) -> u128 {
        self.key(state)
    }

    fn possible_results(&self, state: &State, player: Player) -> Bounds {
        let scores = self.scoring(state).range();
        Bounds { low: *scores.start(), high: *scores.end() }.flipped_if(player != state.player)
    }

    fn bounds(&self, state: &State, side: Player) -> Bounds {
        let (own, theirs) = self.threats(state);
        let for_mover = if (own & self.layout.playable(state.discs.taken)).any() {
            Bounds::win_in(1)
        } else if !self.layout.safe_moves(state.discs.taken, theirs).any() {
            Bounds::loss_in(2)
        } else {
            Bounds { low: Bounds::loss_in(4).low, high: Bounds::win_in(3).high }
        };
        for_mover.flipped_if(side != state.player)
    }

    fn candidates(&self, state: &State, _goal: Goal, moves: &mut Vec<Ranked<Column>>) {
        let layout = &self.layout;
        moves.extend(self.sensible_moves(state).singles().map(|cell| {
            let (column, _) = layout.coordinates(cell);
            let threats = layout.threats(state.discs.own | cell, state.discs.taken | cell).count() as usize;
            (column, (layout.width * threats + column.min(layout.width - 1 - column)) as i32)
        }));
    }

    fn evaluate(&self, state: &State) -> i32 {
        let (own, theirs) = self.threats(state);
        let (discs, moves_last) = (state.discs, self.scoring(state).empty % 2 == 1);
        let lead = self.prospects(discs.own, discs.taken, [own, theirs], moves_last)
            - self.prospects(discs.theirs(), discs.taken, [theirs, own], !moves_last);
        lead as i32
    }

    /// Neither player misses a win in one, nor allows one needlessly.
    fn playout(&self, state: State, random: &mut Rng, _scratch: &mut Vec<Column>) -> Outcome {
        if let Some(winner) = state.winner {
            return Outcome::Win(winner);
        }
        let (layout, mut discs, mut player) = (&self.layout, state.discs, state.player);
        if (layout.threats(discs.own, discs.taken) & layout.playable(discs.taken)).any() {
            return Outcome::Win(player);
        }
        while discs.taken != layout.cells {
            let safe = layout.safe_moves(discs.taken, layout.threats(discs.theirs(), discs.taken));
            let Some(cell) = safe.singles().nth(random.usize(..safe.count().max(1) as usize)) else {
                return Outcome::Win(player.opponent());
            };
            (discs, player) = (discs.after(cell), player.opponent());
        }
        Outcome::Draw
    }
}
