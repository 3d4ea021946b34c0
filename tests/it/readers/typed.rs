//! Diagrams and words as people type them, in English and in Portuguese.

mod diagrams;
mod round_trips;
mod unkeyed;
mod words;
