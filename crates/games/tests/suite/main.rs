//! Both games, dealt, recorded and told through what they share.

mod log;
mod mahjong;
mod mods;
mod records;
