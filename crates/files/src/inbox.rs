//! One window to a data folder. Whoever starts later leaves a note for the first, and waits until it is taken.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::{machine_folder, make_private, read_text_file, write_file};

const NOTE: &str = "note";
const LOOK_AGAIN: Duration = Duration::from_millis(40);

/// The system ends the claim with its program, even after a crash.
pub struct Inbox {
    folder: PathBuf,
    _lock: File,
}

pub enum Call {
    /// No other window has the folder.
    First(Inbox),
    Delivered,
    Unanswered,
}

impl Inbox {
    /// Long enough for the first window to finish starting on an old laptop.
    pub const PATIENCE: Duration = Duration::from_secs(30);

    /// `None` if another window has it.
    pub fn claim(data_folder: &Path) -> io::Result<Option<Self>> {
        let folder = folder_in(data_folder);
        make_private(&folder)?;
        let lock = File::create(folder.with_extension("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { folder, _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Hands a note to the window that has the folder. If there is none, or it closes meanwhile, the caller is first.
    pub fn call(data_folder: &Path, note: &str, patience: Duration) -> io::Result<Call> {
        if let Some(inbox) = Self::claim(data_folder)? {
            return Ok(Call::First(inbox));
        }
        let (path, began) =
            (folder_in(data_folder).join(format!("{}.{NOTE}", std::process::id())), Instant::now());
        write_file(&path, note)?;
        let outcome = loop {
            std::thread::sleep(LOOK_AGAIN);
            match (path.exists(), Self::claim(data_folder)?) {
                (false, _) => return Ok(Call::Delivered),
                (true, Some(inbox)) => break Call::First(inbox),
                (true, None) if began.elapsed() > patience => break Call::Unanswered,
                (true, None) => {}
            }
        };
        _ = fs::remove_file(path);
        Ok(outcome)
    }

    /// To be watched for notes.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A note whose writer has stopped waiting is thrown away.
    pub fn take(&self) -> Vec<String> {
        let take = |path: PathBuf| {
            let age = path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
            let note = read_text_file(&path).ok().filter(|_| age < Self::PATIENCE);
            fs::remove_file(&path).ok().and(note)
        };
        let paths = self.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|ending| ending == NOTE)).filter_map(take).collect()
    }
}

fn folder_in(data_folder: &Path) -> PathBuf {
    machine_folder(data_folder).join("inbox")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(folder: &Path) -> Inbox {
        Inbox::claim(folder).unwrap().unwrap()
    }

    #[test]
    fn a_later_start_hands_its_note_to_the_first() {
        let folder = tempfile::tempdir().unwrap();
        let inbox = first(folder.path());
        std::thread::scope(|scope| {
            let second = scope.spawn(|| Inbox::call(folder.path(), "张三 的录像", Inbox::PATIENCE).unwrap());
            let mut notes = Vec::new();
            while !second.is_finished() {
                notes.extend(inbox.take());
                std::thread::sleep(LOOK_AGAIN);
            }
            assert!(matches!(second.join().unwrap(), Call::Delivered));
            assert_eq!(notes, ["张三 的录像"]);
        });
    }

    #[test]
    fn it_takes_the_place_of_a_window_that_is_closing() {
        let folder = tempfile::tempdir().unwrap();
        let closing = first(folder.path());
        std::thread::scope(|scope| {
            let second = scope.spawn(|| Inbox::call(folder.path(), "hello", Inbox::PATIENCE).unwrap());
            while closing.folder().read_dir().unwrap().count() == 0 {
                std::thread::sleep(LOOK_AGAIN);
            }
            drop(closing);
            assert!(matches!(second.join().unwrap(), Call::First(inbox) if inbox.take().is_empty()));
        });
    }

    #[test]
    fn a_note_that_nobody_waits_on_is_never_acted_on() {
        let folder = tempfile::tempdir().unwrap();
        let hung = first(folder.path());
        assert!(matches!(Inbox::call(folder.path(), "hello", Duration::ZERO).unwrap(), Call::Unanswered));
        let left = File::create(hung.folder().join("1.note")).unwrap();
        left.set_modified(std::time::SystemTime::now() - 2 * Inbox::PATIENCE).unwrap();
        drop(left);
        assert_eq!(hung.take(), [""; 0]);
    }
}
