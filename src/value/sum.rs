//! The value of a sum of games, of either kind.

use std::fmt::{self, Display};

use super::conway::Conway;
use super::nimber::Nimber;
use super::{Measure, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Nimber(Nimber),
    Conway(Conway),
}

impl Value {
    /// `None` also for a measure that has no such values.
    pub fn parse(measure: Measure, text: &str) -> Option<Self> {
        match measure {
            Measure::Nimber => text.parse().ok().map(Self::Nimber),
            Measure::Conway => text.parse().ok().map(Self::Conway),
            Measure::Length | Measure::Margin => None,
        }
    }

    pub fn nimber(self) -> Option<Nimber> {
        if let Self::Nimber(nimber) = self { Some(nimber) } else { None }
    }

    pub fn wins_moving_first(self, mover: Player) -> bool {
        match self {
            Self::Nimber(nimber) => nimber != Nimber::ZERO,
            Self::Conway(conway) => conway.for_player(mover).left_wins_first(),
        }
    }

    /// Higher for the values that `player` would rather leave. A star comes second, since 0 wins for the player
    /// who leaves it and `*` does not.
    pub fn merit(self, player: Player) -> i128 {
        match self {
            Self::Nimber(nimber) => -i128::from(nimber.0),
            Self::Conway(conway) => conway.for_player(player).starred().rank().into(),
        }
    }
}

impl From<Nimber> for Value {
    fn from(nimber: Nimber) -> Self {
        Self::Nimber(nimber)
    }
}

impl From<Conway> for Value {
    fn from(conway: Conway) -> Self {
        Self::Conway(conway)
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Nimber(nimber) => nimber.fmt(f),
            Self::Conway(conway) => conway.fmt(f),
        }
    }
}
