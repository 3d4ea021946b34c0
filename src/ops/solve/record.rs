//! The JSON of `solve` and `analyze`.

use std::ops::Not;

use serde::Serialize;

use super::{Found, Solved};
use crate::ops::record::{MoveRecord, Stats, Status, VerdictRecord};
use crate::ops::stored::Credit;
use crate::position::{GamePosition, Position};
use crate::render::json::List;
use crate::report::{Extra, GameReport, Integer, MoveReport, PuzzleReport, Solution};

impl Solved {
    pub fn record(&self, position: &Position) -> impl Serialize {
        #[derive(Serialize)]
        struct Record<'a, G, P> {
            position: String,
            #[serde(flatten)]
            game: Option<G>,
            #[serde(flatten)]
            puzzle: Option<P>,
            #[serde(flatten)]
            credit: &'a Option<Credit>,
            stats: Stats,
        }
        let (game, puzzle) = match &self.found {
            Found::Game(game, report) => (Some(of_game(game, report)), None),
            Found::Puzzle(report) => (None, Some(of_puzzle(report))),
        };
        Record { position: position.one_line(), game, puzzle, credit: &self.credit, stats: self.stats }
    }
}

fn of_game<'a>(game: &'a GamePosition, report: &'a GameReport) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<'a, L> {
        to_move: Option<&'a str>,
        over: bool,
        #[serde(flatten)]
        verdict: VerdictRecord<'a>,
        best_move: Option<&'a str>,
        line: Vec<&'a str>,
        #[serde(skip_serializing_if = "Not::not")]
        best_move_estimated: bool,
        #[serde(flatten)]
        analysis: Option<Analysis<L>>,
        #[serde(flatten)]
        extra: &'a Extra,
    }
    #[derive(Serialize)]
    struct Analysis<L> {
        moves: L,
        moves_complete: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        winning_moves_complete: Option<bool>,
    }
    #[derive(Serialize)]
    struct Move<'a> {
        #[serde(flatten)]
        record: MoveRecord<'a>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        line: Vec<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        swap: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        without_swap: Option<VerdictRecord<'a>>,
    }
    let of_move = move |entry: &'a MoveReport| Move {
        record: MoveRecord { name: entry.mv.name.as_str().into(), verdict: VerdictRecord::new(game, &entry.verdict) },
        line: entry.line.iter().map(|mv| mv.name.as_str()).collect(),
        swap: game.status().mover().and_then(|mover| entry.is_swapped(mover)),
        without_swap: entry.without_swap.as_ref().map(|verdict| VerdictRecord::new(game, verdict)),
    };
    let analysis = report.moves.as_ref().map(|moves| Analysis {
        moves: List(moves.so_far().iter().map(of_move)),
        moves_complete: moves.is_whole(),
        winning_moves_complete: (!moves.is_whole()).then(|| report.lists_every_win()),
    });
    let mut verdict = VerdictRecord::new(game, &report.verdict);
    verdict.length = report.huge_length.map(Integer::new).or(verdict.length);
    let line: Vec<&str> = report.line.iter().map(|mv| mv.name.as_str()).collect();
    Record {
        to_move: game.mover_name(),
        over: game.mover_name().is_none(),
        verdict,
        best_move: line.first().copied(),
        line,
        best_move_estimated: report.move_is_a_guess,
        analysis,
        extra: &report.extra,
    }
}

fn of_puzzle(report: &PuzzleReport) -> impl Serialize {
    #[derive(Serialize)]
    struct Record<'a> {
        status: Status,
        solutions: Integer,
        complete: bool,
        #[serde(flatten)]
        first: First<'a>,
        #[serde(skip_serializing_if = "Option::is_none")]
        difficulty: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
        #[serde(flatten)]
        extra: &'a Extra,
    }
    #[derive(Serialize)]
    #[serde(untagged)]
    enum First<'a> {
        Digits { solution: Option<&'a str> },
        Rows { solution: &'a [String] },
        Cuts { pieces: Integer, cuts: &'a [[String; 4]] },
    }
    Record {
        status: Status::new(!report.stopped),
        solutions: Integer::new(report.solutions),
        complete: report.complete,
        first: match &report.solution {
            None => First::Digits { solution: None },
            Some(Solution::Digits(digits)) => First::Digits { solution: Some(digits) },
            Some(Solution::Rows(solution)) => First::Rows { solution },
            Some(Solution::Cuts { pieces, cuts }) => First::Cuts { pieces: Integer::new(*pieces), cuts },
        },
        difficulty: report.difficulty.map(|level| level.name()),
        reason: report.reason.as_ref().map(ToString::to_string),
        extra: &report.extra,
    }
}
