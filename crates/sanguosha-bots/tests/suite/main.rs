//! The bots, in set positions and in whole games.

mod blows;
mod blunders;
mod duels;
mod finishing;
mod forecasts;
mod good_sense;
mod habits;
mod hegemony;
mod keeping;
mod positions;
mod signals;
mod whole_games;
