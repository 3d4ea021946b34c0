//! A `zones` section of Gomoku, as `docs/proofs/zones.md` defines it.

use super::set::Set;
use crate::claims::Goal;
use crate::error::{Error, Result, quote, unproved, unreadable};
use crate::game::{Game, Outcome, Player};
use crate::games::gomoku::Gomoku;
use crate::grid::{Cell, EMPTY, Grid, LINES, OFF, cell_name, go, stone};
use crate::reader::{Reader, depth, number};

/// The room of a window that is not open, or that every reply closes. It is the most that four bits hold.
const NO_BOUND: u8 = 15;

/// A zone, with the stones of the position that it belongs to.
#[derive(Clone)]
struct Zone<const WORDS: usize> {
    attacking: Set<WORDS>,
    defending: Set<WORDS>,
    reserved: Set<WORDS>,
    flanks: Set<WORDS>,
    /// A byte for each window.
    room: Box<[u8]>,
    rigid: bool,
}

/// A node that has been checked, as its parent sees it. A pass has no defence.
struct Child<const WORDS: usize> {
    defence: Option<usize>,
    reply: usize,
    zone: Zone<WORDS>,
}

/// A node whose children are still being read.
struct Node<const WORDS: usize> {
    line: u64,
    defence: Option<Cell>,
    reply: Option<Cell>,
    position: Gomoku,
    /// The zone that the node has if it is a win, but for the flanks. Each move changes only a few of its windows.
    plain: Zone<WORDS>,
    keep: bool,
    cites: Option<usize>,
    children: Vec<Child<WORDS>>,
}

struct Zones<const WORDS: usize> {
    attacker: Player,
    grid: Grid,
    windows: Vec<Set<WORDS>>,
    /// For each cell, the windows that it lies in.
    through: Vec<Vec<usize>>,
    /// The nodes from the root to the last line.
    path: Vec<Node<WORDS>>,
    /// The zones of the kept nodes, with two rooms to a byte.
    kept: Vec<Zone<WORDS>>,
}

pub fn check(root: &Gomoku, goal: Goal, reader: &mut Reader) -> Result<()> {
    let Goal::For(attacker, 1) = goal else { return Err(unproved("zones show only a win")) };
    if root.outcome().is_some() {
        return Err(unproved("zones do not serve a game that is over"));
    }
    if root.grid.contents.len() <= 256 {
        Zones::<4>::new(root, attacker).read(root, reader)
    } else {
        Zones::<8>::new(root, attacker).read(root, reader)
    }
}

impl<const WORDS: usize> Zones<WORDS> {
    fn new(root: &Gomoku, attacker: Player) -> Self {
        let grid = root.grid.clone();
        let (mut windows, mut through) = (Vec::new(), vec![Vec::new(); grid.contents.len()]);
        for (cell, way) in grid.cells().flat_map(|cell| LINES.map(|way| (cell, way))) {
            if grid[go(cell, way, 4)] != OFF {
                let window = Set::of((0..5).map(|steps| grid.place(go(cell, way, steps))));
                window.members().for_each(|place| through[place].push(windows.len()));
                windows.push(window);
            }
        }
        Zones { attacker, grid, windows, through, path: Vec::new(), kept: Vec::new() }
    }

    fn read(&mut self, root: &Gomoku, reader: &mut Reader) -> Result<()> {
        while let Some(line) = reader.section_line()? {
            let words: Vec<&str> = line.split_ascii_whitespace().collect();
            let (words, keep, cites) = match &words[..] {
                [words @ .., "keep"] => (words, true, None),
                [words @ .., "as", cited] => (words, false, Some(number(cited)?)),
                words => (words, false, None),
            };
            let (position, plain, defence, reply) = match *words {
                ["0"] if self.path.is_empty() => (root.clone(), self.plain(root), None, None),
                ["0", reply] if self.path.is_empty() => (root.clone(), self.plain(root), None, Some(reply)),
                [word, defence, reply] => {
                    let depth = depth(word, self.path.len())?;
                    self.close_to(depth, reader)?;
                    let parent = &self.path[depth - 1];
                    (parent.position.clone(), parent.plain.clone(), Some(defence), Some(reply))
                }
                _ => return Err(unreadable(format!("{} is not a line of zones that fits here", quote(&line)))),
            };
            let (line, children) = (reader.number, Vec::new());
            let mut node = Node { line, defence: None, reply: None, position, plain, keep, cites, children };
            self.play(&mut node, defence, reply).map_err(|error| self.locate(error))?;
            reader.memory.charge(self.node_bytes())?;
            self.path.push(node);
        }
        if self.path.is_empty() {
            return Err(unproved("the section has no nodes"));
        }
        self.close_to(0, reader)
    }

    /// Plays the moves of a line on its node, which starts as a copy of its parent.
    fn play(&self, node: &mut Node<WORDS>, defence: Option<&str>, reply: Option<&str>) -> Result<()> {
        if node.position.outcome().is_some() || self.path.last().is_some_and(|parent| parent.cites.is_some()) {
            return Err(unproved("a citation, or a game that is over, can have no children"));
        }
        match defence {
            Some("pass") => node.position.pass(),
            Some(name) => node.defence = Some(self.put(node, name, 1 - self.attacker)?),
            None if (node.position.mover() == self.attacker) != reply.is_some() => {
                return Err(unproved("the first line has a move if the attacker is to move, and only then"));
            }
            None => {}
        }
        let defence = defence.unwrap_or_default();
        if node.position.outcome().is_some() {
            return Err(unproved(format!("the defence {} ends the game", quote(defence))).after(defence));
        }
        node.reply = reply.map(|name| self.put(node, name, self.attacker)).transpose().map_err(|e| e.after(defence))?;
        Ok(())
    }

    fn put(&self, node: &mut Node<WORDS>, name: &str, player: Player) -> Result<Cell> {
        let cell = self.grid.cell(name).filter(|&cell| node.position.is_legal(cell));
        let cell = cell.ok_or_else(|| unproved(format!("the move {} is not legal", quote(name))).after(name))?;
        node.position.put(cell, player);
        self.add_stone(&mut node.plain, self.grid.place(cell), player);
        Ok(cell)
    }

    /// The zone in which an open window with d defending stones has room for 4 - d.
    fn plain(&self, position: &Gomoku) -> Zone<WORDS> {
        let (none, room) = (Set::NONE, vec![4; self.windows.len()].into());
        let mut zone = Zone { attacking: none, defending: none, reserved: none, flanks: none, room, rigid: false };
        for player in [0, 1] {
            let stones = position.grid.holding(stone(player));
            stones.for_each(|cell| self.add_stone(&mut zone, self.grid.place(cell), player));
        }
        zone
    }

    fn add_stone(&self, plain: &mut Zone<WORDS>, place: usize, player: Player) {
        *(if player == self.attacker { &mut plain.attacking } else { &mut plain.defending }) |= Set::of([place]);
        for &window in &self.through[place] {
            match plain.room[window] {
                _ if player == self.attacker => plain.room[window] = NO_BOUND,
                0 => plain.rigid = true,
                room => plain.room[window] = less_one(room),
            }
        }
    }

    /// Checks the open nodes of this depth or more, the deepest first.
    fn close_to(&mut self, depth: usize, reader: &mut Reader) -> Result<()> {
        while let Some(node) = self.path[depth..].last() {
            let zone = match (node.position.outcome(), node.cites) {
                (Some(Outcome::Win(winner)), None) if winner == self.attacker => Ok(self.win(node)),
                (_, Some(number)) => self.citation(node, number),
                (_, None) => self.branching(node),
            };
            let zone = zone.map_err(|error| self.locate(error.on_line(node.line)))?;
            // A checked node stays charged for as long as its parent holds its zone.
            reader.memory.release(node.children.len() * self.node_bytes());
            reader.positions += 1;
            if node.keep {
                let room: Box<[u8]> = zone.room.chunks(2).map(|two| two[0] | two[two.len() - 1] << 4).collect();
                reader.memory.charge(2 * size_of::<Zone<WORDS>>() + room.len() + 16)?;
                self.kept.push(Zone { room, ..zone });
            }
            let [defence, reply] = [node.defence, node.reply].map(|cell| cell.map(|cell| self.grid.place(cell)));
            self.path.pop();
            if let (Some(parent), Some(reply)) = (self.path.last_mut(), reply) {
                parent.children.push(Child { defence, reply, zone });
            }
        }
        Ok(())
    }

    fn win(&self, node: &Node<WORDS>) -> Zone<WORDS> {
        let (grid, mut zone) = (&node.position.grid, node.plain.clone());
        if let Some(cell) = node.reply.filter(|_| node.position.is_standard()) {
            for (dx, dy) in LINES {
                let (ahead, behind) = (grid.run(cell, (dx, dy)), grid.run(cell, (-dx, -dy)));
                if ahead + 1 + behind == 5 {
                    let beyond = [go(cell, (dx, dy), ahead + 1), go(cell, (dx, dy), -behind - 1)];
                    zone.flanks |= Set::of(beyond.into_iter().filter(|&c| grid[c] != OFF).map(|c| grid.place(c)));
                }
            }
        }
        zone
    }

    fn citation(&self, node: &Node<WORDS>, number: usize) -> Result<Zone<WORDS>> {
        let cited = self.kept(number).ok_or_else(|| unproved(format!("no node {number} has been kept yet")))?;
        let mut other = Grid::new((self.grid.width, self.grid.height));
        cited.attacking.members().for_each(|place| other.contents[place] = stone(self.attacker));
        cited.defending.members().for_each(|place| other.contents[place] = stone(1 - self.attacker));
        if let Some(zone) = self.fit(cited, node.plain.attacking, node.plain.defending) {
            return Ok(zone);
        }
        if other.symmetric_key() != node.position.grid.symmetric_key() {
            return Err(unproved(format!("the zone of kept node {number} does not fit, nor is it a mirror image")));
        }
        let room = node.plain.room.iter().map(|&room| if room == NO_BOUND { room } else { 0 }).collect();
        Ok(Zone { reserved: self.empty(node), room, rigid: true, ..node.plain })
    }

    /// The zone of the kept node with this number.
    fn kept(&self, number: usize) -> Option<Zone<WORDS>> {
        let zone = self.kept.get(number.checked_sub(1)?)?;
        let room = (0..self.windows.len()).map(|window| zone.room[window / 2] >> (window % 2 * 4) & 15).collect();
        Some(Zone { room, ..*zone })
    }

    /// The zone that the position with these stones gets, if the zone fits it.
    fn fit(&self, mut zone: Zone<WORDS>, attacking: Set<WORDS>, defending: Set<WORDS>) -> Option<Zone<WORDS>> {
        let (other, extra) = (attacking - zone.attacking, defending - zone.defending);
        let fits = zone.attacking.is_within(attacking)
            && (other & (zone.reserved | zone.flanks)).is_empty()
            && (extra & zone.reserved).is_empty()
            && (!zone.rigid || zone.defending.is_within(defending));
        other.members().flat_map(|place| &self.through[place]).for_each(|&window| zone.room[window] = NO_BOUND);
        for &window in extra.members().flat_map(|place| &self.through[place]) {
            if zone.room[window] == 0 {
                return None;
            }
            zone.room[window] = less_one(zone.room[window]);
        }
        fits.then_some(Zone { attacking, defending, ..zone })
    }

    fn branching(&self, node: &Node<WORDS>) -> Result<Zone<WORDS>> {
        let mut zone = Zone { room: vec![NO_BOUND; self.windows.len()].into(), rigid: false, ..node.plain };
        let mut unanswered = self.empty(node) - Set::of(node.children.iter().filter_map(|child| child.defence));
        for Child { defence, reply, zone: child } in &node.children {
            zone.reserved |= child.reserved | Set::of([*reply]);
            zone.flanks |= child.flanks;
            zone.rigid |= child.rigid;
            zone.room.iter_mut().zip(&child.room).for_each(|(room, &other)| *room = other.min(*room));
            // This is `fit`, for every e at once. The position after e and the reply has the child's attacking stones,
            // has e as its one extra stone, and lacks just the child's defence.
            if unanswered.is_empty() || child.rigid && defence.is_some() {
                continue;
            }
            let full = self.windows.iter().zip(&child.room).filter(|&(_, &room)| room == 0);
            let answered = full.fold(unanswered - child.reserved - Set::of([*reply]), |left, (&cells, _)| left - cells);
            for &window in answered.members().flat_map(|place| &self.through[place]) {
                zone.room[window] = zone.room[window].min(less_one(child.room[window]));
            }
            unanswered = unanswered - answered;
        }
        if !unanswered.is_empty() {
            return Err(self.refute(node, unanswered));
        }
        if node.children.is_empty() {
            Err(unproved("the board is full, and the attacker has not won"))
        } else {
            Ok(zone)
        }
    }

    /// Names an unanswered move: one that stops a five, if there is one, since any other loses at once.
    fn refute(&self, node: &Node<WORDS>, unanswered: Set<WORDS>) -> Error {
        let cells = unanswered.members().map(|place| self.grid.at(place));
        let idle = |&cell: &Cell| node.position.grid.with(cell, stone(self.attacker)).lines(cell).all(|n| n < 5);
        let name = cells.min_by_key(idle).map(cell_name).unwrap_or_default();
        unproved(format!("the move {name} of {} is not answered", Gomoku::PLAYERS[1 - self.attacker])).after(&name)
    }

    fn empty(&self, node: &Node<WORDS>) -> Set<WORDS> {
        Set::of((0..self.grid.contents.len()).filter(|&place| node.position.grid.contents[place] == EMPTY))
    }

    /// Puts the moves that lead to the last open node in front of an error's line of play.
    fn locate(&self, error: Error) -> Error {
        let name = |cell: Option<Cell>, absent: &str| cell.map_or(absent.to_string(), cell_name);
        self.path.iter().enumerate().rev().fold(error, |error, (depth, node)| {
            error.after(&name(node.reply, "")).after(&name(node.defence, if depth == 0 { "" } else { "pass" }))
        })
    }

    fn node_bytes(&self) -> usize {
        2 * size_of::<Node<WORDS>>() + 4 * size_of::<Child<WORDS>>() + self.windows.len() + self.grid.contents.len()
    }
}

/// A window's room, once it has one more defending stone. It must have had some.
fn less_one(room: u8) -> u8 {
    if room == NO_BOUND { room } else { room - 1 }
}

#[cfg(test)]
mod tests;
