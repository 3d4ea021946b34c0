//! Paper soccer as the network sees it. The nodes are the points that the ball can reach, linked by the free segments.
//! Each set of points among which the ball can bounce has a node too, so that news crosses it in one step.

use std::sync::LazyLock;

use super::rules::{FORWARD, PaperSoccer, State};
use crate::board::{Bits, PerCell};
use crate::platform::weights::weights;
use crate::rules::Rules;
use crate::search::learned::{Encoder, Graph, Learned, MoveCode, Network, NodeId};
use crate::search::{AnyMove, AnyState, Budget};
use crate::value::{Outcome, Player};

const SEGMENTS: usize = 0;
const BOUNCES: usize = 1;
/// A point that cannot be reached counts as so many turns away.
const CUT_OFF: u8 = 9;
/// The features that only a point has.
const POINT_INPUTS: usize = 37;

impl<const N: usize> Learned for PaperSoccer<N> {
    fn network(&self) -> &'static Network {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::read(&weights!("paper-soccer.bin")));
        &NETWORK
    }

    fn encoder<'a>(&'a self, _budget: &Budget) -> Box<dyn Encoder + 'a> {
        Box::new(self)
    }

    fn is_large(&self, state: &AnyState) -> bool {
        let state = state.get();
        (self.reachable(state) - state.touched).len() > 30
    }

    fn move_of(&self, code: MoveCode) -> AnyMove {
        AnyMove::new(usize::from(code))
    }

    fn code_of(&self, mv: AnyMove) -> MoveCode {
        mv.get::<usize>() as MoveCode
    }
}

impl<const N: usize> Encoder for &PaperSoccer<N> {
    fn encode(&mut self, state: &AnyState, graph: &mut Graph) -> Option<Outcome> {
        let state: &State<N> = state.get();
        let kicker = state.status.player();
        graph.work = 20 * N as u64;
        if let Some(winner) = self.evident_winner(state) {
            return Some(Outcome::Win(winner));
        }
        for kick in self.moves(state) {
            let next = self.after(state, kick);
            match next.status.outcome().or_else(|| self.evident_winner(&next).map(Outcome::Win)) {
                None => graph.add_move(kick, []),
                Some(outcome) if outcome == Outcome::Win(kicker) => {
                    graph.moves.clear();
                    graph.add_move(kick, []);
                    return Some(outcome);
                }
                Some(_) => {}
            }
        }
        if graph.moves.len() > 1 {
            self.add_nodes(&self.within_reach(*state), graph);
        }
        graph.moves.is_empty().then_some(Outcome::Win(kicker.opponent()))
    }
}

impl<const N: usize> PaperSoccer<N> {
    /// For each point, the turns that take the ball between it and `from`.
    fn turns_from(&self, state: &State<N>, from: Bits<N>, points: Bits<N>) -> PerCell<u8, N> {
        let (mut turns, mut reached) = (PerCell::default(), from);
        let goals = (self.goals[0] | self.goals[1]) - from;
        for _ in 0..CUT_OFF {
            (points - reached).iter().for_each(|point| turns[point] += 1);
            reached |= self.spread(state, reached - goals, state.touched);
        }
        turns
    }

    /// `graph` has its moves already, and gets their nodes here.
    fn add_nodes(&self, state: &State<N>, graph: &mut Graph) {
        let (kicker, points, kicks_from) = (state.status.player(), self.reachable(state), self.kicks_from(state));
        let goals = [self.goals[kicker], self.goals[kicker.opponent()]];
        let turns = [Bits::single(state.ball), goals[0], goals[1]].map(|from| self.turns_from(state, from, points));
        let landings: Bits<N> = graph.moves.iter().map(|mv| self.landing(state.ball, mv.code.into())).collect();
        let mut nodes = PerCell::<NodeId, N>::default();
        for point in points {
            nodes[point] = graph.nodes();
            let degree = kicks_from.iter().filter(|free| free.contains(point)).count();
            let (x, y) = self.points.coordinates(point);
            let ahead = if kicker == Player::FIRST { y } else { self.points.height - 1 - y };
            let (behind, wing) = (self.points.height - 1 - ahead, x.abs_diff(self.points.width / 2));
            let (is_bounce, [near, to_goal, to_own_goal]) =
                (state.touched.contains(point), turns.each_ref().map(|all| all[point]));
            let mut inputs = graph.add_node();
            inputs.flags([landings.contains(point), is_bounce, goals[0].contains(point), goals[1].contains(point)]);
            inputs.flags([degree % 2 == 1, degree % 2 == 1 && is_bounce]).one_hot(degree.saturating_sub(1), 8);
            inputs
                .one_hot(near.into(), 4)
                .one_hot(to_goal.saturating_sub(1).into(), 4)
                .one_hot(to_own_goal.saturating_sub(1).into(), 4);
            inputs.numbers([near, to_goal, to_own_goal].map(|turns| f32::from(turns) / 4.0));
            inputs.numbers([ahead, behind, wing].map(|steps| steps as f32 / 4.0));
            inputs.flags([ahead <= 1, behind <= 1, wing == 0, wing == 1, wing == self.points.width / 2]);
        }
        for (kick, free) in FORWARD.zip(state.free) {
            free.iter().for_each(|point| graph.link(SEGMENTS, nodes[point], nodes[self.landing(point, kick)]));
        }
        let mut bounces = points & state.touched;
        while let Some(seed) = bounces.first() {
            let reach = self.spread(state, Bits::single(seed), state.touched);
            bounces -= reach;
            if (reach & state.touched).len() > 1 {
                let (hub, stops) = (graph.nodes(), (reach - state.touched).len());
                reach.iter().for_each(|point| graph.link(BOUNCES, hub, nodes[point]));
                let sizes = [reach.len() - stops, stops].map(|count| (count as f32).sqrt() / 3.0);
                graph.add_node().skip(POINT_INPUTS).flags([reach.contains(state.ball)]).numbers(sizes);
            }
        }
        for mv in &mut graph.moves {
            let landing = self.landing(state.ball, mv.code.into());
            mv.parts.push((nodes[landing], u8::from(state.touched.contains(landing))));
        }
        let stops = points - state.touched - goals[0] - goals[1];
        let at_hand = stops.iter().filter(|&point| turns[0][point] == 1).count();
        let [to_goal, to_own_goal] = [1, 2].map(|goal| usize::from(turns[goal][state.ball]));
        let mut inputs = graph.global_inputs();
        inputs.one_hot(to_goal, 10).one_hot(to_own_goal, 10).flags([stops.len() % 2 == 1]);
        inputs.numbers([points.len(), stops.len(), at_hand].map(|count| (count as f32).sqrt() / 4.0));
        graph.work += 2 * points.len() as u64;
    }
}
