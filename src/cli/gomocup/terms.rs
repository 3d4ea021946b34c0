//! The rule and the limits that the manager sets with `INFO`.

use std::time::Duration;

use super::messages;
use crate::search::Budget;
use crate::text::Text;

/// For a move, where neither the manager nor `--time` gives a limit.
const USUAL_TURN: Duration = Duration::from_secs(5);
/// What is left of the match's clock is shared among so many moves.
const MOVES_AHEAD: u32 = 15;
/// What the program takes besides its tables.
const OWN_MEMORY: usize = 24 << 20;

#[derive(Default)]
pub struct Terms {
    turn: Option<Duration>,
    /// What a whole game may take, and what is left of that.
    game: Option<Duration>,
    left: Option<Duration>,
    untimed: bool,
    memory: Option<usize>,
    table_memory: Option<usize>,
    threads: Option<usize>,
    rule: Option<String>,
}

impl Terms {
    /// `INFO` is never answered, so an unknown key or a bad limit is passed over. A bad rule is refused at the
    /// next move.
    pub fn learn(&mut self, key: &str, value: &str) {
        let (key, value) = (key.to_ascii_lowercase(), value.trim());
        if key == "rule" {
            self.rule = Some(value.to_owned());
        }
        let Ok(number) = value.parse::<i64>().map(|number| number.max(0) as u64) else { return };
        let time = Some(Duration::from_millis(number));
        let limit = usize::try_from(number).ok().filter(|&limit| limit > 0);
        match &*key {
            "timeout_turn" => self.turn = time,
            "timeout_match" => (self.game, self.left, self.untimed) = (time, time, number == 0),
            "time_left" => self.left = time,
            "max_memory" => self.memory = limit.map(|bytes| bytes.saturating_sub(OWN_MEMORY)),
            "hash_size" => self.table_memory = limit.map(|kibibytes| kibibytes.saturating_mul(1024)),
            "thread_num" => self.threads = limit,
            _ => {}
        }
    }

    pub fn start_game(&mut self) {
        self.left = self.game;
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    /// For one move. Of the manager's limit and the user's, the lower holds.
    pub fn limit(&self, budget: Budget, own_time: Option<Duration>) -> Budget {
        let threads = self.threads.into_iter().fold(budget.threads(), usize::min);
        let memory = self.memory.into_iter().chain(self.table_memory).fold(budget.memory(), usize::min);
        budget.within(self.thinking_time(own_time)).with_threads(threads).with_memory(memory)
    }

    /// Leaves a margin for the last steps of a search and for the pipe.
    fn thinking_time(&self, own_limit: Option<Duration>) -> Duration {
        let turn = self.turn.into_iter().chain(own_limit).min().unwrap_or(USUAL_TURN);
        let share = self.left.filter(|_| !self.untimed).map_or(turn, |left| turn.min(left / MOVES_AHEAD));
        share.saturating_sub(Duration::from_millis(8) + (share / 16).min(Duration::from_millis(250)))
    }

    pub fn variant(&self) -> Result<&'static str, Text> {
        match self.rule.as_deref() {
            None | Some("0") => Ok("freestyle"),
            Some("1") => Ok("standard"),
            Some(other) => Err(messages::rule_unsupported(other)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lower_limit_holds() {
        for (key, value, expected) in [
            ("THREAD_NUM", "2", (2, 1 << 30)),
            ("thread_num", "64", (8, 1 << 30)),
            ("thread_num", "0", (8, 1 << 30)),
            ("max_memory", "83886080", (8, 56 << 20)),
            ("hash_size", "1024", (8, 1 << 20)),
        ] {
            let mut terms = Terms::default();
            terms.learn(key, value);
            let budget = terms.limit(Budget::new(None, 8, 1 << 30, 0), None);
            assert_eq!((budget.threads(), budget.memory()), expected, "{key} {value}");
        }
    }
}
