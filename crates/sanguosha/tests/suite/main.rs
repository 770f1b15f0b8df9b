//! The rules, through what the crate exports.

mod choosing;
mod hidden_generals;
mod setting_up;
mod shares;
