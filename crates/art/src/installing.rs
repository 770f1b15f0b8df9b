//! How far the copying of a pack has come, for another thread to show.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use crate::fault::printable;
use crate::limits::MIB;

#[derive(Debug, PartialEq, Eq)]
pub struct Installing {
    pub name: String,
    pub percent: u8,
}

/// An install is under way for as long as its meter is held.
#[derive(Debug, Default)]
pub(crate) struct Meter {
    name: String,
    copied: AtomicU64,
    expected: AtomicU64,
}

impl Meter {
    pub(crate) fn expect(&self, bytes: u64) {
        self.expected.store(bytes, Relaxed);
    }

    pub(crate) fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (from, mut to) = (File::open(from)?, File::create(to)?);
        while let bytes @ 1.. = io::copy(&mut (&from).take(MIB), &mut to)? {
            self.copied.fetch_add(bytes, Relaxed);
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Installs(Arc<Mutex<Vec<Weak<Meter>>>>);

impl Installs {
    pub(crate) fn begin(&self, name: &str) -> Arc<Meter> {
        let meter = Arc::new(Meter { name: printable(name), ..Meter::default() });
        let mut meters = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        meters.retain(|it| it.strong_count() > 0);
        meters.push(Arc::downgrade(&meter));
        meter
    }

    pub(crate) fn oldest(&self) -> Option<Installing> {
        let meter = self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().find_map(Weak::upgrade)?;
        let percent = (meter.copied.load(Relaxed) * 100).checked_div(meter.expected.load(Relaxed));
        Some(Installing { name: meter.name.clone(), percent: percent.unwrap_or(0).min(100) as u8 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_install_is_shown_in_turn_from_its_start_to_its_end() {
        let (installs, folder) = (Installs::default(), tempfile::tempdir().unwrap());
        let shown = || installs.clone().oldest().map(|it| (it.name, it.percent));
        let (first, second) = (installs.begin("水墨"), installs.begin("工笔"));
        assert_eq!(shown(), Some(("水墨".to_owned(), 0)));

        let [file, copy] = ["file", "copy"].map(|name| folder.path().join(name));
        std::fs::write(&file, vec![7; 3 * MIB as usize / 2]).unwrap();
        first.expect(2 * MIB);
        first.copy(&file, &copy).unwrap();
        assert_eq!(shown(), Some(("水墨".to_owned(), 75)));
        assert!(std::fs::read(copy).unwrap() == std::fs::read(file).unwrap());

        drop(first);
        assert_eq!(shown(), Some(("工笔".to_owned(), 0)));
        drop(second);
        assert_eq!(shown(), None);
    }
}
