//! The sounds of rare skills, and of things that are thrown.

use super::figures::{rattle, run};
use super::instruments::{bell, drum, flute, glide, gong, horn, rush, woodblock, zither};
use super::{Degree, Track};

pub(super) fn awakening(track: &mut Track) -> &mut Track {
    run(track, zither, &[-5, -2, 0, 2, 3, 5, 7, 8], 0.06, 1.0)
        .add(0.0, 0.4, rush([300.0, 3600.0], 0.9, 0.5))
        .add(0.48, 0.6, gong(146.8, 1.3))
        .add(0.48, 0.5, bell(Degree(10).hertz(), 1.2))
        .add(0.48, 0.3, flute(Degree(8).hertz(), 0.9))
        .reverberate(0.5, 0.6)
}

pub(super) fn limited(track: &mut Track) -> &mut Track {
    for (at, gain) in [(0.0, 0.7), (0.18, 0.6), (0.3, 0.7), (0.39, 0.8), (0.48, 1.0)] {
        track.add(at, gain, drum(88.0, 0.3));
    }
    track
        .add(0.48, 0.6, gong(123.5, 1.3))
        .add(0.48, 0.25, horn(Degree(-1).hertz(), 0.8))
        .add(0.48, 0.18, horn(Degree(2).hertz(), 0.8))
        .reverberate(0.4, 0.6)
}

pub(super) fn flower_landed(track: &mut Track) -> &mut Track {
    run(track, bell, &[8, 10, 12], 0.06, 0.4).add(0.0, 0.3, rush([2400.0, 4000.0], 0.3, 0.15))
}

pub(super) fn egg_landed(track: &mut Track) -> &mut Track {
    track.add(0.0, 0.6, woodblock(1700.0)).add(0.02, 0.9, rush([1900.0, 400.0], 0.1, 0.2)).add(
        0.04,
        0.6,
        glide([620.0, 160.0], 0.15),
    )
}

pub(super) fn shoe_landed(track: &mut Track) -> &mut Track {
    track.add(0.0, 1.0, rush([2200.0, 1100.0], 0.05, 0.07)).add(0.0, 0.9, drum(140.0, 0.14)).add(
        0.08,
        0.35,
        glide([200.0, 460.0], 0.25),
    )
}

pub(super) fn dice(track: &mut Track) -> &mut Track {
    for (at, gain, hertz) in
        [(0.36, 0.7, 2100.0), (0.48, 0.5, 2500.0), (0.56, 0.35, 2200.0), (0.61, 0.2, 2600.0)]
    {
        track.add(at, gain, woodblock(hertz));
    }
    rattle(track, 8, 0.035, woodblock, 1900.0)
}
