//! Exact cover: choose options so that every item is covered as often as it asks.
//!
//! A [`Problem`] is solved by dancing links, with Knuth's Algorithm M (TAOCP 7.2.2.1): multiplicities, secondary items
//! and colours, and weights besides. Where dancing links would thrash, clause learning remembers why each dead end failed.

mod cdcl;
mod items;
mod links;
mod problem;
mod search;
#[cfg(test)]
mod tests;

pub use problem::{Entry, Item, OptionId, Problem};
