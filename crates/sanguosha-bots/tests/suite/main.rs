//! The bots, in set positions and in whole games.

mod good_sense;
mod whole_games;
