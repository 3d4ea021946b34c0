//! A colour's connections as an electric circuit: the cells that carry most current matter most.

use super::super::analysis::{VcSet, VertexId};
use super::equations::{Equations, Resistor};
use crate::platform::vectors::with_vectors;

#[derive(Default)]
pub struct Circuit {
    resistors: Vec<Resistor>,
    equations: Equations,
    volts: Vec<f32>,
    /// The voltages of the ends of the last flow.
    span: (f32, f32),
    /// For each vertex.
    pub currents: Vec<f32>,
    pub resistance: f32,
}

impl Circuit {
    pub fn solve<const N: usize>(&mut self, vcs: &VcSet<N>) {
        with_vectors(
            #[inline(always)]
            || self.wire_up(vcs),
        );
        let graph = &vcs.graph;
        let flows: &[_] = if graph.terminals == 2 { &[(1, 0)] } else { &[(1, 0), (3, 0), (3, 1)] };
        let count = graph.vertices.len();
        self.currents.clear();
        self.currents.resize(count, 0.0);
        self.resistance = 0.0;
        with_vectors(
            #[inline(always)]
            || {
                self.equations.reduce(count, &self.resistors);
                for &(from, to) in flows {
                    self.add_flow(from, to);
                }
            },
        );
    }

    /// How far along the last flow a vertex lies, from 0 to 1.
    #[inline(always)]
    pub fn level(&self, vertex: VertexId) -> f32 {
        ((self.volts[vertex] - self.span.0) / (self.span.1 - self.span.0)).clamp(0.0, 1.0)
    }

    /// A stone at an end doubles a connection's conductance, and each cell that it cannot spare lowers it.
    #[inline(always)]
    fn wire_up<const N: usize>(&mut self, vcs: &VcSet<N>) {
        let graph = &vcs.graph;
        let factor = |vertex| if vertex < graph.solid { 2.0 } else { 1.0 };
        self.resistors.clear();
        for vertex in graph.terminals..graph.vertices.len() {
            for wire in graph.wires[vertex].iter().filter(|wire| wire.to > vertex) {
                let conductance = factor(vertex) * factor(wire.to) / (1 + wire.carrier.len()) as f32;
                self.resistors.push((vertex as u16, wire.to as u16, conductance));
            }
            for terminal in graph.single_sides() {
                let pair = vcs.pair(terminal, vertex);
                if !pair.fulls.is_empty() {
                    let conductance = 2.0 * factor(vertex) / (1 + pair.needed.len()) as f32;
                    self.resistors.push((terminal as u16, vertex as u16, conductance));
                }
            }
        }
    }

    /// Sends a unit of current from one terminal to an earlier one.
    #[inline(always)]
    fn add_flow(&mut self, from: VertexId, to: VertexId) {
        self.equations.drive(from, to, &mut self.volts);
        let volts = &self.volts;
        self.span = (volts[to], volts[from]);
        self.resistance += volts[from] - volts[to];
        for &(low, high, conductance) in &self.resistors {
            let (low, high) = (usize::from(low), usize::from(high));
            let current = conductance * (volts[low] - volts[high]).abs();
            self.currents[low] += current;
            self.currents[high] += current;
        }
    }
}
