//! The command line.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::Command;

use bevy::prelude::{Message, Resource};
use clap::Parser;
use serde::{Deserialize, Serialize};
use taoyuan_games::{QuickGame, VariantFlags};
use taoyuan_net::Invite;
use taoyuan_words::Language;

pub(crate) const SMALLEST: (u32, u32) = (1024, 640);
pub(crate) const LARGEST: u32 = 8192;

#[derive(Parser, Resource)]
#[command(version, about, group = clap::ArgGroup::new("start").args(["quick", "scenario", "join", "replay"]))]
#[command(mut_group("QuickGame", |group| group.requires("start")))]
#[command(mut_group("VariantFlags", |group| group.requires("start").conflicts_with_all(["scenario", "join", "replay"])))]
pub(crate) struct Args {
    /// A record or an invite, as a desktop passes it. If it is bad, the window says so
    #[arg(value_name = "FILE|INVITE", conflicts_with = "start", value_parser = opening)]
    open: Option<Opening>,
    /// Go straight into a game against bots
    #[arg(long)]
    pub(crate) quick: bool,
    #[command(flatten)]
    pub(crate) game: QuickGame,
    #[command(flatten)]
    pub(crate) variant: VariantFlags,
    /// Play from a scenario file's position
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "general", "role"])]
    pub(crate) scenario: Option<PathBuf>,
    /// Watch a record
    #[arg(long, value_name = "FILE", conflicts_with_all = ["QuickGame", "autoplay"])]
    pub(crate) replay: Option<PathBuf>,
    /// Join a room
    #[arg(long, value_name = "INVITE", conflicts_with = "QuickGame")]
    join: Option<Invite>,
    /// Let a bot play your seat, then exit and print frame times and memory
    #[arg(long, requires = "start", conflicts_with = "scenario")]
    pub(crate) autoplay: bool,
    /// How many games to autoplay [default: 1]
    #[arg(long, value_name = "N", requires = "autoplay")]
    pub(crate) games: Option<NonZeroU32>,
    /// The animation speed for this run, where 1 is normal
    #[arg(long, value_name = "X", value_parser = speed)]
    pub(crate) speed: Option<f32>,
    /// The window's size for this run, from 1024x640 up
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub(crate) size: Option<(u32, u32)>,
    /// The folder for settings, records, saves, art packs, mods, the player and a hosted server [default: the platform's own place]
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// zh or en [default: as in the settings, or else the system's language]
    #[arg(long, value_name = "LANG")]
    pub(crate) lang: Option<Language>,
    /// For the window's own tests: keep this file up to date with what can be clicked
    #[arg(long, hide = true)]
    pub(crate) probe: Option<PathBuf>,
}

#[derive(Message, Clone, Serialize, Deserialize)]
pub(crate) enum Opening {
    Record(PathBuf),
    /// As it was given, so that the window can say what is wrong with it.
    Invite(String),
}

fn opening(text: &str) -> Result<Opening, &'static str> {
    match text.split_once(':') {
        Some((scheme, _)) if scheme.eq_ignore_ascii_case("taoyuan") => Ok(Opening::Invite(text.to_owned())),
        _ if Path::new(text).is_file() => Ok(Opening::Record(text.into())),
        _ => Err("there is no such file"),
    }
}

impl Args {
    pub(crate) fn read() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            if cfg!(windows) {
                super::obstacle::show_box(&error.to_string());
            }
            error.exit()
        })
    }

    /// What the window is to open once it is up.
    pub(crate) fn opening(&self) -> Option<Opening> {
        self.open.clone().or_else(|| Some(Opening::Invite(self.join.as_ref()?.to_string())))
    }

    /// The same, for a window that is already running. It has a working folder of its own.
    pub(crate) fn opening_elsewhere(&self) -> Option<Opening> {
        Some(match self.opening().or_else(|| self.replay.clone().map(Opening::Record))? {
            Opening::Record(path) => Opening::Record(std::path::absolute(&path).unwrap_or(path)),
            invite => invite,
        })
    }

    /// Whether the flags describe a game that only a window of its own can play.
    pub(crate) fn needs_own_window(&self) -> bool {
        self.quick || self.autoplay || self.scenario.is_some()
    }

    /// Starts the program again at its menu.
    pub(crate) fn again(&self) -> Option<Command> {
        let mut command = Command::new(std::env::current_exe().ok()?);
        command.arg("--data-dir").arg(self.data_folder());
        command.args(self.size.map(|(width, height)| format!("--size={width}x{height}")));
        command.args(self.probe.iter().flat_map(|probe| [Path::new("--probe"), probe]));
        Some(command)
    }

    pub(crate) fn data_folder(&self) -> PathBuf {
        taoyuan_files::data_folder(self.data_dir.as_deref())
    }
}

fn speed(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|speed| (0.1..=1000.0).contains(speed))
        .ok_or("a speed is a number from 0.1 to 1000")
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str, least| text.trim().parse().ok().filter(|side| (least..=LARGEST).contains(side));
    let size = text
        .split_once(['x', 'X', '×', '*'])
        .and_then(|(width, height)| side(width, SMALLEST.0).zip(side(height, SMALLEST.1)));
    size.ok_or_else(|| {
        format!("a size is like 1600x900, from {}x{} to {LARGEST}x{LARGEST}", SMALLEST.0, SMALLEST.1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parses(line: &str) -> bool {
        Args::try_parse_from(line.split(' ')).is_ok()
    }

    #[test]
    fn flags_that_would_be_ignored_or_cannot_work_are_refused() {
        assert!(parses(
            "taoyuan --quick --players 5 --role rebel --autoplay --games 2 --speed 8 --size 1600×900"
        ));
        for line in [
            "--players 5",
            "--mode 2v2",
            "--scenario a.ron --packs all",
            "--autoplay",
            "no-such-record.taoyuan",
            "--quick taoyuan://localhost:1",
            "--quick --games 2",
            "--quick --scenario a.ron",
            "--size 640x480",
            "--speed NaN",
        ] {
            assert!(!parses(&format!("taoyuan {line}")), "{line}");
        }
    }
}
