//! Gives every spot on two regions colours of its own, so that nothing is left to how the land was drawn.

use ahash::AHashSet;

use super::colour::{Corner, mix};
use super::{Canon, Sketch, UNLETTERED};

/// A mark can fix a region's direction, and so end a symmetry elsewhere. Looking for that after every mark would
/// take cubic time in a land with dozens of equal parts.
const MOST_TIES_TO_RECHECK: usize = 32;

impl Canon {
    pub(super) fn break_ties(&mut self, sketch: &Sketch) {
        self.refine_fully(sketch);
        self.tell_look_alikes_apart(sketch);
        // What still ties is a symmetry, so it does not matter which corner is marked.
        while let Some(index) = self.tied().min_by_key(|&index| self.corners[index].colour) {
            self.mark(sketch, index);
            if self.tied().count() <= MOST_TIES_TO_RECHECK {
                self.tell_look_alikes_apart(sketch);
            }
        }
    }

    /// Corners can have the same surroundings at every distance and still differ, as in `AB|ABC|CD|DEF|EF`, where
    /// only some paths meet again. Marking each in turn shows where they do.
    fn tell_look_alikes_apart(&mut self, sketch: &Sketch) {
        let (before, mut after) = (self.corners.clone(), self.corners.clone());
        for index in self.tied().collect::<Vec<_>>() {
            self.corners.clone_from(&before);
            self.mark(sketch, index);
            after[index].colour = self.corners.iter().fold(0, |sum, corner| mix(corner.colour).wrapping_add(sum));
        }
        self.corners = after;
        self.refine_fully(sketch);
    }

    /// The corners that lead to another region, and share their colour.
    fn tied(&self) -> impl Iterator<Item = usize> {
        let is_shared = |colour: u64| self.corners.iter().filter(|other| other.colour == colour).count() > 1;
        let is_tied = move |corner: &Corner| corner.token == UNLETTERED && is_shared(corner.colour);
        (0..self.corners.len()).filter(move |&index| is_tied(&self.corners[index]))
    }

    fn mark(&mut self, sketch: &Sketch, index: usize) {
        self.corners[index].colour = mix(self.corners[index].colour);
        self.refine_fully(sketch);
    }

    /// Refines until the colours tell no more corners apart.
    fn refine_fully(&mut self, sketch: &Sketch) {
        let count_colours =
            |canon: &Self| canon.corners.iter().map(|corner| corner.colour).collect::<AHashSet<_>>().len();
        let mut colours = count_colours(self);
        loop {
            self.refine(sketch);
            let before = std::mem::replace(&mut colours, count_colours(self));
            if colours <= before {
                return;
            }
        }
    }
}
