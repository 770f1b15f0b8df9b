//! The system's default sound device, whichever that is now. A thread looks after it, since opening one takes time.

use std::io::Cursor;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Player};

use crate::app::mailbox::Mailbox;
use crate::app::screen::Step;

/// cpal tells when a device fails, but not when another becomes the default.
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// It changes with the device. Whatever was playing on the old one has stopped.
#[derive(Resource, Default)]
pub(super) struct Speaker(Option<Mixer>);

impl Speaker {
    pub(super) fn is_there(&self) -> bool {
        self.0.is_some()
    }

    /// The sound stops when its player is dropped.
    pub(super) fn play(&self, clip: Arc<[u8]>, percent: u8) -> Option<Player> {
        let player = Player::connect_new(self.0.as_ref()?);
        let decoder = rodio::Decoder::builder().with_byte_len(clip.len() as u64).with_data(Cursor::new(clip));
        player.set_volume(volume(percent));
        player.append(decoder.build().ok()?);
        Some(player)
    }
}

/// Loudness is heard roughly as the root of power, so this makes a slider feel even.
pub(super) fn volume(percent: u8) -> f32 {
    (f32::from(percent) / 100.0).powi(2)
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().init_resource::<Mailbox<Speaker>>();
    let courier = app.world().resource::<Mailbox<Speaker>>().courier();
    std::thread::spawn(move || {
        // ALSA would fill the terminal with each search for a device that is not there.
        #[cfg(target_os = "linux")]
        let _hushed = alsa::Output::local_error_handler();
        let mut follower = Follower::default();
        loop {
            let device = cpal::default_host().default_output_device();
            let id = device.as_ref().and_then(|device| device.id().ok());
            if follower.follow(id, |failed| open(device?, failed)) {
                courier.deliver(Speaker(follower.stream().map(|sink| sink.mixer().clone())));
            }
            std::thread::sleep(LOOK_EVERY);
        }
    });
    app.add_systems(Update, switch.in_set(Step::Files));
}

fn switch(mailbox: Res<Mailbox<Speaker>>, mut speaker: ResMut<Speaker>) {
    if let Some(new) = mailbox.take().pop() {
        *speaker = new;
    }
}

fn open(device: cpal::Device, failed: Arc<AtomicBool>) -> Option<MixerDeviceSink> {
    let report = move |error| _ = failed.fetch_or(error != StreamError::BufferUnderrun, Ordering::Relaxed);
    let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(report);
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(sink)
}

/// The open stream, the device that it is on, and whether it has failed.
struct Follower<Id, Stream>(Option<(Stream, Option<Id>, Arc<AtomicBool>)>);

impl<Id, Stream> Default for Follower<Id, Stream> {
    fn default() -> Self {
        Self(None)
    }
}

impl<Id: PartialEq, Stream> Follower<Id, Stream> {
    /// Says whether the stream has changed.
    fn follow(&mut self, default: Option<Id>, open: impl FnOnce(Arc<AtomicBool>) -> Option<Stream>) -> bool {
        if self.0.as_ref().is_some_and(|(_, id, failed)| *id == default && !failed.load(Ordering::Relaxed)) {
            return false;
        }
        // Closed first, since a device may take only one stream.
        let (had_one, failed) = (self.0.take().is_some(), Arc::default());
        self.0 = open(Arc::clone(&failed)).map(|stream| (stream, default, failed));
        had_one || self.0.is_some()
    }

    fn stream(&self) -> Option<&Stream> {
        self.0.as_ref().map(|(stream, ..)| stream)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sound_goes_wherever_the_default_device_does_and_comes_back_after_a_failure() {
        let mut follower = Follower::default();
        let mut look = |default: Option<&'static str>| {
            let changed = follower.follow(default, |failed| default.map(|name| (name, failed)));
            (changed, follower.stream().cloned())
        };
        for (default, changes) in [
            (None, false),
            (Some("speakers"), true),
            (Some("speakers"), false),
            (Some("headphones"), true),
            (None, true),
            (None, false),
            (Some("speakers"), true),
        ] {
            let (changed, stream) = look(default);
            assert_eq!((changed, stream.map(|(name, _)| name)), (changes, default));
        }
        look(Some("speakers")).1.unwrap().1.store(true, Ordering::Relaxed);
        assert_eq!([look(Some("speakers")).0, look(Some("speakers")).0], [true, false]);
    }
}
