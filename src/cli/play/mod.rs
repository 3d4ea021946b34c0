//! `ludus play`: a game in the terminal, against the engine or other people.

mod dialogue;
mod messages;

use clap::Args;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

pub use self::dialogue::COMMANDS;
use self::dialogue::Dialogue;
use super::exit::Exit;
use super::flags::LevelParser;
use super::help::{self, localised};
use super::inputs::Source;
use super::session::Session;
use super::signals::{self, set_interrupted};
use crate::notation::{Line, means, player_named};
use crate::report::Level;
use crate::text::Text;

#[derive(Args)]
pub struct Arguments {
    #[arg(long = "as", value_name = "PLAYERS", value_delimiter = ',', help = localised(messages::as_help()))]
    people: Vec<String>,
    #[arg(long, default_value = "hard", value_parser = LevelParser, help = localised(help::strength()))]
    level: Level,
    #[command(flatten)]
    source: Source,
}

pub fn run(session: &Session, arguments: Arguments) -> Result<Exit, Text> {
    let guard = arguments.source.clone().open()?.guard(&session.flags);
    let Some(position) = arguments.source.only_position(&session.console)? else { return Ok(Exit::BadInput) };
    let game = position.game().map_err(|error| error.cause)?;
    let mut is_person = [false; 3];
    for name in &arguments.people {
        match player_named(name, game.players()) {
            Some(player) => is_person[player] = true,
            None if means(name, "all") => is_person = [true; 3],
            None if means(name, "none") => {}
            None => return Err(Line::new(0, name).word().is_none_of(&[game.players(), &["all", "none"]].concat())),
        }
    }
    is_person[game.status().player()] |= arguments.people.is_empty();
    // At its prompt `play` would go on waiting, so there SIGTERM ends it at once.
    if !is_person.contains(&true) {
        signals::handle_sigterm();
    }
    let mut editor = DefaultEditor::new().map_err(|error| messages::no_terminal(&error.to_string()))?;
    let mut dialogue = Dialogue::new(session, position, is_person, arguments.level, guard);
    while let Some(prompt) = dialogue.play_until_a_person_is_asked() {
        match editor.readline(&prompt) {
            Ok(line) => {
                let _ = editor.add_history_entry(&line);
                if !dialogue.answer(line.trim()) && dialogue.run_command(line.trim()).is_break() {
                    break;
                }
            }
            Err(ReadlineError::Interrupted) if dialogue.answer("") => {}
            Err(ReadlineError::Interrupted) => dialogue.say(&messages::how_to_leave()),
            // A line that is not text is only a typo.
            Err(ReadlineError::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {}
            Err(_) => break,
        }
        // Here Ctrl-C only cuts a search short.
        set_interrupted(false);
    }
    dialogue.say_how_to_resume();
    Ok(Exit::Success)
}
