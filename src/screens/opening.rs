//! Links and records that the desktop opens. While a window has the data folder, they go to that window.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;
use taoyuan_art::Watch;
use taoyuan_files::{Call, Inbox};

use crate::app::obstacle::Obstacle;
use crate::app::toast::Toast;
use crate::app::{Args, Mailbox, Opening, Step, Words};
use crate::link::{Invited, Job, Keeper};

pub(crate) enum Turn {
    First(Arc<Inbox>),
    /// A window that takes no notes, since another does or the folder cannot be written.
    Beside,
    HandedOver,
}

#[derive(Resource)]
pub(crate) struct Notes(pub(crate) Arc<Inbox>);

/// The inbox has changed.
struct Knock;

#[derive(Resource)]
struct Listening {
    _watch: Watch,
}

pub(crate) fn take_turn(args: &Args) -> Result<Turn, Obstacle> {
    let folder = args.data_folder();
    if args.needs_own_window() {
        return Ok(Inbox::claim(&folder)
            .ok()
            .flatten()
            .map_or(Turn::Beside, |inbox| Turn::First(inbox.into())));
    }
    let note = ron::to_string(&args.opening_elsewhere()).unwrap_or_default();
    match Inbox::call(&folder, &note, Inbox::PATIENCE) {
        Ok(Call::First(inbox)) => Ok(Turn::First(inbox.into())),
        Ok(Call::Delivered) => Ok(Turn::HandedOver),
        Ok(Call::Unanswered) => Err(Obstacle::HungWindow),
        Err(_) => Ok(Turn::Beside),
    }
}

pub(crate) fn plugin(app: &mut App) {
    let world = app.add_message::<Opening>().init_resource::<Mailbox<Knock>>().world_mut();
    if let Some(Notes(inbox)) = world.get_resource() {
        let courier = world.resource::<Mailbox<Knock>>().courier();
        let _watch = Watch::folder(inbox.folder().to_owned(), move |_| courier.deliver(Knock));
        world.insert_resource(Listening { _watch });
    }
    app.add_systems(Startup, |args: Res<Args>, mut openings: MessageWriter<Opening>| {
        openings.write_batch(args.opening());
    });
    app.add_systems(Update, (read_notes.run_if(resource_exists::<Notes>), open).chain().in_set(Step::Files));
}

fn read_notes(
    (notes, knocks): (Res<Notes>, Res<Mailbox<Knock>>),
    window: Single<Entity, With<PrimaryWindow>>,
    mut openings: MessageWriter<Opening>,
    _on_the_main_thread: bevy::ecs::system::NonSendMarker,
) {
    if knocks.take().is_empty() {
        return;
    }
    for note in notes.0.take() {
        openings.write_batch(ron::from_str::<Option<Opening>>(&note).ok().flatten());
        crate::app::placement::with_native(*window, |window| {
            window.set_minimized(false);
            window.focus_window();
        });
    }
}

fn open(
    mut openings: MessageReader<Opening>,
    (keeper, words): (Res<Keeper>, Res<Words>),
    mut toast: ResMut<Toast>,
    mut commands: Commands,
) {
    match openings.read().last() {
        Some(Opening::Record(path)) => keeper.order(Job::Watch(path.clone())),
        Some(Opening::Invite(text)) => match text.parse::<taoyuan_net::Invite>() {
            Ok(invite) => commands.insert_resource(Invited(invite)),
            Err(error) => toast.show_until_dismissed(error.explain(&words)),
        },
        None => {}
    }
}
