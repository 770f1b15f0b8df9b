//! Each instrument gives the samples of one note.

use std::f32::consts::{PI, TAU};

use taoyuan_game::Chance;

use super::{RATE, samples};

const STEP: f32 = 1.0 / RATE as f32;

/// Calls `voice` with the time of each sample, and rounds off both ends so that they do not click.
fn note(seconds: f32, mut voice: impl FnMut(f32) -> f32) -> Vec<f32> {
    let sample = |index: usize| {
        let time = index as f32 * STEP;
        voice(time) * (time / 0.002).min(1.0) * ((seconds - time) / (seconds * 0.2)).min(1.0)
    };
    (0..samples(seconds)).map(sample).collect()
}

fn white_noise() -> impl FnMut() -> f32 {
    let mut chance = Chance::new(0.into());
    move || chance.below(2001) as f32 / 1000.0 - 1.0
}

/// Sine waves that die away, each given as its frequency, height and rate of decay.
fn partials(seconds: f32, partials: impl Iterator<Item = (f32, f32, f32)>) -> Vec<f32> {
    // Each is a point that turns and shrinks a little with every sample.
    let turning = |(hertz, height, decay): (f32, f32, f32)| {
        let ((sin, cos), shrink) = ((TAU * hertz * STEP).sin_cos(), (-decay * STEP).exp());
        ([height, 0.0], [cos * shrink, sin * shrink])
    };
    let audible = |&(hertz, ..): &(f32, f32, f32)| hertz < RATE as f32 * 0.4;
    let mut points: Vec<([f32; 2], [f32; 2])> = partials.filter(audible).map(turning).collect();
    note(seconds, |_| {
        points.retain(|([x, y], _)| x.abs() + y.abs() > 1e-5);
        let advance = |([x, y], [cos, sin]): &mut ([f32; 2], [f32; 2])| {
            (*x, *y) = (*x * *cos - *y * *sin, *x * *sin + *y * *cos);
            *y
        };
        points.iter_mut().map(advance).sum()
    })
}

/// A zither's string, plucked near its end.
pub(super) fn zither(hertz: f32, seconds: f32) -> Vec<f32> {
    let harmonic = |number: u8| {
        let number = f32::from(number);
        let stiff = 1.0 + 0.0002 * number * number;
        (hertz * number * stiff, (PI * number * 0.17).sin() / number.powf(1.4), 1.1 + 0.85 * number)
    };
    partials(seconds, (1..=10).map(harmonic))
}

/// A bamboo flute, whose vibrato grows as the note is held.
pub(super) fn flute(hertz: f32, seconds: f32) -> Vec<f32> {
    let (mut phase, mut breath, mut noise) = (0.0f32, 0.0, white_noise());
    note(seconds, |time| {
        let vibrato = 1.0 + 0.005 * (time / 0.9).min(1.0) * (TAU * 5.0 * time).sin();
        phase = (phase + TAU * hertz * vibrato * STEP) % TAU;
        breath += 0.2 * (noise() - breath);
        let tone = phase.sin() + 0.22 * (2.0 * phase).sin() + 0.1 * (3.0 * phase).sin();
        (tone + 0.06 * breath) * (time / 0.14).min(1.0) * (1.0 - 0.35 * time / seconds)
    })
}

pub(super) fn bell(hertz: f32, seconds: f32) -> Vec<f32> {
    let modes = [(1.0, 1.0), (2.0, 0.35), (2.76, 0.3), (4.07, 0.14), (5.4, 0.08)];
    partials(seconds, modes.into_iter().map(|(ratio, height)| (hertz * ratio, height, 4.0 * ratio / seconds)))
}

pub(super) fn gong(hertz: f32, seconds: f32) -> Vec<f32> {
    let modes = [1.0, 1.02, 1.52, 2.01, 2.47, 2.93, 3.43, 4.18, 5.1, 6.3, 7.9];
    partials(
        seconds,
        modes.into_iter().map(|ratio: f32| (hertz * ratio, 1.0 / ratio, (2.5 + ratio) / seconds)),
    )
}

pub(super) fn woodblock(hertz: f32) -> Vec<f32> {
    partials(0.14, [(hertz, 1.0, 42.0), (hertz * 1.58, 0.5, 60.0), (hertz * 2.7, 0.25, 110.0)].into_iter())
}

/// A drum, whose pitch drops as its skin slackens.
pub(super) fn drum(hertz: f32, seconds: f32) -> Vec<f32> {
    let mut phase = 0.0f32;
    note(seconds, |time| {
        phase += TAU * hertz * (1.0 + 1.3 * (-time * 32.0).exp()) * STEP;
        (phase.sin() + 0.3 * (phase * 2.3).sin()) * (-5.0 * time / seconds).exp()
    })
}

/// A pure tone that slides from one frequency to another as it dies away, like a drop or a whistle.
pub(super) fn glide([from, to]: [f32; 2], seconds: f32) -> Vec<f32> {
    let mut phase = 0.0f32;
    note(seconds, |time| {
        phase = (phase + TAU * from * (to / from).powf(time / seconds) * STEP) % TAU;
        phase.sin() * (-2.5 * time / seconds).exp()
    })
}

/// A war horn, which rises to its note and brightens as it is blown.
pub(super) fn horn(hertz: f32, seconds: f32) -> Vec<f32> {
    let mut phase = 0.0f32;
    note(seconds, |time| {
        phase = (phase + TAU * hertz * (1.0 - 0.12 * (-time * 22.0).exp()) * STEP) % TAU;
        let blown = (time / 0.08).min(1.0);
        (phase + 1.6 * blown * phase.sin()).sin() * blown
    })
}

/// Noise in a band that slides from one frequency to another. It is loudest `swell` of the way through.
pub(super) fn rush([from, to]: [f32; 2], swell: f32, seconds: f32) -> Vec<f32> {
    let (mut low, mut band, mut noise) = (0.0f32, 0.0f32, white_noise());
    note(seconds, |time| {
        let progress = time / seconds;
        let tuning = 2.0 * (PI * from * (to / from).powf(progress) * STEP).sin();
        low += tuning * band;
        band += tuning * (noise() - low - 0.9 * band);
        let height = if progress < swell { progress / swell } else { (1.0 - progress) / (1.0 - swell) };
        band * height * height / tuning.sqrt()
    })
}
