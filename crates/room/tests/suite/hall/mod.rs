//! The hall, in simulated time.

mod abuse;
mod damage;
mod disk;
mod free_choice;
mod game_night;
mod gathering;
mod gestures;
mod keeping_going;
mod mods;
mod world;
