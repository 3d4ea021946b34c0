//! Decomposition: regions of empty cells whose fate is already settled.

use super::super::board::Board;
use super::virtual_connections::VcSet;
use crate::board::Bits;

/// A region that the colour of `vcs` may have, and the cells of it that it needs.
///
/// All that a region can do for a colour is to join the groups and sides around it. With just one of those it is
/// dead, and with two it is captured if a full connection inside it joins them.
pub fn settled<const N: usize>(board: &Board<N>, vcs: &VcSet<N>) -> Option<(Bits<N>, Bits<N>)> {
    let graph = &vcs.graph;
    board.groups(graph.empty).filter(|&region| region != graph.empty).find_map(|region| {
        let mut walls = (0..graph.solid).filter(|&id| {
            let vertex = &graph.vertices[id];
            vertex.liberties.intersects(region) && (vertex.sides != 0 || !vertex.liberties.is_subset(region))
        });
        let carrier = match (walls.next(), walls.next(), walls.next()) {
            (_, None, _) => Bits::EMPTY,
            (Some(first), Some(second), None) => {
                let fulls = if first < graph.terminals { vcs.pair(first, second).fulls() } else { &[] };
                let wires = graph.wires(second).iter().filter(|wire| wire.to == first).map(|wire| wire.carrier);
                fulls.iter().copied().chain(wires).find(|carrier| carrier.is_subset(region))?
            }
            _ => return None,
        };
        Some((region, carrier))
    })
}
