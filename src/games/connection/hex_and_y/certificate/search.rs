//! The search for a fact, in a position that is known to be won with the opponent to move.
//!
//! Known facts and H-search give semi-connections, and the cells common to them all are the mustplay. While that has
//! a cell with no killer, the adviser answers a defence there, and the position after the answer is proved in turn, cut
//! down to the answer's carrier. Its fact is one more semi-connection, which spares the defence. So the mustplay
//! shrinks at every step, and the search never fails or backs up.

use super::super::analysis::journal::{Link, Reason};
use super::super::analysis::templates::Templates;
use super::super::analysis::{Pattern, VcSet, Win};
use super::super::board::Board;
use super::derivation::Derivation;
use super::fact::{Branch, Ends, FactId};
use super::fill::Fill;
use super::oracle::Adviser;
use super::split::cover;
use super::store::Facts;
use super::threat::{Threat, mustplay};
use crate::board::Bits;
use crate::search::Stop;

pub struct Search<'a, const N: usize> {
    /// Its sides are what must be joined.
    board: &'a Board<N>,
    /// The ends that those sides stand for, one by one and together.
    goal: Vec<Ends<N>>,
    ends: Ends<N>,
    templates: &'a Templates,
    advise: &'a Adviser<'a, N>,
    /// For the solver of a template.
    memory: usize,
    /// The latest H-search.
    vcs: VcSet<N>,
    journal: Vec<(Link<N>, Reason<'a, N>)>,
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(
        board: &'a Board<N>,
        goal: Vec<Ends<N>>,
        templates: &'a Templates,
        advise: &'a Adviser<'a, N>,
        memory: usize,
    ) -> Self {
        let ends = goal.iter().fold(Ends::default(), |all, &end| all | end);
        Self { board, goal, ends, templates, advise, memory, vcs: VcSet::default(), journal: Vec::new() }
    }

    /// A fact that holds in `position`.
    pub fn prove(&mut self, facts: &mut Facts<N>, position: Pattern<N>) -> Result<FactId, Stop> {
        facts.check_budget()?;
        let is_joined = |position: Pattern<N>| self.board.connects(facts.player, position.stones);
        let fill = Fill::new(facts, position, if is_joined(position) { Bits::EMPTY } else { position.carrier });
        let fact = match is_joined(fill.position) {
            true => facts.join(self.ends, fill.position.stones, &[]),
            false => self.refute_defences(facts, fill.position)?,
        };
        Ok(fill.undo(facts, fact))
    }

    fn refute_defences(&mut self, facts: &mut Facts<N>, position: Pattern<N>) -> Result<FactId, Stop> {
        let (mut known, mut seen) = (Vec::new(), 0);
        loop {
            let fitting = facts.fitting(self.ends, position, std::mem::replace(&mut seen, facts.count()));
            known.extend(fitting.into_iter().map(|id| Threat::known(facts, id, position.carrier)));
            let mut threats = known.clone();
            if !mustplay(&threats, position).is_empty() {
                threats.extend(self.h_search(facts, position));
            }
            // A split takes care of a defence that one reply kills, provided that it has some other branch.
            let is_testing = |&cell: &usize| threats.is_empty() || facts.killers(cell, position).is_empty();
            let defences = mustplay(&threats, position).iter().filter(is_testing).collect();
            let Some(Win { carrier, key }) = self.answer(position, defences)? else {
                return self.conclude(facts, position, &threats);
            };
            self.prove(facts, Pattern { carrier, ..position }.with_stones(key.into_iter().collect()))?;
        }
    }

    /// The threats that H-search finds. They can be derived until it runs again.
    fn h_search(&mut self, facts: &Facts<N>, position: Pattern<N>) -> impl Iterator<Item = Threat<N>> {
        let stones = position.at_its_worst(self.board, facts.player);
        self.journal.clear();
        self.vcs.graph.build(self.board, &stones, facts.player);
        self.vcs.search(self.board, self.templates, &stones, &mut self.journal);
        let links = self.journal.iter().map(|&(link, _)| link);
        links.filter(|link| link.terminal == self.vcs.graph.terminals).map(Threat::noted)
    }

    /// An answer to the most testing of the `defences`, which is the one that fewest answers spare. It often refutes the
    /// others too.
    fn answer(&self, position: Pattern<N>, defences: Bits<N>) -> Result<Option<Win<N>>, Stop> {
        let advise = |cell| (self.advise)(Pattern { carrier: position.carrier.without(cell), ..position });
        let answers: Vec<_> = defences.iter().map(advise).collect::<Result<_, _>>()?;
        let sparing = |cell| answers.iter().copied().filter(move |answer| !answer.carrier.contains(cell));
        let most_testing = defences.iter().min_by_key(|&cell| sparing(cell).count());
        Ok(most_testing.and_then(|cell| sparing(cell).min_by_key(|answer| answer.carrier.len())))
    }

    /// Derives a full connection among `threats`, or else splits on a few of them.
    fn conclude(&self, facts: &mut Facts<N>, position: Pattern<N>, threats: &[Threat<N>]) -> Result<FactId, Stop> {
        let (graph, journal, goal) = (&self.vcs.graph, &self.journal[..], &self.goal[..]);
        let mut derivation = Derivation { facts, graph, journal, goal, stones: position.stones, memory: self.memory };
        let fulls = threats.iter().filter(|threat| threat.key.is_none());
        if let Some(full) = fulls.min_by_key(|threat| threat.carrier.len()) {
            return full.fact(&mut derivation);
        }
        let chosen = cover(threats, |threat| threat.carrier).into_iter().filter_map(|semi| Some((semi.key?, semi)));
        let branches = chosen.map(|(reply, semi)| semi.fact(&mut derivation).map(|fact| Branch { reply, fact }));
        let branches = branches.collect::<Result<_, _>>()?;
        facts.split(self.ends, position, branches)
    }
}
