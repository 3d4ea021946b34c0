//! A residual message-passing network (Gilmer and others, "Neural Message Passing for Quantum Chemistry", 2017), with a
//! global state beside the nodes' own. `training/graph_network.py` is the same network in PyTorch, and writes the file.

use std::array::from_fn;

use super::graph::{Graph, RELATIONS};
use super::layer::{Layer, ONE, Units, WEIGHT_BITS, WIDTH};
use super::{logistic, logit};
use crate::platform::vectors::with_vectors;
use crate::platform::weights::numbers;

pub struct Network {
    /// How many features a node has.
    pub inputs: usize,
    /// What the log odds of a search are multiplied by to give a chance under best play.
    sharpness: f32,
    node_input: Layer,
    global_input: Layer,
    blocks: Vec<Block>,
    policy: Layer,
    value: [Layer; 3],
}

struct Block {
    /// From the global state and the mean of the nodes, to a change of the global state.
    gather: Layer,
    /// From the global state, to a bias of every node's hidden units.
    broadcast: Layer,
    /// From a node and the sums of its neighbours, to its hidden units.
    hidden: Layer,
    /// From the hidden units, to a change of the node.
    output: Layer,
}

/// One thread's working memory, which holds its latest prediction.
#[derive(Default)]
pub struct Activations {
    /// For each node: its state, then the sum of its neighbours' states in each relation.
    nodes: Vec<[Units; 1 + RELATIONS]>,
    /// The logit of each of the graph's moves.
    pub policy: Vec<f32>,
}

impl Network {
    pub fn read(bytes: &[u8]) -> Self {
        let mut numbers = numbers(bytes);
        let [inputs, blocks, sharpness] = from_fn(|_| numbers.next().expect("a network's file has a header"));
        let mut layer = |inputs: usize| Layer::read(&mut numbers, inputs);
        let (node_input, global_input) = (layer(inputs as usize), layer(WIDTH));
        let block = |_| {
            let [gather, broadcast, hidden, output] = [2, 1, 1 + RELATIONS, 1].map(|parts| layer(parts * WIDTH));
            Block { gather, broadcast, hidden, output }
        };
        let blocks = (0..blocks).map(block).collect();
        let (policy, value) = (layer(WIDTH), [3, 1, 1].map(|parts| layer(parts * WIDTH)));
        let sharpness = f32::from(sharpness) / (1 << WEIGHT_BITS) as f32;
        Self { inputs: inputs as usize, sharpness, node_input, global_input, blocks, policy, value }
    }

    /// The work of a prediction, in the units of a budget.
    pub fn work(&self, graph: &Graph) -> u64 {
        (4 + u64::from(graph.nodes())) * (1 + self.blocks.len() as u64) * 3 / 2
    }

    /// The network learnt from games with mistakes in them, in which an advantage counts for less than in best play.
    pub fn calibrated(&self, expected: f32) -> f32 {
        logistic(self.sharpness * logit(expected))
    }

    /// The mover's expected result, from 0 to 1, for a graph with at least one node.
    pub fn predict(&self, graph: &Graph, activations: &mut Activations) -> f32 {
        with_vectors(
            #[inline(always)]
            || self.run(graph, activations),
        )
    }

    #[inline(always)]
    fn run(&self, graph: &Graph, Activations { nodes, policy }: &mut Activations) -> f32 {
        nodes.clear();
        for features in graph.features.chunks_exact(self.inputs) {
            nodes.push([relu6(self.node_input.apply(features)), [0; _], [0; _]]);
        }
        let mut global = relu6(self.global_input.apply(&graph.global));
        for block in &self.blocks {
            global = plus(global, relu6(block.gather.apply([global, mean(nodes)].as_flattened())));
            let bias = block.broadcast.apply(&global);
            for (relation, links) in (1..).zip(&graph.links) {
                for &(one, other) in links {
                    let (one, other) = (usize::from(one), usize::from(other));
                    nodes[one][relation] = plus(nodes[one][relation], nodes[other][0]);
                    nodes[other][relation] = plus(nodes[other][relation], nodes[one][0]);
                }
            }
            for node in nodes.iter_mut() {
                let hidden = relu6(plus(block.hidden.apply(node.as_flattened()), bias));
                *node = [plus(node[0], block.output.apply(&hidden)), [0; _], [0; _]];
            }
        }
        policy.clear();
        for mv in &graph.moves {
            let mut logit = 0.0;
            for &(node, role) in &mv.parts {
                logit += real(self.policy.apply(&nodes[usize::from(node)][0])[usize::from(role)]);
            }
            policy.push(logit);
        }
        let [first, second, last] = &self.value;
        let hidden = relu6(first.apply([global, mean(nodes), greatest(nodes)].as_flattened()));
        logistic(real(last.apply(&relu6(second.apply(&hidden)))[0]))
    }
}

fn real(unit: i16) -> f32 {
    f32::from(unit) / f32::from(ONE)
}

/// The upper limit keeps the sums within 16 bits, on boards larger than any in training too.
#[inline(always)]
fn relu6(mut units: Units) -> Units {
    units.iter_mut().for_each(|unit| *unit = (*unit).clamp(0, 6 * ONE));
    units
}

#[inline(always)]
fn plus(mut sum: Units, units: Units) -> Units {
    (0..WIDTH).for_each(|unit| sum[unit] = sum[unit].saturating_add(units[unit]));
    sum
}

#[inline(always)]
fn mean(nodes: &[[Units; 1 + RELATIONS]]) -> Units {
    let (mut sums, count) = ([0; WIDTH], nodes.len() as i32);
    for node in nodes {
        (0..WIDTH).for_each(|unit| sums[unit] += i32::from(node[0][unit]));
    }
    sums.map(|sum| (sum + count / 2).div_euclid(count) as i16)
}

#[inline(always)]
fn greatest(nodes: &[[Units; 1 + RELATIONS]]) -> Units {
    let mut most = [i16::MIN; WIDTH];
    for node in nodes {
        (0..WIDTH).for_each(|unit| most[unit] = most[unit].max(node[0][unit]));
    }
    most
}
