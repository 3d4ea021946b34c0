//! What is known of a partisan position without search: a proved lower bound, and which moves look best.

use crate::board::{Bits, PerCell};
use crate::games::sums::col::tints::{Borders, Tints};
use crate::value::conway::Conway;

/// A value that the position is worth at least, to us.
///
/// Keeping to regions that do not touch cannot help us, and ignoring most borders cannot hurt the opponent. What
/// is left is a sum of single regions and pairs: 1 for a region of ours, `*` for one open to both, -1/2 for such
/// a one beside a region of theirs, and -1 for a region or a pair of theirs.
#[inline]
pub fn lower_bound<const N: usize>(borders: &Borders<N>, tints: Tints<N>) -> Conway {
    let (mut halves, mut stars) = (0, 0);
    let mut usable = tints.ours;
    let closed = |region| borders.around(region).with(region);
    leaves_first(borders, tints.ours - tints.theirs, |region, _| {
        halves += 2;
        usable -= closed(region);
        closed(region)
    });
    leaves_first(borders, tints.theirs, |region, neighbours| {
        let ours = if usable.contains(region) { Some(region) } else { (neighbours & usable).first() };
        let partner = ours.filter(|&ours| ours != region).or(neighbours.first());
        match (ours, partner) {
            (Some(_), Some(_)) => halves -= 1,
            (Some(_), None) => stars += 1,
            (None, _) => halves -= 2,
        }
        usable -= ours.map_or(Bits::EMPTY, closed);
        partner.map_or(Bits::EMPTY, Bits::single)
    });
    Conway::of_halves(halves, stars).expect("a map has too few regions to overflow")
}

/// Uses up `regions`, first those with one neighbour left or none, since a greedy choice there loses nothing.
/// `take` is given a region and its neighbours left, and returns those that it uses up too.
#[inline]
fn leaves_first<const N: usize>(
    borders: &Borders<N>,
    mut regions: Bits<N>,
    mut take: impl FnMut(usize, Bits<N>) -> Bits<N>,
) {
    for region in regions {
        let neighbours = borders.around(region) & regions;
        if regions.contains(region) && neighbours.first().is_none_or(|first| neighbours == Bits::single(first)) {
            regions -= take(region, neighbours).with(region);
        }
    }
    while let Some(region) = regions.first() {
        regions -= take(region, borders.around(region) & regions).with(region);
    }
}

/// Our moves that are worth trying, each with a guess at how many moves' advantage it gives up.
pub fn costed_moves<const N: usize>(borders: &Borders<N>, tints: Tints<N>) -> impl Iterator<Item = (usize, f32)> {
    let chances = chances(borders, tints);
    tints.ours.iter().filter(move |&region| !is_dominated(borders, tints, region)).map(move |region| {
        let lost: f32 = (borders.around(region).with(region) & tints.ours).iter().map(|r| chances[r][0]).sum();
        let denied = if tints.theirs.contains(region) { 0.5 + 2.0 * chances[region][1] } else { 0.0 };
        (region, lost - denied)
    })
}

/// A guess at how many more moves we shall have than the opponent.
pub fn lead<const N: usize>(borders: &Borders<N>, tints: Tints<N>) -> f32 {
    let chances = chances(borders, tints);
    tints.open().iter().map(|region| chances[region][0] - chances[region][1]).sum()
}

/// A guess at each region's chance of ending up ours, and theirs.
#[inline]
fn chances<const N: usize>(borders: &Borders<N>, tints: Tints<N>) -> PerCell<[f32; 2], N> {
    let mut chances = PerCell::default();
    for region in tints.open() {
        let [ours, theirs] = [tints.ours, tints.theirs].map(|open| odds(borders, open, region));
        chances[region] = [ours, theirs].map(|odds| odds / (1.0 + ours + theirs));
    }
    chances
}

/// The odds that a region ends up in the colour that `open` is open to: each neighbour competes for it.
#[inline]
fn odds<const N: usize>(borders: &Borders<N>, open: Bits<N>, region: usize) -> f32 {
    if open.contains(region) { (borders.around(region) & open).iter().fold(3.0, |odds, _| 0.6 * odds) } else { 0.0 }
}

/// A region that is ours alone need not be tried if a neighbour closes only regions that it closes too: after
/// that one we have all the same moves, and the opponent no more. Of two that tie, the lower is kept.
#[inline]
fn is_dominated<const N: usize>(borders: &Borders<N>, tints: Tints<N>, region: usize) -> bool {
    let closes = |region| borders.around(region).with(region) & tints.ours;
    let beats = |other| {
        let wins_a_tie = other < region || tints.theirs.contains(other);
        closes(other).is_subset(closes(region)) && (wins_a_tie || closes(other) != closes(region))
    };
    !tints.theirs.contains(region) && closes(region).without(region).iter().any(beats)
}
