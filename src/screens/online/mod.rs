//! The screens of online play, and the line that says how the connection stands.

mod entry;
mod hosts;
mod invite;
mod lobby;
mod members;
mod options;
mod persona;
mod question;
mod room;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_words::tr;

use crate::app::look::Stage;
use crate::app::{UiStep, Words};
use crate::link::{Connection, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((entry::plugin, lobby::plugin, persona::plugin, room::plugin));
    app.add_systems(
        EguiPrimaryContextPass,
        show_status.in_set(UiStep::Dialogs).run_if(resource_exists::<Connection>),
    );
}

fn show_status(
    mut contexts: EguiContexts,
    connection: Res<Connection>,
    words: Res<Words>,
    stage: Res<Stage>,
) -> Result {
    let key = match connection.status {
        Status::Reconnecting => "reconnecting",
        Status::HostStopped => "farewell-stopped",
        Status::Paused => "server-paused",
        Status::Connecting | Status::Connected => return Ok(()),
    };
    crate::app::toast::banner(contexts.ctx_mut()?, "status", stage.rect().center(), tr!(words, key));
    Ok(())
}
