//! The ways to win that the search has at hand in a position: known facts that fit it, and connections of H-search.
//! Most are never used, so a connection is derived only once it is chosen.

use super::super::analysis::Pattern;
use super::super::analysis::journal::Link;
use super::derivation::Derivation;
use super::fact::{Ends, FactId};
use super::store::Facts;
use crate::board::Bits;
use crate::search::Stop;

/// With a key it is a semi-connection, whose carrier includes the key.
#[derive(Clone, Copy)]
pub struct Threat<const N: usize> {
    pub carrier: Bits<N>,
    pub key: Option<usize>,
    source: Source<N>,
}

#[derive(Clone, Copy)]
enum Source<const N: usize> {
    Known(FactId),
    Noted(Link<N>),
}

impl<const N: usize> Threat<N> {
    /// A fact that has at most one of its stones among the `empty` cells.
    pub fn known(facts: &Facts<N>, id: FactId, empty: Bits<N>) -> Self {
        Self { carrier: facts[id].zone() & empty, key: (facts[id].stones & empty).first(), source: Source::Known(id) }
    }

    pub fn noted(link: Link<N>) -> Self {
        Self { carrier: link.vc.carrier, key: link.vc.key.map(usize::from), source: Source::Noted(link) }
    }

    pub fn fact(&self, derivation: &mut Derivation<N>) -> Result<FactId, Stop> {
        match self.source {
            Source::Known(id) => Ok(id),
            Source::Noted(link) => derivation.fact(link, Ends::default()),
        }
    }
}

/// The defences that stop all the `threats`. Nothing stops a full connection.
pub fn mustplay<const N: usize>(threats: &[Threat<N>], position: Pattern<N>) -> Bits<N> {
    let stopping = |threat: &Threat<N>| if threat.key.is_some() { threat.carrier } else { Bits::EMPTY };
    threats.iter().fold(position.carrier, |left, threat| left & stopping(threat))
}
