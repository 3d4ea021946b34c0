//! Certificates of wins, as the section `zones` of `docs/proofs/zones.md`.
//!
//! The `certifier` builds the `tree` from its `root`, and keeps the checker's own `zone` of each node, so it knows just
//! which defences need a line. The attacker's `replies` come from the `library` of finished nodes, or else from the
//! `oracle`, which is the solver.

mod certifier;
mod hints;
mod library;
mod oracle;
mod replies;
mod room;
mod root;
mod tree;
mod zone;

use self::certifier::Certifier;
use self::hints::Hints;
use self::oracle::Oracle;
use super::rules::{Gomoku, State};
use crate::search::certificate::{Certificate, Claim, by_strategy};
use crate::search::{AnyState, Budget, Stop};
use crate::value::{Goal, Outcome};

/// Zones can show any win, at worst by naming every defence. Draws and finished games get a plain strategy.
pub fn certify(game: &Gomoku, position: &AnyState, budget: &Budget, out: &mut Certificate) -> Result<(), Stop> {
    let state: &State = position.get();
    let of_solver = budget.memory() / 8 * 3;
    let mut oracle = Oracle::new(game, Hints::new(game, state, out), budget.with_memory(of_solver));
    let winner = if state.status.mover().is_some() { oracle.winner(state)? } else { None };
    let Some(winner) = winner else {
        drop(oracle);
        return by_strategy(game, position, Goal::Winner, budget, out);
    };
    let rest = budget.with_memory(budget.memory() - of_solver);
    let tree = Certifier::new(game, state, winner, oracle, &rest).build(state)?;
    out.begin(Claim::Winner(Outcome::Win(winner)))?;
    out.line(format_args!("zones for {}", out.name_of(winner)))?;
    tree.write(game.grid, budget, out)?;
    out.line("end")
}
