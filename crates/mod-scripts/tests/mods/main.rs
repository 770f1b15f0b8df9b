//! Scripted skills in real games.

mod advice;
mod bans;
mod checking;
mod grants;
mod memory;
mod namesakes;
mod nesting;
mod pairs;
mod purposes;
mod reloading;
mod sandbox;
mod secrecy;
mod stray_verbs;
mod table;
mod twins;
mod using;
