//! A `values` section: parts with their values, each checked against the lines above it.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow::{Break, Continue};

use super::Sum;
use super::value::Value;
use crate::claims::{self, Claim};
use crate::error::{Result, escape, unproved, unreadable};
use crate::game::Player;
use crate::reader::{Memory, Reader};

const MOST_MOVES: usize = 1_000_000;
/// Wins are remembered only to save time, so they are forgotten when they take more bytes than this.
const MOST_REMEMBERED: usize = 256 << 20;

pub fn check<G: Sum>(root: &G, claim: &Claim, reader: &mut Reader) -> Result<()> {
    if root.is_misere() {
        return Err(unproved("values prove nothing in misere play"));
    }
    let (mut values, mut wins) = (Values { game: root, listed: G::Listed::default() }, Wins::default());
    while let Some(line) = reader.section_line()? {
        if let Some((part, value)) = line.split_once(" = ") {
            let (part, value) = (G::standard(&root.read_part(part.trim())?)?, Value::read(value.trim())?);
            values.check_line(&part, value, &mut wins, &mut reader.memory)?;
            wins.charge(entry_bytes::<G>(&part), &mut reader.memory)?;
            G::list(&mut values.listed, part, value);
        } else {
            root.lemma_line(&mut values.listed, &line)?;
            wins.charge(4 * size_of::<G::Part>(), &mut reader.memory)?;
        }
        reader.positions += 1;
    }
    values.check_claim(claim, &mut wins, &mut reader.memory)
}

struct Values<'a, G: Sum> {
    game: &'a G,
    listed: G::Listed,
}

impl<G: Sum> Values<'_, G> {
    /// The manual's two conditions for `part = value`.
    fn check_line(&self, part: &G::Part, value: Value, wins: &mut Wins<G>, memory: &mut Memory) -> Result<()> {
        let refuse = |why: String| unproved(format!("{} = {value} is not shown: {why}", self.write([part])));
        if G::IMPARTIAL && value != Value::star(value.nimber) {
            return Err(refuse("in an impartial game every value is a nimber".into()));
        }
        // In an impartial game, what is checked for Left holds for Right.
        for player in 0..if G::IMPARTIAL { 1 } else { 2 } {
            let whose = if G::IMPARTIAL { String::new() } else { format!(" of {}", G::PLAYERS[player]) };
            let mut reached = BTreeSet::new();
            self.any_move(part, player, |sum| {
                let known = self.known(&[], Value::ZERO, sum)?;
                reached.extend(known);
                if self.is_shown_to_win(1 - player, sum, known, value, wins, memory)? {
                    return Ok(false);
                }
                let worth = known.map(|known| format!(", worth {known},")).unwrap_or_default();
                Err(refuse(format!("the move{whose} to {}{worth} is not answered", self.write(sum))))
            })?;
            for option in value.options(player) {
                if !reached.contains(&option) && !reached.iter().any(|known| known.suits(player, option)) {
                    return Err(refuse(format!("no move{whose} to a known sum answers the option {option}")));
                }
            }
        }
        Ok(())
    }

    fn check_claim(&self, claim: &Claim, wins: &mut Wins<G>, memory: &mut Memory) -> Result<()> {
        let (sum, mover) = (self.game.parts(), self.game.mover());
        let known = self.known(&[], Value::ZERO, &sum)?;
        let holds = match claim {
            Claim::Value(value) => known == Some(Value::read(value.trim())?),
            Claim::Winner(name) if name == "draw" => return Err(unproved("this game has no draw")),
            Claim::Winner(name) => match claims::player::<G>(name)? {
                winner if winner == mover => self.is_shown_to_win(mover, &sum, known, Value::ZERO, wins, memory)?,
                winner => known.is_some_and(|known| known.suits(winner, Value::ZERO)),
            },
            Claim::Score(_) => return Err(unproved("this game has no score")),
        };
        match known {
            _ if holds => Ok(()),
            Some(known) => Err(unproved(format!("the position is worth {known}, with {} to move", G::PLAYERS[mover]))),
            None => {
                let unlisted = self.write(self.add_up(&sum)?.1);
                Err(unproved(format!("the claim is not shown, and these parts are not listed: {unlisted}")))
            }
        }
    }

    /// Whether a player who moves first is shown to win a sum against a value. `known` is the sum's own, if any.
    fn is_shown_to_win(
        &self,
        player: Player,
        sum: &[G::Part],
        known: Option<Value>,
        against: Value,
        wins: &mut Wins<G>,
        memory: &mut Memory,
    ) -> Result<bool> {
        if let Some(known) = known {
            return Ok(!against.suits(player, known));
        }
        let (worth, unlisted) = self.add_up(sum)?;
        let [part] = unlisted[..] else { return Ok(false) };
        let rest: Vec<&G::Part> = sum.iter().filter(|&other| !std::ptr::eq(other, part)).collect();
        let win = (G::standard(part)?, player, against - worth);
        if wins.shown.contains(&win) {
            return Ok(true);
        }
        let works = |left: &[G::Part]| Ok(self.known(&rest, worth, left)?.is_some_and(|v| v.suits(player, against)));
        let shown = self.any_move(&win.0, player, works)?;
        if shown {
            wins.remember(win, memory)?;
        }
        Ok(shown)
    }

    /// The value of a sum, if it is known. The sum has some parts of known worth, and some more.
    fn known(&self, rest: &[&G::Part], worth: Value, more: &[G::Part]) -> Result<Option<Value>> {
        let (listed, unlisted) = self.add_up(more)?;
        if unlisted.is_empty() {
            return Ok(Some(worth + listed));
        }
        Ok(G::is_copied(&self.listed, rest.iter().copied().chain(more)).then_some(Value::ZERO))
    }

    /// The total of the listed parts, and the other parts that do not cancel.
    fn add_up<'a>(&self, sum: &'a [G::Part]) -> Result<(Value, Vec<&'a G::Part>)> {
        let (mut total, mut unlisted) = (Value::ZERO, Vec::new());
        'parts: for part in sum {
            if let Some(value) = self.game.value(&self.listed, part)? {
                total = total + value;
                continue;
            }
            for i in 0..unlisted.len() {
                if G::IMPARTIAL && G::same(unlisted[i], part)? {
                    unlisted.swap_remove(i);
                    continue 'parts;
                }
            }
            unlisted.push(part);
        }
        Ok((total, unlisted))
    }

    /// Whether some move passes a test. It stops at the first.
    fn any_move(
        &self,
        part: &G::Part,
        player: Player,
        mut test: impl FnMut(&[G::Part]) -> Result<bool>,
    ) -> Result<bool> {
        let mut count = 0;
        let found = self.game.each_move(part, player, |sum| {
            count += 1;
            if count > MOST_MOVES {
                return Break(Err(unreadable(format!("{} has more than a million moves", self.write([part])))));
            }
            match test(sum) {
                Ok(false) => Continue(()),
                verdict => Break(verdict),
            }
        });
        found.break_value().unwrap_or(Ok(false))
    }

    /// Cut short, so that a message has room for both a part and its move.
    fn write<'a>(&'a self, sum: impl IntoIterator<Item = &'a G::Part>) -> String {
        let parts: Vec<String> = sum.into_iter().map(|part| format!("`{}`", self.game.write_part(part))).collect();
        if parts.is_empty() { "nothing".into() } else { escape(&parts.join(" + "), 200) }
    }
}

/// Each part that a player, moving first, has been shown to win against a value.
struct Wins<G: Sum> {
    shown: HashSet<(G::Part, Player, Value)>,
    bytes: usize,
}

impl<G: Sum> Default for Wins<G> {
    fn default() -> Self {
        Wins { shown: HashSet::new(), bytes: 0 }
    }
}

impl<G: Sum> Wins<G> {
    fn remember(&mut self, win: (G::Part, Player, Value), memory: &mut Memory) -> Result<()> {
        let bytes = entry_bytes::<G>(&win.0);
        self.shown.insert(win);
        self.bytes += bytes;
        self.charge(bytes, memory)
    }

    /// Charges for something that is kept, and forgets the wins if that makes room.
    fn charge(&mut self, bytes: usize, memory: &mut Memory) -> Result<()> {
        if memory.charge(bytes).is_err() || self.bytes > MOST_REMEMBERED {
            memory.release(std::mem::take(self).bytes);
        }
        memory.charge(0)
    }
}

/// A table that is doubling has up to three and a half slots for each entry.
fn entry_bytes<G: Sum>(part: &G::Part) -> usize {
    4 * size_of::<(G::Part, Value)>() + G::part_bytes(part)
}
