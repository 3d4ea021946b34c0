//! The table of techniques, in the order of Sudoku Explainer's ratings.

use super::chains::{self, ChainKind};
use super::marks::Marks;
use super::step::Step;
use super::{basic, messages, subsets, uniqueness, wings};
use crate::report::Level;
use crate::search::{Meter, Stop};
use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Technique(usize);

enum Method {
    Plain(fn(&Marks) -> Option<Step>),
    Sized(fn(&Marks, usize) -> Option<Step>, usize),
    AssumingOneSolution(fn(&Marks) -> Option<Step>),
    Chain(ChainKind),
}

type Definition = (Level, fn() -> Text, Method);

const TECHNIQUES: [Definition; 20] = [
    (Level::Easy, messages::hidden_single, Method::Plain(basic::hidden_single)),
    (Level::Easy, messages::naked_single, Method::Plain(basic::naked_single)),
    (Level::Medium, messages::pointing, Method::Plain(basic::pointing)),
    (Level::Medium, messages::claiming, Method::Plain(basic::claiming)),
    (Level::Medium, messages::naked_pair, Method::Sized(subsets::naked, 2)),
    (Level::Hard, messages::x_wing, Method::Sized(subsets::fish, 2)),
    (Level::Hard, messages::hidden_pair, Method::Sized(subsets::hidden, 2)),
    (Level::Hard, messages::naked_triple, Method::Sized(subsets::naked, 3)),
    (Level::Hard, messages::swordfish, Method::Sized(subsets::fish, 3)),
    (Level::Hard, messages::hidden_triple, Method::Sized(subsets::hidden, 3)),
    (Level::Hard, messages::xy_wing, Method::Sized(wings::wing, 2)),
    (Level::Hard, messages::xyz_wing, Method::Sized(wings::wing, 3)),
    (Level::Expert, messages::unique_rectangle, Method::AssumingOneSolution(uniqueness::unique_rectangle)),
    (Level::Expert, messages::naked_quad, Method::Sized(subsets::naked, 4)),
    (Level::Expert, messages::jellyfish, Method::Sized(subsets::fish, 4)),
    (Level::Expert, messages::hidden_quad, Method::Sized(subsets::hidden, 4)),
    (Level::Expert, messages::bug, Method::AssumingOneSolution(uniqueness::bug_plus_one)),
    (Level::Expert, messages::x_chain, Method::Chain(ChainKind::X)),
    (Level::Expert, messages::xy_chain, Method::Chain(ChainKind::Xy)),
    (Level::Beyond, messages::mixed_chain, Method::Chain(ChainKind::Any)),
];

impl Technique {
    /// Every technique, the easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TECHNIQUES.len()).map(Self)
    }

    pub fn level(self) -> Level {
        TECHNIQUES[self.0].0
    }

    pub fn name(self) -> Text {
        TECHNIQUES[self.0].1()
    }

    pub fn assumes_one_solution(self) -> bool {
        matches!(TECHNIQUES[self.0].2, Method::AssumingOneSolution(_))
    }

    pub(super) fn find(self, marks: &Marks, meter: &mut Meter) -> Result<Option<Step>, Stop> {
        meter.charge(marks.shape.area() as u64 / 4)?;
        match TECHNIQUES[self.0].2 {
            Method::Plain(find) | Method::AssumingOneSolution(find) => Ok(find(marks)),
            Method::Sized(find, size) => Ok(find(marks, size)),
            Method::Chain(links) => chains::chain(marks, links, meter),
        }
    }
}
