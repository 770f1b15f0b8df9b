//! Files that are dropped on the window: records are filed and a lone one plays, a pack, a mod or a puzzle is installed,
//! exported data is offered for import, and a picture replaces what it lands on.

use std::path::PathBuf;
use std::time::Duration;

use bevy::prelude::*;
use taoyuan_art::{Edit, Key, Medium};
use taoyuan_files::Luggage;
use taoyuan_puzzles::Puzzle;
use taoyuan_records::Archive;
use taoyuan_words::tr;
use taoyuan_workshop::{Arrival, Parcel};

use super::moving::Offered;
use super::parcels::Delivered;
use super::puzzles;
use super::workshop::{Arrived, Landed};
use crate::app::toast::Toast;
use crate::app::{Errand, OwnMods, Screen, Step, Words};
use crate::link::{Job, Keeper};

/// A window is not told where the pointer is during a drag, only once it is over.
const POINTER_CATCHES_UP: Duration = Duration::from_millis(250);

/// Set each frame by a screen that has things to drop pictures on.
#[derive(Resource, Default)]
pub(crate) struct DropTarget {
    pub(crate) under_pointer: Option<Key>,
    pub(crate) selected: Option<Key>,
}

#[derive(Default)]
struct Landing {
    files: Vec<PathBuf>,
    at: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DropTarget>().add_systems(Update, land.in_set(Step::Files));
}

fn land(
    mut drops: MessageReader<FileDragAndDrop>,
    (time, screen): (Res<Time<Real>>, Res<State<Screen>>),
    (words, keeper, mods): (Res<Words>, Res<Keeper>, Res<OwnMods>),
    mut target: ResMut<DropTarget>,
    mut toast: ResMut<Toast>,
    (mut errands, mut commands): (MessageWriter<Errand>, Commands),
    mut landing: Local<Landing>,
) {
    let DropTarget { under_pointer, selected } = std::mem::take(&mut *target);
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            landing.files.push(path_buf.clone());
            landing.at = time.elapsed();
        }
    }
    if time.elapsed() < landing.at + POINTER_CATCHES_UP {
        return;
    }
    // Several pictures at once can only go by their names.
    let alone = landing.files.len() == 1;
    let mut records = Vec::from_iter(landing.files.extract_if(.., |path| Archive::is_record(path)));
    match records.pop_if(|_| alone) {
        Some(record) => keeper.order(Job::ReceiveAndWatch(record)),
        None if records.is_empty() => {}
        None => keeper.order(Job::Receive(records)),
    }
    for path in landing.files.drain(..) {
        let aimed = |key: &Option<Key>| key.clone().filter(|_| alone);
        match aimed(&under_pointer)
            .or_else(|| Edit::named_by(&path, &mods.names()))
            .or_else(|| aimed(&selected))
        {
            _ if Puzzle::is_one(&path) => commands.queue(puzzles::Install(path)),
            _ if Arrival::is_named_so(&path) => _ = commands.write_message(Arrived(path)),
            _ if *screen == Screen::Workshop && (Edit::takes(&path) || Medium::is_sound(&path)) => {
                commands.write_message(Landed(path));
            }
            _ if Luggage::is_named_so(&path) => commands.insert_resource(Offered(path)),
            _ if Parcel::may_be(&path) => _ = commands.write_message(Delivered(path)),
            _ if !Edit::takes(&path) => _ = errands.write(Errand::Install(path)),
            Some(key) => _ = errands.write(Errand::Edit(Edit::Replace(key, path))),
            None => toast.show(tr!(words, "gallery-drop-where")),
        }
    }
}
