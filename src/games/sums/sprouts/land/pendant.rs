//! Which boundaries of a region are interchangeable, together with all that hangs from them.
//!
//! Sharing k boundaries between the sides of a cut takes 2^k moves, but only k + 1 if they are all alike.

use super::Spot;

/// A corner: its region, its boundary there, and its index along that.
type Place = (usize, usize, usize);

/// In a shape, an unnamed spot is its own byte. These come after.
const END_OF_BOUNDARY: u16 = 256;
const END_OF_REGION: u16 = 257;
const FIRST_LABEL: u16 = 258;

/// Regions, their boundaries, and the live spots along each.
pub struct Outline {
    regions: Vec<Vec<Vec<Spot>>>,
    /// The corners of each named spot.
    places: Vec<Vec<Place>>,
}

impl Outline {
    pub fn new(regions: Vec<Vec<Vec<Spot>>>) -> Self {
        let mut places = vec![Vec::new(); 256];
        for (region, boundaries) in regions.iter().enumerate() {
            for (boundary, spots) in boundaries.iter().enumerate() {
                for (index, spot) in spots.iter().enumerate().filter(|(_, spot)| spot.is_named()) {
                    places[usize::from(spot.0)].push((region, boundary, index));
                }
            }
        }
        Self { regions, places }
    }

    /// Describes a boundary and the regions beyond it in full, so two with one shape can be swapped. `None` if
    /// those regions lead back to another boundary of the same region.
    pub fn shape(&self, region: usize, boundary: usize) -> Option<Vec<u16>> {
        (0..self.regions[region][boundary].len()).map(|start| self.describe((region, boundary, start))).min()?
    }

    fn describe(&self, home: Place) -> Option<Vec<u16>> {
        let (mut shape, mut labelled, mut entrances) = (Vec::new(), Vec::new(), vec![home]);
        let mut entered = 0;
        while let Some(&(region, first, start)) = entrances.get(entered) {
            let others = (0..self.regions[region].len()).filter(|&other| other != first && entered > 0);
            for (boundary, start) in [(first, start)].into_iter().chain(others.map(|other| (other, 0))) {
                let spots = &self.regions[region][boundary];
                for &spot in spots[start..].iter().chain(&spots[..start]) {
                    shape.push(label(spot, &mut labelled));
                    for &place in &self.places[usize::from(spot.0)] {
                        if place.0 == home.0 && place.1 != home.1 {
                            return None;
                        } else if entrances.iter().all(|entrance| entrance.0 != place.0) {
                            entrances.push(place);
                        }
                    }
                }
                shape.push(END_OF_BOUNDARY);
            }
            shape.push(END_OF_REGION);
            entered += 1;
        }
        Some(shape)
    }
}

/// Numbers the named spots in the order that they are met.
fn label(spot: Spot, labelled: &mut Vec<Spot>) -> u16 {
    if !spot.is_named() {
        return spot.0.into();
    }
    let known = labelled.iter().position(|&other| other == spot);
    labelled.extend(known.is_none().then_some(spot));
    FIRST_LABEL + known.unwrap_or(labelled.len() - 1) as u16
}
