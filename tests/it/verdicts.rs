//! A verdict rests on the whole list of moves, and the move or line that comes with a value reaches it.
