//! The system's dialogs for choosing a file. They wait for the player, so they are called off the frame.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

/// Nobody cancels a file chooser sooner than this, so one that returns sooner never opened.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

pub(crate) enum Choice {
    File(PathBuf),
    Cancelled,
    NoChooser,
}

pub(crate) fn existing(endings: &[&str]) -> Choice {
    let label = endings.join(", ");
    let endings: Vec<String> = endings.iter().flat_map(|&it| [it.to_owned(), it.to_uppercase()]).collect();
    wait(AsyncFileDialog::new().add_filter(label, &endings).add_filter("*", &["*"]).pick_file())
}

pub(crate) fn new_file(stem: &str, ending: &str) -> Choice {
    wait(
        AsyncFileDialog::new()
            .add_filter(ending, &[ending])
            .set_file_name(format!("{stem}.{ending}"))
            .save_file(),
    )
}

fn wait(dialog: impl Future<Output = Option<FileHandle>>) -> Choice {
    let opened = Instant::now();
    match bevy::tasks::block_on(dialog) {
        Some(file) => Choice::File(file.path().to_owned()),
        None if opened.elapsed() < QUICKEST_CANCEL => Choice::NoChooser,
        None => Choice::Cancelled,
    }
}
