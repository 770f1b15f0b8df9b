//! Scripted skills in real games.

mod checking;
mod nesting;
mod reloading;
mod sandbox;
mod stray_verbs;
mod table;
mod twins;
