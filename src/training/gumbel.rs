//! Choosing a move, and a better policy to learn, from very few simulations: sequential halving among moves drawn
//! without replacement (Danihelka and others, "Policy Improvement by Planning with Gumbel", 2022).

use clap::Args;

use crate::platform::Rng;
use crate::search::AnyState;
use crate::search::learned::{Edge, MoveCode, Puct, Tree, TreeId, Worker, logit, softmax};
use crate::value::Outcome;

const MOST_CANDIDATES: usize = 8;
/// How much of the old logit is kept. Less than all keeps the policy from narrowing round after round.
const PRIOR_WEIGHT: f32 = 0.8;

/// How a move is searched for.
#[derive(Args, Clone, Copy)]
pub struct Gumbel {
    /// The simulations for each move of self-play
    #[arg(long, default_value_t = 24)]
    simulations: usize,
    /// What a gain of 1 in a move's log odds adds to its logit. Log odds keep moves apart in a decided game too
    #[arg(long, default_value_t = 4.0)]
    greed: f32,
    /// The scale of the noise by which the last candidates are told apart. Less makes for better and duller games
    #[arg(long, default_value_t = 1.0)]
    noise: f32,
}

pub struct Choice {
    /// The edge to play.
    pub index: usize,
    /// The improved policy.
    pub policy: Vec<(MoveCode, f32)>,
    /// The mover's expected result under that policy.
    pub expected: f32,
}

pub fn choose(
    search: &Puct,
    root: TreeId,
    state: &AnyState,
    settings: Gumbel,
    worker: &mut Worker,
    random: &mut Rng,
) -> Choice {
    let moves = search.tree.lock().edges(root).len();
    let noise: Vec<f32> = (0..moves).map(|_| -(-random.f32().max(1e-9).ln()).ln()).collect();
    let keep_best = |candidates: &mut Vec<usize>, count: usize, scale: f32| {
        let logits = improved(&search.tree.lock(), root, settings.greed).0;
        candidates.sort_by(|&one, &other| {
            (logits[other] + scale * noise[other]).total_cmp(&(logits[one] + scale * noise[one]))
        });
        candidates.truncate(count);
    };
    let mut candidates: Vec<usize> = (0..moves).collect();
    keep_best(&mut candidates, MOST_CANDIDATES, 1.0);
    // Few moves need fewer simulations to tell apart.
    while candidates.len() > 1 {
        let visits = (settings.simulations / MOST_CANDIDATES.ilog2() as usize / candidates.len()).max(1);
        for &index in std::iter::repeat_n(&candidates, visits).flatten() {
            search.simulate(root, state, index, worker).expect("self-play has no limits");
        }
        let half = candidates.len().div_ceil(2);
        keep_best(&mut candidates, half, settings.noise);
    }
    let tree = search.tree.lock();
    let (mut shares, values) = improved(&tree, root, settings.greed);
    softmax(&mut shares);
    let expected = shares.iter().zip(values).map(|(share, value)| share * value).sum();
    let policy = tree.edges(root).iter().map(|edge| edge.code).zip(shares).collect();
    Choice { index: candidates[0], policy, expected }
}

/// Each move's new logit, and its value. An untried move has the mean value of those tried, weighted by their priors.
fn improved(tree: &Tree, root: TreeId, greed: f32) -> (Vec<f32>, Vec<f32>) {
    let (node, edges) = (tree.node(root), tree.edges(root));
    let tried = edges.iter().filter_map(|edge| Some((edge.prior, tree.child(edge)?.expected_for(node.mover))));
    let (sum, priors) =
        tried.fold((0.05 * node.predicted, 0.05), |all, (prior, value)| (all.0 + prior * value, all.1 + prior));
    // Nothing is known to match a proved win.
    let untried = if node.proved == Some(Outcome::Win(node.mover)) { (sum / priors).min(0.99) } else { sum / priors };
    let value = |edge: &Edge| tree.child(edge).map_or(untried, |child| child.expected_for(node.mover));
    edges
        .iter()
        .map(|edge| (PRIOR_WEIGHT * edge.prior.max(1e-9).ln() + greed * logit(value(edge)), value(edge)))
        .unzip()
}
