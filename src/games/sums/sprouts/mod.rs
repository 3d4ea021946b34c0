//! Sprouts.
//!
//! The game is played on a [`drawing`], which keeps every spot. People write it down as [`moves`] or as
//! [`regions`]. The [`search`] knows only the [`land`]s that a drawing simplifies to.

mod drawing;
mod engines;
mod formats;
mod guide;
mod knowledge;
mod land;
mod messages;
mod moves;
mod notation;
mod picture;
mod regions;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use crate::position::Entry;

const PLAYERS: &[&str] = &["first", "second"];

pub static GAME: Entry = Entry::new("sprouts", guide::guide, notation::read)
    .aliases(&["couves"])
    .players(PLAYERS)
    .keys(&[("spots", guide::spots_key), ("regions", guide::regions_key), ("misere", guide::misere_key)])
    .foreign(formats::read);
