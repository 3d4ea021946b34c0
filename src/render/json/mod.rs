//! Reports as JSON. Users' scripts rely on every field here.

mod object;

use std::time::Duration;

use serde_json::json;

pub use self::object::{Object, object};
use crate::model::{Entry, GamePosition, Position};
use crate::notation::{Fault, Line};
use crate::report::{CheckReport, GameReport, Hint, MoveReport, PuzzleReport, Solution, Verdict, integer};
use crate::text::Text;

pub const FORMAT: u32 = 1;

pub fn error(fault: &Fault, first_line: &Line) -> Object {
    let (line, column) =
        fault.place.as_ref().map_or((first_line.number, 1), |place| (place.line.number, place.column()));
    object(json!({ "error": { "message": fault.cause.to_string(), "line": line.max(1), "column": column } }))
}

pub fn stats(engine: &str, nodes: u64, time: Duration, threads: usize) -> Object {
    object(
        json!({ "stats": { "nodes": integer(nodes), "seconds": time.as_secs_f64(), "threads": threads, "engine": engine } }),
    )
}

pub fn game_report(position: &Position, game: &dyn GamePosition, report: &GameReport) -> Object {
    let mut fields = object(
        json!({ "position": position.one_line(), "to_move": game.mover_name(), "over": game.mover_name().is_none() }),
    );
    fields = fields.and(verdict(game, &report.verdict));
    let line: Vec<&str> = report.line.iter().map(|mv| mv.name.as_str()).collect();
    fields = fields.and(object(json!({ "best_move": line.first(), "line": line })));
    if report.move_is_a_guess {
        fields.insert("best_move_estimated", true);
    }
    if let Some(moves) = &report.moves {
        let entry = |entry: &MoveReport| object(json!({ "move": entry.mv.name })).and(verdict(game, &entry.verdict));
        fields.insert_list("moves", moves.so_far().iter().map(entry));
        fields.insert("moves_complete", moves.is_whole());
        if !moves.is_whole() {
            fields.insert("winning_moves_complete", report.lists_every_win());
        }
    }
    fields.extend(report.extra.clone());
    fields
}

fn verdict(game: &dyn GamePosition, verdict: &Verdict) -> Object {
    object(json!({
        "status": status(verdict.outcome.is_some()),
        "winner": verdict.outcome.map(|outcome| game.outcome_name(outcome)),
        "exact": verdict.exact,
        "length": verdict.length,
        "score": verdict.score,
        "value": verdict.value,
        "grundy": verdict.grundy.map(integer),
        "estimate": verdict.estimate.map(|estimate| (1000.0 * f64::from(estimate)).round() / 1000.0),
    }))
}

pub fn status(proved: bool) -> &'static str {
    if proved { "proved" } else { "estimated" }
}

pub fn puzzle_report(position: &Position, report: &PuzzleReport) -> Object {
    let mut fields = object(json!({
        "position": position.one_line(),
        "status": status(!report.stopped),
        "solutions": integer(report.solutions),
        "complete": report.complete,
    }));
    fields = fields.and(object(match &report.solution {
        Some(Solution::Digits(digits)) => json!({ "solution": digits }),
        Some(Solution::Rows(rows)) => json!({ "solution": rows }),
        Some(Solution::Cuts { pieces, cuts }) => json!({ "pieces": integer(*pieces), "cuts": cuts }),
        None => json!({ "solution": null }),
    }));
    fields.extend(report.difficulty.map(|level| ("difficulty".to_owned(), level.name().into())));
    fields.extend(report.reason.as_ref().map(|reason| ("reason".to_owned(), reason.to_string().into())));
    fields.extend(report.extra.clone());
    fields
}

pub fn legal_moves(game: &dyn GamePosition, moves: &[String], complete: bool, count: Option<u128>) -> Object {
    let mut fields = object(json!({
        "to_move": game.mover_name(),
        "over": game.mover_name().is_none(),
        "winner": game.status().outcome().map(|outcome| game.outcome_name(outcome)),
    }));
    fields.insert_list("moves", moves.iter().map(|name| object(json!({ "move": name }))));
    fields.and(object(json!({ "moves_complete": complete, "count": count.map(integer) })))
}

pub fn check_report(report: &CheckReport) -> Object {
    let claims = report.claims.iter().map(|(claim, finding)| {
        let found = finding.holds.map(|_| finding.found.to_string());
        object(json!({ "claim": claim, "verdict": finding.ruling().name(), "found": found }))
    });
    let warnings: Vec<String> = report.warnings.iter().map(Text::to_string).collect();
    let mut fields = object(json!({ "verdict": report.ruling().name(), "warnings": warnings }));
    fields.insert_list("claims", claims);
    fields
}

pub fn hint(hint: &Hint) -> Object {
    let mut fields = object(json!({ "step": hint.step, "reason": hint.reason.to_string(), "cells": hint.spots }));
    fields.extend(hint.extra.clone());
    fields
}

pub fn entry(entry: &Entry) -> Object {
    let guide = (entry.guide)();
    object(json!({
        "format": FORMAT,
        "game": entry.name,
        "aliases": entry.aliases,
        "players": entry.players,
        "summary": guide.summary.to_string(),
        "keys": entry.keys.iter().map(|&(name, _)| name).collect::<Vec<_>>(),
        "example": format!("game: {}; {}", entry.name, guide.example),
    }))
}
