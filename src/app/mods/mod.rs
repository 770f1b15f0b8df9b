//! The player's mods: watching their folder for changes.

mod consent;

use std::sync::Arc;

use bevy::prelude::*;
pub(crate) use consent::Consent;
use taoyuan_art::Watch;
use taoyuan_mods::{ModListing, Mods};
use taoyuan_sanguosha::Content;
use taoyuan_sanguosha::modding::Mod;

use super::mailbox::Mailbox;
use super::screen::Step;
use super::settings::Settings;
use super::words::Words;
use crate::app::toast::Toast;

/// It counts as changed whenever the folder has been read again.
#[derive(Resource, Deref)]
pub(crate) struct OwnMods {
    #[deref]
    mods: Mods,
    pub(crate) listings: Vec<ModListing>,
    editions: Vec<Arc<Mod>>,
    /// Those that were switched on when their folders went.
    missed: Vec<Arc<Mod>>,
    watch: Option<Watch>,
}

struct Rescanned;

/// A new edition of one of the mods.
#[derive(Message)]
pub(crate) struct Edited(pub(crate) Arc<Mod>);

impl OwnMods {
    pub(crate) fn new(mods: Mods) -> Self {
        Self { listings: mods.listings(), editions: mods.editions(), mods, missed: Vec::new(), watch: None }
    }

    /// Has the folder read, and what guests get prepared, on another thread.
    pub(crate) fn refresh(&self) {
        self.watch.iter().for_each(Watch::refresh);
    }
}

pub(crate) fn plugin(app: &mut App) {
    let courier =
        app.init_resource::<Mailbox<Rescanned>>().world().resource::<Mailbox<Rescanned>>().courier();
    let mut own = app.world_mut().resource_mut::<OwnMods>();
    own.watch = own.mods.watch(move || courier.deliver(Rescanned));
    app.add_systems(Update, take_changes.in_set(Step::Files))
        .add_message::<Edited>()
        .add_plugins(consent::plugin);
}

fn take_changes(
    mailbox: Res<Mailbox<Rescanned>>,
    (mut own, mut settings): (ResMut<OwnMods>, ResMut<Settings>),
    mut edited: MessageWriter<Edited>,
    (words, mut toast): (Res<Words>, ResMut<Toast>),
    mut told: Local<Vec<String>>,
) {
    if mailbox.take().is_empty() {
        return;
    }
    let OwnMods { mods, listings, editions, missed, .. } = &mut *own;
    *listings = mods.listings();
    let had_complaints = !told.is_empty();
    match mods.new_complaints(&words, &mut told).into_iter().next() {
        Some(complaint) => toast.show_until_dismissed(complaint),
        None if had_complaints && told.is_empty() => toast.clear(),
        None => {}
    }
    let before = editions.clone();
    edited.write_batch(mods.news(editions).into_iter().map(Edited));
    // One whose folder has gone could not be switched off again.
    let installed = mods.installed();
    let is_there = |id: &String| Content::is_pack(id) || installed.iter().any(|it| it.id == *id);
    if !settings.variant.packs.iter().all(is_there) {
        let is_missed = |id: &String| settings.variant.packs.contains(id) && !is_there(id);
        missed.extend(before.into_iter().filter(|old| is_missed(&old.source().id)));
        settings.variant.packs.retain(is_there);
    }
    // Another mod may have taken its id meanwhile.
    for back in missed.extract_if(.., |old| editions.iter().any(|it| it.source() == old.source())) {
        settings.variant.packs.insert(back.id().to_owned());
    }
}
