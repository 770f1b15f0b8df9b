//! Passing effects: lines from a user to the targets, a skill's name, a hit, a death, the end of the game.
//! They live in a pool of a fixed size, each for a fixed time.

mod drawing;

use bevy::prelude::*;
use bevy_egui::egui::{self, vec2};
use taoyuan_packs::Effect as Burst;
use taoyuan_sanguosha::{Event, Life, Moved, Nature, Pick, Zone};
use taoyuan_table::Seat;
use taoyuan_text::tr;

use drawing::Brush;
pub(super) use drawing::{VERDICT, prepare};

use super::board::Ending;
use super::flights::{FLIGHT, Glides};
use super::playback::{Shown, Tempo};
use super::{AtTable, Choosing, Scene, per_game};
use crate::canvas::Canvas;
use crate::chat::Chat;
use crate::look::{Stage, Typeface};
use crate::screen::Step;

/// With more than this, the oldest makes way.
const POOL: usize = 48;
const SHAKE: f32 = 0.4;
const SLAM: f32 = 0.35;
const BUBBLE_LETTERS: usize = 24;

enum Kind {
    Line {
        to: Seat,
    },
    Flash(String),
    /// A change of HP, which shakes the seat if it is a loss.
    Number(i16),
    Burst(Burst),
    /// Where a piece of equipment lands.
    Glint(egui::Pos2),
    Bubble(String),
    Finale(Ending, String),
}

struct Effect {
    kind: Kind,
    seat: Seat,
    /// Below zero while it waits to begin.
    age: f32,
}

impl Effect {
    fn life(&self) -> f32 {
        match self.kind {
            Kind::Glint(_) => 0.5,
            Kind::Burst(Burst::Dying | Burst::Death) => 1.4,
            Kind::Burst(_) => 0.8,
            Kind::Line { .. } | Kind::Number(_) => 1.0,
            Kind::Flash(_) => 1.2,
            Kind::Finale(..) => 2.6,
            Kind::Bubble(_) => 4.0,
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Effects {
    live: Vec<Effect>,
    calm: bool,
}

impl Effects {
    /// How far through its first `seconds` an effect of this seat is, unless motion is reduced.
    fn progress(&self, seat: Seat, seconds: f32, wanted: fn(&Kind) -> bool) -> Option<f32> {
        let effect = self.live.iter().find(|effect| effect.seat == seat && wanted(&effect.kind))?;
        Some(effect.age / seconds).filter(|&progress| progress < 1.0 && !self.calm)
    }

    pub(super) fn shake(&self, seat: Seat) -> egui::Vec2 {
        let hit = self.progress(seat, SHAKE, |kind| matches!(kind, Kind::Number(..0)));
        vec2(hit.map_or(0.0, |progress| (progress * 22.0).sin() * 9.0 * (1.0 - progress)), 0.0)
    }

    /// The scale of the seal that comes down on a dead seat with its role.
    pub(super) fn slam(&self, seat: Seat) -> f32 {
        let death = self.progress(seat, SLAM, |kind| matches!(kind, Kind::Burst(Burst::Death)));
        death.map_or(1.0, |progress| 2.6 - 1.6 * progress * progress)
    }

    /// The result screen waits for this to be over.
    pub(super) fn in_finale(&self) -> bool {
        self.live.iter().any(|effect| matches!(effect.kind, Kind::Finale(..)))
    }

    /// But for lines, a seat shows one effect of a kind at a time.
    fn add(&mut self, seat: Seat, kind: Kind) -> &mut Effect {
        let replaces = |old: &Effect| {
            old.seat == seat && std::mem::discriminant(&old.kind) == std::mem::discriminant(&kind)
        };
        self.live.retain(|old| matches!(kind, Kind::Line { .. }) || !replaces(old));
        if self.live.len() == POOL {
            self.live.remove(0);
        }
        self.live.push_mut(Effect { kind, seat, age: 0.0 })
    }

    fn aim<'a>(&mut self, from: Seat, targets: impl IntoIterator<Item = &'a Seat>) {
        targets.into_iter().filter(|&&to| to != from).for_each(|&to| _ = self.add(from, Kind::Line { to }));
    }

    fn change_hp(&mut self, seat: Seat, change: i16, burst: Burst) {
        self.add(seat, Kind::Burst(burst));
        self.add(seat, Kind::Number(change));
    }

    fn pass(&mut self, seconds: f32) {
        self.live.retain_mut(|effect| {
            effect.age += seconds;
            effect.age < effect.life()
        });
    }

    fn see(&mut self, event: &Event, scene: &Scene) {
        match *event {
            Event::Used { seat, ref targets, victim, .. } => {
                self.aim(seat, targets);
                targets.iter().for_each(|&target| self.aim(target, &victim));
            }
            Event::Invoked { seat, skill, ref targets } => {
                self.add(seat, Kind::Flash(scene.narrator().skill(skill)));
                self.aim(seat, targets);
            }
            Event::Declared { seat, ref targets, .. } => self.aim(seat, targets),
            Event::Challenged { seat, challenges } => {
                self.add(
                    seat,
                    Kind::Flash(tr!(scene.words, if challenges { "challenge" } else { "believe" })),
                );
            }
            Event::Redirected { from, to, .. } => self.aim(from, [&to]),
            Event::SuitNamed { seat, suit } => _ = self.add(seat, Kind::Flash(scene.narrator().suit(suit))),
            Event::Moved(Moved { to: to @ Zone::Equipment(seat), .. }) => {
                self.add(seat, Kind::Glint(scene.layout.anchor(to))).age = -FLIGHT * 0.6;
            }
            Event::Damaged { victim, amount, nature, .. } => {
                let burst = match nature {
                    Nature::Fire => Burst::Fire,
                    Nature::Thunder => Burst::Thunder,
                    _ => Burst::Hit,
                };
                self.change_hp(victim, amount.saturating_neg(), burst);
            }
            Event::HpLost { seat, amount, .. } => _ = self.add(seat, Kind::Number(amount.saturating_neg())),
            Event::Recovered { seat, amount, .. } => self.change_hp(seat, amount, Burst::Heal),
            Event::LifeChanged { seat, life: Life::Dying } => _ = self.add(seat, Kind::Burst(Burst::Dying)),
            Event::Died { seat, .. } => _ = self.add(seat, Kind::Burst(Burst::Death)),
            Event::Ended { outcome, .. } => {
                let ending = Ending::of(outcome, &scene.board);
                self.add(scene.board.me, Kind::Finale(ending, tr!(scene.words, ending.heading().0)));
            }
            _ => {}
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(per_game::<Effects>)
        .add_systems(Update, (follow.in_set(Step::React), draw.in_set(Step::Draw)).in_set(AtTable));
}

fn follow(
    mut shown: MessageReader<Shown>,
    mut chat: ResMut<Chat>,
    mut effects: ResMut<Effects>,
    scene: Scene,
    tempo: Res<Tempo>,
    mouse: Res<ButtonInput<MouseButton>>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    effects.calm = tempo.calm;
    effects.pass(tempo.delta);
    if mouse.get_just_released().len() + keys.get_just_released().len() > 0 {
        effects.live.retain(|effect| !matches!(effect.kind, Kind::Finale(..)) || effect.age < 0.5);
    }
    shown.read().for_each(|Shown(event)| effects.see(event, &scene));
    for (seat, text) in chat.unshown.drain(..).filter_map(|(seat, text)| Some((seat?, text))) {
        let cut = if text.chars().count() > BUBBLE_LETTERS { "…" } else { "" };
        effects.add(seat, Kind::Bubble(text.chars().take(BUBBLE_LETTERS).chain(cut.chars()).collect()));
    }
}

fn draw(
    mut canvas: ResMut<Canvas>,
    effects: Res<Effects>,
    scene: Scene,
    choosing: Res<Choosing>,
    glides: Res<Glides>,
    typeface: Res<Typeface>,
    stage: Res<Stage>,
) {
    let layout = &scene.layout;
    let mut brush =
        Brush { canvas: &mut canvas, typeface: &typeface, stage: stage.rect(), calm: effects.calm };
    for effect in effects.live.iter().filter(|effect| effect.age >= 0.0) {
        brush.effect(effect, |seat| layout.seat(seat));
    }

    // Lines to the targets picked so far, from the card in hand that they are for.
    let in_hand = scene.board.mine().hand.iter().find(|face| choosing.picks().contains(&Pick::Card(face.id)));
    let start =
        in_hand.and_then(|face| glides.place(face.id)).unwrap_or(layout.seat(scene.board.me).left_top());
    for pick in choosing.picks() {
        if let Pick::Target(seat) = *pick
            && seat != scene.board.me
        {
            brush.arrow(start, layout.seat(seat).center() + vec2(0.0, 30.0), 1.0, 0.8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_of_each() -> Vec<Kind> {
        let bursts = [Burst::Hit, Burst::Fire, Burst::Thunder, Burst::Heal, Burst::Dying, Burst::Death];
        let others = [
            Kind::Line { to: Seat::new(1).unwrap() },
            Kind::Flash("skill".to_owned()),
            Kind::Number(-2),
            Kind::Glint(egui::Pos2::ZERO),
            Kind::Finale(Ending::Won, "won".to_owned()),
        ];
        bursts.map(Kind::Burst).into_iter().chain(others).collect()
    }

    #[test]
    fn the_pool_never_grows_past_its_size_and_empties_by_itself() {
        let mut effects = Effects::default();
        (0..100).flat_map(|_| one_of_each()).for_each(|kind| _ = effects.add(Seat::FIRST, kind));
        assert_eq!(effects.live.len(), POOL);
        effects.pass(4.0);
        assert!(effects.live.is_empty());
    }

    #[test]
    fn every_effect_moves_unless_motion_is_reduced() {
        let (typeface, stage) = (Typeface::new(None), Stage::new(1360.0, 800.0, 1.0).rect());
        let place =
            |seat: Seat| stage.scale_from_center(0.1).translate(vec2(200.0 * seat.index() as f32, 0.0));
        for calm in [false, true] {
            for (index, kind) in one_of_each().into_iter().enumerate() {
                let mut effects = Effects { live: Vec::new(), calm };
                effects.add(Seat::FIRST, kind);
                let [early, late] = [0.05, 0.2].map(|seconds| {
                    effects.pass(seconds);
                    let mut canvas = Canvas::default();
                    Brush { canvas: &mut canvas, typeface: &typeface, stage, calm }
                        .effect(&effects.live[0], place);
                    let poses: Vec<_> = canvas.pictures().iter().map(|picture| picture.pose()).collect();
                    (poses, effects.shake(Seat::FIRST), effects.slam(Seat::FIRST))
                });
                assert!(!early.0.is_empty() && (early == late) == calm, "effect {index}, calm: {calm}");
            }
        }
    }
}
