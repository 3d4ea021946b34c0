//! Exact cover: choose options so that each primary item is covered exactly as often as it asks, and each secondary
//! item at most once.
//!
//! There are two solvers. [`Problem::solve`] uses dancing links, and is the quicker where there are many solutions to
//! list. [`Problem::solve_by_learning`] uses clause learning, and is far quicker where solutions are hard to find.

mod cdcl;
mod dlx;
mod links;
#[cfg(test)]
mod tests;

/// Something to be covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item(u32);

impl Item {
    /// Covers this primary item `weight` times over, which must be at least once.
    pub fn times(self, weight: u16) -> Entry {
        debug_assert!(weight > 0);
        Entry { item: self, weight: weight.into() }
    }
}

/// One item of an option. A bare [`Item`] converts to the entry that covers it once.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    item: Item,
    weight: i32,
}

impl From<Item> for Entry {
    fn from(item: Item) -> Self {
        item.times(1)
    }
}

/// Items and options. A solution is given as the numbers of its options, counted in the order that they were added.
#[derive(Clone, Debug, Default)]
pub struct Problem {
    /// How often each item is to be covered. A secondary item has `None`.
    multiplicities: Vec<Option<i32>>,
    entries: Vec<Entry>,
    /// Where each option ends in `entries`.
    ends: Vec<usize>,
}

impl Problem {
    /// Adds a primary item: the weights that a solution puts on it must add up to `multiplicity`.
    /// The weights of all its options together must stay below 2^28.
    pub fn primary(&mut self, multiplicity: u16) -> Item {
        self.item(Some(multiplicity.into()))
    }

    /// Adds a secondary item, which a solution covers at most once.
    pub fn secondary(&mut self) -> Item {
        self.item(None)
    }

    fn item(&mut self, multiplicity: Option<i32>) -> Item {
        self.multiplicities.push(multiplicity);
        Item(self.multiplicities.len() as u32 - 1)
    }

    /// Adds an option, which names at least one primary item, and no item twice.
    pub fn option(&mut self, entries: impl IntoIterator<Item = impl Into<Entry>>) {
        self.entries.extend(entries.into_iter().map(Into::into));
        self.ends.push(self.entries.len());
    }

    fn options(&self) -> impl Iterator<Item = &[Entry]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.entries[start..end])
    }
}
