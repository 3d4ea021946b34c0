//! The moves of a land, each as the lands that it leaves.

use super::sketch::{Region, Sketch, Spot};
use super::{Canon, LandView, Lands, Purpose};

/// The names of the line's two ends, where they live on, and of its new spot.
const FROM: Spot = Spot::named(Spot::NAMES);
const TO: Spot = Spot::named(Spot::NAMES + 1);
const NEW: Spot = Spot::named(Spot::NAMES + 2);

/// Working space for generating moves.
pub struct Mover {
    parent: Sketch,
    child: Sketch,
    canon: Canon,
    shares: Vec<Share>,
}

/// A run of interchangeable boundaries, of which `inside` go to the first side of a cut.
struct Share {
    first: usize,
    count: usize,
    inside: usize,
}

impl Mover {
    pub fn new() -> Self {
        let purpose = Purpose::Search;
        Self { parent: Sketch::new(purpose), child: Sketch::new(purpose), canon: Canon::quick(), shares: Vec::new() }
    }

    /// Shows `visit` what each move leaves, until it fails. Symmetric moves may come more than once.
    pub fn each_move<E>(&mut self, land: LandView, mut visit: impl FnMut(&Lands) -> Result<(), E>) -> Result<(), E> {
        self.parent.load(land);
        self.parent.find_lettered_repeats();
        let Self { parent, child, canon, shares } = self;
        let mut visit = |sketch: &Sketch| visit(canon.lands(sketch));
        for region in &parent.regions {
            let mut pen = Pen { parent, region, child, shares, dead: [Spot::BARE; 2] };
            pen.cuts(&mut visit)?;
            pen.joins(&mut visit)?;
        }
        Ok(())
    }
}

/// Where a line starts or ends.
#[derive(Clone, Copy)]
enum End {
    Bare,
    Corner { boundary: usize, index: usize },
}

/// Draws the lines of one region.
struct Pen<'a> {
    parent: &'a Sketch,
    region: &'a Region,
    child: &'a mut Sketch,
    shares: &'a mut Vec<Share>,
    /// The named spots that the present line uses up; `BARE` where an end is not one.
    dead: [Spot; 2],
}

impl<'a> Pen<'a> {
    /// The lines between two boundaries, which become one.
    fn joins<E>(&mut self, visit: &mut impl FnMut(&Sketch) -> Result<(), E>) -> Result<(), E> {
        let boundaries = self.region.boundaries.clone();
        if self.region.bare >= 2 {
            visit(self.join(End::Bare, End::Bare))?;
        }
        for first in boundaries.clone().filter(|&first| !self.parent.boundaries[first].is_repeat) {
            for from in self.ends(first) {
                if self.region.bare >= 1 {
                    visit(self.join(from, End::Bare))?;
                }
                for second in first + 1..boundaries.end {
                    if second == first + 1 || !self.parent.boundaries[second].is_repeat {
                        self.ends(second).try_for_each(|to| visit(self.join(from, to)))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn ends(&self, boundary: usize) -> impl Iterator<Item = End> + use<> {
        (0..self.parent.corners_of(boundary).len()).map(move |index| End::Corner { boundary, index })
    }

    fn join(&mut self, from: End, to: End) -> &Sketch {
        self.begin([from, to].map(|end| match end {
            End::Bare => Spot::BARE,
            End::Corner { boundary, index } => self.parent.corners_of(boundary)[index],
        }));
        let mut bare = self.region.bare;
        for (end, name) in [(from, FROM), (to, TO)] {
            match end {
                End::Bare => {
                    bare -= 1;
                    self.child.corner(Spot::TWO_LIVES);
                }
                End::Corner { boundary, index } => {
                    let corners = self.parent.corners_of(boundary);
                    let end = survivor(corners[index], name);
                    self.walk(end, [&corners[index + 1..], &corners[..index]], end);
                }
            }
            self.child.corner(NEW);
        }
        self.child.end_boundary();
        for other in self.region.boundaries.clone() {
            if ![from, to].iter().any(|end| matches!(*end, End::Corner { boundary, .. } if boundary == other)) {
                self.copy_boundary(other);
            }
        }
        self.child.end_region(bare);
        self.child
    }

    /// The lines within one boundary, which cut the region in two.
    fn cuts<E>(&mut self, visit: &mut impl FnMut(&Sketch) -> Result<(), E>) -> Result<(), E> {
        if let Some(bare) = self.region.bare.checked_sub(1) {
            self.share_out_all_but(None);
            self.begin([Spot::BARE; 2]);
            // The two sides of a loop on a bare spot are alike, so the first can have the fewer bare spots.
            self.cut([Some(FROM), None], [[&[], &[]]; 2], bare, bare / 2, visit)?;
        }
        for boundary in self.region.boundaries.clone().filter(|&boundary| !self.parent.boundaries[boundary].is_repeat) {
            self.share_out_all_but(Some(boundary));
            let (corners, bare) = (self.parent.corners_of(boundary), self.region.bare);
            for (i, &from) in corners.iter().enumerate() {
                if from == Spot::TWO_LIVES {
                    self.begin([Spot::BARE; 2]);
                    self.cut([None; 2], [[&[], &[]], [&corners[i + 1..], &corners[..i]]], bare, bare, visit)?;
                }
                for (j, &to) in corners.iter().enumerate().skip(i + 1).filter(|&(_, &to)| to != from || !to.is_named())
                {
                    self.begin([from, to]);
                    let arcs = [[&corners[i + 1..j], &[]], [&corners[j + 1..], &corners[..i]]];
                    self.cut([survivor(from, FROM), survivor(to, TO)], arcs, bare, bare, visit)?;
                }
            }
        }
        Ok(())
    }

    /// Draws one line, with every way to share the other boundaries and the bare spots between its sides.
    fn cut<E>(
        &mut self,
        [from, to]: [Option<Spot>; 2],
        [inner_arc, outer_arc]: [[&[Spot]; 2]; 2],
        bare: u8,
        most_bare_inside: u8,
        visit: &mut impl FnMut(&Sketch) -> Result<(), E>,
    ) -> Result<(), E> {
        let untouched = self.child.regions.len();
        loop {
            for bare_inside in 0..=most_bare_inside {
                self.child.truncate(untouched);
                self.walk(from, inner_arc, to);
                self.end_side(bare_inside, |share| 0..share.inside);
                self.walk(to, outer_arc, from);
                self.end_side(bare - bare_inside, |share| share.inside..share.count);
                visit(self.child)?;
            }
            let Some(next) = self.shares.iter().position(|share| share.inside < share.count) else { break };
            self.shares[..next].iter_mut().for_each(|share| share.inside = 0);
            self.shares[next].inside += 1;
        }
        self.shares.iter_mut().for_each(|share| share.inside = 0);
        Ok(())
    }

    fn end_side(&mut self, bare: u8, taken: impl Fn(&Share) -> std::ops::Range<usize>) {
        self.child.corner(NEW);
        self.child.end_boundary();
        for index in 0..self.shares.len() {
            let share = &self.shares[index];
            let first = share.first;
            taken(share).for_each(|offset| self.copy_boundary(first + offset));
        }
        self.child.end_region(bare);
    }

    /// Groups the region's other boundaries into runs of interchangeable ones. `cut_boundary` is the first of its run.
    fn share_out_all_but(&mut self, cut_boundary: Option<usize>) {
        self.shares.clear();
        for boundary in self.region.boundaries.clone().filter(|&boundary| Some(boundary) != cut_boundary) {
            match self.shares.last_mut() {
                Some(run) if self.parent.boundaries[boundary].is_repeat && run.first + run.count == boundary => {
                    run.count += 1
                }
                _ => self.shares.push(Share { first: boundary, count: 1, inside: 0 }),
            }
        }
    }

    /// Starts the child with the other regions, less the `ends` that have no life left.
    fn begin(&mut self, ends: [Spot; 2]) {
        self.dead = ends.map(|spot| if spot.is_named() { spot } else { Spot::BARE });
        self.child.truncate(0);
        for region in self.parent.regions.iter().filter(|&region| !std::ptr::eq(region, self.region)) {
            region.boundaries.clone().for_each(|boundary| self.copy_boundary(boundary));
            self.child.end_region(region.bare);
        }
    }

    #[inline]
    fn copy_boundary(&mut self, boundary: usize) {
        self.copy(self.parent.corners_of(boundary));
        self.child.end_boundary();
    }

    #[inline]
    fn walk(&mut self, first: Option<Spot>, arc: [&[Spot]; 2], last: Option<Spot>) {
        first.into_iter().for_each(|spot| self.child.corner(spot));
        arc.into_iter().for_each(|corners| self.copy(corners));
        last.into_iter().for_each(|spot| self.child.corner(spot));
    }

    #[inline]
    fn copy(&mut self, corners: &[Spot]) {
        for &spot in corners {
            if spot != self.dead[0] && spot != self.dead[1] {
                self.child.corner(spot);
            }
        }
    }
}

/// The spot at a line's end stays alive, as `name`, only if it had two lives.
fn survivor(end: Spot, name: Spot) -> Option<Spot> {
    (end == Spot::TWO_LIVES).then_some(name)
}
