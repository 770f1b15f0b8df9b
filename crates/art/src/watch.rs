//! Notices changes to a folder of packs or mods.

use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use notify::{RecursiveMode, Watcher};
use taoyuan_files::{is_litter, name_of};

use crate::{ArtPack, ArtPackId, Library};

/// A file is read once it has been left alone this long, since saving it takes several steps.
const QUIET: Duration = Duration::from_millis(100);
/// While changes keep coming, the packs are read this often.
const LONGEST_WAIT: Duration = Duration::from_millis(400);
/// For a folder that the system will not watch.
const POLL: Duration = Duration::from_millis(500);

enum Signal {
    Changed(PathBuf),
    /// By its name in the folder.
    Entry(String),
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
    pub fn start(library: Library, report: impl Fn(Vec<Arc<ArtPack>>) + Send + 'static) -> Self {
        let mut packs: Vec<Arc<ArtPack>> = Vec::new();
        Self::folder(library.folder().to_owned(), move |changed| {
            let is_unchanged = |pack: &Arc<ArtPack>| match (changed, pack.id()) {
                (Some(changed), ArtPackId::Named(name)) => !changed.contains(name),
                _ => false,
            };
            packs.retain(is_unchanged);
            packs = library.scan(&packs);
            report(packs.clone());
        })
    }

    /// Calls `react` from another thread, at once and after each change, with the names of the folder's
    /// entries that have changed, or with `None` if any may have.
    pub fn folder(folder: PathBuf, mut react: impl FnMut(Option<&[String]>) + Send + 'static) -> Self {
        let (sender, signals) = mpsc::channel();
        let changes = sender.clone();
        std::thread::spawn(move || {
            let (mut changed, mut watcher, mut watched) = (None::<Vec<String>>, None, Vec::new());
            loop {
                // A watch can end without a word when its folder is deleted.
                watcher.take_if(|_| !folder.is_dir());
                _ = std::fs::create_dir_all(&folder);
                let folders = to_watch(&folder);
                if watcher.is_none() || changed.is_none() || folders != watched {
                    (watcher, watched) = (watch(&folders, &changes), folders);
                }
                react(changed.as_deref());
                let Some(gathered) = gather(&signals, &folder) else { return };
                changed = gathered.into_iter().collect();
            }
        });
        Self(sender)
    }

    /// For a pack that the game itself has changed, since not every system reports what happens within a folder.
    pub fn note(&self, pack: ArtPackId) {
        if let ArtPackId::Named(name) = pack {
            _ = self.0.send(Signal::Entry(name));
        }
    }

    /// Has everything read again.
    pub fn refresh(&self) {
        _ = self.0.send(Signal::Changed(PathBuf::new()));
    }
}

/// Links are not followed, but a whole pack may be a link that the player made to art elsewhere.
fn to_watch(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten().map(|found| found.path());
    let mut links: Vec<PathBuf> = entries.filter(|path| path.is_symlink()).collect();
    links.sort();
    links.into_iter().chain([folder.to_owned()]).filter_map(|path| path.canonicalize().ok()).collect()
}

fn watch(folders: &[PathBuf], changes: &mpsc::Sender<Signal>) -> Option<Box<dyn Watcher>> {
    fn with<W: Watcher + 'static>(
        folders: &[PathBuf],
        changes: mpsc::Sender<Signal>,
    ) -> Option<Box<dyn Watcher>> {
        let roots = folders.to_vec();
        let tell = move |event: notify::Result<notify::Event>| {
            // An error about no file within means that the watch has ended, and a rescan starts another.
            if event.as_ref().is_err_and(|error| error.paths.iter().all(|path| roots.contains(path))) {
                _ = changes.send(Signal::Changed(PathBuf::new()));
            }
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

/// Waits for changes and for them to settle. It gives the entry of each, or `None` for one that could touch any.
fn gather(signals: &mpsc::Receiver<Signal>, folder: &Path) -> Option<Vec<Option<String>>> {
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let (mut changed, mut since) = (Vec::new(), None::<Instant>);
    while since.is_none_or(|since| since.elapsed() < LONGEST_WAIT) {
        let signal =
            if since.is_some() { signals.recv_timeout(QUIET).ok() } else { Some(signals.recv().ok()?) };
        let path = match signal {
            Some(Signal::Changed(path)) => path,
            Some(Signal::Entry(name)) => folder.join(name),
            Some(Signal::Stop) => return None,
            None => break,
        };
        let name =
            path.strip_prefix(&folder).ok().and_then(|within| Some(name_of(within.iter().next()?.as_ref())));
        if !name.as_deref().is_some_and(is_litter) && !changed.contains(&name) {
            changed.push(name);
            since.get_or_insert_with(Instant::now);
        }
    }
    Some(changed)
}
