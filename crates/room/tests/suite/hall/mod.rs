//! The hall, in simulated time.

mod abuse;
mod damage;
mod disk;
mod game_night;
mod gathering;
mod keeping_going;
mod mods;
mod world;
