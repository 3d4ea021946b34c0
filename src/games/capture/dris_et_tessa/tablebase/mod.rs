//! The endgame [tablebase](https://www.chessprogramming.org/Endgame_Tablebases), built in memory by [retrograde
//! analysis](https://www.chessprogramming.org/Retrograde_Analysis).
//!
//! The count of quiet moves only rises until a capture, so the positions of some material fall into 51 layers,
//! each of which follows from the next and from the first layer with a piece fewer. Working back from the last
//! gives every result and length under the 50-move rule itself, whoever it favours.

mod builder;
mod layer;
mod lookup;
mod placements;
mod value;

pub use builder::Builder;
pub use lookup::Tablebase;
