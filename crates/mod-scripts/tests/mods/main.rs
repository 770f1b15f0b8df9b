//! Scripted skills in real games.

mod advice;
mod bans;
mod checking;
mod combining;
mod grants;
mod memory;
mod names;
mod namesakes;
mod nesting;
mod pairs;
mod purposes;
mod reloading;
mod sandbox;
mod secrecy;
mod shapes;
mod slips;
mod stray_verbs;
mod syntax;
mod table;
mod twins;
mod using;
mod watching;
