//! Closing the window or the server. A host whose friends are connected is asked first.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use taoyuan_words::{Text, tr};

use super::hosting::Hosting;
use super::network::hang_up;
use crate::app::look::widgets::{self, Press};
use crate::app::{Step, UiStep, Words};

/// What the player has asked to close.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
enum Closing {
    Window,
    Server,
}

/// For the screens from which a host can stop hosting.
#[derive(SystemParam)]
pub(crate) struct ClosingHost<'w, 's> {
    hosting: Option<Res<'w, Hosting>>,
    commands: Commands<'w, 's>,
}

impl ClosingHost<'_, '_> {
    pub(crate) fn is_host(&self) -> bool {
        self.hosting.is_some()
    }

    /// Only a host is shown it. Says whether it was clicked.
    pub(crate) fn button(&mut self, ui: &mut egui::Ui, text: &Text, size: egui::Vec2) -> bool {
        self.is_host() && stop_button(ui, text, size, &mut self.commands)
    }
}

pub(crate) fn stop_button(ui: &mut egui::Ui, text: &Text, size: egui::Vec2, commands: &mut Commands) -> bool {
    let clicked = Press::new(text, "lobby-stop-hosting").size(size).clicked(ui);
    if clicked {
        commands.insert_resource(Closing::Server);
    }
    clicked
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, hear_window.in_set(Step::Room));
    app.add_systems(EguiPrimaryContextPass, ask.in_set(UiStep::Dialogs).run_if(resource_exists::<Closing>));
}

fn hear_window(
    mut requests: MessageReader<WindowCloseRequested>,
    hosting: Option<Res<Hosting>>,
    mut commands: Commands,
) {
    match requests.read().last() {
        Some(_) if hosting.is_some_and(|hosting| hosting.guests() > 0) => {
            commands.insert_resource(Closing::Window)
        }
        Some(_) => _ = commands.write_message(AppExit::Success),
        None => {}
    }
}

fn ask(
    mut contexts: EguiContexts,
    (closing, hosting, words): (Res<Closing>, Option<Res<Hosting>>, Res<Words>),
    mut commands: Commands,
) -> Result {
    let guests = hosting.map_or(0, |hosting| hosting.guests());
    let closes = if guests == 0 {
        Some(true)
    } else {
        let (warning, answers) =
            (tr!(words, "host-closing-text", guests = guests), ["host-closing-stay", "host-closing-go"]);
        widgets::confirm(contexts.ctx_mut()?, &words, "host-closing-title", warning, answers)
    };
    match (closes, *closing) {
        (None, _) => return Ok(()),
        (Some(false), _) => {}
        (Some(true), Closing::Server) => commands.queue(hang_up),
        (Some(true), Closing::Window) => _ = commands.write_message(AppExit::Success),
    }
    commands.remove_resource::<Closing>();
    Ok(())
}
