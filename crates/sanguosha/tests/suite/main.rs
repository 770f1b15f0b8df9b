//! The rules, through what the crate exports.

mod choosing;
mod drafts;
mod hidden_generals;
mod pairs;
mod setting_up;
mod shares;
mod table;
