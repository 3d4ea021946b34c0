//! `ludus solve` and `ludus analyze`.

use std::time::{Duration, Instant};

use clap::Args;

use super::batch::Task;
use super::help::{self, spoken};
use super::inputs::Source;
use super::reply::{Exit, Reply, Turn};
use super::session::{Format, Session, USUAL_TIME};
use super::split::command_name;
use super::{checkpoint, stored};
use crate::notation::ParseError;
use crate::position::{GamePosition, Position, Puzzle, PuzzleRequest, Subject};
use crate::render::{brief, json};
use crate::report::Verdict;
use crate::search::{Focus, Request};
use crate::text::Text;
use crate::value::Goal;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = PuzzleRequest::USUAL_LIMIT, help = spoken(help::limit()))]
    limit: u64,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, arguments: Arguments, focus: Focus) -> Result<Exit, Text> {
    let request = format!("{} {}", command_name(focus), arguments.limit);
    let task = Solve { focus, limit: arguments.limit };
    Ok(match checkpoint::run_batch(session, arguments.source.open()?, &task, Some(request))?.exit() {
        // An analysis says what it found; only `solve` promises an answer.
        Exit::Unfinished | Exit::Refuted if focus == Focus::EveryMove => Exit::Success,
        exit => exit,
    })
}

struct Solve {
    focus: Focus,
    limit: u64,
}

impl Task for Solve {
    fn default_time(&self) -> Option<Duration> {
        USUAL_TIME.filter(|_| self.focus == Focus::EveryMove)
    }

    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        match &position.subject {
            Subject::Game(game) => {
                answer_game(turn, position, game, turn.session.request(game.default_goal()), self.focus)
            }
            Subject::Puzzle(puzzle) => Ok(self.answer_puzzle(turn, position, &**puzzle)),
        }
    }

    fn allows_bulk(&self, session: &Session) -> bool {
        let usual = self.limit == PuzzleRequest::USUAL_LIMIT && session.options.engine.is_none();
        usual && self.focus == Focus::BestMove && session.format == Format::Brief
    }
}

impl Solve {
    fn answer_puzzle(&self, turn: &Turn, position: &Position, puzzle: &dyn Puzzle) -> Reply {
        let for_people = turn.session.format == Format::ForPeople;
        let (request, started) = (
            PuzzleRequest { engine: turn.session.options.engine, for_people, ..PuzzleRequest::up_to(self.limit) },
            Instant::now(),
        );
        let search = if self.focus == Focus::BestMove { Puzzle::solve } else { Puzzle::analyze };
        let report = search(puzzle, &request, &turn.budget);
        let time = started.elapsed();
        let exit = match report.solutions {
            0 if report.complete => Exit::Refuted,
            _ if report.stopped => Exit::Unfinished,
            _ => Exit::Success,
        };
        turn.reply(
            position,
            exit,
            || turn.with_stats(json::puzzle_report(position, &report), report.engine, time),
            || brief::puzzle(&report),
            |page| {
                turn.heading(page, position);
                page.puzzle_report(position, &report);
                turn.stats(page, report.engine, time);
            },
        )
    }
}

pub fn answer_game(
    turn: &Turn,
    position: &Position,
    game: &GamePosition,
    request: Request,
    focus: Focus,
) -> Result<Reply, ParseError> {
    let started = Instant::now();
    let report = stored::answer(turn.session, position, game, &request, focus, &turn.observed(game))?;
    let time = started.elapsed();
    let is_met =
        |verdict: &Verdict| if request.goal == Goal::Exact { verdict.exact } else { verdict.outcome.is_some() };
    let is_cut_short = report.moves.is_some() && !report.lists_every_win() && turn.budget.check().is_err();
    let done =
        is_met(&report.verdict) && report.moves_so_far().iter().all(|entry| is_met(&entry.verdict)) && !is_cut_short;
    Ok(turn.reply(
        position,
        if done { Exit::Success } else { Exit::Unfinished },
        || turn.with_stats(json::game_report(position, game, &report), report.engine, time),
        || brief::game(&turn.source(), game, &report),
        |page| {
            turn.heading(page, position);
            page.game_report(position, game, &report);
            turn.stats(page, report.engine, time);
        },
    ))
}
