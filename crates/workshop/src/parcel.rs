//! A folder or a zip that a friend has sent, sorted into the things that it holds.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use taoyuan_files::{Heap, Member, allowed_name, has_ending, name_of};
use tempfile::TempDir;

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

/// Its path within its heap, in names that this system allows.
fn path_of(member: &Member) -> PathBuf {
    member.path.split('/').map(allowed_name).collect()
}

fn is_a_manifest(path: &Path) -> bool {
    matches!(&*name_of(path).to_lowercase(), "mod.ron" | "mod.ron.txt")
}

impl Parcel {
    pub fn may_be(path: &Path) -> bool {
        path.is_dir() || has_ending(path, "zip")
    }

    pub fn open(path: &Path, sorter: &Sorter) -> Result<Self, Error> {
        let mut parcel = Self::default();
        parcel.sort(path, sorter, 0).map(|()| parcel)
    }

    fn sort(&mut self, path: &Path, sorter: &Sorter, depth: usize) -> Result<(), Error> {
        let Ok((listing, mut heap)) = Heap::open(path).and_then(|heap| Ok((heap.list()?, heap))) else {
            self.art_packs.push(path.to_owned());
            return Ok(());
        };
        let files = Vec::from_iter(listing.members.iter().map(|member| (path_of(member), member)));
        let mut roots: Vec<&Path> = files
            .iter()
            .filter(|(name, _)| is_a_manifest(name))
            .filter_map(|(name, _)| name.parent())
            .collect();
        roots.sort();
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        self.make_room_for(roots.len())?;
        let loose: Vec<_> =
            files.iter().filter(|(name, _)| !roots.iter().any(|root| name.starts_with(root))).collect();
        let has_art = loose.iter().any(|(name, _)| (sorter.is_art)(name));
        let is_packed = |name: &Path| {
            depth < DEEPEST && (Arrival::is_named_so(name) || !has_art && has_ending(name, "zip"))
        };
        let things: Vec<_> =
            loose.into_iter().filter(|(name, _)| is_packed(name) || (sorter.is_wanted)(name)).collect();
        self.make_room_for(roots.len() + things.len())?;
        if has_art || roots.is_empty() && things.is_empty() {
            self.art_packs.push(path.to_owned());
        }
        for root in roots {
            let outer = if path.is_dir() { path.to_owned() } else { path.with_extension("") };
            let name = name_of(&outer.join(root));
            let arrival = Arrival::gather(sorter.mods_folder, |scratch| {
                let within = files.iter().filter_map(|(name, it)| Some((it, name.strip_prefix(root).ok()?)));
                within
                    .into_iter()
                    .try_for_each(|(it, rest)| self.copy(&mut heap, it, &scratch.join(&name).join(rest)))
            });
            match arrival {
                Err(error @ Error::TooLarge { .. }) => return Err(error),
                arrival => self.mods.push(arrival.map_err(|error| (name, error))),
            }
        }
        for (name, thing) in things {
            let file = self.on_disk(&mut heap, thing)?;
            if is_packed(name) { self.sort(&file, sorter, depth + 1)? } else { self.files.push(file) }
        }
        Ok(())
    }

    fn make_room_for(&self, more: usize) -> Result<(), Error> {
        let things = self.mods.len() + self.files.len() + self.art_packs.len() + more;
        if things > MOST_THINGS { Err(Error::TooMany(MOST_THINGS)) } else { Ok(()) }
    }

    fn on_disk(&mut self, heap: &mut Heap, member: &Member) -> Result<PathBuf, Error> {
        if let Some(path) = member.on_disk() {
            return Ok(path.to_owned());
        }
        let scratch = tempfile::tempdir().map_err(Error::at(&std::env::temp_dir()))?;
        let file = scratch.path().join(name_of(&path_of(member)));
        self.scratch.push(scratch);
        self.copy(heap, member, &file).map(|()| file)
    }

    fn copy(&mut self, heap: &mut Heap, member: &Member, to: &Path) -> Result<(), Error> {
        let room = (MAX_MIB << 20).saturating_sub(self.bytes);
        let mut copy = || {
            to.parent().map_or(Ok(()), fs::create_dir_all)?;
            io::copy(
                &mut heap.read(member).map_err(io::Error::other)?.take(room + 1),
                &mut File::create_new(to)?,
            )
        };
        self.bytes += copy().map_err(Error::at(member.path.as_ref()))?;
        if self.bytes > MAX_MIB << 20 { Err(Error::TooLarge { mebibytes: MAX_MIB }) } else { Ok(()) }
    }
}
