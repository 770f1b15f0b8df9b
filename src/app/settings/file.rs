//! `settings.ron`. A file that cannot be read is never written over.

use std::io;
use std::path::{Path, PathBuf};

use bevy::prelude::Resource;
use serde::Deserialize;
use taoyuan_files::{ReadError, read_text_file, write_file};
use taoyuan_game::{Flaw, read_ron};

use super::Settings;

pub(super) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Trouble {
    /// The file was broken, and has been moved here.
    SetAside {
        to: PathBuf,
        line: Option<usize>,
        why: Flaw,
    },
    /// A newer version wrote the file, so it is left alone and nothing is saved.
    Newer {
        path: PathBuf,
    },
    NotSaved {
        path: PathBuf,
        why: String,
    },
}

#[derive(Resource)]
pub(super) struct SettingsFile {
    path: PathBuf,
    /// What the file stands for now. `None` if it must not be written.
    saved: Option<Settings>,
}

impl SettingsFile {
    pub(super) fn open(folder: &Path) -> (Self, Settings, Option<Trouble>) {
        let path = folder.join("settings.ron");
        let (settings, trouble) = read(&path)
            .map_or_else(|trouble| (Settings::default(), Some(trouble)), |settings| (settings, None));
        let writable = matches!(trouble, None | Some(Trouble::SetAside { .. }));
        (Self { path, saved: writable.then(|| settings.clone()) }, settings, trouble)
    }

    pub(super) fn save(&mut self, settings: &Settings) -> Result<(), Trouble> {
        let Some(saved) = self.saved.as_mut().filter(|saved| *saved != settings) else { return Ok(()) };
        saved.clone_from(settings);
        write(&self.path, settings)
            .map_err(|error| Trouble::NotSaved { path: self.path.clone(), why: error.to_string() })
    }
}

fn read(path: &Path) -> Result<Settings, Trouble> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let text = match read_text_file(path) {
        Ok(text) => text,
        Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
            return Ok(Settings::default());
        }
        Err(ReadError::Io(error)) => {
            return Err(Trouble::NotSaved { path: path.to_owned(), why: error.to_string() });
        }
        Err(error) => return Err(set_aside(path, None, error.flaw())),
    };
    let text = taoyuan_game::plain_punctuation(&text);
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    if options.from_str::<Header>(&text).is_ok_and(|header| header.format > FORMAT) {
        return Err(Trouble::Newer { path: path.to_owned() });
    }
    let mut settings: Settings =
        read_ron(&text, &options).map_err(|error| set_aside(path, Some(error.line), error.flaw))?;
    settings.tidy();
    Ok(settings)
}

fn set_aside(path: &Path, line: Option<usize>, why: Flaw) -> Trouble {
    let free = (1..1000)
        .map(|number| path.with_file_name(format!("settings.broken-{number}.ron")))
        .find(|name| !name.exists());
    match free.filter(|to| std::fs::rename(path, to).is_ok()) {
        Some(to) => Trouble::SetAside { to, line, why },
        None => Trouble::NotSaved { path: path.to_owned(), why: why.to_string() },
    }
}

fn write(path: &Path, settings: &Settings) -> io::Result<()> {
    write_file(
        path,
        &(ron::ser::to_string_pretty(settings, Default::default()).map_err(io::Error::other)? + "\n"),
    )
}

#[cfg(test)]
mod tests {
    use taoyuan_art::{ArtPack, ArtPackId, Skin};
    use taoyuan_sanguosha::Role;
    use taoyuan_sanguosha_bots::Level;
    use taoyuan_words::Language;

    use super::super::{ArtPackChoice, HandOrder, MahjongChoice, Volumes};
    use super::*;

    fn folder_with(text: &str) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("settings.ron"), text).unwrap();
        folder
    }

    #[test]
    fn format_1_opens_whole() {
        let folder = folder_with(include_str!("../../../tests/fixtures/settings-1.ron"));
        let (_, settings, trouble) = SettingsFile::open(folder.path());
        let default_art = ArtPack::built_in();
        let guanyu = default_art.assets().iter().find(|it| it.key().to_string() == "general/guanyu").unwrap();
        let mut variant = taoyuan_sanguosha::Variant::default();
        variant.packs.insert("wind".to_owned());
        let house = &mut variant.house;
        (house.banned, house.offered, house.lord_bonus) = (["yuji".to_owned()].into(), Some(5), Some(false));
        (house.two_renegades, house.redraw) = (true, true);
        let mut options = taoyuan_mahjong::Options::default();
        (options.base, options.wild) = (5, Some(taoyuan_mahjong::Tile::RED_DRAGON));
        let expected = Settings {
            format: 1,
            language: Some(Language::Chinese),
            speed: 1.5,
            fullscreen: true,
            hand_order: HandOrder::Suit,
            nullify_own_tricks: true,
            game: taoyuan_games::GameName::Mahjong,
            mahjong: MahjongChoice { preset: "sichuan".to_owned(), options },
            variant,
            players: 5,
            people: 2,
            lessons_offered: true,
            lessons_done: ["basics".to_owned()].into(),
            bots: Level::Easy,
            role: Some(Role::Renegade),
            free_choice: true,
            reduced_motion: true,
            volumes: Volumes { music: 0, effects: 35, voices: 100 },
            packs: vec![
                ArtPackChoice { pack: ArtPackId::Named("水墨 包.zip".to_owned()), on: true },
                ArtPackChoice { pack: ArtPackId::Loose, on: false },
            ],
            skins: [("guanyu".to_owned(), Skin::of(guanyu))].into(),
            ..Settings::default()
        };
        assert_eq!((settings, trouble), (expected, None));
    }

    #[test]
    fn a_change_is_there_at_the_next_start() {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("我的 数据");
        let (mut file, settings, _) = SettingsFile::open(&folder);
        let mut changed = Settings { players: 3, relays: "https://relay.example/".to_owned(), ..settings };
        changed.favourites.insert("guanyu".to_owned());
        (changed.room.seats, changed.room.bots, changed.room.timers.play) = (5, None, 30);
        file.save(&changed).unwrap();
        assert_eq!(SettingsFile::open(&folder).1, changed);
    }

    #[test]
    fn a_broken_file_is_set_aside_and_named() {
        let folder = folder_with("(format: 1, players: five)");
        let (_, settings, trouble) = SettingsFile::open(folder.path());
        let Some(Trouble::SetAside { to, line, why }) = trouble else { panic!("{trouble:?}") };
        assert_eq!(std::fs::read_to_string(to).unwrap(), "(format: 1, players: five)");
        assert!(line == Some(1) && matches!(why, Flaw::WantsNumber { .. }), "{why}");
        assert_eq!(settings, Settings::default());
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let folder = folder_with("(format: 2, players: (min: 3))");
        let (mut file, settings, trouble) = SettingsFile::open(folder.path());
        assert!(matches!(trouble, Some(Trouble::Newer { .. })));
        file.save(&Settings { players: 3, ..settings }).unwrap();
        assert_eq!(
            std::fs::read_to_string(folder.path().join("settings.ron")).unwrap(),
            "(format: 2, players: (min: 3))"
        );
    }

    #[test]
    fn impossible_values_are_brought_into_range() {
        let folder = folder_with(
            "\u{feff}(format: 1,\r\nplayers: 0, role: Loyalist, speed: -3, window: (size: (0, 99999)))",
        );
        let settings = SettingsFile::open(folder.path()).1;
        assert_eq!((settings.players, settings.role, settings.speed), (2, None, 0.5));
        assert_eq!(settings.window.size, (1024, 8192));
    }
}
