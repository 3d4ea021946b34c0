//! The first proof numbers of a position, and the order of its moves. They steer the search, and prove nothing.

use super::super::analysis::{Analyst, Position, Threats};
use super::super::encoder::network_for;
use crate::board::PerCell;
use crate::search::learned::{Activations, Graph, logistic, logit, softmax};
use crate::search::proof_numbers::ProofNumbers;

/// A position is worth the estimator's network too, which takes as long as its examination, if the logarithm of the
/// nodes that the guide expects is above this.
const HARD: f32 = 3.0;
/// The weights of the guide and of that network, in the log odds of a win and in those of a move.
const ODDS: [f32; 2] = [0.4, 0.8];
const POLICY: [f32; 2] = [0.6, 0.5];

pub struct Outlook<const N: usize> {
    pub numbers: ProofNumbers,
    /// For each move, -16 times the logarithm of its probability.
    pub costs: PerCell<u8, N>,
    /// What it took beyond the examination, in the units of a budget.
    pub work: u64,
}

/// One thread's working memory.
#[derive(Default)]
pub struct Forecaster {
    policy: Vec<f32>,
    graph: Option<Graph>,
    activations: Activations,
}

impl Forecaster {
    /// For the position that `analyst` has just examined. A number is the size of proof that the guide expects, made
    /// greater the less likely the result is.
    pub fn outlook<const N: usize>(
        &mut self,
        analyst: &mut Analyst<N>,
        position: &Position<N>,
        threats: &Threats<N>,
    ) -> Outlook<N> {
        let (guess, mut work) = (analyst.evaluate(position.mover, threats), 0);
        let [mut odds, win, loss] =
            guess.outlook.map(|guess| if guess.is_nan() { 0.0 } else { guess.clamp(-6.0, 20.0) });
        self.policy.clone_from(&guess.policy);
        if (if odds > 0.0 { win } else { loss }) > HARD {
            let network = network_for(analyst.board);
            let graph = self.graph.get_or_insert_with(|| Graph::new(network.inputs));
            graph.clear();
            analyst.describe(position, threats, graph);
            odds = ODDS[0] * odds + ODDS[1] * logit(network.predict(graph, &mut self.activations));
            for (share, logit) in self.policy.iter_mut().zip(&self.activations.policy) {
                *share = POLICY[0] * share.max(f32::MIN_POSITIVE).ln() + POLICY[1] * logit;
            }
            softmax(&mut self.policy);
            work = network.work(graph);
        }
        let mut costs = PerCell::default();
        threats.mustplay.iter().zip(&self.policy).for_each(|(cell, share)| costs[cell] = (-16.0 * share.ln()) as u8);
        let chance = logistic(odds.clamp(-6.0, 6.0));
        let number = |log_nodes: f32, chance: f32| log_nodes.exp() / chance.powf(1.3);
        Outlook {
            numbers: ProofNumbers { proof: number(win, chance), disproof: number(loss, 1.0 - chance) },
            costs,
            work,
        }
    }
}
