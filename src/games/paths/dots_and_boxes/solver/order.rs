//! Move ordering.
//!
//! Many cuts usually suffice, so the aim is less to find one than to find one with a small proof: one that takes the
//! graph apart from the middle, and leads where the search has already been.

use super::coins::{Coins, Cut, GROUND, Sacrifice};

/// With so many junctions, it pays to look at the replies to each cut before choosing one.
pub const LEAST_LOOK_AHEAD_JUNCTIONS: usize = 10;

/// The smallest sacrifice first; among equals, the run whose junctions have the most neighbours.
#[inline]
pub fn priority<const W: usize>(coins: &Coins<W>, cut: Cut, sacrifice: Sacrifice) -> i32 {
    -1_000 * sacrifice.coins + sum_over_ends(coins, cut, 0, |far, _| i32::from(far != GROUND))
}

/// `replies` are the opponent's cuts that the table does not yet refute. The more one gives, the smaller its proof.
pub fn priority_after_look_ahead<const W: usize>(
    coins: &Coins<W>,
    cut: Cut,
    sacrifice: Sacrifice,
    replies: impl Iterator<Item = Sacrifice>,
) -> i32 {
    let work: f32 = replies.map(|reply| 0.5f32.powi(reply.coins)).sum();
    let shape =
        sum_over_ends(coins, cut, -20, |far, strings| 10 * i32::from(far != GROUND) + 20 * i32::from(strings == 0));
    shape - 100 * sacrifice.coins - (300.0 * work.ln()) as i32
}

/// Adds up `of_run(far end, strings)` round the junctions at both ends of the cut run.
#[inline]
fn sum_over_ends<const W: usize>(coins: &Coins<W>, cut: Cut, of_ground: i32, of_run: impl Fn(u8, u8) -> i32) -> i32 {
    let Cut::Run { end } = cut else { return 0 };
    let of_junction = |junction: usize| -> i32 {
        (0..4).map(|side| of_run(coins.far[side][junction], coins.strings[side][junction])).sum()
    };
    let of_end = |end| if end == GROUND { of_ground } else { of_junction(Coins::<W>::junction_of(end)) };
    of_end(end) + of_end(coins.run(end).0)
}
