//! Rooms and the hall, joined to their clients in memory.

mod commanding;
mod hall;
mod room;
mod secrets;
mod signals;
mod sitting;
mod timing;
