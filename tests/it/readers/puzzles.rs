//! Sudoku, Battleship and pie files, as other programs write them and as people type them.
