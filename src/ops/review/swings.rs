//! Where the proved result changed across moves that are not proved.

use super::judge::thrown;
use crate::report::{Mark, ReviewedMove, Swing};

/// One of a swing's moves must be a mistake, so if none is marked, the likeliest gets a mark.
pub fn find_and_mark(moves: &mut [ReviewedMove], players: usize) -> Vec<Swing> {
    let (mut swings, mut start) = (Vec::new(), None);
    for last in 0..moves.len() {
        start = moves[last].before.outcome.map(|before| (last, before)).or(start);
        let Some(((first, before), after)) = start.zip(moves[last].after.outcome) else { continue };
        if first == last || before == after {
            continue;
        }
        swings.push(Swing { first: first + 1, last: last + 1, before, after });
        let loss =
            |mv: &ReviewedMove| mv.before.expected.zip(mv.after.expected).map_or(0.0, |(before, after)| before - after);
        let suspects = moves[first..=last].iter_mut().filter(|mv| thrown(mv.mover, before, after, players).is_some());
        let suspects = suspects.filter(|mv| !mv.better.is_empty());
        let worst = suspects.max_by(|one, other| one.mark.cmp(&other.mark).then(loss(one).total_cmp(&loss(other))));
        worst.into_iter().for_each(|mv| _ = mv.mark.get_or_insert(Mark::Inaccuracy));
    }
    swings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Standing;
    use crate::value::{Outcome, Player};

    /// An unmarked game through these chances of the first player's, where 0 and 1 are proved.
    fn game(chances: &[f32]) -> Vec<ReviewedMove> {
        let mv = |(ply, pair): (usize, &[f32])| {
            let mover = Player::new(ply % 2);
            let [before, after] = [pair[0], pair[1]].map(|chance| Standing {
                outcome: (chance.fract() == 0.0).then(|| Outcome::Win(Player::new(1 - chance as usize))),
                expected: Some(if ply % 2 == 0 { chance } else { 1.0 - chance }),
            });
            let (name, better) = (String::new(), vec![String::new()]);
            ReviewedMove {
                mover,
                name,
                before,
                after,
                thrown: None,
                mark: None,
                better,
                better_wins: false,
                replies: Vec::new(),
            }
        };
        chances.windows(2).enumerate().map(mv).collect()
    }

    #[test]
    fn a_lost_win_is_one_swing_with_its_largest_drop_marked() {
        let mut moves = game(&[0.5, 1.0, 1.0, 0.9, 0.9, 0.3, 0.3, 0.0, 0.0]);
        let swings = find_and_mark(&mut moves, 2);
        assert_eq!(swings.iter().map(|swing| (swing.first, swing.last)).collect::<Vec<_>>(), [(3, 7)]);
        assert!(moves.iter().enumerate().all(|(index, mv)| mv.mark.is_some() == (index == 4)));
    }

    #[test]
    fn a_win_that_is_kept_or_lost_in_one_move_is_no_swing() {
        assert!(find_and_mark(&mut game(&[1.0, 0.8, 0.9, 1.0, 1.0, 0.0]), 2).is_empty());
    }
}
