//! How each effect's picture moves.

use std::f32::consts::PI;

use bevy_egui::egui::Color32;
use taoyuan_art::Effect;

use crate::app::look::palette::{FLAME, GOLD, JADE, LIGHTNING, ROSE, SKY, VERMILION};
use crate::scene::{Pose, Track};

const REST: Pose = Pose::REST;
const UNSEEN: Pose = Pose::UNSEEN;

pub(super) fn track(effect: Effect) -> Track {
    use Effect::*;
    let arrive = |from: Pose, seconds| Track::from(from).to(REST, seconds);
    let motion = match effect {
        // A cut across.
        Slash | FireSlash | ThunderSlash | QinggangSword | IceSword => {
            arrive(UNSEEN.moved([70.0, -70.0]).stretched(0.3, 1.3), 0.14)
                .to(REST.moved([-14.0, 14.0]).scaled(1.1), 0.4)
        }
        // A swing.
        GreenDragonBlade | StoneAxe | Halberd | GudingBlade | VermilionFan => {
            arrive(UNSEEN.turned(-1.5).scaled(0.7), 0.2).to(REST.turned(0.2), 0.12).to(REST, 0.25)
        }
        // A thrust or a shot.
        SerpentSpear | Crossbow | KirinBow => arrive(UNSEEN.scaled(0.8), 0.12)
            .to(REST.moved([-18.0, 18.0]), 0.2)
            .to(REST.moved([24.0, -24.0]), 0.1)
            .hold(0.15),
        Jink | EightTrigrams | DoubleSwords => {
            arrive(UNSEEN.turned(-PI).scaled(0.4), 0.25).to(REST.turned(0.9), 0.35)
        }
        Wine => arrive(UNSEEN.turned(0.5), 0.2).to(REST.turned(-0.3), 0.45),
        Peach | Heal | Fire => {
            arrive(UNSEEN.moved([0.0, 36.0]).scaled(0.5), 0.22).to(REST.moved([0.0, -18.0]).scaled(1.05), 0.4)
        }
        PeachGarden | Harvest | FlowerLanded | VineArmor => {
            arrive(UNSEEN.scaled(0.2).turned(-0.4), 0.3).to(REST.scaled(1.12), 0.55)
        }
        BarbarianInvasion => {
            let stamp = |track: Track, size| {
                track.to(REST.scaled(size).moved([0.0, -20.0]), 0.14).to(REST.scaled(size), 0.1)
            };
            [1.08, 1.16, 1.24].into_iter().fold(arrive(UNSEEN.scaled(0.4), 0.2), stamp)
        }
        ArrowBarrage => {
            arrive(UNSEEN.moved([170.0, -170.0]), 0.3).to(REST.moved([-70.0, 70.0]), 0.5).evenly()
        }
        Lightning | Thunder => arrive(UNSEEN.moved([0.0, -90.0]), 0.1)
            .to(REST.faded(0.5), 0.12)
            .to(REST.scaled(1.08), 0.08)
            .hold(0.3),
        IronChain => arrive(UNSEEN.scaled(1.6).turned(0.8), 0.22).to(REST.scaled(0.88), 0.1).hold(0.25),
        Dying => (0..3).fold(arrive(UNSEEN, 0.15), |track, _| {
            track.to(REST.scaled(1.1), 0.14).to(REST.scaled(0.92), 0.2)
        }),
        Death => arrive(UNSEEN.scaled(0.4), 0.3).to(REST.scaled(1.1), 0.9),
        Awakening | Limited | Rays => {
            arrive(UNSEEN.scaled(0.2).turned(-0.8), 0.35).to(REST.scaled(1.12).turned(0.5), 1.2)
        }
        Equip | Spark | Petal => {
            arrive(UNSEEN.scaled(0.1).turned(-0.5), 0.15).to(REST.scaled(0.4).turned(0.5), 0.15)
        }
        // It comes down hard.
        Hit | Duel | Nullify | RenwangShield | SilverLion | EggLanded | ShoeLanded | Good | Bad => {
            arrive(UNSEEN.scaled(1.9), 0.12).to(REST.scaled(0.92), 0.07).to(REST, 0.1).hold(0.3)
        }
    };
    motion.fade()
}

/// The colour of the sparks that it throws, and how far they fall.
pub(super) fn sparks(effect: Effect) -> Option<(Color32, f32)> {
    Some(match effect {
        Effect::Hit => (VERMILION, 50.0),
        Effect::Fire | Effect::Limited => (FLAME, -70.0),
        Effect::Thunder | Effect::Awakening => (LIGHTNING, 0.0),
        Effect::Heal => (JADE, -60.0),
        Effect::Duel | Effect::Harvest | Effect::Rays => (GOLD, 30.0),
        Effect::PeachGarden => (ROSE, 40.0),
        Effect::IceSword => (SKY, 40.0),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_effect_moves_unless_motion_is_reduced_and_is_short() {
        for &effect in Effect::ALL {
            let track = track(effect);
            let poses = |calm| [0.05, 0.2].map(|age| track.pose(age, calm).faded(1.0));
            assert!(poses(false)[0] != poses(false)[1] && poses(true) == [REST; 2], "{effect:?}");
            assert!(track.length() < 2.0 && track.pose(2.0, true).opacity == 0.0, "{effect:?}");
        }
    }
}
