//! A list that a limit may have cut short.

/// It is no slice and no iterator, so that a caller must say which it needs: the whole list, or what there is of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed<T> {
    items: Vec<T>,
    is_whole: bool,
}

impl<T> Listed<T> {
    pub fn new(items: Vec<T>, is_whole: bool) -> Self {
        Self { items, is_whole }
    }

    pub fn all(items: Vec<T>) -> Self {
        Self::new(items, true)
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// For what is said of every item, or of none.
    pub fn whole(&self) -> Option<&[T]> {
        self.is_whole.then_some(&self.items)
    }

    pub fn into_whole(self) -> Option<Vec<T>> {
        self.is_whole.then_some(self.items)
    }

    /// For what one item is enough to show.
    pub fn so_far(&self) -> &[T] {
        &self.items
    }

    pub fn so_far_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    pub fn into_so_far(self) -> Vec<T> {
        self.items
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Listed<U> {
        Listed::new(self.items.into_iter().map(convert).collect(), self.is_whole)
    }
}
