//! Renaming and deleting art packs and mods, with undo. It is done off the frame, and a toast says how it went.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use taoyuan_art::ArtPackId;
use taoyuan_files::{Change, Housekeeper, HousekeepingError};
use taoyuan_words::{Text, tr};
use taoyuan_workshop::{Caretaker, Mishap};

use super::{Args, Folder, Mailbox, OwnMods, Settings, Step, Toast, Words, worker};

/// Each has an undo of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Collection {
    ArtPacks,
    Mods,
}

/// An entry goes by its file's name. A pack is renamed to another such, and a mod to any name.
#[derive(Clone)]
pub(crate) enum Chore {
    Rename { from: String, to: String },
    Delete(String),
    Undo,
}

#[derive(Message, Clone)]
pub(crate) struct Tidy(pub(crate) Collection, pub(crate) Chore);

/// Lets a screen follow the art pack that has been renamed or brought back.
#[derive(Message)]
pub(crate) struct Tidied(pub(crate) Change);

struct Outcome {
    collection: Collection,
    change: Result<Option<Change>, Mishap>,
    can_undo: bool,
}

enum Keeper {
    OfArtPacks(Housekeeper),
    OfMods(Caretaker),
}

/// Both arrays are by collection.
#[derive(Resource)]
pub(crate) struct Tidying {
    keepers: [Option<Arc<Mutex<Keeper>>>; 2],
    can_undo: [bool; 2],
}

impl Tidying {
    pub(crate) fn can_undo(&self, collection: Collection) -> bool {
        self.can_undo[collection as usize]
    }
}

impl Keeper {
    /// Also says whether anything is left to undo.
    fn carry_out(&mut self, chore: Chore, text: &Text) -> (Result<Option<Change>, Mishap>, bool) {
        match self {
            Self::OfArtPacks(keeper) => {
                let change = match chore {
                    Chore::Rename { from, to } => keeper.rename(&from, &to).map(Some),
                    Chore::Delete(name) => keeper.delete(&name).map(Some),
                    Chore::Undo => keeper.undo(),
                };
                (change.map_err(Mishap::Moving), keeper.changes() > 0)
            }
            Self::OfMods(caretaker) => {
                let change = match chore {
                    Chore::Rename { from, to } => caretaker.rename(&from, &to, text).map(Some),
                    Chore::Delete(name) => caretaker.delete(&name, text).map(Some),
                    Chore::Undo => caretaker.undo(text),
                };
                (change, caretaker.can_undo())
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let (world, data_folder) = (app.world(), app.world().resource::<Args>().data_folder());
    let of_packs =
        Keeper::OfArtPacks(Housekeeper::new(&data_folder, world.resource::<Folder>().library.folder()));
    let of_mods =
        world.resource::<OwnMods>().folder().map(|it| Keeper::OfMods(Caretaker::new(&data_folder, it)));
    let keepers = [Some(of_packs), of_mods].map(|keeper| Some(Arc::new(Mutex::new(keeper?))));
    worker::spawn(move || Housekeeper::sweep(&data_folder));
    app.insert_resource(Tidying { keepers, can_undo: [false; 2] });
    app.add_message::<Tidy>().add_message::<Tidied>().init_resource::<Mailbox<Outcome>>();
    app.add_systems(Update, (hear_back, send_out).chain().in_set(Step::Files));
}

fn send_out(
    mut orders: MessageReader<Tidy>,
    (tidying, words): (Res<Tidying>, Res<Words>),
    mailbox: Res<Mailbox<Outcome>>,
) {
    for Tidy(collection, chore) in orders.read().cloned() {
        let Some(keeper) = tidying.keepers[collection as usize].clone() else { continue };
        let language = words.language();
        mailbox.order(move || {
            let mut keeper = keeper.lock().unwrap_or_else(PoisonError::into_inner);
            let (change, can_undo) = keeper.carry_out(chore, &Text::new(language));
            Outcome { collection, change, can_undo }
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
                tidied.write_batch((collection == Collection::ArtPacks).then_some(Tidied(change)));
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

fn refusal(text: &Text, error: &Mishap) -> String {
    match error {
        Mishap::Editing(error) => error.describe(text),
        Mishap::Moving(HousekeepingError::BadName(name)) => tr!(text, "tidy-bad-name", name = name.as_str()),
        Mishap::Moving(HousekeepingError::Taken(name)) => tr!(text, "tidy-taken", name = name.as_str()),
        Mishap::Moving(HousekeepingError::Io(why)) => tr!(text, "tidy-failed", why = why.to_string()),
    }
}
