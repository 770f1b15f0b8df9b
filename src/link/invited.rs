//! An invite that has come from outside the window. A player who is already online is asked first.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use taoyuan_net::Invite;
use taoyuan_words::tr;

use super::connection::{Connection, Intent};
use super::hosting::{Hosting, Starting};
use super::network::{Failure, Network, hang_up};
use crate::app::look::widgets;
use crate::app::{UiStep, Words};

#[derive(Resource)]
pub(crate) struct Invited(pub(crate) Invite);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, ask.in_set(UiStep::Dialogs).run_if(resource_exists::<Invited>));
}

fn ask(
    mut contexts: EguiContexts,
    (invited, words): (Res<Invited>, Res<Words>),
    (connection, starting): (Option<Res<Connection>>, Option<Res<Starting>>),
    hosting: Option<Res<Hosting>>,
    mut commands: Commands,
) -> Result {
    let goes = if connection.is_none() && starting.is_none() {
        Some(true)
    } else {
        let warning = tr!(words, if hosting.is_some() { "invited-host-text" } else { "invited-text" });
        let text = format!("{}\n{warning}", invited.0.describe(&words));
        widgets::confirm(contexts.ctx_mut()?, &words, "invited-title", text, ["invited-stay", "invited-go"])
    };
    match goes {
        Some(true) => commands.queue(follow),
        Some(false) => commands.remove_resource::<Invited>(),
        None => {}
    }
    Ok(())
}

/// A game against bots is saved as it goes, so it can be left without a word.
fn follow(world: &mut World) {
    let Some(Invited(invite)) = world.remove_resource() else { return };
    hang_up(world);
    if let Some(network) = world.get_resource::<Network>() {
        world.insert_resource(Connection::open(network, invite, Intent::Visit));
        world.remove_resource::<Failure>();
    }
}
