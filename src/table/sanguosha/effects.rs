//! The effect that each event brings.

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, vec2};
use taoyuan_art::{Effect, Part};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{
    CardKind, Category, Cause, Content, Event, GeneralId, Life, Moved, Nature, SkillId, Zone,
};
use taoyuan_words::tr;

use super::flights::FLIGHT;
use super::seats;
use super::surroundings::{AT_TABLE, Shown, Surroundings};
use crate::app::Step;
use crate::app::look::palette;
use crate::scene::{Art, Layer, Plaque, Pose, SEAT, Track};
use crate::table::effects::Show;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Step::React).in_set(AT_TABLE).run_if(on_message::<Shown>));
}

fn follow(mut shown: MessageReader<Shown>, mut show: Show, scene: Surroundings) {
    shown.read().for_each(|shown| see(&mut show, &shown.0, &scene));
}

/// The weapon or armour whose skill this is.
pub(super) fn equipment_of(content: &Content, skill: SkillId) -> Option<CardKind> {
    content.kinds_in_deck().find(|&kind| content.kind(kind).skill == Some(skill))
}

fn effect_of(scene: &Surroundings, kind: CardKind) -> Option<Effect> {
    Effect::of_card(&scene.board.content.kind(kind).id)
}

fn aim(show: &mut Show, scene: &Surroundings, from: Seat, targets: &[Seat]) {
    let from_at = scene.layout.seat(from).center();
    targets
        .iter()
        .filter(|&&to| to != from)
        .for_each(|&to| show.line(from_at, scene.layout.seat(to).center()));
}

/// A card's own effect is shown on whom it acts, or over the whole table.
fn card(show: &mut Show, scene: &Surroundings, user: Seat, kind: CardKind, targets: &[Seat]) {
    let at = |seat| scene.layout.seat(seat).center();
    match effect_of(scene, kind) {
        _ if matches!(scene.board.content.kind(kind).category, Category::Equipment(_)) => {}
        Some(
            effect @ (Effect::BarbarianInvasion
            | Effect::ArrowBarrage
            | Effect::PeachGarden
            | Effect::Harvest),
        ) => {
            show.burst(effect, scene.layout.middle.center(), 1.8, 0.0);
        }
        Some(Effect::IronChain) | None => {}
        Some(effect) if targets.iter().all(|&target| target == user) => {
            show.burst(effect, at(user), 0.9, 0.0)
        }
        Some(effect) => targets.iter().for_each(|&target| show.burst(effect, at(target), 1.0, 0.2)),
    }
}

/// A general's whole card turns face up, and then sinks into its place.
fn turn_up(show: &mut Show, scene: &Surroundings, general: GeneralId, place: Pos2) {
    let at = show.stage.rect().shrink2(SEAT * 0.55).clamp(place);
    let turning = Track::from(Pose::REST.stretched(0.0, 1.15)).to(Pose::REST.scaled(1.1), 0.25).hold(0.55);
    let sinking = turning.to(Pose::UNSEEN.moved(place - at).stretched(0.5, 1.0), 0.2);
    show.once(Layer::Flying, at, sinking).wear(Art::general(scene.narrator(), general), SEAT);
}

fn see(show: &mut Show, event: &Event, scene: &Surroundings) {
    let (content, at) = (&scene.board.content, |seat| scene.layout.seat(seat).center());
    let equipment = |skill| equipment_of(content, skill).and_then(|kind| effect_of(scene, kind));
    match *event {
        Event::Used { seat, kind, ref targets, victim, .. } => {
            aim(show, scene, seat, targets);
            targets.iter().for_each(|&target| aim(show, scene, target, victim.as_slice()));
            card(show, scene, seat, kind, targets);
        }
        Event::Played { seat, kind, .. } => match effect_of(scene, kind) {
            Some(Effect::Jink) | None => card(show, scene, seat, kind, &[]),
            // On its player, a Slash would look like a wound.
            Some(effect) => show.burst(effect, scene.layout.middle.center(), 0.9, FLIGHT / 2.0),
        },
        Event::Invoked { seat, skill, ref targets } => {
            equipment(skill).into_iter().for_each(|effect| show.burst(effect, at(seat), 1.0, 0.0));
            show.name(seat, at(seat), scene.narrator().skill(skill), 1.0);
            aim(show, scene, seat, targets);
        }
        Event::Applied { seat, skill } => {
            equipment(skill).into_iter().for_each(|it| show.burst(it, at(seat), 0.8, 0.0))
        }
        Event::LimitedSpent { seat, skill } => {
            let effect = if content.skill(skill).awakening { Effect::Awakening } else { Effect::Limited };
            let centre = scene.layout.middle.center();
            show.burst(effect, centre, 2.25, 0.0);
            let coming =
                Track::from(Pose::REST.moved(at(seat) - centre)).to(Pose::REST, 0.35).hold(1.2).fade();
            let portrait =
                scene.board.view.seat(seat).map(|view| seats::portrait(scene.narrator(), seat, view));
            portrait
                .into_iter()
                .for_each(|art| _ = show.once(Layer::Flying, centre, coming.clone()).wear(art, SEAT));
            show.name(seat, centre + vec2(0.0, 130.0), scene.narrator().skill(skill), 1.6);
        }
        Event::Declared { seat, ref targets, .. } => aim(show, scene, seat, targets),
        Event::Challenged { seat, challenges } => {
            show.name(
                seat,
                at(seat),
                tr!(scene.words, if challenges { "challenge" } else { "believe" }),
                1.0,
            );
        }
        Event::TargetAdded { seat, target, .. } => aim(show, scene, seat, &[target]),
        Event::UserReplaced { seat, ref targets, .. } => aim(show, scene, seat, targets),
        Event::TargetRemoved { target, .. } => {
            show.name(target, at(target), tr!(scene.words, "caption-spared"), 1.0)
        }
        Event::Redirected { from, to, .. } => aim(show, scene, from, &[to]),
        Event::SuitNamed { seat, suit } => show.name(seat, at(seat), scene.narrator().suit(suit), 1.0),
        Event::PhaseSkipped { seat, phase } => {
            show.name(
                seat,
                at(seat),
                tr!(scene.words, "seat-skips", phase = scene.narrator().phase(phase)),
                1.0,
            );
        }
        Event::Ineffective { target, .. } => {
            show.name(target, at(target), tr!(scene.words, "seat-unaffected"), 1.0)
        }
        Event::Moved(Moved { to: to @ Zone::Equipment(_), ref cards, .. }) => {
            let effect = cards.first().and_then(|face| effect_of(scene, face.kind)).unwrap_or(Effect::Equip);
            show.burst(effect, scene.layout.anchor(to).at, 0.8, FLIGHT / 2.0);
        }
        Event::Judged { seat, cause: Cause::Card(kind), card, test } if test.passes(card) => {
            effect_of(scene, kind).into_iter().for_each(|effect| show.burst(effect, at(seat), 1.5, 0.3));
        }
        Event::ChainChanged { seat, .. } => show.burst(Effect::IronChain, at(seat), 0.9, 0.0),
        Event::Damaged { victim, amount, nature, .. } => {
            let effect = match nature {
                Nature::Fire => Effect::Fire,
                Nature::Thunder => Effect::Thunder,
                Nature::Normal => Effect::Hit,
            };
            show.burst(effect, at(victim), 1.0, 0.0);
            show.number(victim, at(victim), -i32::from(amount));
        }
        Event::HpLost { seat, amount, .. } => show.number(seat, at(seat), -i32::from(amount)),
        Event::Recovered { seat, amount, .. } => {
            show.burst(Effect::Heal, at(seat), 1.0, 0.0);
            show.number(seat, at(seat), amount.into());
        }
        Event::LifeChanged { seat, life: Life::Dying } => show.burst(Effect::Dying, at(seat), 1.0, 0.0),
        Event::Died { seat, .. } => show.burst(Effect::Death, at(seat), 1.0, 0.0),
        Event::GeneralRevealed { seat, slot, general, chosen: true, .. } => {
            let place = seats::Frame::of(seat, scene).half(slot);
            show.burst(Effect::Awakening, place.center(), 1.2, 0.0);
            turn_up(show, scene, general, place.center());
        }
        Event::GeneralSeen { seat, slot, by, general } => {
            aim(show, scene, by, &[seat]);
            let place = seats::Frame::of(seat, scene).half(slot);
            general.into_iter().for_each(|general| turn_up(show, scene, general, place.center()));
        }
        Event::GeneralShown { seat, general, .. } if scene.board.view.round > 0 => {
            show.burst(Effect::Awakening, at(seat), 1.4, 0.0);
            turn_up(show, scene, general, at(seat));
            show.name(seat, at(seat) + vec2(0.0, 70.0), tr!(scene.words, "seat-enters"), 1.0);
        }
        Event::GeneralHidden { seat, .. } => show.name(seat, at(seat), tr!(scene.words, "seat-hides"), 1.0),
        Event::GeneralStripped { seat, .. } => {
            show.name(seat, at(seat), tr!(scene.words, "pair-stripped"), 1.0)
        }
        Event::SideTaken { seat, role, kingdom: None } => {
            show.name(seat, at(seat), scene.narrator().role(role), 1.0)
        }
        Event::RuleBegan { rule } => {
            let centre = scene.layout.middle.center();
            show.burst(Effect::Limited, centre, 2.25, 0.0);
            let unfurling =
                Track::from(Pose::UNSEEN.stretched(0.2, 1.5)).to(Pose::REST, 0.3).hold(1.5).fade();
            let banner = show.once(Layer::Words, centre, unfurling);
            banner.wear(Part::Banner, vec2(560.0, 140.0));
            banner.wear(
                Plaque::text(scene.narrator().skill(rule), 80, palette::GOLD).title(),
                vec2(360.0, 110.0),
            );
        }

        Event::GeneralShown { .. }
        | Event::RoundBegan { .. }
        | Event::TurnBegan { .. }
        | Event::TurnEnded { .. }
        | Event::PhaseChanged { .. }
        | Event::Moved(_)
        | Event::Offset { .. }
        | Event::Judged { .. }
        | Event::PindianSettled { .. }
        | Event::MaxHpChanged { .. }
        | Event::LifeChanged { .. }
        | Event::TurnedOver { .. }
        | Event::SkillChanged { .. }
        | Event::EffectChanged { .. }
        | Event::MarkChanged { .. }
        | Event::ReadingsChanged { .. }
        | Event::FacesChanged { .. }
        | Event::Ended { .. }
        | Event::Shown { .. }
        | Event::Voided { .. }
        | Event::Altered { .. }
        | Event::Unsupplied { .. }
        | Event::OptionChosen { .. }
        | Event::IdentityChanged { .. }
        | Event::AvatarGained { .. }
        | Event::ShapeChanged { .. }
        | Event::Paired { .. }
        | Event::GeneralRevealed { .. }
        | Event::SideTaken { .. }
        | Event::Drafted { .. }
        | Event::LinedUp { .. }
        | Event::Entered { .. }
        | Event::SwitchedOff { .. }
        | Event::Reloaded { .. } => {}
    }
}
