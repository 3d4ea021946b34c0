//! A position as the network sees it: nodes with features, links of two kinds, and the moves worth trying.

use arrayvec::ArrayVec;

use super::layer::{ONE, Units};

pub type NodeId = u16;
/// A move in a form that each game chooses, small enough for a tree to hold millions.
pub type MoveCode = u16;

/// The kinds of link. Each game gives them its own meaning.
pub const RELATIONS: usize = 2;
/// Features are rounded to these parts of one, so that a training sample holds each in a byte.
pub const FEATURE_STEPS: i16 = 32;

/// A move's logit is the sum of the network's outputs at some nodes, each for the role that the node has in the move.
#[derive(Clone)]
pub struct GraphMove {
    pub code: MoveCode,
    pub parts: ArrayVec<(NodeId, u8), 3>,
}

pub struct Graph {
    /// How many features a node has room for.
    pub inputs: usize,
    pub features: Vec<i16>,
    /// The features of the position as a whole.
    pub global: Units,
    pub links: [Vec<(NodeId, NodeId)>; RELATIONS],
    pub moves: Vec<GraphMove>,
    /// What it took to make, in the units of a budget.
    pub work: u64,
}

impl Graph {
    pub fn new(inputs: usize) -> Self {
        Self { inputs, features: Vec::new(), global: [0; _], links: Default::default(), moves: Vec::new(), work: 0 }
    }

    pub fn clear(&mut self) {
        self.features.clear();
        self.links.iter_mut().for_each(Vec::clear);
        self.moves.clear();
        (self.global, self.work) = ([0; _], 0);
    }

    /// The number of nodes, which is also the id of the next.
    pub fn nodes(&self) -> NodeId {
        (self.features.len() / self.inputs) as NodeId
    }

    /// Adds a node, whose features are 0 until they are written.
    pub fn add_node(&mut self) -> Inputs<'_> {
        let start = self.features.len();
        self.features.resize(start + self.inputs, 0);
        Inputs(&mut self.features[start..])
    }

    pub fn global_inputs(&mut self) -> Inputs<'_> {
        Inputs(&mut self.global)
    }

    /// Links have no direction, so the network treats all mirror images of a position alike.
    #[inline]
    pub fn link(&mut self, relation: usize, one: NodeId, other: NodeId) {
        self.links[relation].push((one, other));
    }

    /// `parts` are up to three nodes, each with a role from 0 to 3.
    #[inline]
    pub fn add_move(&mut self, code: usize, parts: impl IntoIterator<Item = (NodeId, u8)>) {
        self.moves.push(GraphMove { code: code as MoveCode, parts: parts.into_iter().collect() });
    }
}

/// The features that are still to be written. Their order is part of what the weights have learnt.
pub struct Inputs<'a>(&'a mut [i16]);

impl<'a> Inputs<'a> {
    #[inline]
    fn take(&mut self, count: usize) -> &'a mut [i16] {
        self.0.split_off_mut(..count).expect("the network has room for the game's features")
    }

    #[inline]
    pub fn skip(&mut self, count: usize) -> &mut Self {
        self.take(count);
        self
    }

    /// Each is kept within about ±4.
    #[inline]
    pub fn numbers<const N: usize>(&mut self, numbers: [f32; N]) -> &mut Self {
        // Adding this leaves the nearest whole number in a float's low bits, which vector instructions can do.
        const ROUNDER: f32 = 12_582_912.0;
        for (feature, number) in self.take(N).iter_mut().zip(numbers) {
            let steps = (number * f32::from(FEATURE_STEPS)).clamp(-127.0, 127.0);
            *feature = i16::from((steps + ROUNDER).to_bits() as i8) * (ONE / FEATURE_STEPS);
        }
        self
    }

    #[inline]
    pub fn flags<const N: usize>(&mut self, flags: [bool; N]) -> &mut Self {
        self.take(N).copy_from_slice(&flags.map(|flag| i16::from(flag) * ONE));
        self
    }

    /// Sets one of `choices` features. The last stands for any greater index too.
    #[inline]
    pub fn one_hot(&mut self, index: usize, choices: usize) -> &mut Self {
        self.take(choices)[index.min(choices - 1)] = ONE;
        self
    }
}

#[cfg(feature = "training")]
impl Graph {
    /// Writes five arrays: the nodes' features, the global ones, the size of each node's three bags (itself, and its
    /// neighbours in each relation), the bags' members, and three parts for each move (4 × node + role, or -1).
    pub fn write(&self, samples: &mut crate::search::Samples) {
        let mut bags: Vec<[Vec<i16>; 3]> = (0..self.nodes()).map(|node| [vec![node as i16], vec![], vec![]]).collect();
        for (relation, links) in (1..).zip(&self.links) {
            for &(one, other) in links {
                bags[usize::from(one)][relation].push(other as i16);
                bags[usize::from(other)][relation].push(one as i16);
            }
        }
        let in_steps = |feature: &i16| (feature / (ONE / FEATURE_STEPS)) as i8;
        let part = |mv: &GraphMove, index| {
            mv.parts.get(index).map_or(-1, |&(node, role): &(NodeId, u8)| 4 * node as i16 + i16::from(role))
        };
        samples.array(self.features.iter().map(in_steps)).array(self.global.iter().map(in_steps));
        samples
            .array(bags.iter().flatten().map(|bag| bag.len() as i16))
            .array(bags.iter().flatten().flatten().copied());
        samples.array(self.moves.iter().flat_map(|mv| [0, 1, 2].map(|index| part(mv, index))));
    }
}
