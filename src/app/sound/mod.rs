//! Plays the packs' sounds. Files are read and checked off the frame.

mod music;
mod speaker;

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use taoyuan_art::{Asset, Cue, Key};
use taoyuan_game::Chance;

use super::art_packs::{ArtPacks, Broken};
use super::mailbox::Mailbox;
use super::screen::Step;
use super::settings::Settings;
use crate::app::look::probe;
use speaker::Speaker;

/// With more at once, the oldest is cut off.
const CHANNELS: usize = 8;
/// At high speed, one sound does not start again sooner than this.
const GAP: Duration = Duration::from_millis(70);
/// A sound that takes longer than this to load has missed its moment.
const LATEST: Duration = Duration::from_millis(700);
const KEPT_BYTES: usize = 24 << 20;

/// Plays the first of these keys that the packs have a sound for.
#[derive(Message, Clone)]
pub(crate) struct Play(pub(crate) Vec<Key>);

impl From<Cue> for Play {
    fn from(cue: Cue) -> Self {
        Self(vec![cue.into()])
    }
}

struct Wanted {
    asset: Asset,
    wish: Play,
    asked: Duration,
}

struct Loaded(Option<Vec<u8>>, Wanted);

#[derive(Resource)]
struct Mixer {
    /// `None` while it loads.
    clips: HashMap<Asset, Option<Arc<[u8]>>>,
    kept_bytes: usize,
    loader: Sender<Wanted>,
    /// What was played and when. The oldest is first.
    channels: VecDeque<(Key, Duration, Option<rodio::Player>)>,
    chance: Chance,
}

pub(crate) fn plugin(app: &mut App) {
    let (clips, channels) = Default::default();
    app.add_message::<Play>().init_resource::<Mailbox<Loaded>>();
    let load = |wanted: Wanted| Loaded(wanted.asset.load().ok(), wanted);
    let loader = app.world().resource::<Mailbox<Loaded>>().staff(load);
    app.insert_resource(Mixer { clips, kept_bytes: 0, loader, channels, chance: Chance::new(0.into()) });
    app.add_plugins((speaker::plugin, music::plugin))
        .add_systems(Update, (receive, play).chain().in_set(Step::Draw));
    app.add_systems(EguiPrimaryContextPass, tell_probe);
}

fn receive(
    mailbox: Res<Mailbox<Loaded>>,
    time: Res<Time<Real>>,
    mut mixer: ResMut<Mixer>,
    mut broken: MessageWriter<Broken>,
    mut again: MessageWriter<Play>,
) {
    for Loaded(bytes, Wanted { asset, wish, asked }) in mailbox.take() {
        match bytes {
            Some(bytes) => {
                if mixer.kept_bytes + bytes.len() > KEPT_BYTES {
                    mixer.clips.retain(|_, clip| clip.is_none());
                    mixer.kept_bytes = 0;
                }
                mixer.kept_bytes += bytes.len();
                mixer.clips.insert(asset, Some(bytes.into()));
            }
            None => {
                mixer.clips.remove(&asset);
                broken.write(Broken(asset));
            }
        }
        again.write_batch((time.elapsed() < asked + LATEST).then_some(wish));
    }
}

fn play(
    mut wishes: MessageReader<Play>,
    packs: Res<ArtPacks>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut mixer: ResMut<Mixer>,
    speaker: Res<Speaker>,
) {
    let (now, mixer) = (time.elapsed(), &mut *mixer);
    for wish in wishes.read() {
        let takes = wish.0.iter().map(|key| packs.shelf().takes(key)).find(|takes| !takes.is_empty());
        let Some(&asset) = mixer.chance.choose(takes.as_deref().unwrap_or_default()) else { continue };
        let percent =
            if let Key::Cue(_) = asset.key() { settings.volumes.effects } else { settings.volumes.voices };
        if percent == 0 || mixer.channels.iter().any(|(key, at, _)| key == asset.key() && now < *at + GAP) {
            continue;
        }
        let load = || {
            _ = mixer.loader.send(Wanted { asset: asset.clone(), wish: wish.clone(), asked: now });
            None
        };
        let Some(clip) = mixer.clips.entry(asset.clone()).or_insert_with(load) else { continue };
        mixer.channels.push_back((asset.key().clone(), now, speaker.play(clip.clone(), percent)));
        mixer.channels.drain(..mixer.channels.len().saturating_sub(CHANNELS));
    }
}

fn tell_probe(mut contexts: bevy_egui::EguiContexts, mixer: Res<Mixer>) -> Result {
    probe::fact(contexts.ctx_mut()?, "sounds", || {
        mixer.channels.iter().map(|(key, ..)| format!("{key} ")).collect()
    });
    Ok(())
}
