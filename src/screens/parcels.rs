//! A folder or a zip that is dropped on the window is sorted off the frame, and each thing in it goes where it belongs.

use std::path::PathBuf;

use bevy::prelude::*;
use taoyuan_art::{Edit, Medium};
use taoyuan_files::name_of;
use taoyuan_puzzles::Puzzle;
use taoyuan_records::Archive;
use taoyuan_workshop::{Error, Parcel, Sorter};
use tempfile::TempDir;

use super::puzzles;
use super::workshop::Unpacked;
use crate::app::{Errand, Mailbox, OwnMods, Step};
use crate::link::{Job, Keeper};

#[derive(Message)]
pub(super) struct Delivered(pub(super) PathBuf);

/// Its name goes with a failure.
type Post = Mailbox<Result<Parcel, (String, Error)>>;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Delivered>().init_resource::<Post>();
    app.add_systems(Update, (open, hand_out).in_set(Step::Files));
}

fn open(mut delivered: MessageReader<Delivered>, mods: Res<OwnMods>, post: Res<Post>) {
    for Delivered(path) in delivered.read() {
        let (path, names, Some(folder)) = (path.clone(), mods.names(), mods.folder().map(PathBuf::from))
        else {
            return;
        };
        post.order(move || {
            let sorter = Sorter {
                mods_folder: &folder,
                is_wanted: &|file| Puzzle::is_named_so(file) || Archive::is_record(file),
                is_art: &|file| Medium::is_sound(file) || Edit::named_by(file, &names).is_some(),
            };
            Parcel::open(&path, &sorter).map_err(|error| (name_of(&path), error))
        });
    }
}

/// `scratch` is kept to the end, since what lies there is read on other threads.
fn hand_out(post: Res<Post>, keeper: Res<Keeper>, mut commands: Commands, mut scratch: Local<Vec<TempDir>>) {
    for parcel in post.take() {
        let parcel = match parcel {
            Ok(parcel) => parcel,
            Err(failure) => {
                commands.queue(Unpacked(Err(failure)));
                continue;
            }
        };
        scratch.extend(parcel.scratch);
        parcel.mods.into_iter().for_each(|arrival| commands.queue(Unpacked(arrival)));
        parcel.art_packs.into_iter().for_each(|pack| _ = commands.write_message(Errand::Install(pack)));
        let (records, puzzles): (Vec<_>, _) = parcel.files.into_iter().partition(|it| Archive::is_record(it));
        puzzles.into_iter().for_each(|file| commands.queue(puzzles::Install(file)));
        if !records.is_empty() {
            keeper.order(Job::Receive(records));
        }
    }
}
