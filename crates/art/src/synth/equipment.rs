//! The sounds of weapons and armour at work.

use super::figures::{clash, crackle, rattle, run, shot, swing};
use super::instruments::{bell, drum, flute, glide, gong, horn, rush, woodblock, zither};
use super::{Degree, Track};

pub(super) fn crossbow(track: &mut Track) -> &mut Track {
    [0.0, 0.09, 0.18, 0.27]
        .into_iter()
        .fold(track, |track, at| shot(track, at, 260.0, 0.1).add(at, 0.4, woodblock(900.0)))
}

pub(super) fn qinggang_sword(track: &mut Track) -> &mut Track {
    track.add(0.0, 0.7, rush([2200.0, 4600.0], 0.85, 0.22)).add(0.19, 0.4, bell(2349.0, 0.6)).add(
        0.19,
        0.3,
        bell(2358.0, 0.6),
    )
}

pub(super) fn double_swords(track: &mut Track) -> &mut Track {
    swing(swing(track, 0.0, 1319.0), 0.17, 1976.0)
}

pub(super) fn ice_sword(track: &mut Track) -> &mut Track {
    run(track, bell, &[15, 13, 14, 12, 10], 0.05, 0.35)
        .add(0.0, 0.6, rush([4600.0, 3000.0], 0.1, 0.3))
        .reverberate(0.5, 0.3)
}

pub(super) fn green_dragon_blade(track: &mut Track) -> &mut Track {
    track.add(0.0, 1.0, rush([220.0, 2000.0], 0.7, 0.32)).add(0.24, 0.5, gong(440.0, 0.6)).add(
        0.2,
        0.2,
        horn(110.0, 0.45),
    )
}

pub(super) fn serpent_spear(track: &mut Track) -> &mut Track {
    track
        .add(0.0, 0.5, rush([3800.0, 4600.0], 0.4, 0.3))
        .add(0.1, 0.25, glide([990.0, 660.0], 0.1))
        .add(0.2, 0.3, glide([660.0, 1480.0], 0.12))
        .add(0.31, 0.8, woodblock(560.0))
}

pub(super) fn stone_axe(track: &mut Track) -> &mut Track {
    track.add(0.0, 1.0, drum(70.0, 0.4)).add(0.0, 0.8, rush([1800.0, 300.0], 0.05, 0.3));
    rattle(track, 6, 0.065, woodblock, 330.0)
}

pub(super) fn halberd(track: &mut Track) -> &mut Track {
    clash(clash(clash(track, 0.0, 587.0), 0.11, 740.0), 0.22, 880.0).add(0.22, 0.6, drum(110.0, 0.25))
}

pub(super) fn kirin_bow(track: &mut Track) -> &mut Track {
    shot(track, 0.0, 150.0, 0.45)
        .add(0.0, 0.7, zither(Degree(-5).hertz(), 0.45))
        .add(0.06, 0.25, glide([2400.0, 1200.0], 0.42))
        .add(0.46, 0.6, woodblock(410.0))
}

pub(super) fn guding_blade(track: &mut Track) -> &mut Track {
    rattle(track, 3, 0.05, |hertz| bell(hertz, 0.15), 2000.0)
        .add(0.1, 1.0, rush([2400.0, 400.0], 0.5, 0.2))
        .add(0.24, 0.7, gong(247.0, 0.5))
}

pub(super) fn vermilion_fan(track: &mut Track) -> &mut Track {
    track
        .add(0.0, 0.8, rush([300.0, 900.0], 0.5, 0.18))
        .add(0.16, 1.0, rush([350.0, 1500.0], 0.3, 0.45))
        .add(0.2, 0.25, glide([1480.0, 2200.0], 0.1))
        .add(0.31, 0.25, glide([2200.0, 1480.0], 0.28))
}

pub(super) fn eight_trigrams(track: &mut Track) -> &mut Track {
    run(track, bell, &[3, 8, 4, 9, 5, 10, 6, 11], 0.05, 0.35)
        .add(0.0, 0.5, flute(Degree(-2).hertz(), 0.6))
        .reverberate(0.4, 0.3)
}

pub(super) fn renwang_shield(track: &mut Track) -> &mut Track {
    track.add(0.0, 0.8, drum(120.0, 0.15)).add(0.0, 0.7, bell(220.0, 0.8));
    clash(track, 0.0, 523.0)
}

pub(super) fn vine_armor(track: &mut Track) -> &mut Track {
    rattle(track, 9, 0.03, crackle, 1100.0).add(0.0, 0.7, woodblock(210.0)).add(0.09, 0.5, woodblock(260.0))
}

pub(super) fn silver_lion(track: &mut Track) -> &mut Track {
    track
        .add(0.0, 0.3, horn(82.0, 0.4))
        .add(0.0, 0.9, rush([600.0, 180.0], 0.3, 0.45))
        .add(0.2, 0.35, bell(1480.0, 0.6))
        .add(0.28, 0.3, bell(1976.0, 0.5))
}
