//! One character, and changes to the skills, effects and marks that they hold.

use smallvec::SmallVec;
use taoyuan_game::Seat;

use super::avatars::Avatars;
use super::{Card, Sanguosha};
use crate::skill::{Sorts, Timings};
use crate::{CardKind, Cause, Event, Gender, GeneralId, Kingdom, Life, MarkId, PileId, Role, SkillId, Slot};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) role: Role,
    pub(crate) role_shown: bool,
    pub(crate) general: Option<GeneralId>,
    /// The generals on offer, while choosing one.
    pub(crate) offer: Vec<GeneralId>,
    pub(crate) kingdom: Kingdom,
    pub(crate) gender: Gender,
    pub(crate) hp: i16,
    pub(crate) max_hp: i16,
    pub(crate) life: Life,
    pub(crate) face_down: bool,
    pub(crate) chained: bool,

    pub(crate) hand: SmallVec<[Card; 8]>,
    pub(crate) equipment: [Option<Card>; 4],
    /// In the order placed, each under the name that it has there.
    pub(crate) judgement: SmallVec<[(Card, CardKind); 4]>,
    pub(crate) piles: Vec<(PileId, Card)>,

    pub(crate) skills: SmallVec<[SkillId; 8]>,
    pub(crate) effects: Vec<Lasting>,
    pub(crate) marks: Vec<(MarkId, u16)>,
    /// Limited skills that have been used, and awakenings that have happened.
    pub(crate) spent: Vec<SkillId>,
    pub(crate) avatars: Avatars,

    /// An index of `skills`, `effects` and `equipment`, in that order.
    pub(crate) abilities: SmallVec<[(SkillId, Origin); 6]>,
    /// An index of the timings that `abilities` listen to.
    pub(crate) listens: Timings,
    /// An index of their modifiers.
    pub(crate) modifies: Sorts,
    /// Whether any of them is started by picking it.
    pub(crate) has_picked_skill: bool,
}

/// Where a character has a skill from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    General,
    Lasting,
    Equipment(Slot),
}

/// An effect with a duration. Its rules are those of a skill, but it outlives whatever granted it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lasting {
    pub(crate) rules: SkillId,
    pub(crate) until: Until,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    PhaseEnd,
    TurnEnd,
    /// Or until that character dies.
    TurnOf(Seat),
    GameEnd,
}

impl Player {
    pub(super) fn new(role: Role, role_shown: bool) -> Self {
        Self {
            role,
            role_shown,
            avatars: Avatars::default(),
            modifies: Sorts::default(),
            has_picked_skill: false,
            general: None,
            offer: Vec::new(),
            kingdom: Kingdom::Qun,
            gender: Gender::Male,
            hp: 0,
            max_hp: 0,
            life: Life::Alive,
            face_down: false,
            chained: false,
            hand: SmallVec::new(),
            equipment: [None; 4],
            judgement: SmallVec::new(),
            piles: Vec::new(),
            skills: SmallVec::new(),
            effects: Vec::new(),
            marks: Vec::new(),
            spent: Vec::new(),
            abilities: SmallVec::new(),
            listens: Timings::NONE,
        }
    }

    pub(crate) fn equipped(&self) -> impl Iterator<Item = Card> + use<> {
        self.equipment.into_iter().flatten()
    }

    pub(crate) fn mark(&self, mark: MarkId) -> u16 {
        self.marks.iter().find(|&&(each, _)| each == mark).map_or(0, |&(_, count)| count)
    }
}

impl Sanguosha {
    /// Gives a seat its general, with that general's HP plus `bonus` and the skills that the role allows.
    pub(crate) fn seat_general(&mut self, seat: Seat, general: GeneralId, bonus: i16) {
        let content = self.content.clone();
        let info = content.general(general);
        let (kingdom, gender, hp) = (info.kingdom, info.gender, info.hp + bonus);
        self.spare_generals.retain(|&spare| spare != general);
        let player = self.player_mut(seat);
        (player.general, player.kingdom, player.gender, player.hp, player.max_hp) =
            (Some(general), kingdom, gender, hp, hp);
        self.emit(Event::GeneralShown { seat, general, kingdom, gender, hp });
        for &skill in &info.skills {
            self.gain_skill(seat, skill);
        }
    }

    pub(crate) fn gain_skill(&mut self, seat: Seat, skill: SkillId) {
        let player = self.player(seat);
        let allowed = !self.content.skill(skill).lord || player.role == Role::Lord;
        if allowed && !player.skills.contains(&skill) {
            self.player_mut(seat).skills.push(skill);
            self.emit(Event::SkillChanged { seat, skill, held: true });
            self.index_abilities(seat);
            self.companions(skill).into_iter().for_each(|companion| self.gain_skill(seat, companion));
        }
    }

    fn companions(&self, skill: SkillId) -> Vec<SkillId> {
        self.content.rules(skill).companions.iter().filter_map(|id| self.content.find_skill(id)).collect()
    }

    pub(crate) fn lose_skill(&mut self, seat: Seat, skill: SkillId) {
        if self.player(seat).skills.contains(&skill) {
            self.player_mut(seat).skills.retain(|each| *each != skill);
            self.emit(Event::SkillChanged { seat, skill, held: false });
            self.index_abilities(seat);
            self.companions(skill).into_iter().for_each(|companion| self.lose_skill(seat, companion));
            if self.content.rules(skill).holds_avatars {
                self.lose_avatars(seat);
            }
        }
    }

    pub(crate) fn add_effect(&mut self, seat: Seat, effect: Lasting) {
        let effects = &mut self.player_mut(seat).effects;
        if let Some(held) = effects.iter_mut().find(|each| each.rules == effect.rules) {
            *held = effect;
        } else {
            effects.push(effect);
            self.emit(Event::EffectChanged { seat, effect: effect.rules, held: true });
            self.index_abilities(seat);
        }
    }

    /// Ends the effects, on anybody, that last until this moment.
    pub(crate) fn expire(&mut self, moment: Until) {
        for seat in self.living.iter() {
            self.end_effects(seat, |effect| effect.until == moment);
        }
    }

    pub(crate) fn end_effects(&mut self, seat: Seat, ends: impl Fn(&Lasting) -> bool) {
        while let Some(at) = self.player(seat).effects.iter().position(&ends) {
            let effect = self.player_mut(seat).effects.remove(at).rules;
            self.emit(Event::EffectChanged { seat, effect, held: false });
            self.index_abilities(seat);
        }
    }

    pub(crate) fn set_mark(&mut self, seat: Seat, mark: MarkId, count: u16) {
        let marks = &mut self.player_mut(seat).marks;
        marks.retain(|&(each, _)| each != mark);
        if count > 0 {
            marks.push((mark, count));
            marks.sort();
        }
        self.emit(Event::MarkChanged { seat, mark, count });
    }

    pub(crate) fn abilities_of(&self, seat: Seat) -> SmallVec<[(SkillId, Origin); 6]> {
        let player = self.player(seat);
        let own = player.skills.iter().map(|&skill| (skill, Origin::General));
        let lasting = player.effects.iter().map(|effect| (effect.rules, Origin::Lasting));
        let lasting = lasting.filter(|(skill, _)| !player.skills.contains(skill));
        let worn = Slot::ALL.into_iter().filter_map(|slot| {
            let card = player.equipment[slot as usize]?;
            Some((self.content.kind(self.printed(card).kind).skill?, Origin::Equipment(slot)))
        });
        own.chain(lasting)
            .chain(worn)
            .filter(|&(skill, _)| !self.safeguards.is_off(Cause::Skill(skill)))
            .collect()
    }

    pub(crate) fn index_abilities(&mut self, seat: Seat) {
        let abilities = self.abilities_of(seat);
        let listens = abilities.iter().map(|&(skill, _)| self.content.rules(skill).listens).collect();
        let rules = || abilities.iter().map(|&(skill, _)| self.content.rules(skill));
        let (modifies, has_picked_skill) =
            (Sorts::of(rules().flat_map(|it| &it.modifiers)), rules().any(|it| it.is_picked()));
        let forbids = modifies.includes(Sorts::FORBIDS);
        self.forbidders = if forbids { self.forbidders.with(seat) } else { self.forbidders.without(seat) };
        let player = self.player_mut(seat);
        (player.abilities, player.listens) = (abilities, listens);
        (player.modifies, player.has_picked_skill) = (modifies, has_picked_skill);
        let everyones = self.players.iter().flat_map(|player| &player.abilities);
        self.overheard = everyones.map(|&(skill, _)| self.content.rules(skill).overhears).collect();
    }
}
