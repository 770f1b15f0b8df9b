//! The music of the menus and of the table. A pack with several pieces has them played in turn.

use bevy::prelude::*;
use taoyuan_art::{Asset, Key, Tune};

use super::speaker::{Speaker, volume};
use crate::app::art_packs::{ArtPacks, Broken};
use crate::app::mailbox::Mailbox;
use crate::app::screen::{Screen, Step};
use crate::app::settings::Settings;

struct Loaded(Asset, Option<Vec<u8>>);

#[derive(Resource, Default)]
struct Jukebox {
    piece: Option<Asset>,
    /// `None` while the piece loads.
    player: Option<rodio::Player>,
    played: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jukebox>().init_resource::<Mailbox<Loaded>>();
    app.add_systems(Update, (start, choose).chain().in_set(Step::Draw));
}

fn start(
    mailbox: Res<Mailbox<Loaded>>,
    settings: Res<Settings>,
    mut jukebox: ResMut<Jukebox>,
    speaker: Res<Speaker>,
    mut broken: MessageWriter<Broken>,
) {
    for Loaded(piece, bytes) in mailbox.take() {
        match bytes {
            _ if jukebox.piece.as_ref() != Some(&piece) || jukebox.player.is_some() => {}
            Some(bytes) => {
                jukebox.player = speaker.play(bytes.into(), settings.volumes.music);
                // For the next piece, should the window be asleep.
                if let (Some(player), alarm) = (&jukebox.player, mailbox.alarm()) {
                    player.append(rodio::source::EmptyCallback::new(Box::new(move || alarm.ring())));
                }
            }
            None => {
                jukebox.piece = None;
                broken.write(Broken(piece));
            }
        }
    }
}

fn choose(
    screen: Res<State<Screen>>,
    packs: Res<ArtPacks>,
    settings: Res<Settings>,
    mailbox: Res<Mailbox<Loaded>>,
    mut jukebox: ResMut<Jukebox>,
    speaker: Res<Speaker>,
) {
    let tune = Key::from(if **screen == Screen::Table { Tune::Table } else { Tune::Menu });
    let pieces = if settings.volumes.music > 0 && speaker.is_there() {
        packs.shelf().takes(&tune)
    } else {
        Vec::new()
    };
    let wanted = !speaker.is_changed() && jukebox.piece.as_ref().is_some_and(|piece| pieces.contains(&piece));
    match &jukebox.player {
        Some(player) if wanted && !player.empty() => {
            return player.set_volume(volume(settings.volumes.music));
        }
        None if wanted => return,
        _ => jukebox.player = None,
    }
    jukebox.piece = pieces.get(jukebox.played % pieces.len().max(1)).map(|&piece| piece.clone());
    if let Some(piece) = jukebox.piece.clone() {
        jukebox.played += 1;
        mailbox.order(move || Loaded(piece.clone(), piece.load().ok()));
    }
}
