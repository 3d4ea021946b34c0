//! `ludus split`: the jobs that one hard position falls into.

use clap::Args;
use serde_json::json;

use super::arguments::one_of;
use super::batch::{self, Task};
use super::help::{self, spoken};
use super::inputs::Source;
use super::reply::{Exit, Reply, Turn};
use super::session::{Format, Session};
use super::{messages, stored};
use crate::notation::ParseError;
use crate::position::known::Known;
use crate::position::{Entry, GamePosition, Position, Subject};
use crate::render::json::{self, Object};
use crate::render::{brief, harmless};
use crate::search::{Budget, Focus};
use crate::text::Text;

const DEEPEST: i64 = 1_000;
/// Any memory has room for a list of this many bytes.
const SPARE_TEXT: usize = 1 << 20;

#[derive(Args)]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(..=DEEPEST), help = spoken(help::split_depth()))]
    depth: u32,
    #[arg(long = "for", value_name = "COMMAND", default_value = "analyze", value_parser = one_of(&[Focus::EveryMove, Focus::BestMove], command_name), help = spoken(help::split_for()))]
    focus: Focus,
    #[command(flatten)]
    source: Source,
}

pub fn command_name(focus: Focus) -> &'static str {
    if focus == Focus::BestMove { "solve" } else { "analyze" }
}

pub fn run(session: &Session, Arguments { depth, focus, source }: Arguments) -> Result<Exit, Text> {
    Ok(batch::run(session, source.open()?, &Split { depth: depth as usize, focus }).exit())
}

struct Split {
    depth: usize,
    focus: Focus,
}

/// A line for each position, unless a limit comes first. Printing copies the text a few times.
fn lines_within(entry: &'static Entry, parts: Vec<GamePosition>, budget: &Budget) -> Option<Vec<String>> {
    let mut room = budget.memory() / 8 + SPARE_TEXT;
    let line = |part| {
        let line = Position::new(entry, Subject::Game(part)).one_line();
        room = room.checked_sub(size_of::<String>() + line.len())?;
        (!budget.is_late()).then_some(line)
    };
    parts.into_iter().map(line).collect()
}

impl Task for Split {
    fn answer(&self, turn: &Turn, position: &Position) -> Result<Reply, ParseError> {
        let (session, game) = (turn.session, position.game()?);
        let request = session.request(game.default_goal());
        let none = Known::default();
        let known = session.known.get(position.entry.name).unwrap_or(&none);
        let split = known.split(game, self.depth, &request, self.focus, &turn.budget)?.ok();
        let credit = split.as_ref().filter(|split| split.results_used > 0);
        let credit = credit.map(|split| stored::known_credit(session, split.results_used));
        let lines = split.and_then(|split| lines_within(position.entry, split.positions, &turn.budget));
        let exit = if lines.is_some() { Exit::Success } else { Exit::Unfinished };
        if session.format == Format::Json {
            let mut fields = json::object(
                json!({ "position": position.one_line(), "status": json::status(lines.is_some()), "positions": lines }),
            );
            fields.extend(credit.into_iter().flat_map(|(_, fields)| fields));
            return Ok(turn.reply(position, exit, || fields, String::new, |_| {}));
        }
        // Part of a list would pass for the whole in a pipe, so a limit leaves none.
        let note = if lines.is_some() { credit.map(|(note, _)| note) } else { Some(messages::limit_came_first()) };
        note.iter().for_each(|note| session.console.note(note));
        let output = lines.iter().flatten().fold(String::new(), |output, line| output + &harmless(line) + "\n");
        Ok(Reply { output: output.into_bytes(), errors: String::new(), exit })
    }

    fn no_result(&self, turn: &Turn, _entry: Option<&Entry>, _fault: &ParseError) -> (Object, String) {
        (Object::default(), brief::line(&turn.source(), &[Some("error".to_owned())]))
    }
}
