//! The terminal program, run as a user runs it.

mod commands;
mod mahjong;
mod mods;
mod online;
mod pinned;
mod records;
