//! The window's icon.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use taoyuan_art::{Asset, Easel, Key, Part};
use winit::window::Icon;

use super::ArtPacks;
use crate::app::mailbox::Mailbox;
use crate::app::screen::Step;

const SIDE: u32 = 128;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Option<Icon>>>();
    app.add_systems(Update, (paint.run_if(resource_changed::<ArtPacks>), show).in_set(Step::Files));
}

fn paint(packs: Res<ArtPacks>, mailbox: Res<Mailbox<Option<Icon>>>, mut painted_from: Local<Vec<Asset>>) {
    let choices: Vec<Asset> = packs.shelf().choices(&Key::Part(Part::Icon)).cloned().collect();
    if std::mem::replace(&mut *painted_from, choices.clone()) != choices {
        mailbox.order(move || {
            let pixmap = choices.iter().find_map(|asset| Easel::default().paint(asset, [SIDE; 2]).ok())?;
            Icon::from_rgba((*pixmap).clone().take_demultiplied(), SIDE, SIDE).ok()
        });
    }
}

fn show(mailbox: Res<Mailbox<Option<Icon>>>, _on_the_main_thread: NonSendMarker) {
    if let Some(icon) = mailbox.take().pop() {
        WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|it| it.set_window_icon(icon.clone())));
    }
}
