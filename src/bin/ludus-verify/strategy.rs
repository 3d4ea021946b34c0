//! A `strategy` section: a tree of positions, each secured by those that were checked before it.

use std::collections::HashSet;

use crate::claims::Goal;
use crate::error::{Error, Kind, Result, unproved};
use crate::game::{Game, Lemma, NoLemma, moves_of, play_all};
use crate::reader::{Reader, depth};

/// What a key costs besides its bytes: its allocation, and its share of a table that is doubling.
const KEY_OVERHEAD: usize = 84;

/// A node whose children are still being read.
struct Node<G> {
    position: G,
    line: u64,
    moves: String,
    lemma: Option<String>,
}

impl<G: Game> Node<G> {
    fn bytes(&self) -> usize {
        2 * size_of::<Self>()
            + self.position.heap_bytes()
            + self.moves.len()
            + self.lemma.as_deref().map_or(0, str::len)
    }
}

struct Strategy<G> {
    goal: Goal,
    lemma: Box<dyn Lemma<G>>,
    /// The nodes from the root to the last line.
    path: Vec<Node<G>>,
    checked: HashSet<Box<[u8]>>,
}

pub fn check<G: Game>(root: &G, goal: Goal, reader: &mut Reader) -> Result<()> {
    let lemma = match goal {
        Goal::For(player, 1) => root.lemma(player),
        _ => Box::new(NoLemma),
    };
    let mut strategy = Strategy { goal, lemma, path: Vec::new(), checked: HashSet::new() };
    strategy.open(Node { position: root.clone(), line: reader.number, moves: String::new(), lemma: None }, reader)?;
    while let Some(line) = reader.section_line()? {
        if !line.starts_with(|first: char| first.is_ascii_digit()) {
            strategy.lemma.fact(&line, reader.number, &mut reader.memory)?;
            continue;
        }
        let (node, lemma) = line.split_once(" : ").map_or((&*line, None), |(node, lemma)| (node, Some(lemma)));
        let (word, moves) = node.split_once(' ').unwrap_or((node, ""));
        let depth = depth(word, strategy.path.len())?;
        strategy.close_to(depth, reader)?;
        let position = play_all(&strategy.path[depth - 1].position, moves).map_err(|error| strategy.locate(error))?;
        let node = Node { position, line: reader.number, moves: moves.to_string(), lemma: lemma.map(str::to_string) };
        strategy.open(node, reader)?;
    }
    strategy.close_to(0, reader)?;
    strategy.lemma.finish()
}

impl<G: Game> Strategy<G> {
    fn open(&mut self, node: Node<G>, reader: &mut Reader) -> Result<()> {
        reader.memory.charge(node.bytes())?;
        self.path.push(node);
        Ok(())
    }

    /// Checks the open nodes of this depth or more, the deepest first. Only then are they secured.
    fn close_to(&mut self, depth: usize, reader: &mut Reader) -> Result<()> {
        while let Some(node) = self.path[depth..].last() {
            self.test(node).map_err(|error| self.locate(error.on_line(node.line)))?;
            if node.position.outcome().is_none() {
                let key = key(&node.position);
                let bytes = key.len() + KEY_OVERHEAD;
                if self.checked.insert(key.into()) {
                    reader.memory.charge(bytes)?;
                }
            }
            reader.memory.release(node.bytes());
            reader.positions += 1;
            self.path.pop();
        }
        Ok(())
    }

    /// Puts the moves that lead to the last open node in front of an error's line of play.
    fn locate(&self, error: Error) -> Error {
        error.after(&self.path.iter().map(|node| node.moves.as_str()).collect::<Vec<_>>().join(" "))
    }

    /// The four tests. A node with a lemma that fails them all is told what is wrong with the lemma.
    fn test(&self, node: &Node<G>) -> Result<()> {
        let Some(lemma) = &node.lemma else { return self.test_moves(&node.position) };
        match self.lemma.check(&node.position, &lemma.split_ascii_whitespace().collect::<Vec<_>>()) {
            Err(error) if error.kind == Kind::Unproved => self.test_moves(&node.position).map_err(|_| error),
            verdict => verdict,
        }
    }

    /// Tests 1, 2 and 3.
    fn test_moves(&self, position: &G) -> Result<()> {
        if self.within_reach(position)? {
            return Ok(());
        }
        if position.outcome().is_some() {
            return Err(unproved("the game is over, and the goal is not reached"));
        }
        if self.is_sides_turn(position) {
            return Err(unproved(format!("no move of {} leads to a secured position", G::PLAYERS[position.mover()])));
        }
        for step in moves_of(position)? {
            if !self.within_reach(&position.play(&step))? {
                let (mover, name) = (G::PLAYERS[position.mover()], position.name(&step));
                return Err(unproved(format!("the move {name} of {mover} is not answered")).after(&name));
            }
        }
        Ok(())
    }

    /// Tests 1 and 2.
    fn within_reach(&self, position: &G) -> Result<bool> {
        if self.is_secured(position) {
            return Ok(true);
        }
        if position.outcome().is_some() || !self.is_sides_turn(position) {
            return Ok(false);
        }
        Ok(moves_of(position)?.iter().any(|step| self.is_secured(&position.play(step))))
    }

    fn is_secured(&self, position: &G) -> bool {
        let (Goal::For(player, _) | Goal::Against(player, _)) = self.goal;
        let meets_goal = |(least, greatest): (i32, i32)| match self.goal {
            Goal::For(_, bound) => least >= bound,
            Goal::Against(_, bound) => greatest <= bound,
        };
        match position.outcome() {
            Some(outcome) => meets_goal((outcome.result(player), outcome.result(player))),
            None => self.checked.contains(&key(position)[..]) || meets_goal(position.range(player)),
        }
    }

    fn is_sides_turn(&self, position: &G) -> bool {
        match self.goal {
            Goal::For(player, _) => position.mover() == player,
            Goal::Against(player, _) => position.mover() != player,
        }
    }
}

fn key<G: Game>(position: &G) -> Vec<u8> {
    let mut key = position.key();
    key.push(position.mover() as u8);
    key
}
