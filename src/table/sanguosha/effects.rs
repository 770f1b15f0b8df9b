//! The effect that each event brings, and the lines to targets that are being picked.

use bevy::prelude::*;
use bevy_egui::egui::vec2;
use taoyuan_art::Effect as Burst;
use taoyuan_game::Seat;
use taoyuan_sanguosha::{Event, Life, Moved, Nature, Pick, Zone};
use taoyuan_words::tr;

use super::choosing::Choosing;
use super::flights::{FLIGHT, Glides};
use super::surroundings::{AT_TABLE, Shown, Surroundings};
use crate::app::Step;
use crate::app::look::{Stage, Typeface};
use crate::scene::Canvas;
use crate::table::effects::{Brush, Effects, Kind};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (follow.in_set(Step::React), draw.in_set(Step::Draw)).in_set(AT_TABLE));
}

fn follow(mut shown: MessageReader<Shown>, mut effects: ResMut<Effects>, scene: Surroundings) {
    shown.read().for_each(|shown| see(&mut effects, &shown.0, &scene));
}

fn aim<'a>(effects: &mut Effects, from: Seat, targets: impl IntoIterator<Item = &'a Seat>) {
    targets.into_iter().filter(|&&to| to != from).for_each(|&to| _ = effects.add(from, Kind::Line { to }));
}

fn change_hp(effects: &mut Effects, seat: Seat, change: i16, burst: Burst) {
    effects.add(seat, Kind::Burst(burst));
    effects.add(seat, Kind::Number(change.into()));
}

fn see(effects: &mut Effects, event: &Event, scene: &Surroundings) {
    match *event {
        Event::Used { seat, ref targets, victim, .. } => {
            aim(effects, seat, targets);
            targets.iter().for_each(|&target| aim(effects, target, &victim));
        }
        Event::Invoked { seat, skill, ref targets } => {
            effects.add(seat, Kind::Flash(scene.narrator().skill(skill)));
            aim(effects, seat, targets);
        }
        Event::Declared { seat, ref targets, .. } => aim(effects, seat, targets),
        Event::Challenged { seat, challenges } => {
            effects
                .add(seat, Kind::Flash(tr!(scene.words, if challenges { "challenge" } else { "believe" })));
        }
        Event::Redirected { from, to, .. } => aim(effects, from, [&to]),
        Event::SuitNamed { seat, suit } => _ = effects.add(seat, Kind::Flash(scene.narrator().suit(suit))),
        Event::Moved(Moved { to: to @ Zone::Equipment(seat), .. }) => {
            effects.add(seat, Kind::Glint(scene.layout.anchor(to))).delay(FLIGHT * 0.6);
        }
        Event::Damaged { victim, amount, nature, .. } => {
            let burst = match nature {
                Nature::Fire => Burst::Fire,
                Nature::Thunder => Burst::Thunder,
                _ => Burst::Hit,
            };
            change_hp(effects, victim, amount.saturating_neg(), burst);
        }
        Event::HpLost { seat, amount, .. } => _ = effects.add(seat, Kind::Number(-i32::from(amount))),
        Event::Recovered { seat, amount, .. } => change_hp(effects, seat, amount, Burst::Heal),
        Event::LifeChanged { seat, life: Life::Dying } => _ = effects.add(seat, Kind::Burst(Burst::Dying)),
        Event::Died { seat, .. } => _ = effects.add(seat, Kind::Burst(Burst::Death)),

        Event::GeneralShown { .. }
        | Event::RoundBegan { .. }
        | Event::TurnBegan { .. }
        | Event::TurnEnded { .. }
        | Event::PhaseChanged { .. }
        | Event::PhaseSkipped { .. }
        | Event::Moved(_)
        | Event::Played { .. }
        | Event::Offset { .. }
        | Event::Ineffective { .. }
        | Event::Judged { .. }
        | Event::PindianSettled { .. }
        | Event::MaxHpChanged { .. }
        | Event::LifeChanged { .. }
        | Event::TurnedOver { .. }
        | Event::ChainChanged { .. }
        | Event::SkillChanged { .. }
        | Event::LimitedSpent { .. }
        | Event::EffectChanged { .. }
        | Event::MarkChanged { .. }
        | Event::ReadingsChanged { .. }
        | Event::FacesChanged { .. }
        | Event::Ended { .. }
        | Event::Applied { .. }
        | Event::Shown { .. }
        | Event::Voided { .. }
        | Event::Altered { .. }
        | Event::Unsupplied { .. }
        | Event::OptionChosen { .. }
        | Event::IdentityChanged { .. }
        | Event::AvatarGained { .. }
        | Event::ShapeChanged { .. }
        | Event::SwitchedOff { .. }
        | Event::Reloaded { .. } => {}
    }
}

fn draw(
    mut canvas: ResMut<Canvas>,
    effects: Res<Effects>,
    scene: Surroundings,
    choosing: Res<Choosing>,
    glides: Res<Glides>,
    typeface: Res<Typeface>,
    stage: Res<Stage>,
) {
    let layout = &scene.layout;
    let mut brush =
        Brush { canvas: &mut canvas, typeface: &typeface, stage: stage.rect(), calm: effects.calm };
    brush.effects(&effects, |seat| layout.seat(seat));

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
