//! The sound effects.

use super::figures::{clack, run};
use super::instruments::{bell, drum, flute, gong, rush, woodblock, zither};
use super::{Degree, Track, cards, equipment, flourishes};
use crate::Cue;

pub(super) fn play(cue: Cue) -> Track {
    // Those that come every few seconds are the softest.
    let mut track = Track::new(match cue {
        Cue::Draw | Cue::Discard => 0.25,
        Cue::Card | Cue::Tile | Cue::Shuffle | Cue::Judge | Cue::Equip | Cue::Skill | Cue::Heal => 0.4,
        Cue::Jink | Cue::Peach | Cue::Wine | Cue::Dice => 0.4,
        Cue::FlowerLanded | Cue::EggLanded | Cue::ShoeLanded => 0.4,
        Cue::Hit | Cue::Fire | Cue::Thunder | Cue::Death | Cue::Lightning | Cue::Awakening | Cue::Limited => {
            0.75
        }
        Cue::Pung | Cue::Kong | Cue::Win | Cue::Victory => 0.75,
        _ => 0.55,
    });
    match cue {
        Cue::Card => track.add(0.0, 0.6, rush([900.0, 3200.0], 0.7, 0.1)).add(0.08, 0.7, drum(190.0, 0.09)),
        Cue::Draw => track.add(0.0, 1.0, rush([1800.0, 4200.0], 0.4, 0.13)),
        Cue::Discard => track.add(0.0, 1.0, rush([2800.0, 700.0], 0.25, 0.19)),
        Cue::Equip => track
            .add(0.0, 0.35, rush([2500.0, 4500.0], 0.8, 0.12))
            .add(0.1, 0.5, gong(1320.0, 0.45))
            .add(0.1, 0.5, woodblock(420.0)),
        Cue::Judge => track.add(0.0, 0.7, woodblock(620.0)).add(0.11, 0.8, woodblock(620.0)).add(
            0.22,
            1.0,
            woodblock(830.0),
        ),
        Cue::Skill => run(&mut track, zither, &[3, 4, 5, 6, 8], 0.04, 0.8).reverberate(0.4, 0.5),
        Cue::Hit => track
            .add(0.0, 0.7, rush([4200.0, 900.0], 0.3, 0.14))
            .add(0.04, 1.0, drum(95.0, 0.3))
            .add(0.04, 0.3, woodblock(310.0)),
        Cue::Fire => {
            let crackles = [(0.12, 2300.0), (0.21, 3100.0), (0.27, 1900.0), (0.4, 2700.0), (0.52, 3400.0)];
            for (at, hertz) in crackles {
                track.add(at, 0.5, rush([hertz, hertz], 0.1, 0.02));
            }
            track.add(0.0, 1.0, rush([250.0, 1100.0], 0.2, 0.75)).add(0.03, 0.6, drum(80.0, 0.3))
        }
        Cue::Thunder => track
            .add(0.0, 1.0, rush([4500.0, 1200.0], 0.03, 0.22))
            .add(0.05, 1.1, rush([420.0, 60.0], 0.08, 1.3))
            .add(0.06, 0.8, drum(58.0, 0.7))
            .reverberate(0.6, 0.6),
        Cue::Heal => run(&mut track, bell, &[5, 7, 8, 10], 0.075, 0.8).reverberate(0.5, 0.6),
        Cue::Dying => {
            for (at, gain) in [(0.0, 1.0), (0.2, 0.7), (0.62, 0.9), (0.82, 0.6)] {
                track.add(at, gain, drum(72.0, 0.24));
            }
            &mut track
        }
        Cue::Death => track.add(0.0, 1.0, drum(62.0, 0.6)).add(0.02, 0.6, gong(123.5, 2.2)),
        Cue::Turn => run(&mut track, bell, &[3, 5], 0.14, 1.0).reverberate(0.4, 0.5),
        Cue::Tile => clack(&mut track, 0.0, 1.0),
        Cue::Pung => clack(clack(&mut track, 0.0, 0.8), 0.09, 1.0).add(0.09, 0.7, drum(140.0, 0.2)),
        Cue::Kong => {
            clack(clack(clack(&mut track, 0.0, 0.7), 0.08, 0.8), 0.16, 1.0).add(0.16, 0.6, gong(330.0, 0.9))
        }
        Cue::Win => run(clack(&mut track, 0.0, 1.0), zither, &[3, 5, 6, 8, 10], 0.06, 1.2)
            .add(0.24, 0.45, gong(196.0, 1.6))
            .reverberate(0.4, 0.7),
        Cue::Shuffle => (0..22u8).map(f32::from).fold(&mut track, |track, index| {
            clack(track, index * 0.04 + (index * 0.618).fract() * 0.04, 0.3 + (index * 0.414).fract() * 0.6)
        }),
        Cue::Timer => track.add(0.0, 1.0, woodblock(1050.0)),
        Cue::Victory => {
            for (at, gain) in [(0.0, 0.7), (0.16, 0.6), (0.32, 0.8), (0.64, 1.0)] {
                track.add(at, gain, drum(105.0, 0.35));
            }
            run(&mut track, zither, &[0, 1, 2, 3, 4, 5, 7, 8, 10], 0.08, 1.8)
                .add(0.64, 0.4, gong(146.8, 2.4))
                .add(0.64, 0.3, flute(Degree(8).hertz(), 0.4))
                .add(1.0, 0.35, flute(Degree(10).hertz(), 1.5))
                .reverberate(0.5, 1.0)
        }
        Cue::Defeat => run(&mut track, zither, &[4, 2, 1, -1], 0.36, 1.8)
            .add(1.08, 0.35, gong(61.7, 2.0))
            .reverberate(0.6, 1.0),
        Cue::Slash => cards::slash(&mut track),
        Cue::FireSlash => cards::fire_slash(&mut track),
        Cue::ThunderSlash => cards::thunder_slash(&mut track),
        Cue::Jink => cards::jink(&mut track),
        Cue::Peach => cards::peach(&mut track),
        Cue::Wine => cards::wine(&mut track),
        Cue::Duel => cards::duel(&mut track),
        Cue::Nullify => cards::nullify(&mut track),
        Cue::BarbarianInvasion => cards::barbarian_invasion(&mut track),
        Cue::ArrowBarrage => cards::arrow_barrage(&mut track),
        Cue::PeachGarden => cards::peach_garden(&mut track),
        Cue::Harvest => cards::harvest(&mut track),
        Cue::IronChain => cards::iron_chain(&mut track),
        Cue::Lightning => cards::lightning(&mut track),
        Cue::Crossbow => equipment::crossbow(&mut track),
        Cue::QinggangSword => equipment::qinggang_sword(&mut track),
        Cue::DoubleSwords => equipment::double_swords(&mut track),
        Cue::IceSword => equipment::ice_sword(&mut track),
        Cue::GreenDragonBlade => equipment::green_dragon_blade(&mut track),
        Cue::SerpentSpear => equipment::serpent_spear(&mut track),
        Cue::StoneAxe => equipment::stone_axe(&mut track),
        Cue::Halberd => equipment::halberd(&mut track),
        Cue::KirinBow => equipment::kirin_bow(&mut track),
        Cue::GudingBlade => equipment::guding_blade(&mut track),
        Cue::VermilionFan => equipment::vermilion_fan(&mut track),
        Cue::EightTrigrams => equipment::eight_trigrams(&mut track),
        Cue::RenwangShield => equipment::renwang_shield(&mut track),
        Cue::VineArmor => equipment::vine_armor(&mut track),
        Cue::SilverLion => equipment::silver_lion(&mut track),
        Cue::Awakening => flourishes::awakening(&mut track),
        Cue::Limited => flourishes::limited(&mut track),
        Cue::FlowerLanded => flourishes::flower_landed(&mut track),
        Cue::EggLanded => flourishes::egg_landed(&mut track),
        Cue::ShoeLanded => flourishes::shoe_landed(&mut track),
        Cue::Dice => flourishes::dice(&mut track),
    };
    track
}
