//! A folder or a zip is sorted into what it holds.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use taoyuan_mods::Mods;
use taoyuan_workshop::{Error, Parcel, Recipe, Sorter};
use zip::write::SimpleFileOptions;

use crate::Bench;

type Files = Vec<(String, Vec<u8>)>;

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (name.to_owned(), bytes.into())
}

/// The files of a mod with a script, each name after `prefix`.
fn a_mod(prefix: &str) -> Files {
    let bench = Bench::with(Recipe::default());
    let root = bench.project.folder();
    let found = walkdir::WalkDir::new(root).into_iter().flatten().filter(|it| it.file_type().is_file());
    let name = |path: &Path| format!("{prefix}{}", path.strip_prefix(root).unwrap().display());
    found.map(|it| (name(it.path()), fs::read(it.path()).unwrap())).collect()
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Once as a folder and once as a zip, both named `gift`. `look` is given the data folder too.
fn either_way(files: &Files, look: impl Fn(Result<Parcel, Error>, &Path)) {
    for name in ["gift", "gift.ZIP"] {
        let (sent, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let path = sent.path().join(name);
        match name {
            "gift" => files.iter().for_each(|(name, bytes)| {
                fs::create_dir_all(path.join(name).parent().unwrap()).unwrap();
                fs::write(path.join(name), bytes).unwrap();
            }),
            _ => fs::write(&path, zipped(files)).unwrap(),
        }
        let ends = |path: &Path, ending| path.extension().is_some_and(|it| it == ending);
        let sorter = Sorter {
            mods_folder: &data.path().join("mods"),
            is_wanted: &|path| ends(path, "puzzle"),
            is_art: &|path| ends(path, "png"),
        };
        assert!(Parcel::may_be(&path));
        look(Parcel::open(&path, &sorter), data.path());
    }
}

fn names(paths: &[PathBuf]) -> Vec<&str> {
    paths.iter().map(|it| it.file_stem().unwrap().to_str().unwrap()).collect()
}

#[test]
fn mods_files_and_packs_are_found_at_any_depth_and_nothing_is_trusted_yet() {
    let mut files = a_mod("给 你/first/");
    files.extend([
        file("给 你/first/picture.png", ""),
        file("给 你/一.puzzle", "one"),
        file("more.zip", zipped(&[a_mod("second/"), vec![file("two.puzzle", "two")]].concat())),
        file("art.zip", zipped(&vec![file("guanyu.png", "")])),
        file("broken/mod.ron", "("),
        file("__MACOSX/litter.puzzle", ""),
    ]);
    either_way(&files, |parcel, data| {
        let parcel = parcel.unwrap();
        let mut read: Vec<_> = parcel.files.iter().map(|it| fs::read_to_string(it).unwrap()).collect();
        read.sort();
        assert_eq!((read, names(&parcel.art_packs)), (vec!["one".to_owned(), "two".to_owned()], vec!["art"]));
        let (mut installed, mut refused) = (Vec::new(), Vec::new());
        for arrival in parcel.mods {
            match arrival {
                Ok(arrival) => {
                    assert!(!Mods::open(data).trusts(arrival.edition.source()));
                    installed.push(arrival.edition.id().to_owned());
                    arrival.install().unwrap();
                }
                Err((name, _)) => refused.push(name),
            }
        }
        assert_eq!(
            (installed, refused),
            (vec!["first".to_owned(), "second".to_owned()], vec!["broken".to_owned()])
        );
        assert!(Mods::open(data).has("second") && data.join("mods/first/picture.png").exists());
    });
}

#[test]
fn a_mod_with_no_folder_of_its_own_is_named_after_what_holds_it() {
    either_way(&a_mod(""), |parcel, _| {
        let parcel = parcel.unwrap();
        assert!(
            matches!(&parcel.mods[..], [Ok(it)] if it.edition.id() == "gift") && parcel.art_packs.is_empty()
        );
    });
}

#[test]
fn art_stays_whole_and_so_does_whatever_holds_nothing_known() {
    let with_a_zip = vec![file("image/guanyu.png", ""), file("spare.zip", zipped(&a_mod("inner/")))];
    for files in [with_a_zip, vec![file("notes.txt", "")]] {
        either_way(&files, |parcel, _| {
            let parcel = parcel.unwrap();
            assert_eq!((parcel.mods.len(), names(&parcel.art_packs)), (0, vec!["gift"]));
        });
    }
}

#[test]
fn a_zip_names_nothing_outside_itself_and_too_many_things_are_refused() {
    let escaping = zipped(&vec![
        file("../out.puzzle", ""),
        file("a/../../mod.ron", ""),
        file("/top.puzzle", ""),
        file("in.puzzle", ""),
    ]);
    either_way(&vec![file("inner.zip", escaping)], |parcel, _| {
        let parcel = parcel.unwrap();
        assert_eq!((parcel.mods.len(), names(&parcel.files)), (0, vec!["in"]));
        assert!(parcel.scratch.iter().any(|it| parcel.files[0].starts_with(it.path())));
    });
    let many = (0..501).map(|at| file(&format!("{at}.puzzle"), "")).collect();
    either_way(&many, |parcel, _| assert!(matches!(parcel, Err(Error::TooMany(500)))));
}
