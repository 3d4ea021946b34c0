//! The lines of a section, depth first. They wait in memory until the end, since only then is it known which
//! of them are cited, and so must say `keep`.

use ahash::AHashMap;

use crate::board::Grid;
use crate::games::lines::gomoku::patterns::Cell;
use crate::search::certificate::Certificate;
use crate::search::{Budget, Stop};

/// The index of a line.
pub type Node = u32;

const NO_CELL: u16 = u16::MAX;

#[derive(Clone, Copy)]
struct Line {
    depth: u16,
    defence: u16,
    reply: u16,
    is_cited: bool,
    /// 0 for none, since nothing can cite the root.
    cites: Node,
}

pub struct Tree {
    lines: Vec<Line>,
    most_lines: usize,
}

impl Tree {
    pub fn new(memory: usize) -> Self {
        Self { lines: Vec::new(), most_lines: (memory / size_of::<Line>()).min(Node::MAX as usize) }
    }

    /// The size of the subtree of a `node` that has just been finished.
    pub fn lines_from(&self, node: Node) -> u32 {
        self.lines.len() as u32 - node
    }

    /// Adds a line. No `defence` is a pass, except in the root, which may also lack a `reply`.
    pub fn push(&mut self, depth: usize, defence: Option<Cell>, reply: Option<Cell>) -> Result<Node, Stop> {
        let length = self.lines.len();
        if length == self.most_lines {
            return Err(Stop::Memory);
        } else if length == self.lines.capacity() {
            self.lines.try_reserve_exact((length + 1).min(self.most_lines - length)).or(Err(Stop::Memory))?;
        }
        let [defence, reply] = [defence, reply].map(|cell| cell.map_or(NO_CELL, |cell| cell as u16));
        self.lines.push(Line { depth: depth as u16, defence, reply, is_cited: false, cites: 0 });
        Ok(length as Node)
    }

    /// Adds a line that rests on a finished node.
    pub fn push_citation(&mut self, depth: usize, defence: Option<Cell>, reply: Cell, cited: Node) -> Result<(), Stop> {
        let node = self.push(depth, defence, Some(reply))?;
        self.lines[node as usize].cites = cited;
        self.lines[cited as usize].is_cited = true;
        Ok(())
    }

    pub fn write(&self, grid: Grid, budget: &Budget, out: &mut Certificate) -> Result<(), Stop> {
        let names = Vec::from_iter((0..grid.span()).map(|cell| format!(" {}", grid.name(cell))));
        let name = |cell: u16| names.get(usize::from(cell)).map(String::as_str);
        // A kept node gets its number once its subtree has ended.
        let (mut unfinished, mut numbers) = (Vec::<(u16, Node)>::new(), AHashMap::new());
        let mut meter = budget.meter();
        for (line, node) in self.lines.iter().zip(0..) {
            meter.charge(1)?;
            while let Some((_, kept)) = unfinished.pop_if(|(depth, _)| *depth >= line.depth) {
                numbers.insert(kept, numbers.len() + 1);
            }
            let Line { depth, is_cited, cites, .. } = *line;
            let defence = name(line.defence).unwrap_or(if depth == 0 { "" } else { " pass" });
            let reply = name(line.reply).unwrap_or("");
            if cites != 0 {
                out.line(format_args!("{depth}{defence}{reply} as {}", numbers[&cites]))?;
            } else if is_cited {
                unfinished.push((depth, node));
                out.line(format_args!("{depth}{defence}{reply} keep"))?;
            } else {
                out.line(format_args!("{depth}{defence}{reply}"))?;
            }
        }
        Ok(())
    }
}
