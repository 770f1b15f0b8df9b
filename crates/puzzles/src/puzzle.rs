//! A puzzle's file.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use ron::extensions::Extensions;
use serde::{Deserialize, Serialize};
use taoyuan_files::{has_ending, read_text_file};
use taoyuan_game::{Game, Seat, SeatSet, Status, read_ron};
use taoyuan_mods::Mods;
use taoyuan_sanguosha::modding::Wording;
use taoyuan_sanguosha::{Content, GeneralId, GeneralName, Position, Sanguosha, Variant};
use taoyuan_text::Aliases;
use taoyuan_words::Text;

use crate::Fault;
use crate::culprit::explain;

const FORMAT: u32 = 1;
const MOST_NESTING: usize = 64;

static ALIASES: LazyLock<Aliases> = LazyLock::new(Aliases::load);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    format: u32,
    pub title: Wording,
    #[serde(default)]
    pub hint: Wording,
    #[serde(default = "every_pack")]
    pub packs: BTreeSet<String>,
    pub position: Position,
}

fn every_pack() -> BTreeSet<String> {
    ["all".to_owned()].into()
}

fn notation() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES)
        .with_recursion_limit(MOST_NESTING)
}

/// The ids that a name in either language may stand for.
pub(crate) fn aliases(name: &str) -> Vec<String> {
    ALIASES.ids(name)
}

pub(crate) fn general_called(name: &str, content: &Content) -> Option<GeneralId> {
    content.find_general(name).or_else(|| ALIASES.general(content, name.trim()))
}

pub(crate) fn player_in(position: &Position) -> Seat {
    let is_named = |seat: &Seat| {
        position.turn.as_ref().is_some_and(|it| it.trim().eq_ignore_ascii_case(&seat.to_string()))
    };
    SeatSet::ALL.iter().find(is_named).unwrap_or(Seat::FIRST)
}

impl Puzzle {
    pub const EXTENSION: &str = "taoyuan-puzzle";
    /// In characters, for each language.
    pub const LONGEST_TITLE: usize = 40;
    pub const LONGEST_HINT: usize = 200;

    /// It has yet to be given a title.
    pub(crate) fn of(position: Position) -> Self {
        Self {
            format: FORMAT,
            title: Wording::default(),
            hint: Wording::default(),
            packs: every_pack(),
            position,
        }
    }

    /// Whether the file has the ending that only a puzzle has.
    pub fn is_named_so(path: &Path) -> bool {
        has_ending(path, Self::EXTENSION)
    }

    /// Whether the file has an ending that a puzzle may have.
    pub fn may_be(path: &Path) -> bool {
        Self::is_named_so(path) || has_ending(path, "ron")
    }

    /// Whether the file is meant as a puzzle. One that ends in `.ron` may as well be a scenario or a manifest.
    pub fn is_one(path: &Path) -> bool {
        Self::is_named_so(path) || Self::may_be(path) && Self::read(path).is_ok()
    }

    pub fn read(path: &Path) -> Result<Self, Fault> {
        Self::parse(&read_text_file(path)?)
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        #[serde(rename = "Puzzle")]
        struct Header {
            format: u32,
        }

        // A newer file is likely not to parse as a whole, and should be refused for the right reason.
        match read_ron(text, &notation()) {
            Ok(Header { format: FORMAT }) | Err(_) => {}
            Ok(Header { format }) => return Err(Fault::Format(format)),
        }
        let puzzle: Self = read_ron(text, &notation()).map_err(Fault::Syntax)?;
        puzzle.check_words()?;
        Ok(puzzle)
    }

    fn check_words(&self) -> Result<(), Fault> {
        let exceeds = |wording: &Wording, most| wording.all().any(|text| text.chars().count() > most);
        if self.title.all().next().is_none() {
            Err(Fault::Untitled)
        } else if exceeds(&self.title, Self::LONGEST_TITLE) || exceeds(&self.hint, Self::LONGEST_HINT) {
            Err(Fault::Wordy)
        } else {
            Ok(())
        }
    }

    /// The text of its file, unless that could not be read again.
    pub fn written(&self) -> Result<String, Fault> {
        self.check_words()?;
        let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
        let text = notation()
            .to_string_pretty(self, layout)
            .map_err(|it| Fault::Write(std::io::Error::other(it)))?;
        Ok(format!("Puzzle{text}\n"))
    }

    pub fn title_in(&self, text: &Text) -> String {
        self.title.get(text.language().code()).unwrap_or_default()
    }

    /// Its title, as any system can have it for the name of a file.
    pub fn file_stem(&self, text: &Text) -> String {
        let options = sanitize_filename::Options { windows: true, truncate: true, replacement: "_" };
        // A name that starts with a dot would be hidden.
        sanitize_filename::sanitize_with_options(self.title_in(text).replace('.', "_"), options)
    }

    /// The general of the seat that must win, or its main one.
    pub fn protagonist(&self, content: &Content) -> Option<GeneralId> {
        let seat = self.position.seats.get(player_in(&self.position).index())?;
        let name = seat.general.as_deref().or(seat.generals.first().map(GeneralName::name))?;
        general_called(name, content)
    }

    /// The very packs and mods that it is played with.
    pub fn packs_among(&self, mods: &Mods) -> BTreeSet<String> {
        let mut variant =
            Variant { mode: self.position.mode, packs: self.packs.clone(), ..Variant::default() };
        variant.spell_out(|id| mods.has(id));
        variant.packs
    }

    pub(crate) fn content(&self, mods: &Mods) -> Result<Arc<Content>, Fault> {
        if self.position.opening || self.position.choosing {
            return Err(Fault::BeforePlay);
        }
        Ok(mods.content(self.packs_among(mods).iter().map(String::as_str))?)
    }

    /// Its game, at the first prompt.
    pub fn start(&self, mods: &Mods) -> Result<Sanguosha, Fault> {
        let content = self.content(mods)?;
        let game =
            self.position.pose(&content, &aliases).map_err(|it| explain(it, &self.position, &content))?;
        if game.status() == Status::Running { Ok(game) } else { Err(Fault::OverAtOnce(game.shortfall())) }
    }
}
