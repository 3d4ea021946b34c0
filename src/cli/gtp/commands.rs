//! What each GTP command does.
//!
//! A controller may put down stones in any order, so the board is two lists of stones, and each search starts
//! from a set-up.

use std::time::Duration;

use super::messages;
use crate::catalog;
use crate::cli::session::{Session, USUAL_TIME};
use crate::model::{Entry, GamePosition, Position};
use crate::notation::{Line, fold};
use crate::render::{Look, Page};
use crate::scene::Ink;
use crate::search::Request;
use crate::text::Text;
use crate::value::{Goal, Outcome, Player};

const COLOURS: [&str; 2] = ["black", "white"];

type Handler = fn(&mut Board, &[&str]) -> Result<String, Text>;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |_, _| Ok("ludus".to_owned())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").to_owned())),
    ("known_command", |_, words| Ok(COMMANDS.iter().any(|(name, _)| words == [*name]).to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))),
    ("hexgui-analyze_commands", |_, _| Ok(ANALYZE_COMMANDS.to_owned())),
    ("gogui-analyze_commands", |_, _| Ok(ANALYZE_COMMANDS.to_owned())),
    ("gogui-interrupt", accept),
    ("quit", accept),
    ("komi", accept),
    ("time_settings", accept),
    ("param_dfpn", accept),
    ("param_game", |board, words| board.set_rule(words)),
    ("time_left", |board, words| board.set_clock(words)),
    ("boardsize", |board, words| board.resize(words)),
    ("clear_board", |board, _| board.clear()),
    ("play", |board, words| board.play(words)),
    ("undo", |board, _| board.undo()),
    ("showboard", |board, _| board.show()),
    ("genmove", |board, words| board.generate(words)),
    ("reg_genmove", |board, words| board.choose(colour(words)?)),
    ("final_score", |board, _| board.final_score()),
    ("dfpn-solve-state", |board, words| board.solve(words)),
    ("dfpn-solver-find-winning", |board, words| board.winning_moves(words)),
    ("ludus-move-values", |board, words| board.move_values(words)),
];

const ANALYZE_COMMANDS: &str = "string/Solve State/dfpn-solve-state %m\n\
                                plist/Find Winning Moves/dfpn-solver-find-winning %m\n\
                                pspairs/Move Values/ludus-move-values %m\n\
                                string/Show Board/showboard";

/// For settings that mean nothing to ludus.
fn accept(_: &mut Board, _: &[&str]) -> Result<String, Text> {
    Ok(String::new())
}

fn colour(words: &[&str]) -> Result<Player, Text> {
    match words.first().map(|word| fold(word)).as_deref() {
        Some("b" | "black") => Ok(Player::FIRST),
        Some("w" | "white") => Ok(Player::SECOND),
        _ => Err(messages::colour_expected()),
    }
}

#[derive(Clone, Default)]
struct Stones {
    of: [Vec<String>; 2],
    next: Player,
}

pub struct Board<'a> {
    session: &'a Session,
    entry: &'static Entry,
    /// As `size:` takes it, if the controller has given one.
    size: Option<String>,
    may_swap: bool,
    stones: Stones,
    earlier: Vec<Stones>,
    time_per_move: [Option<Duration>; 2],
}

impl<'a> Board<'a> {
    pub fn new(session: &'a Session, entry: &'static Entry) -> Self {
        Self {
            session,
            entry,
            size: None,
            may_swap: false,
            stones: Stones::default(),
            earlier: Vec::new(),
            time_per_move: [None; 2],
        }
    }

    pub fn execute(&mut self, words: &[&str]) -> Result<String, Text> {
        let (name, arguments) = words.split_first().ok_or_else(messages::unknown_command)?;
        let (_, handler) = COMMANDS.iter().find(|(known, _)| known == name).ok_or_else(messages::unknown_command)?;
        handler(self, arguments)
    }

    fn position(&self, mover: Player, swap: bool) -> Result<Position, Text> {
        let [black, white] = self.stones.of.each_ref().map(|stones| stones.join(" "));
        let size = self.size.as_ref().map_or_else(String::new, |size| format!("size: {size}\n"));
        let swap = if swap { "swap: on" } else { "" };
        let text = format!("{size}black: {black}\nwhite: {white}\nto-move: {}\n{swap}", COLOURS[mover]);
        catalog::read(Some(self.entry), &text).map_err(|fault| fault.cause)
    }

    fn with_game<T>(&self, mover: Player, ask: impl FnOnce(&dyn GamePosition) -> T) -> Result<T, Text> {
        Ok(ask(self.position(mover, self.may_swap)?.game().map_err(|fault| fault.cause)?))
    }

    fn set_rule(&mut self, words: &[&str]) -> Result<String, Text> {
        let has_swap = self.entry.keys.iter().any(|&(key, _)| key == "swap");
        match words {
            [] => return Ok(format!("\n[bool] allow_swap {}", u8::from(self.may_swap))),
            ["allow_swap", value @ ("0" | "1")] if has_swap => self.may_swap = *value == "1",
            _ => return Err(messages::unknown_setting()),
        }
        Ok(String::new())
    }

    fn set_clock(&mut self, words: &[&str]) -> Result<String, Text> {
        const MOVES_TO_COME: u32 = 20;
        let number = |index: usize| words.get(index).and_then(|word| word.parse::<f64>().ok());
        let left = number(1)
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
            .ok_or_else(messages::seconds_expected)?;
        let moves =
            number(2).filter(|&moves| moves >= 1.0).map_or(MOVES_TO_COME, |moves| (moves as u32).saturating_add(1));
        self.time_per_move[colour(words)?] = Some(left / moves);
        Ok(String::new())
    }

    fn resize(&mut self, words: &[&str]) -> Result<String, Text> {
        let sides =
            words.iter().map(|word| word.parse::<u8>().map(|side| side.to_string())).collect::<Result<Vec<_>, _>>();
        let size = sides.map_err(|_| messages::unacceptable_size())?.join("x");
        catalog::read(Some(self.entry), &format!("size: {size}")).map_err(|_| messages::unacceptable_size())?;
        self.size = Some(size);
        self.clear()
    }

    fn clear(&mut self) -> Result<String, Text> {
        (self.stones, self.earlier) = Default::default();
        Ok(String::new())
    }

    fn play(&mut self, words: &[&str]) -> Result<String, Text> {
        let (mover, name) = (colour(words)?, fold(words.get(1).ok_or_else(messages::move_expected)?));
        let mut next = Stones { next: mover.opponent(), ..self.stones.clone() };
        match &*name {
            "resign" | "forfeit" | "pass" => {}
            "swap-sides" => next.next = mover,
            "swap-pieces" | "swap" => next.of = self.swapped(mover).map_err(|_| messages::illegal_move())?,
            cell if self.is_empty(cell) => next.of[mover].push(cell.to_owned()),
            _ => return Err(messages::illegal_move()),
        }
        self.earlier.push(std::mem::replace(&mut self.stones, next));
        Ok(String::new())
    }

    /// Asked of an empty board, since the stones so far may already have ended the game.
    fn is_empty(&self, cell: &str) -> bool {
        let empty = Self { size: self.size.clone(), ..Self::new(self.session, self.entry) };
        let on_board =
            empty.position(Player::FIRST, false).is_ok_and(|position| position.drawing().diagram.spot(cell).is_some());
        on_board && self.stones.of.iter().flatten().all(|stone| stone != cell)
    }

    fn swapped(&self, mover: Player) -> Result<[Vec<String>; 2], Text> {
        let position = self.position(mover, true)?;
        let diagram =
            position.game().map_err(|fault| fault.cause)?.after(Line::new(0, "swap").word())?.drawing().diagram;
        Ok([Ink::Black, Ink::White].map(|ink| diagram.spots_in(ink).map(str::to_owned).collect()))
    }

    fn undo(&mut self) -> Result<String, Text> {
        self.stones = self.earlier.pop().ok_or_else(messages::cannot_undo)?;
        Ok(String::new())
    }

    fn show(&self) -> Result<String, Text> {
        let mut page = Page::new(Look::default());
        page.diagrams("", &[&self.position(self.stones.next, false)?.drawing().diagram], &[]);
        Ok(format!("\n{}", page.finish()))
    }

    fn request(&self) -> Request {
        Request { detailed: false, ..self.session.request(Goal::Winner) }
    }

    fn choose(&self, mover: Player) -> Result<String, Text> {
        let budget = self.session.budget(self.time_per_move[mover].or(USUAL_TIME), 1);
        let budget = self.time_per_move[mover].map_or_else(|| budget.clone(), |time| budget.within(time));
        let report = self.with_game(mover, |game| game.solve(&Request { playing: true, ..self.request() }, &budget))?;
        let name = report.line.first().map_or("resign", |mv| if mv.name == "swap" { "swap-pieces" } else { &mv.name });
        Ok(name.to_owned())
    }

    fn generate(&mut self, words: &[&str]) -> Result<String, Text> {
        let name = self.choose(colour(words)?)?;
        self.play(&[words[0], &name])?;
        Ok(name)
    }

    fn final_score(&self) -> Result<String, Text> {
        match self.with_game(self.stones.next, |game| game.status().outcome())? {
            Some(Outcome::Win(winner)) => Ok(["B+", "W+"][winner].to_owned()),
            _ => Err(messages::cannot_score()),
        }
    }

    /// The colour named, or else whose turn it is.
    fn mover(&self, words: &[&str]) -> Result<Player, Text> {
        if words.is_empty() { Ok(self.stones.next) } else { colour(words) }
    }

    fn solve(&self, words: &[&str]) -> Result<String, Text> {
        let report =
            self.with_game(self.mover(words)?, |game| game.solve(&self.request(), &self.session.budget(None, 1)))?;
        Ok(if let Some(Outcome::Win(winner)) = report.verdict.outcome { COLOURS[winner] } else { "empty" }.to_owned())
    }

    fn winning_moves(&self, words: &[&str]) -> Result<String, Text> {
        let mover = self.mover(words)?;
        let report = self.with_game(mover, |game| game.analyze(&self.request(), &self.session.budget(None, 1)))?;
        let moves = report.moves_so_far();
        if !report.lists_every_win() || moves.iter().any(|entry| entry.verdict.outcome.is_none()) {
            return Err(messages::not_all_proved());
        }
        let winning =
            moves.iter().filter(|entry| entry.verdict.outcome == Some(Outcome::Win(mover)) && entry.mv.name != "swap");
        Ok(winning.map(|entry| entry.mv.name.as_str()).collect::<Vec<_>>().join(" "))
    }

    /// Each cell with `W`, `L`, or its estimate in percent.
    fn move_values(&self, words: &[&str]) -> Result<String, Text> {
        let mover = self.mover(words)?;
        let report =
            self.with_game(mover, |game| game.analyze(&self.request(), &self.session.budget(USUAL_TIME, 1)))?;
        let pairs = report.moves_so_far().iter().filter(|entry| entry.mv.name != "swap").map(|entry| {
            match entry.verdict.outcome {
                Some(outcome) => {
                    format!("{} {}", entry.mv.name, if outcome == Outcome::Win(mover) { 'W' } else { 'L' })
                }
                None => format!("{} {:.0}", entry.mv.name, 100.0 * entry.verdict.estimate.unwrap_or(0.5)),
            }
        });
        Ok(pairs.collect::<Vec<_>>().join(" "))
    }
}
