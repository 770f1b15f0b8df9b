//! What must not change unnoticed: the games that a seed gives, and what is sent between versions.
//!
//! The pins are in `tests/pinned`. One that is missing is written, and its test fails once.

mod games;
mod shape;
mod wire;

use std::path::{Path, PathBuf};

fn pin(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/pinned").join(name)
}

#[track_caller]
fn compare(name: &str, now: &str, if_meant: &str) {
    let Ok(pinned) = taoyuan_files::read_text_file(&pin(name)) else {
        taoyuan_files::write_file(&pin(name), now).unwrap();
        panic!("tests/pinned/{name} is new: look it over, and commit it");
    };
    let first = pinned.lines().chain([""]).zip(now.lines().chain([""])).find(|(pinned, now)| pinned != now);
    if let Some((pinned, now)) = first {
        panic!(
            "tests/pinned/{name} has\n    {pinned}\nwhere there is now\n    {now}\nIf that is meant, {if_meant}."
        );
    }
}
