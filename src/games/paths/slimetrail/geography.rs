//! The reduced game of Slimetrail, which has no homes but the same winner.
//!
//! A step next to the opponent's home loses, and nothing else about the homes matters. What is left is [vertex
//! geography](https://en.wikipedia.org/wiki/Generalized_geography) in which some cells are open to one player only. A
//! player who cannot move loses.

use super::matching;
use super::rules::{Slimetrail, State};
use crate::board::Bits;
use crate::rules::{Ranked, fingerprint, stable_hash};
use crate::search::{Reduced, Reduction};
use crate::value::{Player, Status};

/// After this many moves a search hardly ever meets a position's mirror image, so keys stop looking for it.
const MOVES_WORTH_MIRRORING: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub struct Geography<const N: usize> {
    piece: usize,
    /// The cells that the mover may still enter, and those that the other player may.
    open: [Bits<N>; 2],
}

stable_hash!(Geography<N> { piece, open });

impl<const N: usize> Slimetrail<N> {
    fn options(&self, map: &Geography<N>) -> Bits<N> {
        self.neighbours[map.piece] & map.open[0]
    }

    /// Closes the cells that a player cannot get to, the players taking turns.
    fn close_unreachable(&self, map: &mut Geography<N>) {
        let mut own = self.options(map);
        loop {
            let other = self.steps.neighbours(own) & map.open[1];
            let more = own | (self.steps.neighbours(other) & map.open[0]);
            if more == own {
                map.open = [own, other];
                return;
            }
            own = more;
        }
    }

    /// Closes each cell from which the reply can step into a dead end that nobody could enter from elsewhere.
    /// Says whether there was one.
    fn close_traps(&self, map: &mut Geography<N>) -> bool {
        let (cells, before) = (map.open[0] | map.open[1], map.open);
        let (mut once, mut twice) = (Bits::EMPTY, Bits::EMPTY);
        for beside in (0..8).map(|direction| self.steps.step(cells, direction)) {
            twice |= once & beside;
            once |= beside;
        }
        let dead_ends = cells - twice - self.neighbours[map.piece];
        if !dead_ends.is_empty() {
            map.open = [0, 1].map(|player| before[player] - self.steps.neighbours(dead_ends & before[1 - player]));
        }
        map.open != before
    }

    /// Whether a player who may enter `own` can pair off every cell `theirs` with a reply, and so is never stuck.
    /// With `start`, that player must first leave it.
    fn always_has_a_reply(&self, own: Bits<N>, theirs: Bits<N>, start: Option<usize>) -> bool {
        let (spare, closed) = (own - theirs, theirs - own);
        if !closed.is_subset(self.steps.neighbours(spare)) {
            return false;
        }
        let start: Bits<N> = start.into_iter().collect();
        matching::covers(self.partners(own, theirs, start), theirs | start, spare)
    }

    /// Whichever cell of a pair the opponent may enter, the other must be open to the player.
    pub fn partners(&self, own: Bits<N>, theirs: Bits<N>, start: Bits<N>) -> impl Fn(usize) -> Bits<N> {
        move |cell| {
            self.neighbours[cell]
                & match (own.contains(cell), theirs.contains(cell)) {
                    (true, true) => own | start,
                    (true, false) => theirs | start,
                    (false, true) => own - theirs,
                    (false, false) => own,
                }
        }
    }

    /// The position without its homes, unless the mover can go home at once.
    fn geography(&self, state: &State<N>) -> Option<Geography<N>> {
        let (mover, cells) = (state.status.player(), state.empty.without(self.homes[0]).without(self.homes[1]));
        let doorstep = |player: Player| match self.homes[player] {
            home if state.empty.contains(home) => self.neighbours[home],
            _ => Bits::EMPTY,
        };
        let open = [cells - doorstep(mover.opponent()), cells - doorstep(mover)];
        (!doorstep(mover).contains(state.piece)).then_some(Geography { piece: state.piece, open })
    }

    /// The cells that the mover may yet enter without losing, and those that the other player may.
    pub fn cells_in_play(&self, state: &State<N>) -> Option<[Bits<N>; 2]> {
        let mut map = self.geography(state)?;
        self.close_unreachable(&mut map);
        Some(map.open)
    }

    fn simplified(&self, mut map: Geography<N>, mover: Player) -> Reduced<Geography<N>> {
        self.close_unreachable(&mut map);
        while self.close_traps(&mut map) {
            self.close_unreachable(&mut map);
        }
        let [own, theirs] = map.open;
        if own.is_empty() {
            return Reduced::won_by(mover.opponent(), map);
        }
        // Where both may enter the same cells, the mover wins just when every maximum matching uses the piece's.
        if own == theirs {
            let wins = matching::is_always_matched(|cell| self.neighbours[cell] & own, own, map.piece);
            return Reduced::won_by(if wins { mover } else { mover.opponent() }, map);
        }
        if self.always_has_a_reply(theirs, own, None) {
            return Reduced::won_by(mover.opponent(), map);
        }
        if self.always_has_a_reply(own, theirs, Some(map.piece)) {
            return Reduced::won_by(mover, map);
        }
        let sets = [self.options(&map), own, theirs];
        let is_early = (own | theirs).len() + MOVES_WORTH_MIRRORING > self.grid.span();
        let key = fingerprint(&if is_early { self.symmetries.canonical(sets) } else { sets });
        Reduced { essence: map, status: Status::Turn(mover), key }
    }

    /// How good a position looks for the player who has just moved: few replies, more cells than the opponent, few
    /// cells in all, and the piece near the opponent's home, which it may cut off.
    fn priority_after(&self, map: &Geography<N>, player: Player) -> i32 {
        let [theirs, own] = map.open;
        let [replies, theirs, own, all] = [self.options(map), theirs, own, own | theirs].map(|set| set.len() as i32);
        let [from_home, from_theirs] =
            [player, player.opponent()].map(|owner| self.distance(map.piece, self.homes[owner]));
        10 * (own - theirs) - 8 * replies - all + from_home - from_theirs
    }
}

impl<const N: usize> Reduction for Slimetrail<N> {
    type Essence = Geography<N>;

    fn successor_work(&self) -> u64 {
        6 * N as u64
    }

    fn reduce(&self, state: &State<N>, _side: Player) -> Reduced<Geography<N>> {
        let (mover, at_home) = (state.status.player(), Geography { piece: state.piece, open: [Bits::EMPTY; 2] });
        self.geography(state).map_or(Reduced::won_by(mover, at_home), |map| self.simplified(map, mover))
    }

    fn successors(&self, position: &Reduced<Geography<N>>, found: &mut Vec<Ranked<Reduced<Geography<N>>>>) {
        let (mover, [own, theirs]) = (position.status.player(), position.essence.open);
        for piece in self.options(&position.essence) {
            let map = Geography { piece, open: [theirs.without(piece), own.without(piece)] };
            let next = self.simplified(map, mover.opponent());
            found.push((next, next.status.mover().map_or(0, |_| self.priority_after(&next.essence, mover))));
            if next.status == Status::won_by(mover) {
                return;
            }
        }
    }
}
