//! Lehman's theorem on the [Shannon switching game](https://en.wikipedia.org/wiki/Shannon_switching_game), in which one
//! player tries to join two vertices of a graph while the other cuts its edges.
//!
//! The joiner wins moving second just when some subgraph that holds both vertices has two spanning trees with
//! no edge in common. So pack as many edges as possible into two forests, by the (2,2) pebble game, and see how
//! many more edges between the two vertices would fit.

use arrayvec::ArrayVec;

const TERMINALS: [usize; 2] = [0, 1];

pub struct Network {
    /// A union-find forest of the vertices that the joiner has merged.
    leader: Vec<usize>,
    /// Each vertex has two pebbles. Those that are spent cover the edges that lead away from it.
    leads_to: Vec<ArrayVec<usize, 2>>,
    visited: Vec<bool>,
}

impl Network {
    pub fn new(vertices: usize) -> Self {
        let leads_to = vec![ArrayVec::new(); vertices];
        Self { leader: (0..vertices).collect(), leads_to, visited: vec![false; vertices] }
    }

    /// Contracts an edge that the joiner already has.
    pub fn merge(&mut self, edge: [usize; 2]) {
        let [one, other] = edge.map(|vertex| self.representative(vertex));
        self.leader[one] = other;
    }

    /// With room for no more edges between the terminals the joiner wins, and with room for one the mover does.
    pub fn joiner_wins(mut self, free_edges: impl Iterator<Item = [usize; 2]>, joiner_moves: bool) -> bool {
        free_edges.for_each(|edge| _ = self.add(edge));
        !self.add(TERMINALS) || (joiner_moves && !self.add(TERMINALS))
    }

    fn representative(&self, mut vertex: usize) -> usize {
        while self.leader[vertex] != vertex {
            vertex = self.leader[vertex];
        }
        vertex
    }

    /// An edge fits in the two forests just when three pebbles can be gathered on its ends.
    fn add(&mut self, edge: [usize; 2]) -> bool {
        let [one, other] = edge.map(|vertex| self.representative(vertex));
        if one == other {
            return false;
        }
        while self.leads_to[one].len() + self.leads_to[other].len() > 1 {
            self.visited.fill(false);
            (self.visited[one], self.visited[other]) = (true, true);
            if !self.fetch_pebble(one) && !self.fetch_pebble(other) {
                return false;
            }
        }
        let (from, to) = if self.leads_to[one].is_empty() { (one, other) } else { (other, one) };
        self.leads_to[from].push(to);
        true
    }

    /// Frees a pebble of `vertex` by turning round a path to a vertex that has one to spare.
    fn fetch_pebble(&mut self, vertex: usize) -> bool {
        for index in 0..self.leads_to[vertex].len() {
            let next = self.leads_to[vertex][index];
            if !std::mem::replace(&mut self.visited[next], true)
                && (!self.leads_to[next].is_full() || self.fetch_pebble(next))
            {
                self.leads_to[vertex].swap_remove(index);
                self.leads_to[next].push(vertex);
                return true;
            }
        }
        false
    }
}
