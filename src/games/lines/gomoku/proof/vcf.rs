//! VCF, victory by continuous fours: a depth-first search in which every reply is forced, so any win is a proof.

use super::{Proof, Zone};
use crate::games::lines::gomoku::patterns::{Board, Cells, Makes};
use crate::search::{Meter, Stop};

/// The fours that one search may try. Longer wins are left to the VCT search, which has a table.
const MOST_FOURS: u32 = 48;

/// The work of making a move and taking it back.
pub const MOVE_WORK: u64 = 4;

/// The mover's win with a five or an open four, which takes no search.
#[inline]
pub fn immediate_win(board: &Board) -> Option<Proof> {
    if let Some(cell) = board.first(board.mover, Makes::Five) {
        return Some(Proof::five(cell));
    }
    if board.count(board.waiter(), Makes::Five) > 0 {
        return None;
    }
    let cell = board.first(board.mover, Makes::DoubleFour)?;
    Some(Proof::double_four(board, cell, board.mover, Zone::of_counterplay(board, board.waiter())))
}

/// Looks for the mover's win by fours, where neither side can win at once. Finding none proves nothing.
#[inline]
pub fn find_vcf(board: &mut Board, meter: &mut Meter) -> Result<Option<Proof>, Stop> {
    if board.count(board.mover, Makes::FourAndMore) == 0 {
        return Ok(None);
    }
    let mut fours_left = MOST_FOURS;
    let proof = try_fours(board, board.cells(board.mover, Makes::FourAndMore), &mut fours_left);
    meter.charge(2 * MOVE_WORK * u64::from(MOST_FOURS - fours_left))?;
    Ok(proof)
}

fn try_fours(board: &mut Board, fours: Cells, fours_left: &mut u32) -> Option<Proof> {
    for cell in fours {
        *fours_left = fours_left.checked_sub(1)?;
        board.play(cell);
        let proof = block(board, board.geometry.sites[cell].star, fours_left);
        board.undo();
        if let Some(proof) = proof {
            return Some(proof.after_attack(cell));
        }
    }
    None
}

/// The next four is sought only `near` the last: one elsewhere could have been played first.
fn block(board: &mut Board, near: Cells, fours_left: &mut u32) -> Option<Proof> {
    let (attacker, defender) = (board.waiter(), board.mover);
    if board.count(attacker, Makes::DoubleFour) + board.count(attacker, Makes::FourAndMore) == 0 {
        return None;
    }
    let cell = board.first(attacker, Makes::Five)?;
    board.play(cell);
    let proof = immediate_win(board).or_else(|| {
        let fours = match board.count(defender, Makes::Five) {
            0 => board.cells(attacker, Makes::FourAndMore) & near,
            1 => board.cells(attacker, Makes::Four) & board.cells(defender, Makes::Five),
            _ => Cells::EMPTY,
        };
        try_fours(board, fours, fours_left)
    });
    board.undo();
    proof.map(|proof| proof.after_block(board, cell))
}
