//! Plays the packs' sounds. Files are read and checked off the frame.

mod music;

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use bevy::audio::{AddAudioSource, Volume};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use taoyuan_packs::{Asset, Cue, Key};
use taoyuan_table::Chance;

use crate::mailbox::Mailbox;
use crate::packs::{Broken, Packs};
use crate::probe;
use crate::screen::Step;
use crate::settings::Settings;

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

struct Loaded {
    asset: Asset,
    bytes: Option<Vec<u8>>,
    wish: Play,
    asked: Duration,
}

#[derive(Resource)]
struct Mixer {
    /// `None` while it loads.
    clips: HashMap<Asset, Option<Handle<AudioSource>>>,
    kept_bytes: usize,
    /// What was played, when, and by which entity. The oldest is first.
    channels: VecDeque<(Key, Duration, Entity)>,
    chance: Chance,
}

pub(crate) fn plugin(app: &mut App) {
    let (clips, channels) = Default::default();
    app.insert_resource(Mixer { clips, kept_bytes: 0, channels, chance: Chance::new(0.into()) });
    app.add_audio_source::<AudioSource>().add_message::<Play>().init_resource::<Mailbox<Loaded>>();
    app.add_plugins(music::plugin).add_systems(Update, (receive, play).chain().in_set(Step::Draw));
    app.add_systems(EguiPrimaryContextPass, tell_probe);
}

/// With no sound device the game goes on in silence, but ALSA would fill the terminal with its search for one.
pub(crate) fn hush_driver() {
    #[cfg(target_os = "linux")]
    drop(alsa::Output::local_error_handler());
}

/// Loudness is heard roughly as the root of power, so this makes a slider feel even.
fn volume(percent: u8) -> Volume {
    Volume::Linear((f32::from(percent) / 100.0).powi(2))
}

fn receive(
    mailbox: Res<Mailbox<Loaded>>,
    time: Res<Time<Real>>,
    mut mixer: ResMut<Mixer>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut broken: MessageWriter<Broken>,
    mut again: MessageWriter<Play>,
) {
    for Loaded { asset, bytes, wish, asked } in mailbox.take() {
        match bytes {
            Some(bytes) => {
                if mixer.kept_bytes + bytes.len() > KEPT_BYTES {
                    mixer.clips.retain(|_, clip| clip.is_none());
                    mixer.kept_bytes = 0;
                }
                mixer.kept_bytes += bytes.len();
                mixer.clips.insert(asset, Some(sources.add(AudioSource { bytes: bytes.into() })));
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
    packs: Res<Packs>,
    settings: Res<Settings>,
    mailbox: Res<Mailbox<Loaded>>,
    time: Res<Time<Real>>,
    mut mixer: ResMut<Mixer>,
    mut commands: Commands,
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
            let (asset, wish) = (asset.clone(), wish.clone());
            mailbox.order(move || Loaded { bytes: asset.load().ok(), asset, wish, asked: now });
            None
        };
        let Some(clip) = mixer.clips.entry(asset.clone()).or_insert_with(load) else { continue };
        let player = (AudioPlayer(clip.clone()), PlaybackSettings::REMOVE.with_volume(volume(percent)));
        mixer.channels.push_back((asset.key().clone(), now, commands.spawn(player).id()));
        if let Some((.., oldest)) =
            (mixer.channels.len() > CHANNELS).then(|| mixer.channels.pop_front()).flatten()
        {
            commands.entity(oldest).despawn();
        }
    }
}

fn tell_probe(mut contexts: bevy_egui::EguiContexts, mixer: Res<Mixer>) -> Result {
    probe::fact(contexts.ctx_mut()?, "sounds", || {
        mixer.channels.iter().map(|(key, ..)| format!("{key} ")).collect()
    });
    Ok(())
}
