//! The estimator's network, asked about the positions that have proved hard. It takes as long as thirty nodes, and
//! knows far more than the guide. It only steers the search.

use ahash::AHashMap;

use super::super::rules::{AtariGo, State};
use crate::rules::fingerprint;
use crate::search::AnyState;
use crate::search::learned::{Activations, Encoder, Graph, Learned};

/// A search leaves a position and comes back many times, so this many answers are kept.
const MOST_KEPT: usize = 1 << 12;
/// No move is put off for ever.
const GREATEST_PENALTY: f32 = 1e4;

/// One thread's working memory.
pub struct Adviser<'a, const N: usize> {
    game: &'a AtariGo<N>,
    graph: Option<Graph>,
    activations: Activations,
    kept: AHashMap<u128, Vec<f32>>,
}

impl<'a, const N: usize> Adviser<'a, N> {
    pub fn new(game: &'a AtariGo<N>) -> Self {
        Self { game, graph: None, activations: Activations::default(), kept: AHashMap::new() }
    }

    /// For each point, how many times less likely a move there is than the likeliest; and the work that this took.
    pub fn penalties(&mut self, state: &State<N>) -> (&[f32], u64) {
        let Self { game, graph, activations, kept } = self;
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        let mut work = 0;
        let penalties = kept.entry(fingerprint(state)).or_insert_with(|| {
            let graph = graph.get_or_insert_with(|| Graph::new(game.network().inputs));
            graph.clear();
            if game.encode(&AnyState::new(*state), graph).is_some() || graph.nodes() == 0 {
                return vec![1.0; game.grid.span()];
            }
            game.network().predict(graph, activations);
            work = graph.work + game.network().work(graph);
            let top = activations.policy.iter().copied().fold(f32::MIN, f32::max);
            let mut penalties = vec![GREATEST_PENALTY; game.grid.span()];
            for (mv, logit) in graph.moves.iter().zip(&activations.policy) {
                penalties[usize::from(mv.code)] = (top - logit).exp().min(GREATEST_PENALTY);
            }
            penalties
        });
        (penalties, work)
    }
}
