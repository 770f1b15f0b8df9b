//! The player's mods: watching their folder, and bringing changes to the game in play.

mod consent;
mod manager;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use consent::Consent;
use taoyuan_art::Watch;
use taoyuan_mods::{ModListing, Mods};
use taoyuan_sanguosha::Content;
use taoyuan_sanguosha::modding::Mod;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::tr;

use crate::link::Link;
use crate::mailbox::Mailbox;
use crate::sanguosha::Tuition;
use crate::screen::Step;
use crate::settings::Settings;
use crate::toast::Toast;
use crate::words::Words;

/// It counts as changed whenever the folder has been read again.
#[derive(Resource, Deref)]
pub(crate) struct OwnMods {
    #[deref]
    mods: Mods,
    pub(crate) listings: Vec<ModListing>,
    editions: Vec<Arc<Mod>>,
    _watch: Option<Watch>,
}

struct Rescanned;

impl OwnMods {
    pub(crate) fn new(mods: Mods) -> Self {
        Self { listings: mods.listings(), editions: mods.editions(), mods, _watch: None }
    }
}

pub(crate) fn plugin(app: &mut App) {
    let courier =
        app.init_resource::<Mailbox<Rescanned>>().world().resource::<Mailbox<Rescanned>>().courier();
    let mut own = app.world_mut().resource_mut::<OwnMods>();
    own._watch = own.watch(move || courier.deliver(Rescanned));
    app.add_systems(Update, take_changes.in_set(Step::Files)).add_plugins((consent::plugin, manager::plugin));
}

fn take_changes(
    mailbox: Res<Mailbox<Rescanned>>,
    (mut own, mut settings): (ResMut<OwnMods>, ResMut<Settings>),
    mut link: Option<ResMut<Link<taoyuan_sanguosha::Sanguosha>>>,
    tuition: Option<Res<Tuition>>,
    (words, mut toast): (Res<Words>, ResMut<Toast>),
    mut told: Local<Vec<String>>,
) {
    if mailbox.take().is_empty() {
        return;
    }
    let OwnMods { mods, listings, editions, .. } = &mut *own;
    *listings = mods.listings();
    let had_complaints = !told.is_empty();
    match mods.new_complaints(&words, &mut told).into_iter().next() {
        Some(complaint) => toast.show_until_dismissed(complaint),
        None if had_complaints && told.is_empty() => toast.clear(),
        None => {}
    }
    for edition in mods.news(editions) {
        if tuition.is_none() && link.as_mut().is_some_and(|link| link.refuses_reload(&edition)) {
            toast.show(tr!(words, "mods-not-taken", name = words.wording(edition.name(), edition.id())));
        }
    }
    // One whose folder has gone could not be switched off again.
    let installed = mods.installed();
    let is_there =
        |id: &String| Content::packs().any(|it| it == id) || installed.iter().any(|it| it.id == *id);
    if !settings.variant.packs.iter().all(is_there) {
        settings.variant.packs.retain(is_there);
    }
}
