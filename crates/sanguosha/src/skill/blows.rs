//! What skills would add to damage that is yet to be dealt, for bots.

use smallvec::SmallVec;
use taoyuan_game::Seat;

use super::{Makes, OnDamage, OnTarget, Query, Skill, When};
use crate::flow::{Damage, Played};
use crate::terms::{CardKind, Change, Colour, EffectId, Nature, Purpose, Slot, Whom};

/// Damage that may be about to be dealt.
#[derive(Clone, Copy)]
pub struct Blow {
    pub source: Option<Seat>,
    pub victim: Seat,
    pub card: Option<(CardKind, Option<Colour>)>,
    pub points: i16,
    /// What the source would wield in place of their own weapon.
    pub weapon: Option<CardKind>,
}

/// What skills would add to a blow. The user is the dealer, and the target the victim.
///
/// | Clause | Says |
/// |---|---|
/// | The target `Hurt` | So many more points. By `Instead`: it would not count as damage |
/// | The target `Shielded` | It would be prevented. `Otherwise`: unless the dealer gives up a basic card. `Instead`: all but one point |
/// | The target `Exposed` by `Instead` | Armour would not help |
/// | By `InDuel` | Each answer takes two cards |
/// | By `AsChosen` | The dealer can pay to undo a Jink |
/// | Any other | It follows a hit. By `Otherwise`: a Jink. By `InPassing`: either |
pub type Told = SmallVec<[Purpose; 2]>;

/// It is asked by whoever is aiming, so it may read only what everybody knows.
pub(crate) type BlowForecaster = fn(&Query, &Damage) -> Purpose;

impl Skill {
    /// What it would add to a blow that its owner deals or takes: see [`Told`].
    pub(crate) fn blow_forecast(self, tell: BlowForecaster) -> Self {
        Self { blow_forecast: Some(tell), ..self }
    }
}

impl Query<'_> {
    /// What the skills in force on either side would add to a blow.
    pub(crate) fn foresee_blow(self, Blow { source, victim, card, points, weapon }: Blow) -> Told {
        let foresees = |seat| self.game.player(seat).skills.index.foresees_blows;
        let kind = card.map(|(kind, _)| self.game.content.kind(kind));
        // A skill may have taken over the damage of a card that is hitting everybody.
        let sweeping =
            kind.filter(|kind| kind.purpose.chief().whom == Whom::Others).and_then(|_| self.game.using());
        let source = match sweeping {
            Some(using) if card.is_some_and(|(kind, _)| kind == using.card.kind) => using.source,
            _ => source,
        };
        if !foresees(victim) && !source.is_some_and(foresees) && weapon.is_none() {
            return Told::new();
        }
        let damage = Damage {
            card: card.map(|(kind, colour)| Played { colour, ..self.virtual_kind(kind) }),
            direct: card.is_some(),
            ..Damage::new(source, victim, points, kind.map_or(Nature::Normal, |kind| kind.nature))
        };
        let mut told = Told::new();
        let mut note = |it: Purpose| {
            if it.chief().change != Change::Unknown {
                told.push(it);
            }
        };
        if let Some(source) = source.filter(|&source| source != victim) {
            let skill_of = |kind| self.game.content.kind(kind).skill;
            let replaced = weapon.and_then(|_| self.equipped(source, Slot::Weapon));
            let replaced = replaced.and_then(|card| skill_of(self.game.printed(card).kind));
            self.ignoring(replaced).hear_from(source, &damage, &mut note);
            let taken_up = weapon.and_then(skill_of).and_then(|it| self.game.content.rules(it).blow_forecast);
            taken_up.into_iter().for_each(|tell| note(tell(&self.on_behalf_of(source), &damage)));
        }
        self.hear_from(victim, &damage, &mut note);
        told
    }

    /// Shows `note` what each of one side's skills would add to this damage.
    #[inline(always)]
    pub(crate) fn hear_from(self, seat: Seat, damage: &Damage, mut note: impl FnMut(Purpose)) {
        let skills = &self.game.player(seat).skills;
        if !skills.index.foresees_blows {
            return;
        }
        for instance in skills.active() {
            if let Some(tell) = self.game.content.rules(instance.skill).blow_forecast
                && self.applies(seat, instance)
            {
                note(tell(&self.on_behalf_of(seat), damage));
            }
        }
    }

    /// Whether the owner would deal it to another, with a Slash aimed at them.
    pub(crate) fn would_slash(&self, damage: &Damage) -> bool {
        damage.victim != self.owner && damage.is_direct(EffectId::SLASH)
    }

    /// Whether the owner would take it and live.
    pub(crate) fn would_survive(&self, damage: &Damage) -> bool {
        damage.victim == self.owner && !self.would_die_of(damage)
    }

    /// Whether this damage would be the end of the owner, short of a rescue.
    pub(crate) fn would_die_of(&self, damage: &Damage) -> bool {
        damage.victim == self.owner && self.hp(self.owner) <= damage.amount
    }

    /// Whether silence would take from `seat` a skill that answers a Slash or its damage.
    pub(crate) fn has_defence_to_silence(&self, seat: Seat) -> bool {
        let timings =
            [OnTarget::BecameTarget.timing(), OnDamage::Receiving.timing(), OnDamage::Received.timing()];
        self.in_force(seat).any(|(instance, rules)| {
            let answers = timings.into_iter().any(|timing| rules.listens.contains(timing));
            let dodges = rules.conversions.iter().any(|it| matches!(it.makes, Makes::Effect(EffectId::JINK)));
            instance.slot().is_some() && !rules.info.locked && (answers || dodges)
        })
    }
}
