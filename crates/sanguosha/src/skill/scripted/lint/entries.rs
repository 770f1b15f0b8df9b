//! The functions that a manifest names, with what each is told and when.

use super::places;
use super::shapes::*;
use crate::mods::Shape::{self, Card, List, Seat, Unknown};
use crate::mods::manifest::{Modifier, Skill, Trigger};
use crate::mods::{Entry, Manifest, Owned, Places};

const WHICH: &[Shape] = &[Card, CARDS, Unknown];
const WHO: &[Shape] = &[Seat, SEATS, Unknown];
const WHOLE: &[Shape] = &[PICKS, Unknown];

pub(super) fn rule(key: &str) -> Option<&'static [Shape]> {
    match key {
        "which" => Some(WHICH),
        "who" | "bearing" => Some(WHO),
        "whole" => Some(WHOLE),
        "forecast" => Some(&[Unknown]),
        _ => None,
    }
}

/// What a trigger at this timing is told, and which part of that is whoever's event it is, if any.
fn occasion(timing: &str) -> (&'static [Shape], Option<Option<&'static str>>) {
    let whose = |field| Some(Some(field));
    match timing {
        "card_declared" | "targets_chosen" | "card_used" | "card_finished" | "card_played" => {
            (&[PLAYED], whose("user"))
        }
        "targeting" | "targeted" | "card_offset" => (&[AIM], whose("user")),
        "becoming_target" | "became_target" | "card_validity" | "card_taking_effect" | "trick_arriving" => {
            (&[AIM], whose("target"))
        }
        "dealing_damage" | "damage_dealt" => (&[DAMAGE], whose("source")),
        "damage_begins" | "receiving_damage" | "before_hp_drops" | "damage_received" | "damage_done" => {
            (&[DAMAGE], whose("victim"))
        }
        "before_recovery" | "after_recovery" => (&[RECOVERY], whose("seat")),
        "judgement_begins" | "before_result" | "after_result" => (&[JUDGEMENT], whose("seat")),
        "before_cards_move" | "cards_moved" => (&[List(&MOVE)], None),
        "before_deal" | "game_start" | "rescue" | "pindian_revealed" | "pindian_settled" => (&[Seat], None),
        _ => (&[Seat], Some(None)),
    }
}

fn modifier(modifier: &Modifier) -> Option<(&String, &'static [Shape])> {
    use Modifier::*;
    let told: (_, &[Shape]) = match modifier {
        Unarmored | Silenced => return None,
        Range(it) | HandLimit(it) | HandBase(it) | Grants(_, it) => (it, &[]),
        DistanceToOthers(it) | DistanceFromOthers(it) | RangeOf(it) | Disarms(it) | Veils(it) => {
            (it, &[Seat])
        }
        InRange(it) => (it, &[Seat, Seat]),
        Uncounted(it) | Guards(it) => (it, &[Card]),
        ExtraUses(it) | ExtraTargets(it) | ExtraReach(it) | Untargetable(it) => (it, &[PLAYED]),
        UnlimitedOn(it) | Forbids(it) => (it, &[Seat, PLAYED]),
        Restrains(it) => (it, &[Seat, Seat, PLAYED]),
        Bans(it) => (it, &[PLAYED, HANDLING]),
        Face(it) => (it, &[FACE, ZONE]),
    };
    Some(told)
}

#[derive(Default)]
struct Entries<'a>(Vec<Entry<'a>>);

impl<'a> Entries<'a> {
    fn add(&mut self, function: impl Into<Option<&'a String>>, told: &'static [Shape], place: Places) {
        self.0.extend(function.into().map(|function| Entry { function, told, place, owned: None }));
    }

    fn rule(&mut self, function: &'a Option<String>, told: &'static [Shape]) {
        self.add(function.as_ref(), told, Places::RULE);
    }

    fn trigger(&mut self, trigger: &'a Trigger) {
        let (told, whose) = occasion(&trigger.on);
        let owned = whose.filter(|_| !trigger.anyone).map(|field| Owned { timing: &trigger.on, field });
        self.0.extend(trigger.when.iter().map(|function| Entry {
            function,
            told,
            place: Places::RULE,
            owned,
        }));
        self.add(&trigger.run, told, places::at(&[&trigger.on]));
        self.rule(&trigger.price, &[]);
    }

    fn skill(&mut self, skill: &'a Skill) {
        skill.triggers.iter().for_each(|trigger| self.trigger(trigger));
        skill.modifiers.iter().filter_map(modifier).for_each(|(it, told)| self.add(it, told, Places::RULE));
        skill.options.iter().for_each(|option| self.rule(&option.forecast, &[Seat]));
        self.rule(&skill.forecast, &[Seat]);
        self.add(skill.claim.as_ref(), &[CLAIM], places::ELSEWHERE);
        self.add(skill.when_lost.as_ref(), &[], places::ELSEWHERE);
        if let Some(action) = &skill.action {
            self.add(&action.run, &[PICKS], places::ACTION);
            self.rule(&action.when, &[]);
            self.rule(&action.which, WHICH);
            self.rule(&action.who, WHO);
            self.rule(&action.bearing, WHO);
            self.rule(&action.whole, WHOLE);
        }
        for conversion in &skill.conversions {
            self.rule(&conversion.names, &[KIND]);
            self.rule(&conversion.which, &[FACE]);
            self.rule(&conversion.when, &[]);
            self.rule(&conversion.how_many, &[]);
        }
        if let Some(supply) = &skill.supply {
            self.add(&supply.run, &[PICKS], places::ELSEWHERE);
            self.rule(&supply.names, &[KIND]);
            self.rule(&supply.when, &[]);
            self.rule(&supply.who, &[Seat]);
            supply.cost.iter().for_each(|cost| self.rule(&cost.which, WHICH));
        }
    }
}

pub(super) fn of(manifest: &Manifest) -> Vec<Entry<'_>> {
    let mut entries = Entries::default();
    manifest.skills.iter().for_each(|skill| entries.skill(skill));
    for rules in manifest.cards.iter().filter_map(|card| card.rules.as_ref()) {
        entries.add(rules.prepare.as_ref(), &[AIM], places::PREPARING);
        entries.add(&rules.run, &[AIM], places::RESOLVING);
        entries.add(rules.when_offset.as_ref(), &[AIM], places::RESOLVING);
        entries.rule(&rules.who, &[Seat]);
    }
    entries.0
}
