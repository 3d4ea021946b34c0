//! What is proved of a position.

use crate::report::Verdict;
use crate::rules::Rules;
use crate::search::engines::final_value;
use crate::value::{Bounds, Goal, Outcome, Player, Scale, Status, WIN};

/// Bounds on a position's value for each player.
#[derive(Clone, Copy, PartialEq)]
pub struct ValueBounds {
    players: usize,
    views: [Bounds; 3],
}

impl ValueBounds {
    pub fn at_a_glance<G: Rules>(game: &G, state: &G::State) -> Self {
        let view = |player| match game.status(state) {
            Status::Over(outcome) if player < G::PLAYERS => {
                Bounds::exactly(final_value(game, state, outcome, Player::new(player)))
            }
            _ => G::SCALE.one_move_earlier(Bounds::UNKNOWN),
        };
        Self { players: G::PLAYERS, views: std::array::from_fn(view) }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn for_player(&self, player: Player) -> Bounds {
        self.views[player]
    }

    pub fn learn(&mut self, side: Player, bounds: Bounds) {
        for player in Player::all(self.players) {
            let implied = match self.players {
                _ if player == side => bounds,
                2 => -bounds,
                _ if bounds.low > 0 => Bounds::LOST,
                _ => Bounds::UNKNOWN,
            };
            self.views[player] = self.views[player].and(implied);
        }
    }

    pub fn learn_all(&mut self, other: Self) {
        Player::all(self.players).for_each(|player| self.learn(player, other.views[player]));
    }

    /// Takes in what is proved of the position `before` a move of `mover`: no move is better than it.
    pub fn learn_from_before(&mut self, before: &Self, mover: Player) {
        self.learn(mover, Bounds::at_most(before.views[mover].high).winner_only());
        if let Some(Outcome::Win(winner)) = before.outcome().filter(|&outcome| outcome != Outcome::Win(mover)) {
            self.learn(winner, Bounds::WON);
        }
    }

    /// Whether what it has learnt cannot all be true.
    pub fn is_impossible(&self) -> bool {
        self.views[..self.players].iter().any(|bounds| bounds.low > bounds.high)
    }

    pub fn learn_outcome(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win(winner) => self.learn(winner, Bounds::WON),
            Outcome::Draw => Player::all(self.players).for_each(|player| self.learn(player, Bounds::at_most(0))),
        }
    }

    /// Takes in what the moves of the position say. With moves unseen, they only tell what the mover can get.
    pub fn learn_from_moves(
        &mut self,
        scale: Scale,
        mover: Player,
        after: impl Iterator<Item = Self> + Clone,
        all_seen: bool,
    ) {
        for player in Player::all(self.players) {
            let flip = player != mover;
            let each = after.clone().map(|proved| scale.one_move_earlier(proved.views[player]).flipped_if(flip));
            let unseen = Bounds { low: -WIN, high: if all_seen { -WIN } else { WIN } };
            let best =
                each.fold(unseen, |best, next| Bounds { low: best.low.max(next.low), high: best.high.max(next.high) });
            self.learn(player, best.flipped_if(flip));
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let mut players = Player::all(self.players);
        let winner = Player::all(self.players).find(|&player| self.views[player].low > 0);
        winner.map(Outcome::Win).or_else(|| players.all(|player| self.views[player].high <= 0).then_some(Outcome::Draw))
    }

    pub fn meets(&self, goal: Goal) -> bool {
        match self.outcome() {
            Some(Outcome::Win(winner)) => goal.is_met_by(self.views[winner]),
            outcome => outcome.is_some(),
        }
    }

    /// How far a move of `mover` is proved to keep this result, given what is proved `after` it.
    pub fn kept_by(&self, after: &Self, scale: Scale, mover: Player) -> Option<Goal> {
        let by_move = |player| scale.one_move_earlier(after.views[player]);
        let (keeps_winner, keeps_value) = match self.outcome()? {
            Outcome::Win(winner) if winner == mover => {
                (by_move(mover).low > 0, by_move(mover).low >= self.views[mover].high)
            }
            Outcome::Win(winner) => (true, by_move(winner).high <= self.views[winner].low),
            Outcome::Draw if self.players == 2 => (by_move(mover).low >= 0, true),
            Outcome::Draw => (after.outcome() == Some(Outcome::Draw), true),
        };
        keeps_winner.then_some(if keeps_value { Goal::Exact } else { Goal::Winner })
    }

    /// The verdict on `state` for `viewer`, or on the move that led to it if `moves_before` is 1.
    pub fn verdict<G: Rules>(&self, game: &G, state: &G::State, viewer: Player, moves_before: u32) -> Verdict {
        let verdict = Verdict { outcome: self.outcome(), exact: self.meets(Goal::Exact), ..Verdict::default() };
        match verdict.outcome {
            _ if !verdict.exact => verdict,
            _ if G::SCALE == Scale::Margin => Verdict { score: Some(self.views[viewer].low), ..verdict },
            Some(Outcome::Win(winner)) => {
                let length = (WIN - self.views[winner].low) as u32;
                let score = game.score_of_win(state, length).map(|score| if winner == viewer { score } else { -score });
                Verdict { length: Some(length + moves_before), score, ..verdict }
            }
            _ => Verdict { score: game.score_of_win(state, 1).map(|_| 0), ..verdict },
        }
    }
}
