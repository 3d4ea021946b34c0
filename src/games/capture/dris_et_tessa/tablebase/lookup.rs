//! The layers that one game has, and what they say of a position.

use std::sync::{Arc, OnceLock};

use super::super::rules::{FEWEST, QUIET_LIMIT, State};
use super::layer::{Layer, Material};
use super::placements::MOST;
use crate::value::Bounds;

const SIDES: usize = MOST - FEWEST + 1;
const LAYERS: usize = QUIET_LIMIT as usize + 1;

type Slot = OnceLock<Arc<Layer>>;

/// The layers built so far for one game. They stay for its later positions.
#[derive(Default)]
pub struct Tablebase {
    by_material: [[OnceLock<Box<[Slot; LAYERS]>>; SIDES]; SIDES],
}

impl Tablebase {
    /// The value for the mover, if its layer is here.
    #[inline]
    pub fn probe(&self, state: &State) -> Option<Bounds> {
        let layer = (state.in_hand == [0, 0]).then(|| self.layer(Material::of(state), state.quiet))??;
        Some(layer.get(state.pieces[state.mover()], state.pieces[state.mover().opponent()]).bounds())
    }

    /// Whether every move's value can be looked up.
    pub fn holds_moves_of(&self, state: &State) -> bool {
        state.in_hand == [0, 0] && self.layer(Material::of(state).swapped(), state.quiet + 1).is_some()
    }

    pub fn bytes(&self) -> usize {
        let slots = self.by_material.iter().flatten().filter_map(OnceLock::get).flat_map(|slots| slots.iter());
        let mut layers: Vec<&Arc<Layer>> = slots.filter_map(OnceLock::get).collect();
        layers.sort_by_key(|layer| Arc::as_ptr(layer));
        layers.dedup_by_key(|layer| Arc::as_ptr(layer));
        layers.iter().map(|layer| layer.material.bytes()).sum()
    }

    #[inline]
    pub(super) fn layer(&self, Material { own, other }: Material, quiet: u8) -> Option<&Arc<Layer>> {
        self.by_material.get(own - FEWEST)?.get(other - FEWEST)?.get()?[usize::from(quiet)].get()
    }

    pub(super) fn keep(&self, Material { own, other }: Material, quiet: u8, layer: &Arc<Layer>) {
        let slots = self.by_material[own - FEWEST][other - FEWEST].get_or_init(|| Box::new([const { Slot::new() }; _]));
        slots[usize::from(quiet)].get_or_init(|| Arc::clone(layer));
    }
}
