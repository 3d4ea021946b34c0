//! Reports as JSON. Users' scripts rely on every field here.

mod object;

use std::time::Duration;

use serde_json::json;

pub use self::object::{Object, object};
use crate::notation::{Line, ParseError};
use crate::position::{Entry, GamePosition, Position};
use crate::report::{CheckReport, GameReport, Hint, Integer, MoveReport, PuzzleReport, Solution, Verdict};
use crate::text::Text;

pub const FORMAT: u32 = 1;

fn integer(number: impl Into<u128>) -> serde_json::Value {
    json!(Integer::new(number))
}

pub fn error(error: &ParseError, first_line: &Line) -> Object {
    let (line, column) =
        error.place.as_ref().map_or((first_line.number, 1), |place| (place.line.number, place.column()));
    object(json!({ "error": { "message": error.cause.to_string(), "line": line.max(1), "column": column } }))
}

pub fn stats(engine: &str, nodes: u64, time: Duration, threads: usize) -> Object {
    let stats = Object::default()
        .with("nodes", integer(nodes))
        .with("seconds", time.as_secs_f64())
        .with("threads", threads)
        .with("engine", engine);
    Object::default().with_object("stats", &stats)
}

pub fn game_report(position: &Position, game: &GamePosition, report: &GameReport) -> Object {
    let line: Vec<&str> = report.line.iter().map(|mv| mv.name.as_str()).collect();
    let mut fields = Object::default()
        .with("position", position.one_line())
        .and(turn(game))
        .and(verdict(game, &report.verdict))
        .with("best_move", line.first().copied())
        .with("line", line);
    if report.move_is_a_guess {
        fields = fields.with("best_move_estimated", true);
    }
    if let Some(moves) = &report.moves {
        let entry = |entry: &MoveReport| named_move(&entry.mv.name).and(verdict(game, &entry.verdict));
        fields = fields.with_list("moves", moves.so_far().iter().map(entry)).with("moves_complete", moves.is_whole());
        if !moves.is_whole() {
            fields = fields.with("winning_moves_complete", report.lists_every_win());
        }
    }
    fields.extend(report.huge_length.map(|length| ("length".to_owned(), integer(length))));
    fields.with_extra(&report.extra)
}

fn turn(game: &GamePosition) -> Object {
    Object::default().with("to_move", game.mover_name()).with("over", game.mover_name().is_none())
}

fn named_move(name: &str) -> Object {
    Object::default().with("move", name)
}

fn verdict(game: &GamePosition, verdict: &Verdict) -> Object {
    Object::default()
        .with("status", status(verdict.outcome.is_some()))
        .with("winner", verdict.outcome.map(|outcome| game.outcome_name(outcome)))
        .with("exact", verdict.exact)
        .with("length", verdict.length)
        .with("score", verdict.score)
        .with("value", verdict.value.as_deref())
        .with("grundy", verdict.grundy.map(integer))
        .with("estimate", verdict.estimate.map(|estimate| (1000.0 * f64::from(estimate)).round() / 1000.0))
}

pub fn status(proved: bool) -> &'static str {
    if proved { "proved" } else { "estimated" }
}

pub fn puzzle_report(position: &Position, report: &PuzzleReport) -> Object {
    let fields = Object::default()
        .with("position", position.one_line())
        .with("status", status(!report.stopped))
        .with("solutions", integer(report.solutions))
        .with("complete", report.complete);
    let mut fields = match &report.solution {
        Some(Solution::Digits(digits)) => fields.with("solution", digits.as_str()),
        Some(Solution::Rows(rows)) => fields.with("solution", rows.clone()),
        Some(Solution::Cuts { pieces, cuts }) => fields.with("pieces", integer(*pieces)).with("cuts", json!(cuts)),
        None => fields.with("solution", None::<&str>),
    };
    fields.extend(report.difficulty.map(|level| ("difficulty".to_owned(), level.name().into())));
    fields.extend(report.reason.as_ref().map(|reason| ("reason".to_owned(), reason.to_string().into())));
    fields.with_extra(&report.extra)
}

pub fn legal_moves(game: &GamePosition, moves: &[String], complete: bool, count: Option<u128>) -> Object {
    turn(game)
        .with("winner", game.status().outcome().map(|outcome| game.outcome_name(outcome)))
        .with_list("moves", moves.iter().map(|name| named_move(name)))
        .with("moves_complete", complete)
        .with("count", count.map(integer))
}

pub fn check_report(report: &CheckReport) -> Object {
    let claims = report.claims.iter().map(|(claim, finding)| {
        Object::default()
            .with("claim", claim.as_str())
            .with("verdict", finding.ruling().name())
            .with("found", finding.holds.map(|_| finding.found.to_string()))
    });
    let warnings: Vec<String> = report.warnings.iter().map(Text::to_string).collect();
    Object::default().with("verdict", report.ruling().name()).with("warnings", warnings).with_list("claims", claims)
}

pub fn hint(hint: &Hint) -> Object {
    let mut fields = object(json!({ "step": hint.step, "reason": hint.reason.to_string(), "cells": hint.spots }));
    fields.extend(hint.is_proved.map(|is_proved| ("status".to_owned(), status(is_proved).into())));
    fields.with_extra(&hint.extra)
}

pub fn entry(entry: &Entry) -> Object {
    let guide = &entry.guide;
    object(json!({
        "format": FORMAT,
        "game": entry.name,
        "aliases": entry.aliases,
        "players": entry.players,
        "summary": (guide.summary)().to_string(),
        "keys": entry.keys.iter().map(|&(name, _)| name).collect::<Vec<_>>(),
        "example": format!("game: {}; {}", entry.name, guide.example),
    }))
}
