//! Reports as JSON. Users' scripts rely on every field here.

use std::time::Duration;

use serde_json::{Map, Value, json};

use super::page::acts_on_a_terminal;
use crate::model::{Entry, GamePosition, Position};
use crate::notation::{Fault, Line};
use crate::report::{CheckReport, GameReport, Hint, MoveReport, PuzzleReport, Solution, Verdict, integer};
use crate::text::Text;

pub type Object = Map<String, Value>;

pub const FORMAT: u32 = 1;

/// The fields of a `json!({...})`.
pub fn object(fields: Value) -> Object {
    if let Value::Object(object) = fields { object } else { Object::new() }
}

/// The object on one line, with no line end. JSON lets DEL, the C1 controls and Unicode's line breaks and
/// reorderings stand raw, but they act on a terminal or split a line, so they are escaped too.
pub fn line(object: &Object) -> String {
    let text = serde_json::to_string(object).expect("an object's keys are strings");
    // The first bytes of those characters.
    if memchr::memchr3(0x7F, 0xC2, 0xE2, text.as_bytes()).is_none() {
        return text;
    }
    text.chars().fold(String::with_capacity(text.len()), |mut line, symbol| {
        if acts_on_a_terminal(symbol) || matches!(symbol, '\u{2028}' | '\u{2029}') {
            line += &format!("\\u{:04x}", u32::from(symbol));
        } else {
            line.push(symbol);
        }
        line
    })
}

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
    fields.extend(verdict(game, &report.verdict));
    let line: Vec<&str> = report.line.iter().map(|mv| mv.name.as_str()).collect();
    fields.extend(object(json!({ "best_move": line.first(), "line": line })));
    if report.move_is_a_guess {
        fields.insert("best_move_estimated".into(), true.into());
    }
    if let Some(moves) = &report.moves {
        let entry = |entry: &MoveReport| {
            object(json!({ "move": entry.mv.name })).into_iter().chain(verdict(game, &entry.verdict)).collect()
        };
        let entries: Vec<Object> = moves.so_far().iter().map(entry).collect();
        fields.extend(object(json!({ "moves": entries, "moves_complete": moves.is_whole() })));
        if !moves.is_whole() {
            fields.insert("winning_moves_complete".into(), report.lists_every_win().into());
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
    fields.extend(object(match &report.solution {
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
    object(json!({
        "to_move": game.mover_name(),
        "over": game.mover_name().is_none(),
        "winner": game.status().outcome().map(|outcome| game.outcome_name(outcome)),
        "moves": moves.iter().map(|name| json!({ "move": name })).collect::<Vec<_>>(),
        "moves_complete": complete,
        "count": count.map(integer),
    }))
}

pub fn check_report(report: &CheckReport) -> Object {
    let claims = report.claims.iter().map(|(claim, finding)| {
        json!({ "claim": claim, "verdict": finding.ruling().name(), "found": finding.holds.map(|_| finding.found.to_string()) })
    });
    let warnings: Vec<String> = report.warnings.iter().map(Text::to_string).collect();
    object(json!({ "verdict": report.ruling().name(), "warnings": warnings, "claims": claims.collect::<Vec<_>>() }))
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
