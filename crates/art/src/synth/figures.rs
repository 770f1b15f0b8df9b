//! Short figures that several sound effects share.

use super::instruments::{bell, drum, gong, rush, woodblock};
use super::{Degree, Track};

/// One tile against another. A harder knock rings higher.
pub(super) fn clack(track: &mut Track, at: f32, gain: f32) -> &mut Track {
    track.add(at, gain, woodblock(1300.0 + 500.0 * gain)).add(
        at,
        0.6 * gain,
        rush([3400.0, 2200.0], 0.1, 0.025),
    )
}

/// Notes of the scale, one every `gap` seconds.
pub(super) fn run<'a>(
    track: &'a mut Track,
    instrument: fn(f32, f32) -> Vec<f32>,
    degrees: &[i32],
    gap: f32,
    seconds: f32,
) -> &'a mut Track {
    for (index, &degree) in degrees.iter().enumerate() {
        track.add(index as f32 * gap, 0.7, instrument(Degree(degree).hertz(), seconds));
    }
    track
}

/// A blade through the air, which then rings at `hertz`.
pub(super) fn swing(track: &mut Track, at: f32, hertz: f32) -> &mut Track {
    track.add(at, 1.0, rush([hertz * 0.5, 4400.0], 0.6, 0.16)).add(at + 0.11, 0.35, bell(hertz, 0.4))
}

/// Steel on steel.
pub(super) fn clash(track: &mut Track, at: f32, hertz: f32) -> &mut Track {
    track.add(at, 0.6, gong(hertz, 0.4)).add(at, 0.6, rush([4400.0, 2600.0], 0.05, 0.05))
}

/// A bowstring, and the arrow that leaves it.
pub(super) fn shot(track: &mut Track, at: f32, hertz: f32, flight_seconds: f32) -> &mut Track {
    track.add(at, 0.6, drum(hertz, 0.1)).add(at + 0.01, 0.5, rush([4200.0, 1700.0], 0.25, flight_seconds))
}

/// `count` knocks, about `gap` seconds apart and uneven in time, pitch and strength.
pub(super) fn rattle(
    track: &mut Track,
    count: u8,
    gap: f32,
    knock: fn(f32) -> Vec<f32>,
    hertz: f32,
) -> &mut Track {
    (0..count).map(f32::from).fold(track, |track, index| {
        let [late, sharp, hard] = [0.618, 0.414, 0.732].map(|step| (index * step).fract());
        track.add((index + 0.6 * late) * gap, 0.25 + 0.3 * hard, knock(hertz * (1.0 + 0.5 * sharp)))
    })
}

/// A knock of fire or sparks.
pub(super) fn crackle(hertz: f32) -> Vec<f32> {
    rush([hertz, hertz], 0.1, 0.025)
}
