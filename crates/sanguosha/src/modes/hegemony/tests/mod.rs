//! The rules of Kingdom Wars, in positions.

mod deaths;
mod dormant;
mod revealing;
