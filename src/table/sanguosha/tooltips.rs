//! The full text of a card, skill or seat.

use bevy_egui::egui::{RichText, Ui};
use taoyuan_game::Seat;
use taoyuan_sanguosha::{CardKind, GeneralId, GeneralSlot, Pick, SkillId};
use taoyuan_text::Narrator;
use taoyuan_words::tr;

use super::choosing::Standing;
use super::muster;
use super::spots::{Spot, Tag};
use super::surroundings::Surroundings;
use crate::app::look::palette;
use crate::app::look::widgets::note;

pub(super) fn spot(ui: &mut Ui, scene: &Surroundings, spot: Spot, standing: Option<Standing>) {
    let narrator = scene.narrator();
    why_not(ui, narrator, standing);
    if let Spot::Skill(which) = spot
        && let Some(general) = scene.board.sleeper(which)
    {
        note(ui, tr!(narrator.text, "dormant-help", general = narrator.general(general)), palette::LIGHTNING);
    }
    match spot {
        Spot::Own(face) => card(ui, narrator, scene.board.mine().counts_as(face).kind),
        Spot::Shown(kind, _) => card(ui, narrator, kind),
        Spot::Seat(which) => seat(ui, scene, which),
        Spot::Laid(Pick::Card(id)) => card(ui, narrator, narrator.content.card(id).kind),
        Spot::Laid(Pick::Kind(kind)) | Spot::Tag(_, Tag::Trick(_, kind)) => card(ui, narrator, kind),
        Spot::Laid(pick) => _ = ui.label(narrator.pick(&scene.board.view, pick)),
        Spot::Skill(which) | Spot::Tag(_, Tag::Effect(which) | Tag::Spent(which)) => {
            skill(ui, narrator, which)
        }
        Spot::General(which) | Spot::Reveal(which) => general(ui, narrator, which),
        Spot::Arm(_) => entry(ui, tr!(narrator.text, "arm"), tr!(narrator.text, "arm-help")),
        Spot::ArmAll(slot) => {
            entry(ui, tr!(narrator.text, &format!("arm-all-{}", slot.id())), tr!(narrator.text, "arm-help"))
        }
        Spot::Side(role) => entry(ui, narrator.role(role), muster::explain(scene, role)),
        Spot::Drafted(place) => {
            let known = scene.board.view.draft.get(place).and_then(|it| it.general);
            ui.label(
                known.map_or_else(
                    || tr!(narrator.text, "pick-hidden-general"),
                    |it| narrator.general_facts(it),
                ),
            );
        }
        Spot::Reserve(whose) => {
            let drafted = scene.board.view.draft.iter().filter(|it| it.taker == Some(whose));
            let unseen = || tr!(narrator.text, "general-unseen");
            let names =
                narrator.list(drafted.map(|it| it.general.map_or_else(unseen, |it| narrator.general(it))));
            entry(ui, tr!(narrator.text, "reserve"), tr!(narrator.text, "reserve-help", generals = names));
        }
        Spot::Tag(_, Tag::Chained) => {
            entry(ui, tr!(narrator.text, "state-chained"), tr!(narrator.text, "chained-help"))
        }
        Spot::Tag(_, Tag::FaceDown) => {
            entry(ui, tr!(narrator.text, "state-face-down"), tr!(narrator.text, "face-down-help"))
        }
        Spot::Tag(_, Tag::Mark(mark)) => match narrator.content.effect_counted_in(mark) {
            Some(effect) => skill(ui, narrator, effect),
            None => _ = ui.label(narrator.mark(mark)),
        },
        Spot::Tag(_, Tag::Pile(pile)) => entry(ui, narrator.pile(pile), tr!(narrator.text, "inspect-help")),
        Spot::Tag(_, Tag::Avatars) | Spot::OpenHand(_) | Spot::DiscardPile => {
            _ = ui.label(tr!(narrator.text, "inspect-help"))
        }
        Spot::RoleBadge(which) => match scene.board.view.seat(which).and_then(|seat| seat.role) {
            Some(role) => entry(ui, narrator.role(role), narrator.goal(role)),
            None if scene.board.view.mode.has_pairs() => _ = ui.label(tr!(narrator.text, "guess-side-help")),
            None => _ = ui.label(tr!(narrator.text, "guess-help")),
        },
    }
}

fn why_not(ui: &mut Ui, narrator: Narrator, standing: Option<Standing>) {
    ui.spacing_mut().item_spacing.y = 5.0;
    if let Some(Standing::Barred(reason)) = standing {
        ui.colored_label(palette::ROSE, narrator.reason(reason));
    }
}

fn entry(ui: &mut Ui, title: String, body: String) {
    ui.label(RichText::new(title).size(19.0).color(palette::GOLD));
    note(ui, body, palette::PAPER);
}

pub(super) fn card(ui: &mut Ui, narrator: Narrator, kind: CardKind) {
    entry(ui, narrator.kind_facts(kind), narrator.kind_text(kind));
}

fn general(ui: &mut Ui, narrator: Narrator, general: GeneralId) {
    ui.label(narrator.general_facts(general));
    narrator.content.general(general).skills.iter().for_each(|&each| skill(ui, narrator, each));
}

fn skill(ui: &mut Ui, narrator: Narrator, skill: SkillId) {
    entry(ui, narrator.skill(skill), narrator.skill_text(skill));
}

fn seat(ui: &mut Ui, scene: &Surroundings, which: Seat) {
    let (narrator, board) = (scene.narrator(), &*scene.board);
    let (text, Some(seat)) = (narrator.text, board.view.seat(which)) else { return };
    let title = [
        Some(narrator.generals_of(seat).unwrap_or_else(|| narrator.seat(&board.view, which))),
        seat.kingdom.filter(|_| seat.max_hp > 0).map(|kingdom| narrator.kingdom(kingdom)),
        seat.gender.filter(|_| seat.max_hp > 0).map(|gender| tr!(text, &format!("gender-{}", gender.id()))),
    ];
    let facts = tr!(
        text,
        "detail-seat",
        number = which.number(),
        hp = seat.hp,
        max = seat.max_hp,
        hand = seat.hand_size,
        limit = seat.readings.hand_limit,
        range =
            if seat.readings.range == u8::MAX { "∞".to_owned() } else { seat.readings.range.to_string() }
    );
    entry(ui, Vec::from_iter(title.into_iter().flatten()).join(" · "), facts);
    if let (Some(to), Some(from)) =
        (board.mine().readings.distance_to(which), seat.readings.distance_to(board.acting()))
    {
        note(ui, tr!(text, "detail-distance", to = to, from = from), palette::SKY);
    }
    let conditions = narrator.conditions(seat);
    if !conditions.is_empty() {
        note(ui, narrator.list(conditions), palette::AMBER);
    }
    if which != board.acting() && !seat.hand.is_empty() {
        entry(ui, tr!(text, "zone-hand", count = seat.hand_size), narrator.cards(&seat.hand));
    }
    for pile in seat.piles.iter().filter(|pile| !pile.cards.is_empty()) {
        entry(ui, narrator.pile(pile.id), narrator.cards(&pile.cards));
    }
    if !seat.avatars.is_empty() {
        let generals = narrator.list(seat.avatars.iter().map(|&general| narrator.general(general)));
        entry(ui, tr!(text, "state-avatars", count = seat.avatar_count), generals);
    }
    let mut told = Vec::new();
    for (slot, paired) in GeneralSlot::ALL.into_iter().zip(seat.pair.into_iter().flatten()) {
        let Some(general) = paired.general else { continue };
        let state = [(paired.hidden, "pair-hidden"), (paired.stripped, "pair-stripped")];
        let state = state.into_iter().filter(|it| it.0).map(|(_, key)| tr!(text, key));
        let title = [tr!(text, &format!("pair-{}", slot.id())), narrator.general_facts(general)];
        ui.separator();
        note(ui, Vec::from_iter(title.into_iter().chain(state)).join(" · "), palette::LIGHTNING);
        for each in narrator.content.skills_in_pair(general).filter(|_| !paired.stripped) {
            skill(ui, narrator, each);
            told.push(each);
        }
    }
    seat.skills
        .iter()
        .copied()
        .filter(|each| !told.contains(each))
        .chain(narrator.listed_effects(seat))
        .for_each(|each| skill(ui, narrator, each));
}
