//! The evaluation of positions and the ordering of moves. Neither ever proves anything.
//!
//! The weights come from logistic regression on self-play, on boards from 5x5 to 7x7.

use super::rules::{AtariGo, State};
use crate::board::Bits;

/// What one side's groups have, mostly as sets of liberties.
#[derive(Clone, Copy, Default)]
struct Side<const N: usize> {
    stones: Bits<N>,
    groups: i32,
    liberties: Bits<N>,
    /// The liberties of the groups that have at most two, of those with three, and of those with four.
    short: [Bits<N>; 3],
    /// The liberties that two or more groups share.
    joins: Bits<N>,
}

/// A position taken apart into its groups, the mover's first.
pub struct Evaluation<'a, const N: usize> {
    game: &'a AtariGo<N>,
    empty: Bits<N>,
    sides: [Side<N>; 2],
}

impl<'a, const N: usize> Evaluation<'a, N> {
    #[inline]
    pub fn new(game: &'a AtariGo<N>, state: &State<N>) -> Self {
        let empty = game.empty(state);
        let side = |stones: Bits<N>| {
            let mut side = Side { stones, ..Side::default() };
            for group in game.groups(stones, stones) {
                let liberties = game.steps.neighbours(group) & empty;
                if let Some(short) = side.short.get_mut(liberties.len().saturating_sub(2)) {
                    *short |= liberties;
                }
                side.joins |= side.liberties & liberties;
                side.liberties |= liberties;
                side.groups += 1;
            }
            side
        };
        Self { game, empty, sides: state.sides().map(side) }
    }

    /// The logarithm of the mover's odds of winning, in hundredths.
    #[inline]
    pub fn value(&self) -> i32 {
        const TEMPO: i32 = 46;
        let near = |points: Bits<N>| self.game.steps.neighbours(points);
        let count = |sets: [Bits<N>; 2]| sets.map(|points| points.len() as i32);
        let exclusive = |[own, other]: [Bits<N>; 2]| [own - other, other - own];
        let liberties = self.sides.map(|side| side.liberties);
        let private = exclusive(liberties);
        let room = private.map(|points| near(points) & (self.empty - liberties[0] - liberties[1]));
        // Each feature's count for the mover and for the opponent, and the weights of those two counts.
        let merits = [
            (count(liberties), [19, -16]),
            (count(private), [15, -20]),
            (count(private.map(|points| points - near(self.empty - points))), [-6, 2]),
            (count(exclusive(room)), [6, -5]),
            (count(liberties.map(|points| points - self.game.edge)), [4, -3]),
            (self.sides.map(|side| side.groups), [-107, 107]),
            (count(self.sides.map(|side| side.joins)), [60, -60]),
            (count(self.sides.map(|side| side.short[0])), [-23, 6]),
            (count(self.sides.map(|side| side.short[1])), [-3, 9]),
        ];
        TEMPO + merits.iter().map(|(counts, weights)| counts[0] * weights[0] + counts[1] * weights[1]).sum::<i32>()
    }

    /// For each point, the logarithm of its odds of being the move to play, in tenths.
    #[inline]
    pub fn priorities(&self) -> impl Fn(usize) -> i32 + use<N> {
        let (game, empty, [own, other]) = (self.game, self.empty, self.sides);
        let near = |points: Bits<N>| game.steps.neighbours(points);
        let room = self.beside(empty);
        let (gains, denies) = (self.beside(empty - own.liberties), self.beside(empty - other.liberties));
        let both_ways = |points, axis: usize| game.steps.step(points, axis) | game.steps.step(points, axis + 2);
        let diagonal_to = |points: Bits<N>| both_ways(both_ways(points, 0), 1);
        let (own_diagonals, other_diagonals) = (diagonal_to(own.stones), diagonal_to(other.stones));
        let dead_ends = empty - room[1];
        let hints = [
            // Liberties: those that the stone has, those new to the mover, and those that the opponent would get.
            (room[0], 7),
            (room[2], 15),
            (gains[0], 9),
            (gains[1], 7),
            (gains[2], -6),
            (denies[0], 9),
            (denies[1], 10),
            (denies[2], 6),
            (empty - own.liberties - room[2], -9),
            // Extending and connecting.
            (own.liberties, 5),
            (own.short[0], 25),
            (own.short[1], 18),
            (own.short[2], 6),
            (own.joins, 5),
            // Attacking, netting and cutting.
            (other.liberties, 4),
            (other.short[0], 10),
            (other.short[0] & denies[1], 23),
            (other.short[1], 19),
            (other.short[2], 3),
            (other.joins, 7),
            (near(other.short[0]), 8),
            (game.next_to_two(other.short[0] | other.short[1]), 7),
            // Shapes of contact: the push, the hane and the shoulder.
            (own.liberties & other.liberties, 35),
            ((own_diagonals & other.liberties) - own.liberties, 20),
            ((other_diagonals & own.liberties) - other.liberties, 20),
            (own_diagonals, -4),
            // The place on the board, and eyes.
            (game.edge, -10),
            (near(game.edge), -10),
            (near(other.liberties), 4),
            (near(dead_ends - other.liberties), -6),
            (near(dead_ends - own.liberties), 4),
        ];
        move |point| hints.iter().map(|&(points, weight)| weight * i32::from(points.contains(point))).sum()
    }

    /// The points with at least one, two and three neighbours among `points`.
    #[inline]
    fn beside(&self, points: Bits<N>) -> [Bits<N>; 3] {
        let [a, b, c, d] = self.game.shifted(points);
        [a | b | c | d, self.game.next_to_two(points), (a & b & (c | d)) | (c & d & (a | b))]
    }
}
