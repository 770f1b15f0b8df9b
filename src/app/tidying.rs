//! Renaming and deleting art packs and mods, with undo. It is done off the frame, and a toast says how it went.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use taoyuan_art::ArtPackId;
use taoyuan_files::{Change, Housekeeper, HousekeepingError};
use taoyuan_words::{Text, tr};

use super::{Args, Folder, Mailbox, OwnMods, Settings, Step, Toast, Words, worker};

/// Each has an undo of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Collection {
    ArtPacks,
    Mods,
}

/// An entry goes by its file's name.
#[derive(Clone)]
pub(crate) enum Chore {
    Rename { from: String, to: String },
    Delete(String),
    Undo,
}

#[derive(Message, Clone)]
pub(crate) struct Tidy(pub(crate) Collection, pub(crate) Chore);

/// Lets a screen follow what has been renamed or brought back.
#[derive(Message)]
pub(crate) struct Tidied(pub(crate) Change);

struct Outcome {
    collection: Collection,
    change: Result<Option<Change>, HousekeepingError>,
    can_undo: bool,
}

/// Both arrays are by collection.
#[derive(Resource)]
pub(crate) struct Tidying {
    keepers: [Option<Arc<Mutex<Housekeeper>>>; 2],
    can_undo: [bool; 2],
}

impl Tidying {
    pub(crate) fn can_undo(&self, collection: Collection) -> bool {
        self.can_undo[collection as usize]
    }
}

pub(super) fn plugin(app: &mut App) {
    let (world, data_folder) = (app.world(), app.world().resource::<Args>().data_folder());
    let folders = [Some(world.resource::<Folder>().library.folder()), world.resource::<OwnMods>().folder()];
    let keepers = folders.map(|folder| Some(Arc::new(Mutex::new(Housekeeper::new(&data_folder, folder?)))));
    worker::spawn(move || Housekeeper::sweep(&data_folder));
    app.insert_resource(Tidying { keepers, can_undo: [false; 2] });
    app.add_message::<Tidy>().add_message::<Tidied>().init_resource::<Mailbox<Outcome>>();
    app.add_systems(Update, (hear_back, send_out).chain().in_set(Step::Files));
}

fn send_out(mut orders: MessageReader<Tidy>, tidying: Res<Tidying>, mailbox: Res<Mailbox<Outcome>>) {
    for Tidy(collection, chore) in orders.read().cloned() {
        let Some(keeper) = tidying.keepers[collection as usize].clone() else { continue };
        mailbox.order(move || {
            let mut keeper = keeper.lock().unwrap_or_else(PoisonError::into_inner);
            let change = match chore {
                Chore::Rename { from, to } => keeper.rename(&from, &to).map(Some),
                Chore::Delete(name) => keeper.delete(&name).map(Some),
                Chore::Undo => keeper.undo(),
            };
            Outcome { collection, change, can_undo: keeper.can_undo() }
        });
    }
}

fn hear_back(
    mailbox: Res<Mailbox<Outcome>>,
    words: Res<Words>,
    (mut tidying, mut settings, mut toast): (ResMut<Tidying>, ResMut<Settings>, ResMut<Toast>),
    mut tidied: MessageWriter<Tidied>,
) {
    for Outcome { collection, change, can_undo } in mailbox.take() {
        tidying.can_undo[collection as usize] = can_undo;
        match change {
            Ok(None) => {}
            Ok(Some(change)) => {
                if let (Collection::ArtPacks, Change::Renamed { from, to }) = (collection, &change) {
                    settings.follow_pack(&ArtPackId::Named(from.clone()), &ArtPackId::Named(to.clone()));
                }
                toast.show(news(&words, &change));
                tidied.write(Tidied(change));
            }
            Err(error) => toast.show(refusal(&words, &error)),
        }
    }
}

fn news(text: &Text, change: &Change) -> String {
    match change {
        Change::Renamed { from, to } => tr!(text, "tidy-renamed", from = from.as_str(), to = to.as_str()),
        Change::Deleted(name) => tr!(text, "tidy-deleted", name = name.as_str()),
        Change::Restored(name) => tr!(text, "tidy-restored", name = name.as_str()),
    }
}

fn refusal(text: &Text, error: &HousekeepingError) -> String {
    match error {
        HousekeepingError::BadName(name) => tr!(text, "tidy-bad-name", name = name.as_str()),
        HousekeepingError::Taken(name) => tr!(text, "tidy-taken", name = name.as_str()),
        HousekeepingError::Io(why) => tr!(text, "tidy-failed", why = why.to_string()),
    }
}
