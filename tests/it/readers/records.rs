//! Records of games, as other programs write them.
