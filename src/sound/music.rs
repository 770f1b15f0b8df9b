//! The music of the menus and of the table. A pack with several pieces has them played in turn.

use bevy::prelude::*;
use taoyuan_packs::{Asset, Key, Tune};

use super::volume;
use crate::mailbox::Mailbox;
use crate::packs::{Broken, Packs};
use crate::screen::{Screen, Step};
use crate::settings::Settings;

struct Loaded(Asset, Option<Vec<u8>>);

#[derive(Resource, Default)]
struct Jukebox {
    piece: Option<Asset>,
    /// `None` while the piece loads. The entity goes when the piece ends.
    player: Option<Entity>,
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
    mut sources: ResMut<Assets<AudioSource>>,
    mut broken: MessageWriter<Broken>,
    mut commands: Commands,
) {
    for Loaded(piece, bytes) in mailbox.take() {
        match bytes {
            _ if jukebox.piece.as_ref() != Some(&piece) || jukebox.player.is_some() => {}
            Some(bytes) => {
                let player = AudioPlayer(sources.add(AudioSource { bytes: bytes.into() }));
                let playback = PlaybackSettings::DESPAWN.with_volume(volume(settings.volumes.music));
                jukebox.player = Some(commands.spawn((player, playback)).id());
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
    packs: Res<Packs>,
    settings: Res<Settings>,
    mailbox: Res<Mailbox<Loaded>>,
    mut jukebox: ResMut<Jukebox>,
    mut players: Query<Option<&mut AudioSink>, With<AudioPlayer>>,
    mut commands: Commands,
) {
    let tune = Key::from(if **screen == Screen::Table { Tune::Table } else { Tune::Menu });
    let pieces = if settings.volumes.music > 0 { packs.shelf().takes(&tune) } else { Vec::new() };
    let wanted = jukebox.piece.as_ref().is_some_and(|piece| pieces.contains(&piece));
    match jukebox.player.map(|player| players.get_mut(player)) {
        Some(Ok(Some(mut sink))) if wanted => return sink.set_volume(volume(settings.volumes.music)),
        // It is loading, or there is no sound device to take it.
        None | Some(Ok(None)) if wanted => return,
        _ => {}
    }
    if let Some(player) = jukebox.player.take() {
        commands.entity(player).try_despawn();
    }
    jukebox.piece = pieces.get(jukebox.played % pieces.len().max(1)).map(|&piece| piece.clone());
    if let Some(piece) = jukebox.piece.clone() {
        jukebox.played += 1;
        mailbox.order(move || Loaded(piece.clone(), piece.load().ok()));
    }
}
