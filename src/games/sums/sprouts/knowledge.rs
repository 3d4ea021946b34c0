//! What the shared engines know of Sprouts. They run only when `--engine` forces them.

use super::drawing::Line;
use super::rules::{Sprouts, State};
use crate::platform::Rng;
use crate::rules::{Knowledge, Rules, fingerprint};
use crate::value::Outcome;

impl Knowledge for Sprouts {
    fn node_work(&self) -> u64 {
        256
    }

    fn key(&self, state: &State) -> u128 {
        fingerprint(&state.drawing.canonical())
    }

    fn playout(&self, mut state: State, random: &mut Rng, _: &mut Vec<Line>) -> Outcome {
        loop {
            if let Some(outcome) = self.status(&state).outcome() {
                return outcome;
            }
            let line = state.drawing.random_line(random);
            self.apply(&mut state, line);
        }
    }
}
