//! The first line, and the sections that its claim needs.

use serde::Deserialize;

use crate::error::{Result, quote, require, unproved, unreadable};
use crate::game::{Game, Player, play_all};
use crate::keys::Keys;
use crate::reader::{Reader, number};
use crate::strategy;

#[derive(Deserialize)]
pub struct Header {
    pub position: String,
    pub claim: String,
}

pub enum Claim {
    /// A player's name, `draw` or `none`.
    Winner(String),
    Score(i32),
    Value(String),
}

impl Header {
    pub fn read(reader: &mut Reader) -> Result<Header> {
        // A later format may have other fields, so its number is read on its own.
        #[derive(Deserialize)]
        struct Format {
            format: u64,
        }
        let line = reader.next()?.unwrap_or_default();
        require(line.starts_with('{'), "this is not a certificate, which starts with a line of JSON")?;
        let refuse = |error| unreadable(format!("this is not a certificate: {error}"));
        let Format { format } = serde_json::from_str(&line).map_err(refuse)?;
        require(format == 1, &format!("unknown format {format}: this checker reads format 1"))?;
        serde_json::from_str(&line).map_err(refuse)
    }

    /// The game's name, the other keys, and the claim.
    pub fn parse(&self) -> Result<(String, Keys, Claim)> {
        let mut keys = Keys::parse(&self.position)?;
        let game = keys.take("game").ok_or_else(|| unreadable("the position has no `game`"))?;
        let claim = match self.claim.split_once(' ') {
            Some(("winner", name)) => Claim::Winner(name.to_string()),
            Some(("score", score)) => Claim::Score(number(score)?),
            Some(("value", value)) => Claim::Value(value.to_string()),
            _ => return Err(unreadable(format!("unknown claim {}", quote(&self.claim)))),
        };
        Ok((game, keys, claim))
    }
}

/// What a section shows about one player's result.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// The player can make it at least this.
    For(Player, i32),
    /// The others can keep it to at most this.
    Against(Player, i32),
}

pub fn player<G: Game>(name: &str) -> Result<Player> {
    let player = G::PLAYERS.iter().position(|&player| player == name);
    player.ok_or_else(|| unreadable(format!("{} is not a player of this game", quote(name))))
}

/// Checks all the sections of a certificate.
pub fn verify<G: Game>(keys: Keys, claim: &Claim, reader: &mut Reader) -> Result<()> {
    let root: G = position(keys)?;
    for goal in goals(&root, claim)? {
        let heading = reader.heading()?;
        section(&root, goal, &heading, reader)?;
    }
    Ok(())
}

/// The certificate's position: the set-up, and then its moves.
pub fn position<G: Game>(mut keys: Keys) -> Result<G> {
    keys.to_move = keys.take("to-move").map(|name| player::<G>(&name)).transpose()?;
    let moves = keys.take("moves").unwrap_or_default();
    let start = G::set_up(&mut keys)?;
    keys.finish()?;
    if start.outcome().is_none() {
        require(keys.to_move.is_some() || !keys.is_set_up, "a set-up needs `to-move`")?;
        require(keys.to_move.is_none_or(|named| named == start.mover()), "`to-move` goes against the order of play")?;
    }
    // These moves are part of the claim, not of its proof: with an illegal one there is no position to judge.
    play_all(&start, &moves).map_err(|error| unreadable(format!("in the position, {}", error.reason)))
}

/// The goals of the sections that a claim needs, in order.
pub fn goals<G: Game>(root: &G, claim: &Claim) -> Result<Vec<Goal>> {
    let nobody = if G::PLAYERS.len() == 2 { "draw" } else { "none" };
    match claim {
        Claim::Winner(name) if name == nobody => Ok((0..G::PLAYERS.len()).map(|p| Goal::Against(p, 0)).collect()),
        Claim::Winner(name) => Ok(vec![Goal::For(player::<G>(name)?, 1)]),
        Claim::Score(score) if G::SCORED => {
            let player = if root.outcome().is_some() { 0 } else { root.mover() };
            Ok(vec![Goal::For(player, *score), Goal::Against(player, *score)])
        }
        Claim::Score(_) => Err(unproved("this game has no score")),
        Claim::Value(_) => Err(unproved("only `values` proves a value, in Nim, Sprouts or Col without `misere`")),
    }
}

/// Checks the section whose heading has just been read.
pub fn section<G: Game>(root: &G, goal: Goal, heading: &str, reader: &mut Reader) -> Result<()> {
    let (side, name) = match goal {
        Goal::For(player, _) => ("for", G::PLAYERS[player]),
        Goal::Against(player, _) => ("against", G::PLAYERS[player]),
    };
    let used = reader.memory.used;
    match heading.split_ascii_whitespace().collect::<Vec<_>>()[..] {
        ["strategy", s, n] if (s, n) == (side, name) => strategy::check(root, goal, reader)?,
        ["zones", s, n] if (s, n) == (side, name) => root.zones(goal, reader)?,
        ["strategy" | "zones", "for" | "against", _] | ["values"] => {
            return Err(unproved(format!("the claim needs a section `{side} {name}`, not {}", quote(heading))));
        }
        _ => return Err(unreadable(format!("{} is not the heading of a section", quote(heading)))),
    }
    // Nothing of a section is kept for the next.
    reader.memory.used = used;
    Ok(())
}
