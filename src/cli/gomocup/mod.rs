//! The Gomocup protocol. A bad line gets `ERROR` or `UNKNOWN`, changes nothing, and the dialogue goes on.

mod game;
mod messages;
mod terms;

use std::time::Instant;

use self::game::Game;
use self::terms::Terms;
use super::exit::Exit;
use super::session::Session;
use super::signals::is_interrupted;
use super::waiting::Interruptible;
use crate::notation::{Line, Lines};
use crate::search::Request;
use crate::text::Text;
use crate::value::Goal;

const LONGEST_LINE: usize = 4096;

pub fn run(session: &Session) -> Result<Exit, Text> {
    let mut brain = Brain { session, terms: Terms::default(), game: None, incoming: None };
    let lines = Lines::of_dialogue(Interruptible::standard_input()).map(tidied);
    for line in lines.take_while(|line| !line.eq_ignore_ascii_case("END") && !is_interrupted()) {
        if let Some(reply) = brain.answer(&line) {
            session.console.print(format!("{reply}\r\n").as_bytes());
        }
    }
    Ok(Exit::Success)
}

/// Replies quote it, so it is kept short and on one line.
fn tidied(line: Line) -> String {
    let start: String = line.text.chars().take(LONGEST_LINE).collect();
    start.replace(char::is_control, " ").trim().to_owned()
}

struct Brain<'a> {
    session: &'a Session,
    terms: Terms,
    game: Option<Game>,
    /// The stones since `BOARD`, or the first thing wrong with them, until `DONE`.
    incoming: Option<Result<Game, Text>>,
}

impl Brain<'_> {
    /// The reply to a line, if it calls for one.
    fn answer(&mut self, line: &str) -> Option<String> {
        let (command, rest) = line.split_once(' ').map_or((line, ""), |(command, rest)| (command, rest.trim()));
        let ok = |()| "OK".to_owned();
        let reply = match (command.to_ascii_uppercase().as_str(), self.incoming.take()) {
            ("DONE", Some(game)) => game.and_then(|game| self.play(game)),
            ("", incoming) => return self.expect(incoming),
            ("INFO", incoming) => {
                rest.split_once(' ').into_iter().for_each(|(key, value)| self.terms.learn(key, value));
                return self.expect(incoming);
            }
            (_, Some(game)) => return self.expect(Some(game.and_then(|mut game| game.add_line(line).map(|()| game)))),
            ("BOARD", _) => return self.expect(Some(self.current().map(Game::cleared))),
            ("SWAP2BOARD", _) => return self.expect(Some(Err(messages::swap2_unsupported()))),
            ("START", _) => self.start(Game::new(rest, rest)).map(ok),
            ("RECTSTART", _) => {
                let (width, height) = rest.split_once(',').unwrap_or_default();
                self.start(Game::new(width, height)).map(ok)
            }
            ("RESTART", _) => self.start(self.current().map(Game::cleared)).map(ok),
            ("TAKEBACK", _) => {
                self.game.as_mut().ok_or_else(messages::not_started).and_then(|game| game.take_back(rest)).map(ok)
            }
            ("BEGIN", _) => self.current().and_then(|game| self.play(game)),
            ("TURN", _) => self.current().and_then(|mut game| game.add(rest, false).and_then(|()| self.play(game))),
            ("ABOUT", _) => Ok(format!(r#"name="ludus", version="{}""#, env!("CARGO_PKG_VERSION"))),
            _ => return Some(format!("UNKNOWN {}", self.localised(&messages::unknown_command(command)))),
        };
        Some(reply.unwrap_or_else(|cause| format!("ERROR {}", self.localised(&cause))))
    }

    fn expect(&mut self, incoming: Option<Result<Game, Text>>) -> Option<String> {
        self.incoming = incoming;
        None
    }

    fn localised<'t>(&self, text: &'t Text) -> &'t str {
        text.get(self.session.console.output.lang)
    }

    fn current(&self) -> Result<Game, Text> {
        self.game.clone().ok_or_else(messages::not_started)
    }

    fn start(&mut self, game: Result<Game, Text>) -> Result<(), Text> {
        self.game = Some(game?);
        self.terms.start_game();
        Ok(())
    }

    /// Moves in `game`, which then becomes the current one.
    fn play(&mut self, mut game: Game) -> Result<String, Text> {
        let (start, budget) = (Instant::now(), self.terms.limit(self.session.budget(None, 1), self.session.flags.time));
        let engine = self.session.options.engine;
        let request = Request { playing: true, detailed: false, engine, ..Request::new(Goal::Winner) };
        let position = game.position(self.terms.variant()?)?;
        let report = position.game().map_err(|error| error.cause)?.solve(&request, &budget);
        let reply = report.line.first().and_then(|best| game.place(&best.name)).ok_or_else(messages::game_over)?;
        self.game = Some(game);
        self.terms.spend(start.elapsed());
        Ok(reply)
    }
}
