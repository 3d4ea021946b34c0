//! Nimbers by *couples*, as in Sprouts: a part plus a Nim heap is lost just when the heap is the part's nimber. The
//! cache holds a part's nimber, or those that it is proved not to have.

use super::mirror::{copies_in_the_other_colour, copies_in_the_same_colour};
use super::shape::Shape;
use super::{Search, weight_of_bound, weight_of_exact};
use crate::games::sums::col::tints::{Borders, Tints};
use crate::search::sums::Footprint;
use crate::search::{Stop, best_first, storable};
use crate::value::nimber::Nimber;

/// A couple with less work than this is quicker to search than to test for symmetry.
const LEAST_MIRRORED_WORK: usize = 12;

/// A part's nimber, or else some that it is known not to have.
#[derive(Clone, Copy, Default)]
pub struct Candidates {
    exact: Option<u16>,
    /// A bit for each nimber below 32.
    ruled_out: u32,
}

impl Footprint for Candidates {}
storable!(Candidates { exact, ruled_out });

impl Candidates {
    fn bit(nimber: Nimber) -> u32 {
        if nimber.0 < 32 { 1 << nimber.0 } else { 0 }
    }

    fn exact(self) -> Option<Nimber> {
        self.exact.map(|size| Nimber(size.into()))
    }

    fn is(self, nimber: Nimber) -> Option<bool> {
        self.exact().map(|exact| exact == nimber).or((self.ruled_out & Self::bit(nimber) != 0).then_some(false))
    }
}

/// What is known of a couple without search.
enum Couple {
    Lost,
    Won,
    /// With a guess at the work of finding out.
    Open(usize),
}

pub fn is_mirrored<const N: usize>(borders: &Borders<N>, tints: Tints<N>) -> bool {
    copies_in_the_other_colour(borders, tints) || copies_in_the_same_colour(borders, tints)
}

impl<const N: usize> Search<'_, N, Candidates> {
    pub fn value(&mut self, part: Tints<N>) -> Result<Nimber, Stop> {
        let shape = Shape::of(self.borders, part);
        let mut nimber = self.probe(shape).exact().unwrap_or_default();
        while !self.part_is(part, shape, nimber)? {
            nimber.0 += 1;
        }
        Ok(nimber)
    }

    /// Whether `tints` has this nimber.
    pub fn is(&mut self, tints: Tints<N>, mut nimber: Nimber) -> Result<bool, Stop> {
        let largest = self.all_but_the_largest_part(tints, |search, part| {
            nimber = nimber ^ search.value(part)?;
            Ok(())
        })?;
        largest.map_or(Ok(nimber == Nimber::ZERO), |part| self.part_is(part, Shape::of(self.borders, part), nimber))
    }

    fn part_is(&mut self, part: Tints<N>, shape: Shape, nimber: Nimber) -> Result<bool, Stop> {
        if let Some(answer) = self.probe(shape).is(nimber) {
            return Ok(answer);
        }
        // A nimber is at most the length of the longest game.
        if nimber.0 > part.open().len() as u64 {
            return Ok(false);
        }
        self.meter.node()?;
        let exact =
            if is_mirrored(self.borders, part) { Some(Nimber::ZERO) } else { self.try_nimber(part, shape, nimber)? };
        let (cache, bit) = (&self.shared.cache, Candidates::bit(nimber));
        match exact {
            Some(exact) => cache.update(shape.key, weight_of_exact(part), |known| known.exact = Some(exact.0 as u16)),
            None => cache.update(shape.key, weight_of_bound(part), |known| known.ruled_out |= bit),
        }
        Ok(exact == Some(nimber))
    }

    /// The part's nimber, if that is `nimber` or turns up on the way. It is `nimber` if no option has it and the
    /// part has no smaller one.
    fn try_nimber(&mut self, part: Tints<N>, shape: Shape, nimber: Nimber) -> Result<Option<Nimber>, Stop> {
        let mut open = Vec::new();
        for tints in [part, part.swapped()] {
            for option in tints.ours.iter().map(|region| self.borders.colour(tints, region)) {
                self.meter.charge(2 + (N * option.open().len()) as u64)?;
                match self.without_search(option, nimber) {
                    Couple::Lost => return Ok(None),
                    Couple::Won => {}
                    Couple::Open(work) => open.push((option, work)),
                }
            }
        }
        for smaller in (0..nimber.0).map(Nimber) {
            if self.part_is(part, shape, smaller)? {
                return Ok(Some(smaller));
            }
        }
        best_first(&mut open, |&(_, work)| -(work as i64));
        let options = open.into_iter().map(|(option, _)| option);
        let won = self.any_wins(part, nimber, options, |search, option| search.is(option, nimber))?;
        Ok((!won).then_some(nimber))
    }

    #[inline(never)]
    fn without_search(&self, tints: Tints<N>, nimber: Nimber) -> Couple {
        match self.probe_parts(tints, nimber) {
            Couple::Open(work) if work >= LEAST_MIRRORED_WORK && is_mirrored(self.borders, tints) => {
                if nimber == Nimber::ZERO { Couple::Lost } else { Couple::Won }
            }
            outcome => outcome,
        }
    }

    fn probe_parts(&self, tints: Tints<N>, mut nimber: Nimber) -> Couple {
        let (mut unknown, mut last, mut work) = (0, Candidates::default(), 0);
        for part in self.borders.parts(tints) {
            let known = match part.open().len() {
                1 => Candidates { exact: Some(1), ruled_out: 0 },
                _ => self.probe(Shape::of(self.borders, part)),
            };
            match known.exact() {
                Some(value) => nimber = nimber ^ value,
                None => (unknown, last, work) = (unknown + 1, known, work.max(part.ours.len() + part.theirs.len())),
            }
        }
        match unknown {
            0 if nimber == Nimber::ZERO => Couple::Lost,
            0 => Couple::Won,
            1 if last.is(nimber) == Some(false) => Couple::Won,
            _ => Couple::Open(work + nimber.0 as usize),
        }
    }

    fn probe(&self, shape: Shape) -> Candidates {
        self.shared.cache.get(&shape.key).unwrap_or_default()
    }
}
