//! The rules, through what the crate exports.

mod choosing;
mod setting_up;
mod shares;
