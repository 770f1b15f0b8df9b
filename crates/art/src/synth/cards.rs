//! The sounds of basic cards and tricks.

use super::figures::{clash, crackle, rattle, run, shot, swing};
use super::instruments::{bell, drum, flute, glide, gong, horn, rush, woodblock, zither};
use super::{Degree, Track};

pub(super) fn slash(track: &mut Track) -> &mut Track {
    swing(track, 0.0, 1760.0).add(0.11, 0.4, drum(150.0, 0.12))
}

pub(super) fn fire_slash(track: &mut Track) -> &mut Track {
    swing(track, 0.0, 1175.0).add(0.06, 1.0, rush([260.0, 1000.0], 0.25, 0.5));
    rattle(track, 7, 0.07, crackle, 2100.0)
}

pub(super) fn thunder_slash(track: &mut Track) -> &mut Track {
    swing(track, 0.0, 2349.0).add(0.1, 0.4, glide([2600.0, 180.0], 0.16)).add(
        0.12,
        0.9,
        rush([500.0, 80.0], 0.1, 0.55),
    )
}

pub(super) fn jink(track: &mut Track) -> &mut Track {
    track.add(0.0, 1.0, rush([600.0, 2600.0], 0.7, 0.13)).add(0.1, 0.8, rush([2600.0, 900.0], 0.2, 0.2)).add(
        0.03,
        0.15,
        glide([880.0, 1760.0], 0.2),
    )
}

pub(super) fn peach(track: &mut Track) -> &mut Track {
    track.add(0.0, 0.5, glide([440.0, 880.0], 0.08));
    run(track, zither, &[5, 8], 0.12, 0.6).add(0.12, 0.2, bell(Degree(13).hertz(), 0.5)).reverberate(0.3, 0.3)
}

pub(super) fn wine(track: &mut Track) -> &mut Track {
    for (at, hertz) in [(0.0, 220.0), (0.11, 260.0), (0.21, 310.0), (0.3, 370.0)] {
        track.add(at, 0.8, glide([hertz, hertz * 2.0], 0.09));
    }
    track.add(0.44, 0.4, bell(1976.0, 0.35))
}

pub(super) fn duel(track: &mut Track) -> &mut Track {
    track.add(0.0, 0.9, drum(98.0, 0.25)).add(0.15, 0.9, drum(98.0, 0.25));
    clash(clash(track, 0.3, 988.0), 0.44, 1319.0)
}

pub(super) fn nullify(track: &mut Track) -> &mut Track {
    track
        .add(0.0, 0.4, rush([3600.0, 700.0], 0.85, 0.14))
        .add(0.13, 0.6, woodblock(494.0))
        .add(0.13, 0.6, bell(740.0, 0.6))
        .add(0.13, 0.4, bell(1109.0, 0.5))
}

pub(super) fn barbarian_invasion(track: &mut Track) -> &mut Track {
    rattle(track, 7, 0.11, |hertz| drum(hertz, 0.22), 72.0).add(0.05, 0.25, horn(147.0, 0.28)).add(
        0.33,
        0.3,
        horn(220.0, 0.55),
    )
}

pub(super) fn arrow_barrage(track: &mut Track) -> &mut Track {
    for (at, hertz) in [(0.0, 190.0), (0.05, 240.0), (0.12, 170.0), (0.16, 220.0), (0.24, 200.0)] {
        shot(track, at, hertz, 0.4);
    }
    track.add(0.56, 0.4, woodblock(380.0)).add(0.62, 0.3, woodblock(450.0)).add(0.7, 0.35, woodblock(340.0))
}

pub(super) fn peach_garden(track: &mut Track) -> &mut Track {
    run(track, zither, &[0, 3, 5], 0.12, 0.8)
        .add(0.24, 0.3, flute(Degree(7).hertz(), 0.25))
        .add(0.45, 0.3, flute(Degree(8).hertz(), 0.45))
        .reverberate(0.4, 0.3)
}

pub(super) fn harvest(track: &mut Track) -> &mut Track {
    rattle(track, 14, 0.025, crackle, 2900.0);
    run(track, zither, &[2, 3, 5, 3, 7], 0.09, 0.5)
}

pub(super) fn iron_chain(track: &mut Track) -> &mut Track {
    rattle(track, 8, 0.045, |hertz| gong(hertz, 0.13), 1500.0).add(0.4, 0.5, gong(620.0, 0.3)).add(
        0.4,
        0.5,
        woodblock(300.0),
    )
}

pub(super) fn lightning(track: &mut Track) -> &mut Track {
    rattle(track, 6, 0.022, crackle, 2800.0)
        .add(0.0, 0.25, glide([300.0, 2400.0], 0.15))
        .add(0.14, 1.0, rush([4400.0, 500.0], 0.02, 0.3))
        .add(0.15, 0.8, drum(66.0, 0.5))
        .add(0.25, 0.8, rush([260.0, 70.0], 0.3, 0.8))
}
