//! The lemmas of Bridg-It and Slimetrail, as `docs/proofs/pairings.md` defines them.

use std::collections::BTreeMap;

use crate::error::{Result, require, unproved, unreadable};
use crate::game::{Game, Lemma, Player};
use crate::games::bridg_it::BridgIt;
use crate::games::slimetrail::Slimetrail;
use crate::grid::{Cell, EIGHT_WAYS, EMPTY, Grid, cell_name};

/// `trees POINTS / POINTS`, for a player.
pub struct Trees(pub Player);

/// `pairs CELLS`, for a player.
pub struct Pairs(pub Player);

impl Lemma<BridgIt> for Trees {
    fn check(&self, position: &BridgIt, words: &[&str]) -> Result<()> {
        let (["trees", ..], Some(slash)) = (words, words.iter().position(|&word| word == "/")) else {
            return Err(unreadable("the lemma of this game is `trees POINTS / POINTS`"));
        };
        let points = free_cells(&position.grid, &[&words[1..slash], &words[slash + 1..]].concat())?;
        let (first, second) = points.split_at(slash - 1);
        opponent_moves(position, self.0)?;
        if position.swap_is_ahead() {
            return Err(unproved("`trees` does not hold while a swap is still to come"));
        }
        match [first, second].map(|list| position.joined_dots(self.0, list)) {
            [Some(first), Some(second)] if first == second => Ok(()),
            [Some(_), Some(_)] => Err(unproved("the two trees do not join the same dots")),
            _ => Err(unproved("one of the trees does not join the player's sides")),
        }
    }
}

impl Lemma<Slimetrail> for Pairs {
    fn check(&self, position: &Slimetrail, words: &[&str]) -> Result<()> {
        let ["pairs", names @ ..] = words else { return Err(unreadable("the lemma of this game is `pairs CELLS`")) };
        require(names.len().is_multiple_of(2), "`pairs` lists cells two by two")?;
        let cells = free_cells(&position.grid, names)?;
        opponent_moves(position, self.0)?;
        let (home, away) = (position.goal(self.0), position.goal(1 - self.0));
        let mut partners = BTreeMap::new();
        for &[a, b] in cells.as_chunks().0 {
            if !touch(a, b) || [a, b].contains(&home) || [a, b].contains(&away) {
                return Err(unproved(format!("{} and {} do not touch, or one is a goal", cell_name(a), cell_name(b))));
            }
            partners.extend([(a, b), (b, a)]);
        }
        // Each stop comes with the steps that first led to it.
        let (mut stops, mut done) = (vec![(position.piece, Vec::new())], 0);
        while let Some((stop, steps)) = stops.get(done).cloned() {
            for cell in position.empty_beside(stop) {
                if cell == home || cell != away && touch(cell, home) && position.grid[home] == EMPTY {
                    continue;
                }
                let Some(&partner) = partners.get(&cell) else {
                    let play: Vec<String> = steps.into_iter().chain([cell]).map(cell_name).collect();
                    return Err(
                        unproved(format!("the step to {} has no partner", cell_name(cell))).after(&play.join(" "))
                    );
                };
                if stops.iter().all(|&(other, _)| other != partner) {
                    stops.push((partner, [&steps[..], &[cell, partner]].concat()));
                }
            }
            done += 1;
        }
        Ok(())
    }
}

fn touch(a: Cell, b: Cell) -> bool {
    EIGHT_WAYS.contains(&(a.0 - b.0, a.1 - b.1))
}

fn opponent_moves(position: &impl Game, player: Player) -> Result<()> {
    let holds = position.outcome().is_none() && position.mover() != player;
    if holds { Ok(()) } else { Err(unproved("the lemma holds only where the opponent is to move")) }
}

/// The named cells, which must be empty, and all different.
fn free_cells(grid: &Grid, names: &[&str]) -> Result<Vec<Cell>> {
    let mut cells = Vec::new();
    for name in names {
        let cell = grid.named(name)?;
        if grid[cell] != EMPTY || cells.contains(&cell) {
            return Err(unproved(format!("{name} is not free, or is listed twice")));
        }
        cells.push(cell);
    }
    Ok(cells)
}
