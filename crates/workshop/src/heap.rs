//! The plain files of a folder or a zip, whichever it is.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use taoyuan_files::{allowed_name, decode_name};
use walkdir::WalkDir;
use zip::ZipArchive;

/// As many as an art pack may have.
const MOST_FILES: usize = 50_000;

pub(crate) struct Heap {
    pub(crate) files: Vec<Member>,
    zip: Option<ZipArchive<BufReader<File>>>,
}

#[derive(Clone)]
pub(crate) struct Member {
    /// Within the heap. Each part is a name that any system allows.
    pub(crate) name: PathBuf,
    pub(crate) place: Place,
}

#[derive(Clone)]
pub(crate) enum Place {
    OnDisk(PathBuf),
    InZip(usize),
}

/// `..` is among them.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

impl Heap {
    /// Links are left out. `None` if it cannot be listed, or has too many files.
    pub(crate) fn at(path: &Path) -> Option<Self> {
        let heap = if path.is_dir() { Self::of_a_folder(path) } else { Self::of_a_zip(path)? };
        (heap.files.len() <= MOST_FILES).then_some(heap)
    }

    fn of_a_folder(root: &Path) -> Self {
        let walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
        let walk = walk.filter_entry(|it| !is_hidden(&it.file_name().to_string_lossy())).flatten();
        let member = |it: walkdir::DirEntry| {
            Some(Member {
                name: it.path().strip_prefix(root).ok()?.to_owned(),
                place: Place::OnDisk(it.into_path()),
            })
        };
        Self {
            files: walk
                .filter(|it| it.file_type().is_file())
                .filter_map(member)
                .take(MOST_FILES + 1)
                .collect(),
            zip: None,
        }
    }

    fn of_a_zip(path: &Path) -> Option<Self> {
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        let zip = ZipArchive::new(BufReader::new(file)).ok()?;
        let member = |at| {
            let name = decode_name(zip.by_index_data(at).ok().filter(|it| it.is_file())?.name_raw())
                .replace('\\', "/");
            let parts = name.split('/').filter(|part| !["", "."].contains(part));
            let name =
                parts.map(|part| (!is_hidden(part)).then(|| allowed_name(part))).collect::<Option<_>>()?;
            Some(Member { name, place: Place::InZip(at) })
        };
        Some(Self { files: (0..zip.len()).filter_map(member).take(MOST_FILES + 1).collect(), zip: Some(zip) })
    }

    /// Copies no more than `most` bytes, and gives how many.
    pub(crate) fn copy(&mut self, member: &Member, to: &Path, most: u64) -> io::Result<u64> {
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut copy = File::create_new(to)?;
        match (&member.place, &mut self.zip) {
            (Place::OnDisk(path), _) => io::copy(&mut File::open(path)?.take(most), &mut copy),
            (&Place::InZip(at), Some(zip)) => io::copy(&mut zip.by_index(at)?.take(most), &mut copy),
            (Place::InZip(_), None) => Err(io::ErrorKind::NotFound.into()),
        }
    }
}
