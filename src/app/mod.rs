//! What the whole window has: its arguments, settings, words, look, art, sound and crashes.

mod args;
mod art_packs;
pub(crate) mod chooser;
pub(crate) mod crash;
pub(crate) mod graphics;
pub(crate) mod look;
mod mailbox;
pub(crate) mod meter;
mod mods;
pub(crate) mod obstacle;
pub(crate) mod placement;
mod printing;
mod screen;
pub(crate) mod settings;
mod settings_form;
mod sound;
mod tidying;
pub(crate) mod toast;
mod typing;
mod words;
pub(crate) mod worker;

pub(crate) use args::{Args, Opening};
pub(crate) use art_packs::{ArtPacks, Broken, Errand, Errands, Folder};
pub(crate) use graphics::DeviceReplaced;
pub(crate) use mailbox::{Alarm, Courier, Mailbox};
pub(crate) use mods::{Consent, Edited, OwnMods};
pub(crate) use printing::Print;
pub(crate) use screen::{Screen, Step, UiStep, Wakeful};
pub(crate) use settings::{HandOrder, MahjongChoice, Settings, SettingsTrouble, Trouble};
pub(crate) use settings_form::{relays_row, settings_form};
pub(crate) use sound::Play;
pub(crate) use tidying::{Chore, Collection, Tidied, Tidy, Tidying};
pub(crate) use toast::Toast;
pub(crate) use words::Words;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        graphics::plugin,
        placement::plugin,
        typing::plugin,
        look::plugin,
        words::plugin,
        mods::plugin,
        art_packs::plugin,
        printing::plugin,
        tidying::plugin,
        sound::plugin,
        toast::plugin,
    ));
}
