//! Packs as people make them, on files that each test writes.

mod bad_input;
mod editing;
mod files;
mod foreign;
mod manifests;
mod media;
mod names;
mod stacking;
mod zips;
