//! Exact cover: choose options so that each primary item is covered exactly as often as it asks, and each secondary
//! item at most once.
//!
//! There are two solvers. [`Problem::solve`] uses dancing links, and is the quicker where there are many solutions to
//! list. [`Problem::solve_by_learning`] uses clause learning, and is far quicker where solutions are hard to find.

mod cdcl;
mod dlx;
mod links;
mod problem;
#[cfg(test)]
mod tests;

pub use problem::{Entry, Item, Problem};
