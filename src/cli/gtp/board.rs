//! The board as the controller describes it.
//!
//! A controller may put down stones in any order, so the board is two lists of stones, and each search starts
//! from a set-up.

use super::clocks::Clocks;
use super::messages;
use crate::catalog;
use crate::cli::session::Session;
use crate::notation::fold;
use crate::position::{Entry, GamePosition, Position};
use crate::render::{Look, Page};
use crate::scene::Ink;
use crate::text::Text;
use crate::value::Player;

/// The players as the protocol names them.
pub const COLOURS: [&str; 2] = ["black", "white"];

pub fn colour(words: &[&str]) -> Result<Player, Text> {
    match words.first().map(|word| fold(word)).as_deref() {
        Some("b" | "black") => Ok(Player::FIRST),
        Some("w" | "white") => Ok(Player::SECOND),
        _ => Err(messages::colour_expected()),
    }
}

/// Each colour's cells, by our names.
type Stones = [Vec<String>; 2];

#[derive(Clone, Default)]
struct BoardState {
    stones: Stones,
    next: Player,
    has_swapped: bool,
    /// Straight after a swap, the stones before it. Older controllers mean an exchange of seats by `swap-pieces`,
    /// which shows when the same colour moves again.
    unswapped: Option<Stones>,
}

impl BoardState {
    fn stones_for(&self, mover: Player) -> &Stones {
        self.unswapped.as_ref().filter(|_| mover != self.next).unwrap_or(&self.stones)
    }
}

pub struct Board<'a> {
    pub session: &'a Session,
    pub clocks: Clocks,
    entry: &'static Entry,
    /// As `size:` takes it.
    size: String,
    empty: Position,
    may_swap: bool,
    state: BoardState,
    earlier: Vec<BoardState>,
}

impl<'a> Board<'a> {
    pub fn new(session: &'a Session, entry: &'static Entry) -> Result<Self, Text> {
        let empty = catalog::read(Some(entry), "").map_err(|error| error.cause)?;
        let size = empty.drawing().keys.into_iter().find(|&(key, _)| key == "size").unwrap_or_default().1;
        let (clocks, state, earlier) = Default::default();
        Ok(Self { session, clocks, entry, size, empty, may_swap: false, state, earlier })
    }

    /// The controller's name for our cell, or ours for the controller's. HexGui numbers Y's rows from the apex.
    pub fn translated(&self, cell: &str) -> String {
        let upside_down = || {
            let ((column, row), side) = (cell.split_at_checked(1)?, self.y_side()?);
            Some(format!("{column}{}", (side + 1).checked_sub(row.parse().ok()?)?))
        };
        upside_down().unwrap_or_else(|| cell.to_owned())
    }

    fn y_side(&self) -> Option<usize> {
        self.size.split('x').next()?.parse().ok().filter(|_| self.entry.name == "y")
    }

    fn position(&self, mover: Player, swap: bool) -> Result<Position, Text> {
        let [black, white] = self.state.stones_for(mover).each_ref().map(|stones| stones.join(" "));
        let swap = if swap && !self.state.has_swapped { "swap: on" } else { "" };
        let text = format!("size: {}\nblack: {black}\nwhite: {white}\nto-move: {}\n{swap}", self.size, COLOURS[mover]);
        catalog::read(Some(self.entry), &text).map_err(|error| error.cause)
    }

    /// The colour named, or else whose turn it is.
    pub fn mover(&self, words: &[&str]) -> Result<Player, Text> {
        if words.is_empty() { Ok(self.state.next) } else { colour(words) }
    }

    pub fn with_game<T>(&self, mover: Player, ask: impl FnOnce(&GamePosition) -> T) -> Result<T, Text> {
        Ok(ask(self.position(mover, self.may_swap)?.game().map_err(|error| error.cause)?))
    }

    pub fn set_rule(&mut self, words: &[&str]) -> Result<String, Text> {
        let has_swap = self.entry.keys.iter().any(|&(key, _)| key == "swap");
        match words {
            [] => return Ok(format!("\n[bool] allow_swap {}", u8::from(self.may_swap))),
            ["allow_swap", value @ ("0" | "1")] if has_swap => self.may_swap = *value == "1",
            _ => return Err(messages::unknown_setting()),
        }
        Ok(String::new())
    }

    pub fn resize(&mut self, words: &[&str]) -> Result<(), Text> {
        let sides: Result<Vec<_>, _> = words.iter().map(|word| word.parse().map(|side: u8| side.to_string())).collect();
        let size = sides.map_err(|_| messages::unacceptable_size())?.join("x");
        let empty = catalog::read(Some(self.entry), &format!("size: {size}"));
        (self.empty, self.size) = (empty.map_err(|_| messages::unacceptable_size())?, size);
        self.clear();
        Ok(())
    }

    pub fn clear(&mut self) {
        (self.state, self.earlier) = Default::default();
        self.clocks.start_game();
    }

    pub fn play(&mut self, words: &[&str]) -> Result<(), Text> {
        let (mover, name) = (colour(words)?, fold(words.get(1).ok_or_else(messages::move_expected)?));
        let stones = self.state.stones_for(mover).clone();
        let mut after = BoardState { stones, next: mover.opponent(), unswapped: None, ..self.state };
        match &*name {
            "resign" | "forfeit" | "pass" => {}
            "swap-sides" => (after.next, after.has_swapped) = (mover, true),
            "swap-pieces" | "swap" => {
                let swapped = self.swapped(mover).map_err(|_| messages::illegal_move())?;
                (after.unswapped, after.has_swapped) = (Some(std::mem::replace(&mut after.stones, swapped)), true);
            }
            cell => {
                let cell = self.translated(cell);
                if self.empty.drawing().diagram.spot(&cell).is_none() || after.stones.concat().contains(&cell) {
                    return Err(messages::illegal_move());
                }
                after.stones[mover].push(cell);
            }
        }
        self.earlier.push(std::mem::replace(&mut self.state, after));
        Ok(())
    }

    fn swapped(&self, mover: Player) -> Result<Stones, Text> {
        let position = self.position(mover, true)?;
        let after = position.game().map_err(|error| error.cause)?.after_named("swap")?;
        let diagram = after.drawing().diagram;
        Ok([Ink::Black, Ink::White].map(|ink| diagram.spots_in(ink).map(str::to_owned).collect()))
    }

    pub fn undo(&mut self) -> Result<(), Text> {
        self.state = self.earlier.pop().ok_or_else(messages::cannot_undo)?;
        Ok(())
    }

    pub fn show(&self) -> Result<String, Text> {
        if let Some(side) = self.y_side() {
            return Ok(self.apex_up(side));
        }
        let mut page = Page::new(Look::default());
        page.diagrams("", &[&self.position(self.state.next, false)?.drawing().diagram], &[]);
        Ok(format!("\n{}", page.finish()))
    }

    /// Y's board as HexGui names it.
    fn apex_up(&self, side: usize) -> String {
        let symbol = |cell: String| {
            let owner = self.state.stones.iter().position(|own| own.contains(&self.translated(&cell)));
            owner.map_or(" .", |owner| [" X", " O"][owner])
        };
        let cells = |row| ('a'..).take(row).map(|column| symbol(format!("{column}{row}"))).collect::<String>();
        let rows = (1..=side).map(|row| format!("\n{row:>width$}{}", cells(row), width = side - row + 2));
        rows.chain(["\n ".to_owned()]).chain(('a'..).take(side).map(|column| format!(" {column}"))).collect()
    }
}
