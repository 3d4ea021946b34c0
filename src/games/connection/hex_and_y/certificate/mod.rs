//! Certificates of Hex and Y, in the format of `docs/proofs/connections.md`.
//!
//! The tree goes only as far as the first position where the loser is to move and nobody can swap. There a *fact*
//! says that the winner's sides are connected. `search` finds it, asking the solver (`oracle`) for the winner's moves.
//! `derivation` turns the connections of H-search into facts, and `edge` its templates. `store` keeps them all, `join`,
//! `split` and `dead` are the checker's rules for making them, and `text` writes out those that the tree rests on.

mod dead;
mod derivation;
mod edge;
mod fact;
mod fill;
mod join;
mod oracle;
mod search;
mod split;
mod store;
mod text;
mod threat;

use super::analysis::{Pattern, TRAINED};
use super::board::WHITE;
use super::rules::{Connection, Move, State};
use crate::rules::{Notation, Rules};
use crate::search::certificate::{Certificate, Claim};
use crate::search::{Budget, Stop};
use crate::value::{Outcome, Player, Status};
use fact::{Ends, FactId};
use oracle::Oracle;
use search::Search;
use store::Facts;

/// A line of the tree, at depth 1.
struct Leaf {
    moves: String,
    fact: FactId,
}

pub fn write<const N: usize>(
    game: &Connection<N>,
    state: &State<N>,
    budget: &Budget,
    out: &mut Certificate,
) -> Result<(), Stop> {
    // Nested templates may take one more sixteenth.
    let [for_facts, for_solver, for_templates] = [6, 8, 1].map(|sixteenths| budget.memory() / 16 * sixteenths);
    let oracle = Oracle::new(&game.board, for_solver, budget);
    let winner = match state.status {
        Status::Over(Outcome::Win(winner)) => winner,
        _ if game.swap_is_open(state) => WHITE,
        _ => oracle.prove(state.position())?.winner,
    };
    out.begin(Claim::Winner(Outcome::Win(winner)))?;
    out.line(format!("strategy for {}", out.name_of(winner)))?;

    let budget = budget.with_memory(for_facts);
    let mut facts = Facts::new(&game.board, winner, &budget);
    let advise = |position| oracle.advise(winner, position);
    let goal = (0..game.board.sides[winner].len()).map(Ends::side).collect();
    let mut search = Search::new(&game.board, goal, &TRAINED.templates, &advise, for_templates);
    let mut leaves = Vec::new();
    for (mut state, mut moves) in openings(game, state, winner) {
        if state.status == Status::Turn(winner) {
            let mv = winning_move(game, &state, &oracle)?;
            moves.push(game.spell(&state, mv));
            game.apply(&mut state, mv);
        }
        // The checker sees by itself a move that ends the game.
        if state.status == Status::Turn(winner.opponent()) {
            let carrier = oracle.prove(state.position())?.carrier;
            let fact = search.prove(&mut facts, Pattern { stones: state.stones[winner], carrier })?;
            leaves.push(Leaf { moves: moves.join(" "), fact });
        }
    }
    text::write(&facts, &leaves, out)?;
    out.line("end")
}

/// The positions that the winner must face, with the moves to them. While the first stone can still be swapped no
/// fact applies, so each is taken in turn.
fn openings<const N: usize>(game: &Connection<N>, state: &State<N>, winner: Player) -> Vec<(State<N>, Vec<String>)> {
    if !game.is_before_swap(state) || winner != WHITE {
        return vec![(*state, Vec::new())];
    }
    let opening = |mv| {
        let mut after = *state;
        game.apply(&mut after, mv);
        (after, vec![game.spell(state, mv)])
    };
    game.moves(state).map(opening).collect()
}

/// For a mover who wins: by a stone, or else by the swap.
fn winning_move<const N: usize>(game: &Connection<N>, state: &State<N>, oracle: &Oracle<N>) -> Result<Move, Stop> {
    let proof = oracle.prove(state.position())?;
    let stone = proof.key.or_else(|| game.most_direct(state)).filter(|_| proof.winner == state.status.player());
    Ok(stone.map_or(Move::Swap, Move::at))
}
