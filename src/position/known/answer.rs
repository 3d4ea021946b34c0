//! `solve` and `analyze` on top of known results.

use std::time::Duration;

use ahash::AHashMap;

use super::tree::{Node, Tree};
use super::{Known, Worth};
use crate::position::GamePosition;
use crate::report::{GameReport, Listed, MoveReport, Spelled, Verdict};
use crate::search::{Budget, Focus, Request, usual_estimate_time};
use crate::text::Text;
use crate::value::{Goal, Measure, Outcome};

/// The time allowed past a limit for finishing the mover's turn.
const GRACE: Duration = Duration::from_millis(20);

pub struct Answer {
    pub report: GameReport,
    pub results_used: usize,
}

impl Known {
    /// `name` stands for the engine if nothing has to be searched. Fails on a contradiction.
    pub fn answer(
        &self,
        name: &'static str,
        position: &GamePosition,
        request: &Request,
        focus: Focus,
        budget: &Budget,
    ) -> Result<Answer, Text> {
        let before_estimate = |limit: Duration| budget.within(limit - usual_estimate_time(request, limit));
        let for_proofs = budget.time_left().map_or_else(|| budget.clone(), before_estimate);
        let mut tree = Tree::new(self, position, request, focus);
        // A tree that a limit cuts short is still right.
        if tree.grow(1, &for_proofs)?.is_err() {
            tree.settle()?;
        }
        let engine = tree.search_gaps(&for_proofs)?.unwrap_or(name);
        let searched = (!tree.has_the_answer(position)).then(|| position.answer(request, focus, budget));
        if let Some(searched) = &searched {
            tree.take_in(position, searched)?;
        }
        let searched = searched.unwrap_or_else(|| GameReport::new(Verdict::default(), engine));
        Ok(Answer { report: tree.report(position, searched, budget), results_used: tree.facts_used() })
    }
}

/// A move as it is played in the position asked about, of which the tree may hold a mirror image.
struct Choice {
    mv: Spelled,
    after: GamePosition,
    node: usize,
    verdict: Verdict,
}

impl Tree<'_> {
    /// In the order of the rules. There are none in a leaf.
    fn choices(&self, index: usize, position: &GamePosition) -> Vec<Choice> {
        let nodes: AHashMap<u128, usize> =
            self.nodes[index].children.iter().map(|&child| (self.nodes[child].key, child)).collect();
        let choice = |after: GamePosition| {
            let node = *nodes.get(&after.equivalence())?;
            let verdict = self.nodes[node].worth.verdict(&after, self.measure, position.status().player(), 1);
            Some(Choice { mv: after.last_move()?, after, node, verdict })
        };
        let children = (!nodes.is_empty()).then(|| position.children(&Budget::for_small_jobs())).flatten();
        children.into_iter().flatten().map(choice).collect::<Option<_>>().unwrap_or_default()
    }

    fn verdict(&self, index: usize, position: &GamePosition) -> Verdict {
        self.nodes[index].worth.verdict(position, self.measure, position.status().player(), 0)
    }

    /// How far `choice` is proved to keep what is proved of the node.
    fn kept_by(&self, index: usize, position: &GamePosition, choice: &Choice) -> Option<Goal> {
        let (whole, Node { fact, children, .. }) = (self.verdict(index, position), &self.nodes[index]);
        let given = fact.and_then(|fact| fact.best).filter(|&(best, _)| best == self.nodes[choice.node].key);
        // Among three players, every move may have to let one of the others win.
        let lets_another_win =
            |&child: &usize| self.nodes[child].worth.outcome().is_some_and(|outcome| Some(outcome) != whole.outcome);
        let keeps_winner = given.is_some() || choice.verdict.outcome == whole.outcome;
        let keeps_value = self.measure.is_value()
            || given.is_some_and(|(_, keeps)| keeps == Goal::Exact) && !choice.verdict.exact
            || whole.exact && (choice.verdict.length, choice.verdict.score) == (whole.length, whole.score);
        match whole.outcome? {
            Outcome::Draw => (keeps_winner || children.iter().all(lets_another_win)).then_some(Goal::Exact),
            Outcome::Win(_) => keeps_winner.then_some(if keeps_value { Goal::Exact } else { Goal::Winner }),
        }
    }

    fn is_lost(&self, index: usize) -> bool {
        let node = &self.nodes[index];
        self.measure != Measure::Margin && node.worth.proved.for_player(node.position.status().player()).high < 0
    }

    fn has_the_answer(&self, position: &GamePosition) -> bool {
        let choices = self.choices(0, position);
        self.is_met(0)
            && choices.iter().any(|choice| self.kept_by(0, position, choice) >= Some(self.request.goal))
            && (self.focus == Focus::BestMove || choices.iter().all(|choice| self.is_met(choice.node)))
    }

    fn take_in(&mut self, position: &GamePosition, searched: &GameReport) -> Result<(), Text> {
        let mover = position.status().player();
        self.nodes[0].worth.learn(Worth::of_verdict(position, &searched.verdict, mover, 0));
        let verdicts = verdicts_by_move(searched);
        for Choice { mv, after, node, .. } in self.choices(0, position) {
            if let Some(verdict) = verdicts.get(&*mv.name) {
                self.nodes[node].worth.learn(Worth::of_verdict(&after, verdict, mover, 1));
            }
        }
        self.settle()
    }

    /// Best first. Moves that are not proved take their estimates from `searched`.
    fn ranked(&self, index: usize, position: &GamePosition, searched: Option<&GameReport>) -> Vec<Choice> {
        let (mover, mut choices) = (position.status().player(), self.choices(index, position));
        let verdicts = searched.map(verdicts_by_move).unwrap_or_default();
        let favourite = searched.and_then(|report| report.line.first());
        let is_favourite = |choice: &Choice| favourite.is_some_and(|mv| mv.name == choice.mv.name);
        for choice in choices.iter_mut().filter(|choice| choice.verdict.outcome.is_none()) {
            let of_root = searched.filter(|_| is_favourite(choice)).and_then(|report| report.verdict.estimate);
            choice.verdict.estimate = verdicts.get(&*choice.mv.name).and_then(|verdict| verdict.estimate).or(of_root);
        }
        choices.sort_by_cached_key(|choice| {
            let unproved = choice.verdict.estimate.unwrap_or(f32::MIN_POSITIVE);
            let prospect = choice.verdict.outcome.map_or(unproved, |outcome| outcome.points_for(mover));
            let lasts = !position.loses_at_once(&choice.mv.name);
            let merit = self.nodes[choice.node].worth.merit(mover);
            // The bits of a float that is not negative are in its order.
            std::cmp::Reverse((
                self.kept_by(index, position, choice),
                prospect.to_bits(),
                merit,
                lasts,
                is_favourite(choice),
            ))
        });
        choices
    }

    fn report(&self, position: &GamePosition, searched: GameReport, budget: &Budget) -> GameReport {
        let mut ranked = self.ranked(0, position, Some(&searched));
        let proved = self.verdict(0, position);
        let Some(first) = ranked.first() else {
            if proved.outcome.is_none() {
                return searched;
            }
            let (keeps, line) = (searched.line_keeps(), searched.line.clone());
            return GameReport { verdict: proved, ..searched }.with_line(line, keeps, self.request.goal);
        };
        let of_first = first.verdict.estimate.or(first.verdict.outcome.map(|_| 0.5)).or(searched.verdict.estimate);
        let verdict = Verdict { estimate: of_first.filter(|_| proved.outcome.is_none()), ..proved };
        let keeps = self.kept_by(0, position, first);
        let moves = ranked.iter().map(|choice| MoveReport { mv: choice.mv.clone(), verdict: choice.verdict.clone() });
        let moves = (self.focus == Focus::EveryMove).then(|| Listed::all(moves.collect()));
        // The search's own line stands where the search alone proved as much.
        if searched.verdict == verdict && verdict.outcome.is_some() && self.focus == Focus::BestMove {
            return searched;
        }
        let (line, keeps) = match searched.line.first() {
            Some(mv) if mv.name == first.mv.name && searched.line_keeps() >= keeps => (searched.line.clone(), keeps),
            _ => self.line(position, ranked.swap_remove(0), keeps, budget),
        };
        GameReport { verdict, moves, ..searched }.with_line(line, keeps, self.request.goal)
    }

    /// Best play from `first` as far as the tree goes, and at least to the end of the mover's turn. It stops
    /// at a loser whose moves cannot be told apart. Returns how far the line `keeps` the result, given how far `first` does.
    fn line(
        &self,
        position: &GamePosition,
        first: Choice,
        keeps: Option<Goal>,
        budget: &Budget,
    ) -> (Vec<Spelled>, Option<Goal>) {
        let goal = keeps.filter(|_| !self.measure.is_value()).unwrap_or(Goal::Winner);
        let (mover, mut line, mut last) = (position.status().mover(), vec![first.mv.clone()], first);
        let mut is_in_turn = last.after.status().mover() == mover;
        while (is_in_turn || self.request.detailed)
            && let Some(next) = self.ranked(last.node, &last.after, None).into_iter().next()
            && self.kept_by(last.node, &last.after, &next) >= Some(goal)
            && (is_in_turn || next.verdict.length.is_some() || !self.is_lost(last.node))
        {
            line.push(next.mv.clone());
            is_in_turn &= next.after.status().mover() == mover;
            last = next;
        }
        if !is_in_turn {
            return (line, keeps);
        }
        let clock = if budget.check().is_ok() { budget.clone() } else { budget.grace(GRACE) };
        let rest = last.after.solve(&Request { detailed: false, ..self.request }, &clock);
        let keeps = keeps.min(rest.line_keeps());
        ([line, rest.line].concat(), keeps)
    }
}

fn verdicts_by_move(report: &GameReport) -> AHashMap<&str, &Verdict> {
    report.moves_so_far().iter().map(|entry| (entry.mv.name.as_str(), &entry.verdict)).collect()
}
