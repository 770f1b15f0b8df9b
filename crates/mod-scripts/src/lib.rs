//! Runs the scripts of mods, which are [Rhai](https://rhai.rs), in a sandbox.
//!
//! What a script can say is defined by the rules, in [`taoyuan_sanguosha::modding`]. This crate only interprets.

mod compiling;
mod convert;
mod faults;
mod meter;
mod parsing;
mod program;
mod review;
mod sandbox;
mod syntax;
mod tree;

pub use compiling::compile;
pub use meter::{Expense, Meter};
