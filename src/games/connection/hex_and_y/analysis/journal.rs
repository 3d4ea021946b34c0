//! A record of why each connection of an H-search holds, from which a certificate derives it. The solver keeps none.
//!
//! A connection is noted after those that its reason names.

use super::fan::Vc;
use super::graph::VertexId;
use super::templates::Fit;
use crate::board::Bits;

/// A connection, with the terminal where it starts. That of a win is one past the last, and stands for all the sides.
#[derive(Clone, Copy, PartialEq)]
pub struct Link<const N: usize> {
    pub terminal: VertexId,
    pub vc: Vc<N>,
}

impl<const N: usize> Link<N> {
    #[inline(always)]
    pub fn full(terminal: VertexId, to: VertexId, carrier: Bits<N>) -> Self {
        Self { terminal, vc: Vc { to, carrier, key: None } }
    }
}

#[derive(Clone, Copy)]
pub enum Reason<'t, const N: usize> {
    /// The vertex touches the terminal.
    Touch,
    Template(Fit<'t>),
    /// A connection from the same terminal goes on by a wire with this carrier.
    Wire {
        from: Vc<N>,
        carrier: Bits<N>,
    },
    /// Connections from two terminals meet at the vertex.
    And([Link<N>; 2]),
    /// Every intrusion leaves whole an earlier semi-connection inside the carrier, or else can be killed.
    Or,
    /// A connection to the far side is a win as it stands.
    Same(Link<N>),
}

pub trait Journal<'t, const N: usize> {
    fn note(&mut self, link: Link<N>, reason: Reason<'t, N>);
}

impl<'t, const N: usize> Journal<'t, N> for () {
    #[inline(always)]
    fn note(&mut self, _: Link<N>, _: Reason<'t, N>) {}
}

impl<'t, const N: usize> Journal<'t, N> for Vec<(Link<N>, Reason<'t, N>)> {
    #[inline(always)]
    fn note(&mut self, link: Link<N>, reason: Reason<'t, N>) {
        self.push((link, reason));
    }
}
