//! Scripted skills in real games.

mod bans;
mod checking;
mod grants;
mod memory;
mod namesakes;
mod nesting;
mod purposes;
mod reloading;
mod sandbox;
mod stray_verbs;
mod table;
mod twins;
