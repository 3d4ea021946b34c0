//! The VSIDS heuristic, which decides next the variable that was most often in recent conflicts.

use crate::platform::Rng;

/// A heap of variables by activity, which can raise a variable in place.
pub(super) struct Vsids {
    activity: Vec<f64>,
    /// What a conflict adds. It grows, so that older conflicts count for less.
    increment: f64,
    heap: Vec<u32>,
    /// Each variable's place in the heap, if it is there.
    places: Vec<Option<u32>>,
}

impl Vsids {
    const DECAY: f64 = 0.99;

    /// Each seed breaks the first ties in its own way.
    pub fn new(variables: usize, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let activity = (0..variables).map(|_| rng.f64() * 1e-6).collect();
        let mut vsids = Self { activity, increment: 1.0, heap: Vec::new(), places: vec![None; variables] };
        (0..variables).for_each(|variable| vsids.insert(variable));
        vsids
    }

    pub fn bump(&mut self, variable: usize) {
        self.activity[variable] += self.increment;
        if let Some(place) = self.places[variable] {
            self.raise(variable as u32, place as usize);
        }
    }

    pub fn decay(&mut self) {
        self.increment /= Self::DECAY;
        if self.increment > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.increment);
            self.increment = 1.0;
        }
    }

    pub fn insert(&mut self, variable: usize) {
        if self.places[variable].is_none() {
            self.heap.push(variable as u32);
            self.raise(variable as u32, self.heap.len() - 1);
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().inspect(|_| self.sink(last)).unwrap_or(last);
        self.places[top as usize] = None;
        Some(top as usize)
    }

    fn raise(&mut self, variable: u32, mut place: usize) {
        while place > 0 && self.precedes(variable, self.heap[(place - 1) / 2]) {
            self.put(self.heap[(place - 1) / 2], place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    /// Puts `variable` in the top's place, and lets it down to its own.
    fn sink(&mut self, variable: u32) {
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let go_right = self.heap.get(2 * place + 2).is_some_and(|&right| self.precedes(right, left));
            let child = 2 * place + 1 + usize::from(go_right);
            if !self.precedes(self.heap[child], variable) {
                break;
            }
            self.put(self.heap[child], place);
            place = child;
        }
        self.put(variable, place);
    }

    fn precedes(&self, first: u32, second: u32) -> bool {
        self.activity[first as usize] > self.activity[second as usize]
    }

    fn put(&mut self, variable: u32, place: usize) {
        self.heap[place] = variable;
        self.places[variable as usize] = Some(place as u32);
    }
}
