//! A first layout, ugly but without crossings: a spanning tree hangs from the top, and the other edges pass below it.

use super::plane::Plane;
use super::{Curve, Layout};
use crate::scene::{Point, at};

/// The tree is far wider than it is deep, so columns are set close.
const SPACING: Point = at(0.5, 1.2);

pub fn lay_out(plane: &Plane) -> Layout {
    let mut scaffold = Scaffold {
        plane,
        in_tree: plane.spanning_tree(),
        places: vec![Point::default(); plane.around.len()],
        detours: vec![Vec::new(); plane.ends.len()],
        floors: Vec::new(),
    };
    scaffold.hang(plane.outside, None, 0.0);
    let scaled = |points: &[Point]| points.iter().map(|point| at(point.x * SPACING.x, point.y * SPACING.y)).collect();
    let curves =
        (0..plane.drawn_edges).map(|edge| Curve { ends: plane.ends[edge], beads: scaled(&scaffold.detours[edge]) });
    Layout { spots: scaled(&scaffold.places[..plane.spots]), curves: curves.collect() }
}

struct Scaffold<'a> {
    plane: &'a Plane,
    in_tree: Vec<bool>,
    places: Vec<Point>,
    /// The bends of each edge that is not in the tree.
    detours: Vec<Vec<Point>>,
    /// Each leaf and each end of a detour has a column. This is how far down it is taken.
    floors: Vec<f32>,
}

impl Scaffold<'_> {
    /// Places a vertex and all that hangs from it, left to right. Returns its x.
    fn hang(&mut self, vertex: usize, from: Option<usize>, y: f32) -> f32 {
        let around = &self.plane.around[vertex];
        let entry = around.iter().position(|&edge| Some(edge) == from);
        let edges = entry.map_or_else(|| around.clone(), |entry| [&around[entry + 1..], &around[..entry]].concat());
        let below = |edge: usize| match self.in_tree[edge] {
            true => self.hang(self.plane.far_end(edge, vertex), Some(edge), y + 1.0),
            false => self.start_or_end_detour(edge, vertex, y + 1.0),
        };
        let columns: Vec<f32> = edges.into_iter().map(below).collect();
        let middle = columns.first().zip(columns.last()).map(|(left, right)| (left + right) / 2.0);
        let x = middle.unwrap_or_else(|| self.new_column(y));
        self.places[vertex] = at(x, y);
        x
    }

    fn new_column(&mut self, floor: f32) -> f32 {
        self.floors.push(floor);
        (self.floors.len() - 1) as f32
    }

    /// In a plane graph the detours nest like brackets, so each can pass under all that lies between its ends.
    fn start_or_end_detour(&mut self, edge: usize, vertex: usize, y: f32) -> f32 {
        let end = at(self.new_column(y), y);
        self.detours[edge] = match self.detours[edge][..] {
            [start] => {
                let between = &mut self.floors[start.x as usize..];
                let floor = between.iter().copied().fold(0.0, f32::max) + 1.0;
                between.fill(floor);
                let [first, last] = if self.plane.ends[edge][1] == vertex { [start, end] } else { [end, start] };
                vec![first, at(first.x, floor), at(last.x, floor), last]
            }
            _ => vec![end],
        };
        end.x
    }
}
