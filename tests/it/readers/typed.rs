//! Diagrams and words as people type them, in English and in Portuguese.

mod words;
