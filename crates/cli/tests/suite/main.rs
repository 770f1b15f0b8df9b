//! The terminal program, run as a user runs it.

mod cards;
mod commands;
mod layers;
mod mahjong;
mod mods;
mod online;
mod pinned;
mod records;
