//! Rooms and the hall, joined to their clients in memory.

mod hall;
mod room;
mod timing;
