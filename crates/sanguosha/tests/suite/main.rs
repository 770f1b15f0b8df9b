//! The rules, through what the crate exports.

mod setting_up;
mod shares;
