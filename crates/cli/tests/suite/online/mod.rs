//! `serve`, `relay`, `load` and `play --join`, as separate processes.

#[cfg(target_os = "linux")]
mod behind_nat;
#[cfg(target_os = "linux")]
#[path = "../../../../../tests/homes/mod.rs"]
mod homes;
mod playing;
mod programs;
mod upkeep;
