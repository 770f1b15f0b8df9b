//! The bots, in set positions and in whole games.

mod blows;
mod forecasts;
mod good_sense;
mod positions;
mod whole_games;
