//! Moving a player's data to another computer.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use taoyuan_files::{Luggage, LuggageError, Packed, Settled, write_file};

struct Home(tempfile::TempDir);

impl Home {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::create_dir_all(home.data()).unwrap();
        files.iter().for_each(|(name, text)| write_file(&home.data().join(name), text).unwrap());
        home
    }

    fn data(&self) -> PathBuf {
        self.0.path().join("张三/桃园 数据")
    }

    fn zip(&self, files: &[(&str, &str)]) -> PathBuf {
        let path = self.0.path().join("made.taoyuan-data");
        let mut zip = zip::ZipWriter::new(File::create(&path).unwrap());
        for (name, text) in files {
            zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        path
    }

    fn take_in(&self, file: &Path) -> Result<Option<Settled>, LuggageError> {
        Luggage(&self.data()).import(file)?;
        Luggage(&self.data()).settle()
    }

    fn files(&self) -> BTreeMap<String, String> {
        let files = Packed::beneath(&self.data(), &self.data(), |_| true).unwrap();
        files.into_iter().map(|it| (it.name, fs::read_to_string(it.source).unwrap())).collect()
    }

    #[track_caller]
    fn holds(&self, files: &[(&str, &str)]) {
        assert_eq!(self.files(), files.iter().map(|&(name, text)| (name.into(), text.into())).collect());
    }
}

const MANIFEST: (&str, &str) = ("taoyuan-data.ron", "(format: 1)");

#[test]
fn everything_of_the_players_travels_and_nothing_of_the_computers() {
    let own =
        [("settings.ron", "s"), ("packs/水墨 包/关羽.png", "p"), ("mods/a/lock", "m"), ("server/key", "k")];
    let stays =
        ["machine/graphics.txt", "server/lock", "saves/1.lock", "server/db", "server/db-wal", "replaced-1/x"];
    let old = Home::with(&[&own[..], &stays.map(|name| (name, "stays"))].concat());
    let (source, file) = (old.0.path().join("copy"), old.data().join("exports/all.taoyuan-data"));
    fs::write(&source, "copy").unwrap();
    for _ in 0..2 {
        let database = Packed { name: "server/db".into(), source: source.clone() };
        Luggage(&old.data()).export(&file, Some(database)).unwrap();
    }

    let new = Home::with(&[]);
    assert_eq!(new.take_in(&file).unwrap(), Some(Settled { replaced: None }));
    new.holds(&[&own[..], &[("server/db", "copy")]].concat());
    assert_eq!(Luggage(&new.data()).settle().unwrap(), None);
}

#[test]
fn what_is_there_stays_or_is_moved_aside_whole() {
    let home = Home::with(&[
        ("settings.ron", "old"),
        ("records/1", "old"),
        ("mods/a/x", "old"),
        ("server/x", "old"),
    ]);
    let new = [("settings.ron", "new"), ("records/2", "new"), ("mods/a/y", "new"), ("server/y", "new")];
    let settled = home.take_in(&home.zip(&[&new[..], &[MANIFEST]].concat())).unwrap();
    assert_eq!(settled, Some(Settled { replaced: Some(home.data().join("replaced-1")) }));
    let old = ["records/1", "replaced-1/settings.ron", "replaced-1/mods/a/x", "replaced-1/server/x"];
    home.holds(&[new, old.map(|name| (name, "old"))].concat());
}

#[test]
fn a_running_server_is_not_moved_and_the_import_waits() {
    let home = Home::with(&[("server/lock", "")]);
    let lock = File::create(home.data().join("server/lock")).unwrap();
    lock.lock().unwrap();
    assert!(matches!(home.take_in(&home.zip(&[MANIFEST, ("server/y", "new")])), Err(LuggageError::InUse(_))));
    drop(lock);
    Luggage(&home.data()).settle().unwrap();
    home.holds(&[("server/y", "new"), ("replaced-1/server/lock", "")]);
}

#[test]
fn names_that_windows_forbids_arrive_under_names_that_it_allows() {
    let home = Home::with(&[]);
    let names = ["mods/CON/mod.ron", "mods/a:b/mod.ron", "mods/蜀./nul.png", "C:/x", "packs/..\\..\\x"];
    let allowed = ["mods/_CON/mod.ron", "mods/_a_b/mod.ron", "mods/_蜀_/_nul.png", "_C_/x", "packs/_.._.._x"];
    home.take_in(&home.zip(&[&names.map(|name| (name, "x"))[..], &[MANIFEST]].concat())).unwrap();
    home.holds(&if cfg!(windows) { allowed } else { names }.map(|name| (name, "x")));
}

#[test]
fn a_file_that_is_no_whole_export_changes_nothing() {
    let (home, new) = (Home::with(&[("settings.ron", "old")]), ("settings.ron", "new"));
    assert!(matches!(home.take_in(&home.zip(&[new])), Err(LuggageError::NotLuggage(_))));
    let newer = home.zip(&[(MANIFEST.0, "(format: 2)"), new]);
    assert!(matches!(home.take_in(&newer), Err(LuggageError::Newer(_))));
    for escape in ["../escaped", "/escaped", "mods/../../escaped"] {
        assert!(matches!(
            home.take_in(&home.zip(&[MANIFEST, new, (escape, "")])),
            Err(LuggageError::File(_))
        ));
    }
    let cut = home.zip(&[MANIFEST, new]);
    fs::write(&cut, &fs::read(&cut).unwrap()[..120]).unwrap();
    assert!(matches!(home.take_in(&cut), Err(LuggageError::NotLuggage(_))));

    assert_eq!(Luggage(&home.data()).settle().unwrap(), None);
    home.holds(&[("settings.ron", "old")]);
}

#[test]
fn an_export_of_format_1_opens_whole() {
    let (home, fixtures) =
        (Home::with(&[]), Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures"));
    home.take_in(&fixtures.join("export-1.taoyuan-data")).unwrap();
    let [settings, player, record] = ["settings-1.ron", "player-1.ron", "record-1.taoyuan"]
        .map(|name| fs::read_to_string(fixtures.join(name)).unwrap());
    home.holds(&[("settings.ron", &settings), ("player.ron", &player), ("records/第一局.taoyuan", &record)]);
}
