//! Finding edge templates: where H-search nearly connects a cell to a side, the solver tries to finish the job.

use std::collections::BTreeSet;

use super::super::analysis::templates::{ROWS, Template, Templates};
use super::super::analysis::{Analyst, Position, TRAINED, VcSet};
use super::super::board::{Board, COLOURS, Side, Spot, Stones};
use super::super::proof::Solver;
use super::super::template_proof::prove_template;
use super::games::{MEMORY, self_play, slice};
use crate::board::{Bits, Grid, Shape};
use crate::platform::Rng;
use crate::value::Player;

/// The work for one question: about a hundred nodes.
const WORK: u64 = 60_000;
/// How many templates are kept.
const MOST: usize = 1_000;

/// The most useful templates, old and new, a line each, after looking at about `samples` positions.
pub fn mine_templates(samples: usize, random: &mut Rng) -> String {
    let boards = [(7, 3), (8, 3), (9, 2), (11, 1)]
        .map(|(size, ninths)| (Board::<2>::new(Grid::new(Shape::Rhombus, size, size)), samples * ninths / 9));
    let old: BTreeSet<String> = TRAINED.templates.all.iter().map(line_of).collect();
    let mut lines = old.clone();
    for (board, count) in &boards {
        let mut analyst = Analyst::new(board, &TRAINED);
        for (position, colour) in sample(board, *count, random) {
            let vcs = analyst.find_vcs(&position, colour);
            let found = (0..2).filter_map(|terminal| discover(board, &position, vcs, terminal));
            lines.extend(found.map(|template| line_of(&with_fewer_stones(template))));
        }
    }
    let candidates = Templates::new(lines.iter().map(|line| Template::read(line)).collect());
    let mut credits = vec![0; candidates.all.len()];
    let mut vcs = VcSet::default();
    for (board, count) in &boards {
        for (position, colour) in sample(board, 4 * count, random) {
            vcs.graph.build(board, &position.stones, colour);
            vcs.credit(board, &candidates, &position.stones, &mut credits);
        }
    }
    let mut ranked: Vec<_> = credits.into_iter().zip(candidates.all).collect();
    ranked.sort_by_key(|&(credit, _)| std::cmp::Reverse(credit));
    let polished = |template: Template| {
        if old.contains(&line_of(&template)) { template } else { with_less_carrier(template) }
    };
    let mut written = BTreeSet::new();
    let lines = ranked.into_iter().take(MOST).map(|(_, template)| line_of(&polished(template)) + "\n");
    lines.filter(|line| written.insert(line.clone())).collect()
}

fn quickly_proved(template: &Template) -> Option<Template> {
    prove_template(template, &TRAINED, &slice(WORK))
}

/// Unproved positions from short searches along self-played games, each once with each colour.
fn sample(board: &Board<2>, count: usize, random: &mut Rng) -> Vec<(Position<2>, Player)> {
    let mut positions = Vec::new();
    while positions.len() < count {
        for &start in self_play(board, random).iter().skip(board.grid.width - 6).step_by(3) {
            let solver = Solver::new(board, &TRAINED, MEMORY);
            let _ = solver.prove(start, &slice(WORK));
            let open = solver.table.all().into_iter().filter(|(_, proof, _)| proof.is_none());
            positions.extend(random.choose_multiple(open.map(|(position, ..)| position), 6));
        }
    }
    positions.into_iter().flat_map(|position| COLOURS.map(|colour| (position, colour))).collect()
}

/// The smallest new template in the lowest row that has one, since that may be all that the rows above lack.
fn discover(board: &Board<2>, position: &Position<2>, vcs: &VcSet<2>, terminal: usize) -> Option<Template> {
    let graph = &vcs.graph;
    let side = &board.sides[graph.colour][terminal];
    let is_nearly_connected = |&end: &Spot| {
        let free = side.cell(board.grid, end).filter(|&cell| !position.stones[graph.colour.opponent()].contains(cell));
        let pair = free.map(|cell| graph.id(cell)).filter(|&id| id >= graph.terminals).map(|id| vcs.pair(terminal, id));
        pair.is_some_and(|pair| pair.fulls.is_empty() && pair.contested.len() <= 3 + end.1 as usize)
    };
    (1..ROWS.min(board.grid.width - 2) as i32).find_map(|depth| {
        let ends = (0..side.length).map(|along| (along, depth)).filter(is_nearly_connected);
        let proved = ends.filter_map(|end| quickly_proved(&cut_out(board, side, &position.stones, vcs, end)));
        proved.min_by_key(|template| template.carrier.len())
    })
}

/// All that lies between a side and the row of `end`.
fn cut_out(board: &Board<2>, side: &Side<2>, stones: &Stones<2>, vcs: &VcSet<2>, end: Spot) -> Template {
    let spots = |set: Bits<2>| {
        let all = (0..=end.1).flat_map(|depth| (0..side.length).map(move |along| (along, depth)));
        all.filter(|&spot| spot != end && side.cell(board.grid, spot).is_some_and(|cell| set.contains(cell))).collect()
    };
    Template { end, stones: spots(stones[vcs.graph.colour]), carrier: spots(vcs.graph.empty) }
}

fn with_fewer_stones(template: Template) -> Template {
    template.stones.clone().into_iter().fold(template, |template, stone| {
        let mut less = template.clone();
        less.carrier.extend(less.stones.extract_if(.., |spot| *spot == stone));
        quickly_proved(&less).unwrap_or(template)
    })
}

fn with_less_carrier(template: Template) -> Template {
    template.carrier.clone().into_iter().fold(template, |template, spare| {
        let mut less = template.clone();
        less.carrier.retain(|&spot| spot != spare);
        quickly_proved(&less).unwrap_or(template)
    })
}

/// What [`Template::read`] reads, the same for a template and its mirror image.
fn line_of(template: &Template) -> String {
    let marked = |spots: &[Spot], symbol| spots.iter().map(|&spot| (spot, symbol)).collect::<Vec<_>>();
    let marks = [marked(&[template.end], '@'), marked(&template.stones, 'X'), marked(&template.carrier, 'o')].concat();
    let write = |along_of: fn(Spot) -> i32| {
        let alongs = || marks.iter().map(|&(spot, _)| along_of(spot));
        let symbol = |along, depth| {
            marks.iter().find(|(spot, _)| (along_of(*spot), spot.1) == (along, depth)).map_or('.', |mark| mark.1)
        };
        let row =
            |depth| (alongs().min().unwrap()..=alongs().max().unwrap()).map(|along| symbol(along, depth)).collect();
        (0..=template.end.1).rev().map(row).collect::<Vec<String>>().join("/")
    };
    write(|(along, _)| along).min(write(|(along, depth)| depth - along))
}
