//! A folder or a zip that a friend has sent, sorted into the things that it holds.

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::heap::{Heap, Member, Place};
use crate::sharing::MAX_MIB;
use crate::{Arrival, Error};

/// Zips are opened within so many others.
const DEEPEST: usize = 2;
const MOST_THINGS: usize = 500;

/// How the caller knows its own kinds of file, by their names.
pub struct Sorter<'a> {
    pub mods_folder: &'a Path,
    /// A file that stands by itself, such as a puzzle.
    pub is_wanted: &'a dyn Fn(&Path) -> bool,
    /// A file that makes an art pack of whatever holds it.
    pub is_art: &'a dyn Fn(&Path) -> bool,
}

/// Nothing of it has been installed.
#[derive(Default)]
pub struct Parcel {
    /// A mod that is refused comes with its folder's name.
    pub mods: Vec<Result<Arrival, (String, Error)>>,
    pub files: Vec<PathBuf>,
    /// Folders and zips. One in which nothing else is found is among them, for the art library to judge.
    pub art_packs: Vec<PathBuf>,
    /// What came out of zips lies here, and goes when this is dropped.
    pub scratch: Vec<TempDir>,
    bytes: u64,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_a_manifest(path: &Path) -> bool {
    matches!(&*name_of(path).to_lowercase(), "mod.ron" | "mod.ron.txt")
}

fn is_a_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

impl Parcel {
    pub fn may_be(path: &Path) -> bool {
        path.is_dir() || is_a_zip(path)
    }

    pub fn open(path: &Path, sorter: &Sorter) -> Result<Self, Error> {
        let mut parcel = Self::default();
        parcel.sort(path, sorter, 0).map(|()| parcel)
    }

    fn sort(&mut self, path: &Path, sorter: &Sorter, depth: usize) -> Result<(), Error> {
        let Some(mut heap) = Heap::at(path) else {
            self.art_packs.push(path.to_owned());
            return Ok(());
        };
        let files = std::mem::take(&mut heap.files);
        let mut roots: Vec<&Path> =
            files.iter().filter(|it| is_a_manifest(&it.name)).filter_map(|it| it.name.parent()).collect();
        roots.sort();
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        self.make_room_for(roots.len())?;
        let loose: Vec<&Member> =
            files.iter().filter(|it| !roots.iter().any(|root| it.name.starts_with(root))).collect();
        let has_art = loose.iter().any(|it| (sorter.is_art)(&it.name));
        let is_packed =
            |name: &Path| depth < DEEPEST && (Arrival::is_named_so(name) || !has_art && is_a_zip(name));
        let things: Vec<_> =
            loose.into_iter().filter(|it| is_packed(&it.name) || (sorter.is_wanted)(&it.name)).collect();
        self.make_room_for(roots.len() + things.len())?;
        if has_art || roots.is_empty() && things.is_empty() {
            self.art_packs.push(path.to_owned());
        }
        for root in roots {
            let outer = if path.is_dir() { path.to_owned() } else { path.with_extension("") };
            let name = name_of(&outer.join(root));
            let arrival = Arrival::gather(sorter.mods_folder, |scratch| {
                let within = files.iter().filter_map(|it| Some((it, it.name.strip_prefix(root).ok()?)));
                within
                    .into_iter()
                    .try_for_each(|(it, rest)| self.copy(&mut heap, it, &scratch.join(&name).join(rest)))
            });
            match arrival {
                Err(error @ Error::TooLarge { .. }) => return Err(error),
                arrival => self.mods.push(arrival.map_err(|error| (name, error))),
            }
        }
        for thing in things {
            let file = self.on_disk(&mut heap, thing)?;
            if is_packed(&thing.name) { self.sort(&file, sorter, depth + 1)? } else { self.files.push(file) }
        }
        Ok(())
    }

    fn make_room_for(&self, more: usize) -> Result<(), Error> {
        let things = self.mods.len() + self.files.len() + self.art_packs.len() + more;
        if things > MOST_THINGS { Err(Error::TooMany(MOST_THINGS)) } else { Ok(()) }
    }

    fn on_disk(&mut self, heap: &mut Heap, member: &Member) -> Result<PathBuf, Error> {
        if let Place::OnDisk(path) = &member.place {
            return Ok(path.clone());
        }
        let scratch = tempfile::tempdir().map_err(Error::at(&std::env::temp_dir()))?;
        let file = scratch.path().join(name_of(&member.name));
        self.scratch.push(scratch);
        self.copy(heap, member, &file).map(|()| file)
    }

    fn copy(&mut self, heap: &mut Heap, member: &Member, to: &Path) -> Result<(), Error> {
        let room = (MAX_MIB << 20).saturating_sub(self.bytes);
        self.bytes += heap.copy(member, to, room + 1).map_err(Error::at(&member.name))?;
        if self.bytes > MAX_MIB << 20 { Err(Error::TooLarge { mebibytes: MAX_MIB }) } else { Ok(()) }
    }
}
