//! Both games, dealt, recorded and told through what they share.

mod commanding;
mod figures;
mod log;
mod mahjong;
mod mods;
mod namesakes;
mod records;
