//! Proving the `expect:` lines of a position true or false.

mod evidence;
mod game;
mod grammar;
mod shares;
mod value;

use self::game::GameJudge;
use self::grammar::Claim;
use self::shares::in_shares;
use super::{Position, Puzzle, PuzzleRequest, Subject, messages};
use crate::notation::{Field, ParseError};
use crate::report::{CheckReport, Finding, Refutation, messages::solutions};
use crate::search::{Budget, Engine};
use crate::text::Text;

impl Position {
    pub fn check(&self, engine: Option<Engine>, budget: &Budget) -> Result<CheckReport, ParseError> {
        let mut fields: Vec<Field> = self.remarks.iter().filter(|field| field.name == "expect").cloned().collect();
        if let Subject::Puzzle(puzzle) = &self.subject
            && fields.is_empty()
        {
            fields.extend(puzzle.implied_claim().map(|claim| Field::of_option("expect", &claim)));
        }
        let claims = fields.iter().map(|field| Claim::read(field, self)).collect::<Result<Vec<_>, _>>()?;
        let mut game_judge = self.game().ok().map(|game| GameJudge::new(game, engine));
        let mut judge = |claim: &Claim, budget: &Budget| {
            let finding = match (&self.subject, &mut game_judge) {
                (Subject::Puzzle(puzzle), _) => judge_puzzle(&**puzzle, claim, engine, budget),
                (_, judge) => judge.as_mut().and_then(|judge| judge.judge(claim, budget).transpose()),
            };
            let finding = finding.unwrap_or_else(|| Err(claim.unknown_in(self.entry.name)))?;
            Ok(Finding { holds: finding.holds.map(|holds| holds != claim.negated), ..finding })
        };
        let findings = fields.iter().map(Field::text).zip(in_shares(&claims, budget, &mut judge)?).collect();
        Ok(CheckReport { claims: findings, warnings: self.all_warnings() })
    }

    fn all_warnings(&self) -> Vec<Text> {
        let marks = self.marks();
        let diagram = (!marks.is_empty()).then(|| self.drawing().diagram);
        let astray = marks.iter().filter(|mark| diagram.as_ref().is_some_and(|diagram| diagram.spot(mark).is_none()));
        self.warnings.iter().cloned().chain(astray.map(|mark| messages::mark_astray(mark))).collect()
    }
}

fn judge_puzzle(
    puzzle: &dyn Puzzle,
    claim: &Claim,
    engine: Option<Engine>,
    budget: &Budget,
) -> Option<Result<Finding, ParseError>> {
    let count = |claimed: u64| {
        // Even a search with no time takes a moment to set up, and claims can be many.
        if budget.is_late() {
            return Finding::undecided();
        }
        let report = puzzle.solve(&PuzzleRequest { engine, ..PuzzleRequest::up_to(claimed + 1) }, budget);
        let settled = report.complete || report.solutions > claimed;
        Finding {
            holds: settled.then_some(report.solutions == claimed),
            found: solutions(&report),
            shown_by: report.solution.map(Refutation::Solution),
        }
    };
    puzzle.judge(claim.name, &claim.arguments, budget).or_else(|| {
        (claim.name.folded() == "solutions").then(|| claim.only_argument()?.number(0..=u64::MAX - 1).map(count))
    })
}
