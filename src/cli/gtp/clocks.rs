//! The players' clocks: main time, then periods of overtime for so many stones each.

use std::time::Duration;

use super::messages;
use crate::text::Text;
use crate::value::Player;

/// What is left of the main time is shared among so many moves.
const MOVES_TO_COME: u32 = 20;

#[derive(Clone, Copy)]
enum Clock {
    Main { left: Duration },
    Overtime { per_move: Duration },
}

#[derive(Default)]
pub struct Clocks {
    /// What each game starts with, if it is timed.
    main_time: Option<Duration>,
    overtime_per_move: Duration,
    running: [Option<Clock>; 2],
}

fn seconds(word: &str) -> Result<Duration, Text> {
    let seconds = word.parse::<f64>().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds.max(0.0)).ok());
    seconds.ok_or_else(messages::seconds_expected)
}

/// One more share is kept in reserve.
fn per_move(period: Duration, stones: u32) -> Duration {
    period / stones.saturating_add(1)
}

impl Clocks {
    /// `time_settings`. Overtime for no stones is how GTP says that there is no limit.
    pub fn set_allowance(&mut self, words: &[&str]) -> Result<(), Text> {
        let [main, overtime, stones] = words else { return Err(messages::times_expected()) };
        let (main, overtime) = (seconds(main)?, seconds(overtime)?);
        let stones = stones.parse().map_err(|_| messages::times_expected())?;
        let is_timed = if overtime.is_zero() { !main.is_zero() } else { stones > 0 };
        (self.main_time, self.overtime_per_move) = (is_timed.then_some(main), per_move(overtime, stones));
        self.start_game();
        Ok(())
    }

    /// `time_left`: seconds, and in overtime the stones to play in them.
    pub fn set_left(&mut self, player: Player, words: &[&str]) -> Result<(), Text> {
        let left = seconds(words.first().unwrap_or(&""))?;
        self.running[player] = Some(match words.get(1).and_then(|stones| stones.parse().ok()) {
            Some(stones @ 1..) => Clock::Overtime { per_move: per_move(left, stones) },
            _ => Clock::Main { left },
        });
        Ok(())
    }

    pub fn start_game(&mut self) {
        self.running = [self.main_time.map(|left| Clock::Main { left }); 2];
    }

    /// The longest that the next move may take.
    pub fn share(&self, player: Player) -> Duration {
        match self.running[player] {
            Some(Clock::Main { left }) => (left / MOVES_TO_COME).max(self.overtime_per_move),
            Some(Clock::Overtime { per_move }) => per_move,
            None => Duration::MAX,
        }
    }

    /// Keeps the main time for a controller that does not.
    pub fn spend(&mut self, player: Player, time: Duration) {
        if let Some(Clock::Main { left }) = &mut self.running[player] {
            *left = left.saturating_sub(time);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_lasts_for_one_game() {
        let (mut clocks, black, second) = (Clocks::default(), Player::FIRST, Duration::from_secs(1));
        clocks.set_left(black, &["40", "0"]).unwrap();
        assert_eq!([black, Player::SECOND].map(|player| clocks.share(player)), [2 * second, Duration::MAX]);
        clocks.spend(black, 20 * second);
        assert_eq!(clocks.share(black), second);
        clocks.start_game();
        assert_eq!(clocks.share(black), Duration::MAX);

        clocks.set_allowance(&["100", "30", "9"]).unwrap();
        clocks.set_left(black, &["6", "2"]).unwrap();
        assert_eq!(clocks.share(black), 2 * second);
        clocks.start_game();
        assert_eq!(clocks.share(black), 5 * second);
        clocks.spend(black, 100 * second);
        assert_eq!(clocks.share(black), 3 * second);
        clocks.set_allowance(&["0", "1", "0"]).unwrap();
        assert_eq!(clocks.share(black), Duration::MAX);
    }
}
