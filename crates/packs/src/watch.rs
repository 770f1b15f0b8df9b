//! Keeps the list of packs up to date as files change.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use notify::{RecursiveMode, Watcher};

use crate::source::{is_litter, name_of};
use crate::{Library, Pack, PackId};

/// A file is read once it has been left alone this long, since saving it takes several steps.
const QUIET: Duration = Duration::from_millis(100);
/// While changes keep coming, the packs are read this often.
const LONGEST_WAIT: Duration = Duration::from_millis(400);
/// For a folder that the system will not watch.
const POLL: Duration = Duration::from_millis(500);

enum Signal {
    Changed(PathBuf),
    Stop,
}

/// It watches until it is dropped.
pub struct Watch(mpsc::Sender<Signal>);

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.0.send(Signal::Stop);
    }
}

impl Watch {
    /// Calls `report` from another thread with every pack, at once and after each change.
    pub fn start(library: Library, report: impl Fn(Vec<Arc<Pack>>) + Send + 'static) -> Self {
        let (sender, signals) = mpsc::channel();
        let changes = sender.clone();
        std::thread::spawn(move || {
            let (mut packs, mut watcher, mut watched) = (Vec::new(), None, Vec::new());
            loop {
                _ = std::fs::create_dir_all(library.folder());
                let folders = to_watch(&library);
                if watcher.is_none() || folders != watched {
                    (watcher, watched) = (watch(&folders, &changes), folders);
                }
                packs = library.scan(&packs);
                report(packs.clone());
                let Some(changed) = gather(&signals, library.folder()) else { return };
                match changed.into_iter().collect::<Option<Vec<PackId>>>() {
                    Some(changed) => packs.retain(|pack| !changed.contains(pack.id())),
                    None => (packs, watcher) = (Vec::new(), None),
                }
            }
        });
        Self(sender)
    }
}

/// Links are not followed, but a whole pack may be a link that the player made to art elsewhere.
fn to_watch(library: &Library) -> Vec<PathBuf> {
    let links = library.paths().into_iter().filter(|path| path.is_symlink());
    links.chain([library.folder().to_owned()]).filter_map(|path| path.canonicalize().ok()).collect()
}

fn watch(folders: &[PathBuf], changes: &mpsc::Sender<Signal>) -> Option<Box<dyn Watcher>> {
    fn with<W: Watcher + 'static>(
        folders: &[PathBuf],
        changes: mpsc::Sender<Signal>,
    ) -> Option<Box<dyn Watcher>> {
        let tell = move |event: notify::Result<notify::Event>| {
            // Reading a pack is an event too.
            let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
            let paths = if event.need_rescan() { vec![PathBuf::new()] } else { event.paths };
            paths.into_iter().for_each(|path| _ = changes.send(Signal::Changed(path)));
        };
        let config = notify::Config::default().with_follow_symlinks(false).with_poll_interval(POLL);
        let mut watcher = W::new(tell, config).ok()?;
        folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::Recursive)).ok()?;
        Some(Box::new(watcher))
    }
    with::<notify::RecommendedWatcher>(folders, changes.clone())
        .or_else(|| with::<notify::PollWatcher>(folders, changes.clone()))
}

/// Waits for changes and for them to settle. It gives the pack of each, or `None` for one that could touch any.
fn gather(signals: &mpsc::Receiver<Signal>, folder: &Path) -> Option<Vec<Option<PackId>>> {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let (mut changed, mut since) = (Vec::new(), None::<Instant>);
    while since.is_none_or(|since| since.elapsed() < LONGEST_WAIT) {
        let signal =
            if since.is_some() { signals.recv_timeout(QUIET).ok() } else { Some(signals.recv().ok()?) };
        let path = match signal {
            Some(Signal::Changed(path)) => path,
            Some(Signal::Stop) => return None,
            None => break,
        };
        let name =
            path.strip_prefix(&folder).ok().and_then(|within| Some(name_of(within.iter().next()?.as_ref())));
        let pack = name.as_ref().map(|name| PackId::Named(name.clone()));
        if !name.is_some_and(|name| is_litter(&name)) && !changed.contains(&pack) {
            changed.push(pack);
            since.get_or_insert_with(Instant::now);
        }
    }
    Some(changed)
}
