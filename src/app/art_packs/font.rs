//! Letters the game in a pack's font, if one has any.

use bevy::prelude::*;
use taoyuan_art::{Asset, Key};

use super::{ArtPacks, Broken};
use crate::app::look::Typeface;
use crate::app::mailbox::Mailbox;
use crate::app::screen::Step;

type Loaded = Result<Typeface, Asset>;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mailbox<Loaded>>().add_systems(Update, follow.in_set(Step::Files));
}

fn follow(
    packs: Res<ArtPacks>,
    mailbox: Res<Mailbox<Loaded>>,
    mut typeface: ResMut<Typeface>,
    mut broken: MessageWriter<Broken>,
    mut loading: Local<bool>,
) {
    for loaded in mailbox.take() {
        match loaded {
            Ok(new) => *typeface = new,
            Err(asset) => _ = broken.write(Broken(asset)),
        }
        *loading = false;
    }
    let wanted = packs.shelf().choices(&Key::Font).next();
    if wanted != typeface.pack_font() && !std::mem::replace(&mut *loading, true) {
        let (wanted, old) = (wanted.cloned(), typeface.clone());
        let load = |asset: Asset| asset.load().map(|bytes| (asset.clone(), bytes)).map_err(|_| asset);
        mailbox.order(move || Ok(old.led_by(wanted.map(load).transpose()?)));
    }
}
