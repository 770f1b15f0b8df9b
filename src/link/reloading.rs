//! Brings changes to the player's mods into the game in play.

use bevy::prelude::*;
use taoyuan_sanguosha::Sanguosha;
use taoyuan_text::SanguoshaWords;
use taoyuan_words::tr;

use super::room::Link;
use crate::app::{Edited, Step, Toast, Words};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, offer.after(Step::Files).before(Step::Room));
}

fn offer(
    mut edited: MessageReader<Edited>,
    mut link: Option<ResMut<Link<Sanguosha>>>,
    (words, mut toast): (Res<Words>, ResMut<Toast>),
) {
    for Edited(edition) in edited.read() {
        if link.as_mut().is_some_and(|link| !link.is_exercise() && link.refuses_reload(edition)) {
            toast.show(tr!(words, "mods-not-taken", name = words.wording(edition.name(), edition.id())));
        }
    }
}
