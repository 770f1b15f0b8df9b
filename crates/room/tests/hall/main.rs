//! The hall, in simulated time.

mod abuse;
mod gathering;
mod keeping_going;
mod mods;
mod world;
